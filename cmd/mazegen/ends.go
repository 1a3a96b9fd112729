package main

import (
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/text"
)

var endsOption = option{
	name: "ends", value: "WHERE", usage: "start and end at corners, center, farthest, or blocks X,Y:X,Y from the lower left",
	choices: []string{"corners", "center", "farthest"},
}

var symbolsOption = option{name: "symbols", value: "LIST", usage: "read text by a LIST like wall=1,open=0,start=A,goal=B"}

// readEnds returns nil if the flag is not given.
func readEnds(f *flags) gen.Ends {
	where, given := f.text("ends")
	if !given {
		return nil
	}
	if strings.ContainsAny(where, ",:") {
		var start, goal blocks.Point
		const form = "%d,%d:%d,%d"
		fmt.Sscanf(where, form, &start.X, &start.Y, &goal.X, &goal.Y)
		if f.used["ends"] = fmt.Sprintf(form, start.X, start.Y, goal.X, goal.Y); f.used["ends"] != strings.ReplaceAll(where, " ", "") {
			f.failf("--ends %q is not two blocks; write it like 1,1:10,10", where)
		}
		return gen.Between(start, goal)
	}
	apart := func(m *blocks.Maze) error { return gen.Changes{FarthestEnds: true}.Apply(m, 0) }
	return []gen.Ends{gen.Corners, gen.Center, apart}[f.choice("ends")]
}

func readSymbols(f *flags) text.Symbols {
	list := f.words("symbols")
	symbols, err := text.ParseSymbols(list)
	if err != nil && list != "" {
		f.failf("--symbols: %w", err)
	}
	return symbols
}
