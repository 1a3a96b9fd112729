package scad

import (
	"cmp"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/format/limit"
)

// count returns a variable that must be a whole number, or otherwise if it is not set.
func (s *source) count(name string, otherwise int64) (int64, error) {
	v, assigned, err := s.get(name)
	if err != nil || !assigned {
		return otherwise, err
	}
	n, ok := v.whole(math.MaxUint32)
	if !ok {
		return 0, s.places[name].errorf("%s is not a plain whole number from 0 to 4294967295; write one", name)
	}
	return n, nil
}

// grid takes the size from the file, or else from its blocks, and the ends likewise.
func (s *source) grid(listed *table) (g blocks.Grid, start, goal blocks.Edge, err error) {
	if s.onBody.Body != nil { // Its ends are marked in it, and no variable moves them.
		start, goal = s.onBody.Ends()
		return s.onBody, start, goal, nil
	}
	rows, rowsErr := s.count("maze_rows", int64(listed.maxY))
	cols, colsErr := int64(0), error(nil)
	if s.shape != blocks.Circle {
		cols, colsErr = s.count("maze_columns", int64(listed.maxX))
	}
	if err := cmp.Or(rowsErr, colsErr); err != nil {
		return g, start, goal, err
	}
	g = blocks.Grid{Shape: s.shape, Rows: int(min(rows, math.MaxInt32)), Cols: int(min(cols, math.MaxInt32))}
	if addLevels := readerFor(s.shape).Levels; addLevels != nil {
		if g, err = addLevels(s, g); err != nil {
			return g, start, goal, err
		}
	}
	if err := g.Validate(); err != nil {
		return g, start, goal, s.blocks.errorf("%w", err)
	}
	start, goal = g.Ends()
	start, err = s.end("maze_start", g, start)
	if err == nil {
		goal, err = s.end("maze_goal", g, goal)
	}
	return g, start, goal, err
}

// triple returns a list of three whole numbers.
func triple(v value) (n [3]int, ok bool) {
	for i := 0; i < 3 && len(v.list) == 3; i++ {
		whole, isWhole := v.list[i].whole(1e9)
		if n[i], ok = int(whole), isWhole; !ok {
			break
		}
	}
	return n, ok
}

func (s *source) end(name string, g blocks.Grid, otherwise blocks.Edge) (blocks.Edge, error) {
	v, assigned, err := s.get(name)
	if err != nil || !assigned {
		return otherwise, err
	}
	n, ok := triple(v)
	if at := (blocks.Point{X: n[0], Y: n[1]}); ok && g.Contains(at) && n[2] <= int(blocks.NoSide) {
		return blocks.Edge{Block: g.Index(at), Side: blocks.Side(n[2])}, nil
	}
	return otherwise, s.places[name].errorf("%s is not [x, y, side] for a block of the %v maze%s; mend it", name, g, why(v))
}

// why explains the first undef in a list, for a message.
func why(v value) string {
	for _, item := range v.list {
		if item.kind == isUndef && item.text != "" {
			return ", as " + item.text
		}
	}
	return ""
}

func (s *source) maze() (*blocks.Maze, error) {
	listed, entries := s.blocks.table, s.entries
	if all := s.values["maze_blocks"]; listed == nil && all.kind == isList {
		listed, entries = &table{}, all.list
	} else if listed == nil {
		entries = []value{unknown}
	}
	for i, entry := range entries {
		at := s.blocks.place
		if s.blocks.table != nil {
			at = s.blocks.items[i].place
		}
		if n, ok := triple(entry); ok {
			listed.add(n, at)
		} else if entry.kind == isUnknown {
			return nil, mend.Give(mend.Render, at.errorf("maze_blocks is computed%s", s.besides()))
		} else {
			return nil, at.errorf("a block is not [x, y, wall_type] in whole numbers%s; mend it", why(entry))
		}
	}
	if listed.err != nil {
		return nil, listed.err
	}
	if listed.highType != nil && s.shape != blocks.Surface {
		return nil, listed.highType
	}
	g, start, goal, err := s.grid(listed)
	if err != nil {
		return nil, err
	}
	types, err := listed.types(g)
	if err != nil {
		return nil, err
	}
	return blocks.FromTypes(g, types, start, goal)
}

func (s *source) isLive() bool {
	return s.blocks.op == "call" && s.blocks.items[0].name == "carve_maze"
}

func (s *source) live() (*Live, error) {
	g, start, goal, err := s.grid(&table{})
	if err != nil {
		return nil, err
	}
	if _, err := s.count("seed", 0); err != nil {
		return nil, err
	}
	given := append(s.entries, value{}, value{}, value{}, value{})
	seed, ok := given[2].whole(math.MaxUint32)
	usualStart, usualGoal := g.Ends()
	hasGrids := s.functions["carve_any"] != nil
	if !ok || given[0].number != float64(g.Rows) || g.Cols > 0 && given[1].number != float64(g.Cols) || !hasGrids && g.Shape != blocks.Square || start != usualStart || goal != usualGoal {
		return nil, s.blocks.errorf("a live file needs its rows, columns and seed above this line, a grid that it can carve and its usual ends; write it again with mazegen")
	}
	if given[3].kind == isUnknown {
		return nil, mend.Give(mend.Render, s.blocks.errorf("whether this live file has a ball is computed, and its maze depends on that"))
	}
	// Files of format 1.2 and before have no fourth argument, and move no wall for a ball.
	live := &Live{Shape: g.Shape, Rows: g.Rows, Cols: g.Cols, Seed: uint32(seed), StopAtGoal: given[3].truth()}
	return live, limit.Live(g)
}
