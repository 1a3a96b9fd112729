package text

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/format/squares"
)

// readSquares reads a body in which every character is a square.
func readSquares(l *legend) (*blocks.Maze, Layout, error) {
	g, err := l.squares()
	if err != nil {
		return nil, 0, err
	}
	if err := l.checkMargins(g); err != nil && !slices.ContainsFunc(l.uses, l.isFloor) {
		return nil, 0, err
	}
	if err := l.findEndsIn(g); err != nil {
		return nil, 0, err
	}
	for _, layout := range []Layout{Bordered, Borderless} {
		if m := g.Collapse(layout.margin()); m != nil {
			return m, layout, nil
		}
	}
	m, err := g.Maze()
	return m, Squares, err
}

// squares returns the body as wall and open. A leftover symbol is open, until it is checked.
func (l *legend) squares() (*squares.Grid, error) {
	cols, err := squaresAcross(l.body, l.spacesOpen())
	if err != nil {
		return nil, err
	}
	if err := limit.Squares(len(l.rows), cols); err != nil {
		return nil, err
	}
	g := squares.New(len(l.rows), cols)
	kindOf := [goal + 1]blocks.Kind{wall: blocks.Solid}
	leftoverWall := slices.ContainsFunc(l.leftovers, func(u *symbolUse) bool { return l.role(u.symbol) == wall })
	for i, row := range l.rows {
		kinds := g.Line(i)
		for col, symbol := range symbolsOf(row) {
			if !leftoverWall || symbol == l.wall.symbol {
				kinds[col] = kindOf[l.role(symbol)]
			}
		}
	}
	return g, nil
}

// findEndsIn takes the marks for the ends, or else two gaps in the border. Any leftover
// symbols must be a route between them.
func (l *legend) findEndsIn(g *squares.Grid) error {
	marks, trail := l.ends(func(at position) int { return g.Index(at.row, at.col) })
	g.Ends = marks
	if marks == nil {
		if gaps, _ := g.Gaps(); len(gaps) == 2 {
			g.Ends = gaps
		} else if l.needEnds {
			return l.noEnds(len(gaps))
		}
	}
	if l.leftovers == nil {
		return nil
	}
	m, err := g.Maze()
	if err != nil {
		return err
	}
	return l.checkRoute(m, trail)
}
