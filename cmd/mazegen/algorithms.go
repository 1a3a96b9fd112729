package main

import (
	"fmt"

	"github.com/mazegen/mazegen/gen"
)

func algorithmsCommand() command {
	return command{
		name: "algorithms", usage: "list the values of --algorithm, and how their mazes feel",
		examples: []string{"algorithms"},
		action:   listAlgorithms,
	}
}

func listAlgorithms(*flags) error {
	var lines []string
	for _, a := range gen.Algorithms() {
		line := fmt.Sprintf("%-14s %s", a, a.Feel())
		if a.NeedsRectangle() {
			line += " (full square grids only)"
		}
		lines = append(lines, line)
	}
	return printLines(lines...)
}
