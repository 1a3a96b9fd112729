package scan

import (
	"errors"
	"image"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

var errUnrolled = errors.New("the maze is open at its left and its right edge, as that of a box is when unrolled; " +
	"check the box's own file")

// findRoute returns the witness in the file's pixels, or nil if the maze's walls are a
// barrier, or else a doubt. With the picture's own ends it runs from mark to mark, or from
// outside one door to outside the other. Ends that were given are the middles of their blocks.
func (f reading) findRoute(ownEnds bool) (route []image.Point, doubt error) {
	best := solve.Maze(f.maze, solve.BFS)
	if f.wraps != nil {
		if moves, ok := solve.Moves(f.wrapped()); ok != best.Solvable() || ok && moves != best.Moves() {
			return nil, errUnrolled
		}
	}
	if f.tiles != nil {
		for _, b := range best.Path {
			route = append(route, f.tiles.centres[f.space(b)])
		}
		return route, nil
	}
	p := f.page
	if !best.Solvable() {
		return nil, p.checkBarrier(f)
	}

	first, last := f.space(best.Path[0]), f.space(best.Path[best.Moves()])
	route = []image.Point{p.centre(first)}
	for i, b := range best.Path[1:] {
		from, to := f.space(best.Path[i]), f.space(b)
		if f.layout == text.Bordered { // The passage is a space of its own.
			route = append(route, p.wayBetween(p.centre(from), p.centre((from+to)/2))...)
			from = (from + to) / 2
		}
		route = append(route, p.wayBetween(p.centre(from), p.centre(to))...) // verify has found each way.
	}
	if ownEnds {
		wayOn := p.wayOut
		if p.marks != nil {
			wayOn = p.wayToMark
		}
		before, doubt := wayOn(first)
		if doubt != nil {
			return nil, doubt
		}
		after, doubt := wayOn(last)
		if doubt != nil {
			return nil, doubt
		}
		slices.Reverse(before)
		route = slices.Concat(before, route, after)
	}
	for i := range route {
		route[i] = route[i].Add(p.origin)
	}
	return route, nil
}

// space returns the space of the lattice, or the tile, that a block lies on.
func (f reading) space(block int) int {
	if f.layout != text.Bordered {
		return block
	}
	cols := f.maze.Grid().Cols
	return (2*(block/cols)+1)*(2*cols+1) + 2*(block%cols) + 1
}

// wayOut returns the pixels from the centre of a space, through its door, to just outside
// the maze. It must be able to go on from there to the edge of the picture.
func (p *page) wayOut(space int) ([]image.Point, error) {
	own := p.area(space)
	maze := p.area(0).Union(p.area(p.across.n*p.down.n - 1))
	inner := p.Rect.Inset(1)
	way := findWay(p.Rect, []image.Point{p.centre(space)},
		func(at image.Point) bool { return (at.In(own) || !at.In(maze)) && p.at(at.X, at.Y) < faint },
		func(at image.Point) bool { return !at.In(inner) })
	if way == nil {
		return nil, shutDoor(p.centre(space).Add(p.origin))
	}
	x, y := p.across.covering(0, p.across.n, 0), p.down.covering(0, p.down.n, 0)
	walls := image.Rect(x.from, y.from, x.to, y.to)
	if out := slices.IndexFunc(way, func(at image.Point) bool { return !at.In(walls) }); out >= 0 {
		way = way[:out+1]
	}
	return way, nil
}

// wayToMark returns the pixels from the centre of a space to its mark, whose soft edge is faint ink.
func (p *page) wayToMark(space int) ([]image.Point, error) {
	way := findWay(p.area(space), []image.Point{p.centre(space)},
		func(at image.Point) bool { return p.at(at.X, at.Y) < inked },
		func(at image.Point) bool { return p.at(at.X, at.Y) == green || p.at(at.X, at.Y) == red })
	if way == nil {
		return nil, errMarkOnWall
	}
	return way, nil
}

// findWay returns a shortest chain of free pixels, joined by their sides, from one of the
// starts to a goal, or nil.
func findWay(within image.Rectangle, starts []image.Point, isFree, isGoal func(image.Point) bool) []image.Point {
	steps := [...]image.Point{1: {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {}}
	const unseen, noStep = 0, 5
	came := image.NewGray(within) // for each pixel, the step that led to it
	var layer, next []image.Point
	enter := func(at image.Point, step uint8) {
		if at.In(within) && came.GrayAt(at.X, at.Y).Y == unseen && isFree(at) {
			came.Pix[came.PixOffset(at.X, at.Y)] = step
			next = append(next, at)
		}
	}
	for _, at := range starts {
		enter(at, noStep)
	}
	for len(next) > 0 {
		layer, next = next, layer[:0]
		for _, at := range layer {
			if isGoal(at) {
				way := []image.Point{at}
				for step := came.GrayAt(at.X, at.Y).Y; step != noStep; step = came.GrayAt(at.X, at.Y).Y {
					at = at.Sub(steps[step])
					way = append(way, at)
				}
				slices.Reverse(way)
				return way
			}
			for step := uint8(1); step < noStep; step++ {
				enter(at.Add(steps[step]), step)
			}
		}
	}
	return nil
}

// corners returns the ends of a route of level and upright steps, and the points where it turns.
func corners(route []image.Point) (kept []geom.XYZ) {
	route = slices.Compact(route)
	for i, at := range route {
		if 0 < i && i < len(route)-1 {
			in, out := at.Sub(route[i-1]), route[i+1].Sub(at)
			if in.X*out.X+in.Y*out.Y > 0 {
				continue
			}
		}
		kept = append(kept, pixelAt(at))
	}
	return kept
}

func pixelAt(p image.Point) geom.XYZ { return geom.XYZ{X: float64(p.X), Y: float64(p.Y)} }
