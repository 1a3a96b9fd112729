package scan

import (
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/squares"
	"github.com/mazegen/mazegen/text"
)

// A page is a picture with its lattice.
type page struct {
	*ink
	across, down ruler
	marks        []int // the spaces of the start and the goal, or nil
	oddMarks     bool  // there are marks, but not one of each colour
}

func unclear(x, y band) error {
	return fmt.Errorf("at pixel %d,%d there is neither a clear wall nor a clear way; clean the picture there, or give a larger one", (x.from+x.to)/2, (y.from+y.to)/2)
}

// kinds looks at every space of the lattice.
func (p *page) kinds(into func(line int) []blocks.Kind) error {
	for line := range p.down.n {
		for col := range p.across.n {
			x, y, count := p.across.inSpace(col), p.down.inSpace(line), 0
			for py := y.from; py < y.to; py++ {
				for px := x.from; px < x.to; px++ {
					if p.at(px, py) >= 128 {
						count++
					}
				}
			}
			if side := x.to - x.from; 10*count >= 9*side*(y.to-y.from) {
				into(line)[col] = blocks.Solid
			} else if 2*count >= side { // enough for a line across it
				return unclear(x, y)
			}
		}
	}
	return nil
}

// findMarks looks for green and red in each space. Many of one colour are a route.
func (p *page) findMarks() {
	var greens, reds []int
	for line := range p.down.n {
		for col := range p.across.n {
			x := p.across.between(col)
			y := p.down.between(line)
			b := (p.down.n-1-line)*p.across.n + col
			var count [red + 1]int
			for py := y.from; py < y.to; py++ {
				for px := x.from; px < x.to; px++ {
					if v := p.at(px, py); v <= red {
						count[v]++
					}
				}
			}
			speck := (x.to - x.from) * (y.to - y.from) / 25
			if count[green] > speck {
				greens = append(greens, b)
			} else if count[red] > speck {
				reds = append(reds, b)
			}
		}
	}
	if len(greens) == 1 && len(reds) == 1 {
		p.marks = append(greens, reds...)
	} else {
		p.oddMarks = len(greens)+len(reds) > 0 && max(len(greens), len(reds)) <= 3
	}
}

// readSquares is for walls as thick as the corridors.
func (p *page) readSquares() (found finding, err error) {
	g := squares.New(p.down.n, p.across.n)
	if err := p.kinds(g.Line); err != nil {
		return found, err
	}
	gaps, open := g.Gaps()
	top, bottom := g.Line(0), g.Line(g.Rows-1)
	corners := []blocks.Kind{top[0], top[g.Cols-1], bottom[0], bottom[g.Cols-1]}
	isMargin := open == 0 && p.down.origin == 0 && g.Rows > 1 && !slices.Contains(g.Line(1), blocks.Open) // of a dark floor
	g.Ends = p.marks
	if g.Ends == nil && (isMargin || open > 0.4 || slices.Contains(corners, blocks.Open)) {
		return found, errNoLattice
	} else if g.Ends == nil && len(gaps) == 2 {
		g.Ends = gaps
	}
	found = finding{maze: g.Collapse(1), layout: text.Bordered, gaps: len(gaps), hasEnds: g.Ends != nil}
	if found.maze == nil {
		found.layout = text.Squares
		found.maze, err = g.Maze()
	}
	return found, err
}

// readLines is for walls that are thinner, or thicker.
func (p *page) readLines() (finding, error) {
	g := blocks.Grid{Rows: p.down.n, Cols: p.across.n}
	kinds := make([]blocks.Kind, g.Len())
	if err := p.kinds(func(line int) []blocks.Kind { return kinds[(g.Rows-1-line)*g.Cols:] }); err != nil {
		return finding{}, err
	}
	m, gaps, err := squares.Thin(g, kinds, p.drawn)
	if err != nil {
		return finding{}, err
	}
	ends := p.marks
	if outside := outside(m, gaps, ends); outside != nil {
		if m, gaps, err = squares.Thin(g, outside, p.drawn); err != nil {
			return finding{}, err
		}
	}
	squares.SetEnds(m, ends, gaps)
	if ends == nil && len(gaps) == 2 {
		m.SetEnds(gaps[0], gaps[1])
	} else if ends == nil && len(gaps) > g.Rows+g.Cols {
		return finding{}, errNoLattice
	}
	return finding{maze: m, layout: text.LineArt, gaps: len(gaps), hasEnds: ends != nil || len(gaps) == 2}, nil
}

// drawn is a squares.Drawn. It takes the darkest pixel across the line, at each step along it.
func (p *page) drawn(line, col int, upright bool) (bool, error) {
	x, y := p.across.inSpace(col), p.down.onLine(line)
	along, over, at := x, y, p.at
	if upright {
		x = p.across.onLine(col)
		y = p.down.inSpace(line)
		along = y
		over = x
		at = func(y, x int) uint8 { return p.at(x, y) }
	}
	least, sum, coloured := uint8(255), 0, true
	for i := along.from; i < along.to; i++ {
		darkest, tint := uint8(0), false
		for j := over.from; j < over.to; j++ {
			darkest = max(darkest, at(i, j))
			tint = tint || isTint(at(i, j))
		}
		least = min(least, darkest)
		sum = sum + int(darkest)
		coloured = coloured && tint
	}
	// A route of another colour runs on into a block, and a wall of one does not.
	middle, reach := (along.from+along.to)/2, max(along.to-along.from, 4)/4
	coloured = coloured && !isTint(at(middle, over.from-reach)) && !isTint(at(middle, over.to-1+reach))
	if least < inked && (coloured || sum > inked/2*(along.to-along.from)) {
		return false, unclear(x, y)
	}
	return least >= inked, nil
}
