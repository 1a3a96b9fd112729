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
	leadingGroup = "Most often used"
	outputGroup  = "Output"
	setGroup     = "Several at once"
	cubeGroup    = "Marble cube"
	laserGroup   = "For a laser"
	textGroup    = "Text and pictures"
	meshGroup    = "Meshes"
)

// groups is the order of the help. urfave/cli would sort the groups and their flags by
// name, and so put the rarest first.
var groups = []string{
	leadingGroup, "", recipe.FormatGroup, laserGroup, setGroup, recipe.GridGroup, recipe.ShapeGroup, recipe.SizeGroup,
	recipe.ExtrasGroup, recipe.BoxGroup, cubeGroup, recipe.SurfaceGroup, recipe.CarvingGroup, recipe.EndsGroup,
	recipe.PrintGroup, outputGroup, recipe.ReadingGroup, textGroup, meshGroup,
}

// regrouped has the flags that a reader would not look for in their group of the recipe's table.
var regrouped = map[string]string{
	"names": setGroup, "column": setGroup, "count": setGroup, "grow-to": setGroup, "per-page": setGroup,
	"levels": cubeGroup, "blind": cubeGroup,
	"label": recipe.ExtrasGroup,
}

// groupOf returns the heading that a flag stands under.
func (c command) groupOf(o option) string {
	switch {
	case slices.Contains(c.leading, o.name):
		return leadingGroup
	case c.name == "svg" && slices.Contains([]string{"cut", "kerf", "layers", "cover", "bed"}, o.name):
		return laserGroup
	case o.group == "" || o.group == recipe.PrintGroup:
		return o.group
	}
	return cmp.Or(regrouped[o.name], o.group)
}

// A section is a list of terms, each with its meaning, for the help and the man page.
type section struct {
	title string
	items [][2]string
}

const purpose = "carve mazes, each proved solvable from its own bytes"

// firstSteps lead a newcomer from what they want to its command.
var firstSteps = section{"To begin", [][2]string{
	{"try it in a browser", "mazegen studio"},
	{"print a marble maze", "mazegen stl --ball 12 --fit 180x120 -o marble.stl"},
	{"print a puzzle box", "mazegen stl --box 30x50 -o box.stl"},
	{"a keyring for each name", "mazegen 3mf --names class.txt --keyring --ball 4 --bed 220 -o party.3mf"},
	{"mazes on paper", "mazegen pdf --count 5 --solution -o sheets.pdf"},
	{"change one in OpenSCAD", "mazegen scad --rows 10 --cols 10 > maze.scad"},
	{"see that a file is solvable", "mazegen check marble.stl"},
}}

func overview() string {
	sections := []section{firstSteps}
	for _, family := range families() {
		s := section{title: family.title}
		for _, c := range family.commands {
			s.items = append(s.items, [2]string{c.name, c.usage})
		}
		sections = append(sections, s)
	}
	sections = append(sections, section{"Options", [][2]string{{"--help, -h", "show this, or after a command its own"}, {"--version, -v", "print the version"}}})
	return page("mazegen - "+purpose, "mazegen COMMAND [options]", "mazegen COMMAND --help has more examples, and all its options.", nil, sections)
}

func (c command) help() string {
	sections := c.sections()
	if sections == nil {
		sections = []section{{title: "Options"}}
	}
	sections[0].items = append(sections[0].items, [2]string{"--help, -h", "show this"})
	return page("mazegen "+c.name+" - "+c.usage, c.synopsis(), c.about, c.examples, sections)
}

func (c command) synopsis() string {
	return strings.TrimSpace("mazegen " + c.name + " [options] " + c.operands)
}

func (c command) sections() (all []section) {
	options := slices.Clone(c.options)
	rank := func(o option) int { return cmp.Or(slices.Index(c.leading, o.name)+1, len(c.leading)+1) }
	slices.SortStableFunc(options, func(a, b option) int { return rank(a) - rank(b) })
	for _, group := range groups {
		s := section{title: cmp.Or(group, "Options")}
		for _, o := range options {
			if c.groupOf(o) == group {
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
	fmt.Fprintln(&text, strings.Join(paragraphs, "\n\n"))
	if examples != nil {
		fmt.Fprintf(&text, "\nExamples:\n  mazegen %s\n", strings.Join(examples, "\n  mazegen "))
	}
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
