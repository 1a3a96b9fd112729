package recipe

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/difficulty"
)

// A series is mazes with consecutive seeds, which may grow from the first to the last.
type series struct {
	count       int
	first, last blocks.Grid
}

func (o order) series() (series, error) {
	s := series{count: max(o.Count, 1), first: o.design.Grid, last: o.design.Grid}
	if !o.Given("grow-to") {
		return s, nil
	}
	s.last.Rows = int(o.GrowTo[0])
	if s.last.Shape != blocks.Circle {
		s.last.Cols = int(o.GrowTo[1])
	}
	return s, o.blame(s.last.Validate(), "grow-to")
}

// largest returns the grid with the most blocks.
func (s series) largest() blocks.Grid {
	if s.last.Len() > s.first.Len() {
		return s.last
	}
	return s.first
}

// grid returns the grid of maze i, counting from 0.
func (s series) grid(i int) blocks.Grid {
	between := func(first, last int) int {
		return first + int(math.Round(float64((last-first)*i)/float64(s.count-1)))
	}
	return blocks.Grid{Shape: s.first.Shape, Rows: between(s.first.Rows, s.last.Rows), Cols: between(s.first.Cols, s.last.Cols)}
}

// grown returns the order for a larger maze of its series. A side that was not given
// still follows from a mask's proportions.
func (o order) grown(g blocks.Grid) (order, error) {
	request := o.request
	if o.Rings > 0 {
		o.Rings, request.Grid.Rows = g.Rows, g.Rows
	}
	if o.Rows > 0 {
		o.Rows, request.Grid.Rows = g.Rows, g.Rows
	}
	if o.Cols > 0 {
		o.Cols, request.Grid.Cols = g.Cols, g.Cols
	}
	return o.sized(request)
}

// eachPuzzle carves a series, and returns the result for its first maze. Growing mazes with a
// difficulty come in order of their measure.
func eachPuzzle(ctx context.Context, o order, s series, front Front, use func(i int, p puzzle) error) (*Result, error) {
	var result *Result
	var held []puzzle
	for i := range s.count {
		p, err := carveForPicture(ctx, o, front)
		if err != nil {
			return nil, err
		}
		if i == 0 {
			result = newResult(p)
		}
		result.warn(p.warnings...)
		if o.Difficulty != "" && o.Given("grow-to") {
			held = append(held, p)
		} else if err := use(i, p); err != nil {
			return nil, err
		}

		o.carving.Seed = p.carving.Seed + 1
		if o.Given("grow-to") && i+1 < s.count {
			if o, err = o.grown(s.grid(i + 1)); err != nil {
				return nil, err
			}
		}
	}
	slices.SortStableFunc(held, func(a, b puzzle) int { return difficulty.Of(a.maze).Compare(difficulty.Of(b.maze)) })
	for i, p := range held {
		if err := use(i, p); err != nil {
			return nil, err
		}
	}
	if s.count > 1 {
		result.addFact(fmt.Sprintf("and %d more up to seed %d", s.count-1, o.carving.Seed-1))
	}
	return result, nil
}
