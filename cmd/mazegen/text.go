package main

import (
	"errors"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/mazefile"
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
	w := writer{Options: mazefile.Options{Format: mazefile.Text}, bytesPerBlock: 4, adapt: keepSquares}
	if f.on("no-border") {
		w.Layout = text.Borderless
	}
	return write(f, w)
}

// keepSquares lets a free-form maze keep its squares, unless a change needs room between them.
func keepSquares(j *job, m *blocks.Maze, o *mazefile.Options) error {
	if j.source == nil || j.source.Layout != text.Squares {
		return nil
	}
	if o.Layout == text.Borderless {
		return errors.New("--no-border: the walls of this maze are squares like any others; leave the flag out")
	}
	if _, err := text.Expand(m, text.Squares); err != nil || j.FarthestEnds {
		warn("the change needs room between the squares, so each becomes a block and the text doubles in size")
	} else {
		o.Layout = text.Squares
	}
	return nil
}
