package main

import (
	"fmt"

	"github.com/mazegen/mazegen/internal/model/shape"
)

func shapesCommand() command {
	return command{
		name: "shapes", usage: "list the names that --shape takes, and where their mazes lead",
		examples: []string{"shapes"},
		action:   listShapes,
	}
}

func listShapes(*flags) error {
	var lines []string
	for _, name := range shape.Names {
		lines = append(lines, fmt.Sprintf("%-10s %s", name, shape.About(name)))
	}
	return printLines(lines...)
}
