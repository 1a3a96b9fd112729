package main

import (
	"errors"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/mazefile"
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
		layout := text.Bordered
		if noBorder {
			layout = text.Borderless
		}
		if d.source == nil || d.source.Layout != text.Squares {
			return text.Encode(w, m, layout)
		}
		// A free-form maze keeps its squares, unless a change needs room between them.
		if noBorder {
			return errors.New("--no-border: the walls of this maze are squares like any others; leave the flag out")
		}
		if _, err := text.Expand(m, text.Squares); err != nil || d.FarthestEnds {
			warn("the change needs room between the squares, so each becomes a block and the text doubles in size")
			return text.Encode(w, m, layout)
		}
		return text.Encode(w, m, text.Squares)
	}})
}
