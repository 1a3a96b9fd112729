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

// readEnds returns nil if the flag is not given. The farthest ends depend on the
// changes to a maze, so that the caller may have to set them later.
func readEnds(f *flags) (ends gen.Ends, farthest bool) {
	where, given := f.text("ends")
	if !given {
		return nil, false
	}
	if strings.ContainsAny(where, ",:") {
		var start, goal blocks.Point
		const form = "%d,%d:%d,%d"
		fmt.Sscanf(where, form, &start.X, &start.Y, &goal.X, &goal.Y)
		if f.used["ends"] = fmt.Sprintf(form, start.X, start.Y, goal.X, goal.Y); f.used["ends"] != strings.ReplaceAll(where, " ", "") {
			f.failf("--ends %q is not two blocks; write it like 1,1:10,10", where)
		}
		return gen.Between(start, goal), false
	}
	apart := func(m *blocks.Maze) error { return gen.Changes{FarthestEnds: true}.Apply(m, 0) }
	i := f.choice("ends")
	return []gen.Ends{gen.Corners, gen.Center, apart}[i], f.used["ends"] == "farthest"
}

func readSymbols(f *flags) text.Symbols {
	list := f.words("symbols")
	symbols, err := text.ParseSymbols(list)
	if err != nil && list != "" {
		f.failf("--symbols: %w", err)
	}
	return symbols
}
