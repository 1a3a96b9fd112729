package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/mazegen/mazegen/internal/recipe"
)

// These groups of flags are the command's own.
const (
	outputGroup = "Output"
	textGroup   = "Text and pictures"
	meshGroup   = "Meshes"
)

// groups is the order of the help. urfave/cli would sort the groups and their flags by
// name, and so put the rarest first.
var groups = []string{
	"", recipe.GridGroup, outputGroup, recipe.FormatGroup, recipe.SizeGroup, recipe.CarvingGroup,
	recipe.ShapeGroup, recipe.ExtrasGroup, recipe.BoxGroup, recipe.SurfaceGroup, recipe.PrintGroup, textGroup, meshGroup,
}

// A section is a list of terms, each with its meaning, for the help and the man page.
type section struct {
	title string
	items [][2]string
}

const purpose = "carve mazes, each proved solvable from its own bytes"

var firstExamples = []string{
	"studio",
	"scad --rows 10 --cols 10 > maze.scad",
	"stl --ball 12 --fit 180x120 -o marble.stl",
	"text --rows 5 --cols 8 > maze.txt",
	"pdf --grid circle --count 5 --solution -o sheets.pdf",
	"check maze.scad marble.stl maze.txt",
}

func overview() string {
	var sections []section
	for _, family := range families() {
		s := section{title: family.title}
		for _, c := range family.commands {
			s.items = append(s.items, [2]string{c.name, c.usage})
		}
		sections = append(sections, s)
	}
	sections = append(sections, section{"Options", [][2]string{{"--help, -h", "show this, or after a command its own"}, {"--version, -v", "print the version"}}})
	return page("mazegen - "+purpose, "mazegen COMMAND [options]", "", firstExamples, sections)
}

func (c command) help() string {
	return page("mazegen "+c.name+" - "+c.usage, c.synopsis(), c.about, c.examples, append(c.sections(), section{"Help", [][2]string{{"--help, -h", "show this"}}}))
}

func (c command) synopsis() string {
	return strings.TrimSpace("mazegen " + c.name + " [options] " + c.operands)
}

func (c command) sections() (all []section) {
	for _, group := range groups {
		s := section{title: cmp.Or(group, "Options")}
		for _, o := range c.options {
			if o.group == group {
				s.items = append(s.items, o.describe())
			}
		}
		if s.items != nil {
			all = append(all, s)
		}
	}
	return all
}

func (o option) describe() [2]string {
	term, meaning := "--"+o.name, o.usage
	if o.short != "" {
		term += ", -" + o.short
	}
	if o.preset != "" {
		meaning += " (default: " + o.preset + ")"
	}
	return [2]string{strings.TrimSpace(term + " " + o.value), meaning}
}

func page(title, synopsis, about string, examples []string, sections []section) string {
	var text strings.Builder
	paragraphs := slices.DeleteFunc([]string{title, "Usage: " + synopsis, about}, func(p string) bool { return p == "" })
	fmt.Fprintf(&text, "%s\n\nExamples:\n  mazegen %s\n", strings.Join(paragraphs, "\n\n"), strings.Join(examples, "\n  mazegen "))
	for _, s := range sections {
		table := tabwriter.NewWriter(&text, 14, 0, 2, ' ', 0)
		fmt.Fprintf(table, "\n%s:\n", s.title)
		for _, item := range s.items {
			fmt.Fprintf(table, "  %s\t%s\n", item[0], item[1])
		}
		table.Flush()
	}
	return strings.TrimSuffix(text.String(), "\n")
}
