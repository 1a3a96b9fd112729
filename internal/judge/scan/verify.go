package scan

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/mazegen/mazegen/blocks"
)

// verify holds a reading against the pixels. Every passage of it must be clear of ink
// from centre to centre, and drawn again it must look like the picture.
func (p *page) verify(found reading) (err error) {
	spaces := found.maze
	if p.squares != nil {
		spaces, err = p.squares.Maze()
		if err != nil {
			return err
		}
	}
	passages := 0
	var to blocks.Neighbors
	for b := range spaces.Grid().Len() {
		for side := range spaces.Passages(b, &to).All() {
			passages++
			from, to := p.centre(b), p.centre(to[side])
			middle := from.Add(to).Div(2)
			if p.wayBetween(from, to) == nil {
				return p.unclear(middle)
			}
			if p.squares == nil && p.isBarredInColour(from, to) {
				const doubt = "a line in a third colour closes the passage at pixel %d,%d; give it the walls' colour, or erase it"
				return fmt.Errorf(doubt, middle.X+p.origin.X, middle.Y+p.origin.Y)
			}
		}
	}
	if passages == 0 {
		return errNoLattice
	}
	return p.checkRedrawn(spaces)
}

// centre returns the pixel in the middle of a space of the lattice.
func (p *page) centre(space int) image.Point {
	return image.Pt(p.across.middle(space%p.across.n), p.down.middle(p.down.n-1-space/p.across.n))
}

// area returns the pixels of a space, up to the middles of the lines round it.
func (p *page) area(space int) image.Rectangle {
	x, y := p.across.toMiddles(space%p.across.n), p.down.toMiddles(p.down.n-1-space/p.across.n)
	return image.Rect(x.from, y.from, x.to, y.to)
}

// wayBetween tries the straight line between two centres, and then one to each side of it,
// which gets round a speck. It returns the points after a, or nil if all three cross ink.
func (p *page) wayBetween(a, b image.Point) []image.Point {
	aside := image.Pt(0, int(p.down.pitch-p.down.line)/4)
	if a.X == b.X {
		aside = image.Pt(int(p.across.pitch-p.across.line)/4, 0)
	}
	for _, step := range []image.Point{{}, aside, aside.Mul(-1)} {
		if p.isClear(a, a.Add(step)) && p.isClear(a.Add(step), b.Add(step)) && p.isClear(b.Add(step), b) {
			return []image.Point{a.Add(step), b.Add(step), b}
		}
	}
	return nil
}

// isBarredInColour reports whether a coloured line stands between two centres as a wall would.
// A route or a mark that is as wide as the corridor also fills it further on.
func (p *page) isBarredInColour(a, b image.Point) bool {
	along, half := image.Pt(0, 1), int(p.down.pitch-p.down.line)/2
	if a.X == b.X {
		along, half = image.Pt(1, 0), int(p.across.pitch-p.across.line)/2
	}
	isFilledAt := func(middle image.Point) bool {
		for i := -half; i <= half; i++ {
			at := middle.Add(along.Mul(i))
			if ink := p.at(at.X, at.Y); !isTint(ink) && ink < faint {
				return false
			}
		}
		return true
	}
	middle, step := a.Add(b).Div(2), b.Sub(a).Div(3)
	return half >= 3 && isFilledAt(middle) && !isFilledAt(middle.Add(step)) && !isFilledAt(middle.Sub(step))
}

// isClear reports whether no pixel of a level or upright line has ink.
func (p *page) isClear(a, b image.Point) bool {
	for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
		for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
			if p.at(x, y) >= faint {
				return false
			}
		}
	}
	return true
}

// checkRedrawn looks for ink that the reading does not explain, and for walls that are only grey.
func (p *page) checkRedrawn(spaces *blocks.Maze) error {
	drawn := p.redraw(spaces)
	ink, unexplained := 0, 0
	var first image.Point
	for i, v := range p.Pix {
		if v < inked {
			continue
		}
		ink++
		if !drawn.has[i] {
			unexplained++
			first = cmp.Or(first, drawn.point(i))
		}
	}
	if unexplained > ink/50 {
		return p.unclear(first)
	}
	for b := range spaces.Grid().Len() {
		const surelyWall = 176
		if at := p.centre(b); spaces.Kind(b) == blocks.Solid && p.at(at.X, at.Y) < surelyWall {
			return p.unclear(at)
		}
	}
	return nil
}

// redraw returns the pixels that the walls and the posts of a reading may touch.
func (p *page) redraw(spaces *blocks.Maze) bitmap {
	drawn := newBitmap(p.Rect.Size())
	slack := 2 + p.across.pitch/20
	paint := func(left, top, right, bottom int) { // numbers of lines, so equal ones give just that line
		x, y := p.across.covering(left, right, slack), p.down.covering(top, bottom, slack)
		drawn.fill(image.Rect(x.from, y.from, x.to, y.to))
	}
	for b := range spaces.Grid().Len() {
		col, line := b%p.across.n, p.down.n-1-b/p.across.n
		if spaces.Kind(b) == blocks.Solid {
			paint(col, line, col+1, line+1)
		}
		paint(col, line, col, line) // A post may stand alone.
		if p.squares != nil {
			continue
		}
		for side, ends := range map[blocks.Side][4]int{
			blocks.Up:    {col, line, col + 1, line},
			blocks.Down:  {col, line + 1, col + 1, line + 1},
			blocks.Left:  {col, line, col, line + 1},
			blocks.Right: {col + 1, line, col + 1, line + 1},
		} {
			if spaces.Grid().Rim(b).Has(side) || spaces.Wall(b, side) {
				paint(ends[0], ends[1], ends[2], ends[3])
			}
		}
	}
	return drawn
}

// checkBarrier floods the picture from the start, and must not reach the goal. The flood
// is kept within the maze, since the way round the outside is no route.
func (p *page) checkBarrier(f reading) error {
	free := newBitmap(p.Rect.Size())
	for b := range p.across.n * p.down.n {
		if p.squares != nil || f.maze.Kind(b) != blocks.Absent {
			free.fill(p.area(b))
		}
	}
	for i, v := range p.Pix {
		free.has[i] = free.has[i] && v < inked
	}
	start, goal := p.centre(f.space(f.maze.Start().Block)), p.centre(f.space(f.maze.Goal().Block))
	if free.flood(free.index(start)).has[free.index(goal)] {
		return errors.New("the walls that would part the start from the goal have a crack in them; " +
			"close it, or widen it to a corridor")
	}
	return nil
}
