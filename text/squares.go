package text

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/format/squares"
)

// readSquares reads a body in which every character is a square.
func readSquares(c *legend) (*blocks.Maze, Layout, error) {
	g, err := c.squares()
	if err != nil {
		return nil, 0, err
	}
	if err := c.checkMargins(g); err != nil && !slices.ContainsFunc(c.uses, c.isFloor) {
		return nil, 0, err
	}
	if err := c.findEndsIn(g); err != nil {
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
func (c *legend) squares() (*squares.Grid, error) {
	cols, err := squaresAcross(c.body, c.spacesOpen())
	if err != nil {
		return nil, err
	}
	if err := limit.Squares(len(c.rows), cols); err != nil {
		return nil, err
	}
	g := squares.New(len(c.rows), cols)
	kindOf := [goal + 1]blocks.Kind{wall: blocks.Solid}
	leftoverWall := slices.ContainsFunc(c.leftovers, func(u *symbolUse) bool { return c.role(u.symbol) == wall })
	for i, row := range c.rows {
		kinds := g.Line(i)
		for col, symbol := range symbolsOf(row) {
			if !leftoverWall || symbol == c.wall.symbol {
				kinds[col] = kindOf[c.role(symbol)]
			}
		}
	}
	return g, nil
}

// findEndsIn takes the marks for the ends, or else two gaps in the border. Any leftover
// symbols must be a route between them.
func (c *legend) findEndsIn(g *squares.Grid) error {
	marks, trail := c.ends(func(at position) int { return g.Index(at.row, at.col) })
	g.Ends = marks
	if marks == nil {
		if gaps, _ := g.Gaps(); len(gaps) == 2 {
			g.Ends = gaps
		} else if c.needEnds {
			return c.noEnds(len(gaps))
		}
	}
	if c.leftovers == nil {
		return nil
	}
	m, err := g.Maze()
	if err != nil {
		return err
	}
	return c.checkRoute(m, trail)
}
