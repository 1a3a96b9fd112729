// Package shape bends a grid to a smooth outline.
//
// It keeps the blocks that lie mostly inside (blocks.go), moves the corners on their rim onto the outline (anchor.go)
// and evens out the others (fit.go), and then makes room wherever a passage is too narrow (relax.go, settle.go).
package shape

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"sync"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// UsualCols is the width of a shape, in blocks, where nothing else decides it.
const UsualCols = 16

// MaxBlocks bounds the grid of a shape, whose walls are worked out in memory.
const MaxBlocks = 40_000

// A Shape is an outline, at any scale, with y up. Several goroutines may lay it at once.
type Shape struct {
	Name string // "" for a picture's

	// Loops run anticlockwise round what is inside, and clockwise round holes. None crosses another.
	Loops geom.Shape

	// Ends, unless nil, has the two places on the outline that suit the start and the goal best.
	Ends *[2]geom.XY

	laid sync.Map // from a blocks.Grid to its Laid, since a bed is filled by trying many
}

// Laid is a shape on a grid.
type Laid struct {
	Grid        blocks.Grid
	Inside      []bool // in one piece
	Outline     *blocks.Outline
	Start, Goal blocks.Edge

	place func(geom.XY) geom.XY // takes a point of the shape to the grid
}

// ErrTooCoarse is wrapped by the error for a grid on which too little of a shape is left.
var ErrTooCoarse = errors.New("the shape has no room for a maze")

// GridFor fills in the rows or the columns of a grid from the shape's proportions.
func (s *Shape) GridFor(g blocks.Grid) blocks.Grid {
	size := s.Loops.Bounds().Size()
	least := func(side *int, fits func(room geom.XY) bool) {
		for *side = 1; *side <= MaxBlocks && !fits(roomOn(g)); {
			*side++
		}
	}
	if g.Rows == 0 {
		least(&g.Rows, func(room geom.XY) bool { return room.Y*size.X >= 0.999*room.X*size.Y })
	} else if g.Cols == 0 {
		least(&g.Cols, func(room geom.XY) bool { return room.X*size.Y >= 0.999*room.Y*size.X })
	}
	return g
}

// regular returns the layout in which a block is 1 wide and its walls have no thickness.
func regular(g blocks.Grid) *plan.Layout {
	return &plan.Layout{Grid: g, Sizes: blocks.Sizes{BlockWidth: 1}}
}

func roomOn(g blocks.Grid) geom.XY { return regular(g).Extent() }

// Lay makes the shape as large as fits a grid, in its own proportions. If g.Rows or g.Cols is 0, it follows from those.
func (s *Shape) Lay(g blocks.Grid) (Laid, error) {
	if plan.Narrowest(g.Shape) == 0 {
		return Laid{}, fmt.Errorf("a %v grid does not bend to an outline; use the square or the hex grid, or --mask", g.Shape)
	}
	g = s.GridFor(g)
	if err := g.Validate(); err != nil {
		return Laid{}, err
	}
	if g.Len() > MaxBlocks {
		return Laid{}, fmt.Errorf("a shape has at most 40,000 blocks, and a %v grid has more; use fewer, or --mask", g)
	}
	if known, isKnown := s.laid.Load(g); isKnown {
		return known.(Laid), nil
	}

	f, place, err := s.bestFit(g)
	if err != nil {
		return Laid{}, err
	}
	laid := Laid{Grid: g, Inside: f.inside, Outline: &blocks.Outline{Name: s.Name, Rooms: f.finish()}, place: place}
	var wanted []geom.XY
	if s.Ends != nil {
		wanted = []geom.XY{place(s.Ends[0]), place(s.Ends[1])}
	}
	if err := laid.chooseEnds(wanted); err != nil {
		return Laid{}, err
	}
	laid.Outline.Start, laid.Outline.Goal = laid.Start, laid.Goal
	s.laid.Store(g, laid)
	return laid, nil
}

// bestFit tries the shape a little smaller and to one side, if it has had to yield. How its thin parts fall
// on the grid is a matter of luck.
func (s *Shape) bestFit(g blocks.Grid) (best *fit, bestPlace func(geom.XY) geom.XY, err error) {
	const goodEnough, blocksToTry = 0.1, 5000
	type margins struct{ before, after float64 } // in blocks
	tries := []margins{{0, 0}, {0.2, 0.2}, {0, 0.4}, {0.4, 0}, {0.4, 0.4}, {0.1, 0.7}}
	box, least := s.Loops.Bounds(), math.Inf(1)
	for _, try := range tries[:min(1+blocksToTry/g.Len(), len(tries))] {
		room := geom.Rect{Min: geom.XY{X: try.before, Y: try.before}, Max: roomOn(g).Sub(geom.XY{X: try.after, Y: try.after})}
		scale := min(room.Size().X/box.Size().X, room.Size().Y/box.Size().Y)
		middle := room.Min.Toward(room.Max, 0.5).Add(geom.XY{X: 1.3e-5, Y: 0.7e-5}) // No corner then lies just on a line of the grid.
		place := func(p geom.XY) geom.XY {
			return p.Sub(box.Min.Toward(box.Max, 0.5)).Times(scale).Add(middle)
		}
		e, inside, why := blocksInside(g, s.Loops.Map(place))
		if why != nil {
			err = cmp.Or(err, why)
			continue
		}
		f := settle(g, inside, e)
		if loss := f.loss() + float64(e.lostHoles); loss < least-goodEnough {
			best, bestPlace, least = f, place, loss
		}
		if least < goodEnough {
			break
		}
	}
	if best != nil {
		err = nil
	}
	return best, bestPlace, err
}

func tooCoarse(g blocks.Grid) error {
	return fmt.Errorf("%w on a %v grid; use more or smaller blocks, or a bolder shape", ErrTooCoarse, g)
}

// Uncarved returns the maze with its outline and its ends, and all its inner walls.
func (l Laid) Uncarved() *blocks.Maze {
	m := masked(l.Grid, l.Inside)
	m.SetOutline(l.Outline)
	m.SetEnds(l.Start, l.Goal)
	return m
}

// masked needs a valid grid with a block inside.
func masked(g blocks.Grid, inside []bool) *blocks.Maze {
	kinds := make([]blocks.Kind, len(inside))
	for b := range kinds {
		if !inside[b] {
			kinds[b] = blocks.Absent
		}
	}
	m, _ := blocks.New(g, kinds)
	return m
}
