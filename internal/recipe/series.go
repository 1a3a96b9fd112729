package recipe

import (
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

func (j *job) series() (series, error) {
	s := series{count: max(j.Count, 1), first: j.design.Grid, last: j.design.Grid}
	if !j.Given("grow-to") {
		return s, nil
	}
	s.last.Rows = int(j.GrowTo[0])
	if s.last.Shape != blocks.Circle {
		s.last.Cols = int(j.GrowTo[1])
	}
	return s, j.blame(s.last.Validate(), "grow-to")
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

// advance moves the job on to maze i of its series, counting from 0.
func (j *job) advance(s series, i int) error {
	if i == 0 {
		return nil
	}
	j.carving.Seed++
	if !j.Given("grow-to") {
		return nil
	}
	// A side that was not given still follows from a mask's proportions.
	g, want := s.grid(i), j.want
	for _, side := range []struct {
		given, wanted *int
		grown         int
	}{
		{&j.Rings, &want.Grid.Rows, g.Rows}, {&j.Rows, &want.Grid.Rows, g.Rows}, {&j.Cols, &want.Grid.Cols, g.Cols},
	} {
		if *side.given > 0 {
			*side.given = side.grown
			*side.wanted = side.grown
		}
	}
	return j.plan(want)
}

// eachPuzzle carves the series. Growing mazes with a difficulty come in order of their measure.
func (j *job) eachPuzzle(s series, use func(i int, p puzzle) error) error {
	var held []puzzle
	for i := range s.count {
		if err := j.advance(s, i); err != nil {
			return err
		}
		p, err := j.puzzle()
		if err != nil {
			return err
		}
		if j.Difficulty != "" && j.Given("grow-to") {
			held = append(held, p)
		} else if err := use(i, p); err != nil {
			return err
		}
	}
	slices.SortStableFunc(held, func(a, b puzzle) int { return difficulty.Of(a.maze).Compare(difficulty.Of(b.maze)) })
	for i, p := range held {
		if err := use(i, p); err != nil {
			return err
		}
	}
	return nil
}

// finishSeries adds the mazes after the first to the summary.
func (j *job) finishSeries(s series) {
	if s.count > 1 {
		j.addFact(fmt.Sprintf("and %d more up to seed %d", s.count-1, j.carving.Seed))
	}
}
