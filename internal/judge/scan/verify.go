package scan

import (
	"cmp"
	"errors"
	"image"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

// verify holds a reading against the pixels. Every passage of it must be clear of ink
// from centre to centre, and drawn again it must look like the picture.
func (p *page) verify(found finding) (err error) {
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
			if from, to := p.centre(b), p.centre(to[side]); !p.isWayBetween(from, to) {
				return unclearAt(from.Add(to).Div(2))
			}
		}
	}
	if passages == 0 {
		return errNoLattice
	}
	return p.checkRedrawn(spaces)
}

func unclearAt(p image.Point) error { return unclear(band{p.X, p.X}, band{p.Y, p.Y}) }

// centre returns the pixel in the middle of a space of the lattice.
func (p *page) centre(space int) image.Point {
	return image.Pt(p.across.middle(space%p.across.n), p.down.middle(p.down.n-1-space/p.across.n))
}

// isWayBetween tries the straight line between two centres, and then one to each side of it,
// which gets round a speck.
func (p *page) isWayBetween(a, b image.Point) bool {
	aside := image.Pt(0, int(p.down.pitch-p.down.line)/4)
	if a.X == b.X {
		aside = image.Pt(int(p.across.pitch-p.across.line)/4, 0)
	}
	for _, step := range []image.Point{{}, aside, aside.Mul(-1)} {
		if p.isClear(a, a.Add(step)) && p.isClear(a.Add(step), b.Add(step)) && p.isClear(b.Add(step), b) {
			return true
		}
	}
	return false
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
		return unclearAt(first)
	}
	for b := range spaces.Grid().Len() {
		const surelyWall = 176
		if at := p.centre(b); spaces.Kind(b) == blocks.Solid && p.at(at.X, at.Y) < surelyWall {
			return unclearAt(at)
		}
	}
	return nil
}

// redraw returns the pixels that the walls and the posts of a reading may touch.
func (p *page) redraw(spaces *blocks.Maze) bitmap {
	drawn := newBitmap(p.Rect.Size())
	slack := 2 + p.across.pitch/20
	paint := func(left, top, right, bottom int) { // These are numbers of lines, so equal ones give just that line.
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

// checkRoute doubts a verdict that depends on more than the reading shows.
func (f finding) checkRoute() error {
	moves, solvable := solve.Moves(f.maze)
	if wrapped, ok := solve.Moves(f.wrapped()); ok != solvable || wrapped != moves {
		return errors.New("the maze is open at its left and its right edge, as that of a box is when unrolled; check the box's own file")
	}
	if solvable || f.page == nil {
		return nil
	}
	return f.page.checkBarrier(f)
}

// checkBarrier floods the picture from the start, and must not reach the goal. The flood
// is kept within the maze, since the way round the outside is no route.
func (p *page) checkBarrier(f finding) error {
	spaceOf := func(block int) int { return block }
	if f.layout == text.Bordered {
		cols := f.maze.Grid().Cols
		spaceOf = func(block int) int { return (2*(block/cols)+1)*p.across.n + 2*(block%cols) + 1 }
	}
	free := newBitmap(p.Rect.Size())
	for b := range p.across.n * p.down.n {
		if p.squares != nil || f.maze.Kind(b) != blocks.Absent {
			x, y := p.across.toMiddles(b%p.across.n), p.down.toMiddles(p.down.n-1-b/p.across.n)
			free.fill(image.Rect(x.from, y.from, x.to, y.to))
		}
	}
	for i, v := range p.Pix {
		free.has[i] = free.has[i] && v < inked
	}
	start, goal := p.centre(spaceOf(f.maze.Start().Block)), p.centre(spaceOf(f.maze.Goal().Block))
	if free.flood(free.index(start)).has[free.index(goal)] {
		return errors.New("the walls that would part the start from the goal have a crack in them; close it, or widen it to a corridor")
	}
	return nil
}
