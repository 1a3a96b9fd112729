package recipe

import (
	"context"
	"fmt"
	"iter"
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/mazegen/mazegen/blocks"
)

// A series is mazes with rising seeds, which may grow from the first to the last.
type series struct {
	count       int
	first, last blocks.Grid
	isFair      bool // Seeds are passed over, so that the mazes are about equally hard.
}

func (o order) series() (series, error) {
	s := series{count: o.pieces(), first: o.design.Grid, last: o.design.Grid}
	if !o.Given("grow-to") {
		s.isFair = o.Format == PDF || o.Format.IsSolid()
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

// eachPuzzle carves a series, and returns the result for its first maze. Growing mazes come in the
// order of their effort, unless they are plain pictures, which keep that of their seeds.
func eachPuzzle(ctx context.Context, o order, s series, front Front, use func(i int, p puzzle) error) (*Result, error) {
	first, err := carveForPicture(ctx, o, front)
	if err != nil {
		return nil, err
	}
	result := newResult(first)
	if s.count == 1 {
		return result, use(0, first)
	}

	isSorted := o.Given("grow-to") && (o.Difficulty != "" || o.Format == PDF)
	var held []puzzle
	var lastSeed uint32
	count := 0
	take := func(p puzzle) error {
		result.warn(p.warnings...)
		count, lastSeed = count+1, max(lastSeed, p.carving.Seed)
		if isSorted {
			held = append(held, p)
			return nil
		}
		return use(count-1, p)
	}
	if err := take(first); err != nil {
		return nil, err
	}
	var sheets *class
	if s.isFair {
		sheets = newClass(first)
	}
	for p, err := range s.after(ctx, first) {
		if err != nil {
			return nil, err
		}
		if s.isFair && !sheets.admits(&p) {
			continue
		}
		if err := take(p); err != nil {
			return nil, err
		}
		if count == s.count {
			break
		}
	}
	slices.SortStableFunc(held, func(a, b puzzle) int { return a.measure().Effort - b.measure().Effort })
	for i, p := range held {
		if err := use(i, p); err != nil {
			return nil, err
		}
	}
	if s.isFair && !sheets.isFair() {
		result.warn("too few mazes are as hard as the first, so the sheets differ by more than a quarter; try another seed")
	}
	result.addFact(fmt.Sprintf("and %d more up to seed %d", s.count-1, lastSeed))
	return result, nil
}

// after yields the mazes of the seeds that follow the first. It carves a few at a time, on all cores.
func (s series) after(ctx context.Context, first puzzle) iter.Seq2[puzzle, error] {
	const mostBlocksHeld = 2_000_000
	batch := min(4*runtime.GOMAXPROCS(0), max(mostBlocksHeld/s.largest().Len(), 1))
	carveOne := func(i int) (p puzzle, err error) {
		o := first.order
		o.carving.Seed, o.isSeedDrawn = first.carving.Seed+uint32(i), false
		if o.Given("grow-to") {
			if o, err = o.grown(s.grid(i)); err != nil {
				return p, err
			}
		}
		return carveForPicture(ctx, o, Front{})
	}
	return func(yield func(puzzle, error) bool) {
		for from := 1; s.isFair || from < s.count; from += batch {
			size := batch
			if !s.isFair {
				size = min(batch, s.count-from)
			}
			puzzles, errs := make([]puzzle, size), make([]error, size)
			var carving sync.WaitGroup
			for i := range size {
				carving.Go(func() { puzzles[i], errs[i] = carveOne(from + i) })
			}
			carving.Wait()
			for i, p := range puzzles {
				if !yield(p, errs[i]) {
					return
				}
			}
		}
	}
}
