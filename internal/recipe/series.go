package recipe

import (
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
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
func (j *job) advance(s series, i int) {
	if i == 0 {
		return
	}
	j.carving.Seed++
	if !j.Given("grow-to") {
		return
	}
	g := s.grid(i)
	j.carving.Grid = g
	if g.Shape == blocks.Circle {
		j.Rings = g.Rows
	} else {
		j.Rows, j.Cols = g.Rows, g.Cols
	}
}

// finishSeries adds the mazes after the first to the summary.
func (j *job) finishSeries(s series) {
	if s.count > 1 {
		j.addFact(fmt.Sprintf("and %d more up to seed %d", s.count-1, j.carving.Seed))
	}
}
