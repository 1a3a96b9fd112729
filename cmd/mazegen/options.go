package main

import (
	"github.com/urfave/cli/v2"

	"github.com/mazegen/mazegen/internal/recipe"
)

// An option describes a flag.
type option struct {
	name, short string
	value       string   // Help calls its value this. A switch has none.
	usage       string   // with the value's name in it
	preset      string   // its default, if that is a fixed value
	choices     []string // its values, if they are few
	group       string
	repeats     bool // Each time that it is given adds a value.
}

// build declares every value as a string, because the library reads 010 as
// eight and takes NaN for a number. Package value parses them.
func (o option) build() cli.Flag {
	if o.value == "" {
		return &cli.BoolFlag{Name: o.name}
	}
	return &cli.StringFlag{Name: o.name, Value: o.preset}
}

func grouped(group string, options ...option) []option {
	for i := range options {
		options[i].group = group
	}
	return options
}

// flagFor returns the flag for a row of the recipe's table.
func flagFor(o recipe.Option) option {
	return option{name: o.Name, value: o.Value, usage: o.Help, preset: o.Default, choices: o.Choices, group: o.Group, repeats: o.Repeats}
}

// borrowed returns one of the recipe's options for a command that reads a file.
func borrowed(name string) option {
	o, _ := recipe.Text.Option(name)
	o.Group = ""
	return flagFor(o)
}

var (
	symbolsOption = borrowed("symbols")
	endsOption    = borrowed("ends")
	quietOption   = option{name: "quiet", short: "q", usage: "leave out the summary line"}
	outputOption  = option{name: "output", short: "o", value: "FILE", usage: "write to FILE, which appears only once it is whole"}
)
