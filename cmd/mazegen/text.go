package main

import (
	"errors"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/mazefile"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/text"
)

func textCommand() command {
	return command{
		name: "text", usage: "write a maze as # walls and . squares, from o to *",
		examples: []string{"text --rows 5 --cols 8 > maze.txt", "text --loops 50 --no-border", "text --unsolvable"},
		options:  writeOptions(nil, option{name: "no-border", usage: "leave the outer wall off"}),
		action:   writeText,
	}
}

func writeText(f *flags) error {
	noBorder := f.on("no-border")
	return write(f, writer{format: mazefile.Text, bytesPerBlock: 4, encode: func(w io.Writer, m *blocks.Maze, d *design, _ string) error {
		// A free-form text maze keeps its squares, unless new walls need room.
		freeForm := d.source != nil && d.source.Layout == text.Squares && d.Changes == gen.Changes{}
		switch {
		case freeForm && noBorder:
			return errors.New("--no-border: the walls of this maze are squares like any others; leave the flag out")
		case freeForm:
			return text.Encode(w, m, text.Squares)
		case noBorder:
			return text.Encode(w, m, text.Borderless)
		}
		return text.Encode(w, m, text.Bordered)
	}})
}
