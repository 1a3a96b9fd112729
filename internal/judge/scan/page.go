package scan

import (
	"fmt"
	"image"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/squares"
	"github.com/mazegen/mazegen/text"
)

// A page is a picture with its lattice.
type page struct {
	*ink
	across, down  ruler
	marks         []int         // the spaces of the start and the goal, or nil
	oddMarks      bool          // there are marks, but they are no pair of ends
	squares       *squares.Grid // what was read, if the walls are squares
	mayBeInverted bool          // the lines are thicker than the spaces
}

// readLattice returns the maze whose walls lie on a lattice, once it has verified it.
func readLattice(k *ink) (reading, error) {
	if err := k.checkContrast(); err != nil {
		return reading{}, err
	}
	found, err := guessMaze(k)
	if err == nil {
		err = found.page.verify(found)
	}
	if err != nil && k.mixed > manyShades && err != errBlurred {
		err = errPhoto
	}
	return found, err
}

func guessMaze(k *ink) (found reading, err error) {
	p, err := fitPage(k)
	if err != nil {
		return found, err
	}
	p.findMarks()
	switch {
	case p.across.line == 0:
		found, err = p.readSquares()
	case p.mayBeInverted && (p.marks == nil || p.across.origin <= p.across.pitch-p.across.line+1):
		err = errNoLattice // Unless mazegen drew it, a wall thicker than the corridors is the floor.
	default:
		found, err = p.readLines()
	}
	found.oddMarks = p.oddMarks
	found.page = p
	return found, err
}

// fitPage finds the lattice: squares if walls and corridors are about as wide, and otherwise lines.
func fitPage(k *ink) (*page, error) {
	x, y, ok := k.axes()
	if !ok {
		return nil, errNoLattice
	}
	wall := min(nearest(x.begins, x.ends), nearest(y.begins, y.ends))
	corridor := min(nearest(x.ends, x.begins), nearest(y.ends, y.begins))
	if corridor > maxPitch {
		return nil, errNoLattice
	}
	if k.grey > someGrey {
		return nil, errGrey
	}
	p := &page{ink: k}
	fit := func(pitch, line float64) bool {
		var acrossOK, downOK bool
		p.across, acrossOK = x.fit(pitch, line)
		p.down, downOK = y.fit(pitch, line)
		return acrossOK && downOK
	}
	equal := aboutEqual(wall, corridor)
	isPixelASquare := max(wall, corridor) < 2 && k.blur == 0
	if !(isPixelASquare && fit(1, 0)) && !(equal && fit((wall+corridor)/2, 0)) && !fit(wall+corridor, wall) {
		return nil, errNoLattice
	}
	if wall+corridor < 7.5 && k.blur > 0.2 {
		return nil, errBlurred
	}
	p.mayBeInverted = !equal && wall > corridor
	return p, nil
}

// aboutEqual allows for rounding, which moves a face by a pixel, and for blur, which widens a wall.
func aboutEqual(wall, corridor float64) bool {
	return corridor <= max(1.25*wall, min(1.7*wall, wall+1.3)) && wall <= max(1.25*corridor, min(2*corridor, corridor+2.5))
}

func (k *ink) unclear(at image.Point) error {
	at = at.Add(k.origin)
	return fmt.Errorf("at pixel %d,%d there is neither a clear wall nor a clear way; "+
		"clean the picture there, or give a larger one", at.X, at.Y)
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
				return p.unclear(image.Pt(x.middle(), y.middle()))
			}
		}
	}
	return nil
}

// findMarks looks for green and red in each space. Many of one colour are a route.
func (p *page) findMarks() {
	room := (p.across.pitch - p.across.line) * (p.down.pitch - p.down.line)
	greens, reds := p.colouredSpaces(int(room / 25))
	large := slices.Concat(greens, reds)
	isPair := len(large) == 2 && len(greens) != 1
	if len(large) == 1 || isPair { // Another may be small, like the ring for a small ball.
		greens, reds = p.colouredSpaces(min(int(room/25), 3))
	}
	switch all := slices.Concat(greens, reds); {
	case len(greens) == 1 && len(reds) == 1:
		p.marks = all
	case isPair && slices.Equal(all, large) && !p.touch(all[0], all[1]): // Else one mark may lie over both.
		p.marks = all
	default:
		p.oddMarks = len(all) > 0 && max(len(greens), len(reds)) <= 3
	}
}

// touch reports whether two spaces share a side or a corner.
func (p *page) touch(a, b int) bool {
	n := p.across.n
	return abs(a%n-b%n) <= 1 && abs(a/n-b/n) <= 1
}

// colouredSpaces returns those with more green, or else more red, than a speck of so many pixels.
// They are in reading order.
func (p *page) colouredSpaces(speck int) (greens, reds []int) {
	for line := range p.down.n {
		for col := range p.across.n {
			x, y := p.across.between(col), p.down.between(line)
			var count [red + 1]int
			for py := y.from; py < y.to; py++ {
				for px := x.from; px < x.to; px++ {
					if v := p.at(px, py); v <= red {
						count[v]++
					}
				}
			}
			space := (p.down.n-1-line)*p.across.n + col
			if count[green] > speck {
				greens = append(greens, space)
			} else if count[red] > speck {
				reds = append(reds, space)
			}
		}
	}
	return greens, reds
}

// readSquares is for walls as thick as the corridors.
func (p *page) readSquares() (found reading, err error) {
	g := squares.New(p.down.n, p.across.n)
	if err := p.kinds(g.Line); err != nil {
		return found, err
	}
	_, open := g.Gaps()
	isMargin := open == 0 && p.down.origin == 0 && g.Rows > 1 && !slices.Contains(g.Line(1), blocks.Open) // of a dark floor
	if p.marks == nil && isMargin {
		return found, errNoLattice
	}
	g.Ends = p.marks
	p.squares = g
	return mazeOfSquares(g)
}

// mazeOfSquares takes two gaps for the ends of a grid that has none, if it has a wall round it.
func mazeOfSquares(g *squares.Grid) (found reading, err error) {
	gaps, open := g.Gaps()
	top, bottom := g.Line(0), g.Line(g.Rows-1)
	corners := []blocks.Kind{top[0], top[g.Cols-1], bottom[0], bottom[g.Cols-1]}
	if g.Ends == nil && (open > 0.4 || slices.Contains(corners, blocks.Open)) {
		return found, errNoLattice
	}
	if g.Ends == nil && len(gaps) == 2 {
		g.Ends = gaps
	}
	found = reading{maze: g.Collapse(1), layout: text.Bordered, gaps: len(gaps), hasEnds: g.Ends != nil}
	if found.maze == nil {
		found.layout = text.Squares
		found.maze, err = g.Maze()
	}
	return found, err
}

// readLines is for walls that are thinner, or thicker.
func (p *page) readLines() (reading, error) {
	g := blocks.Grid{Rows: p.down.n, Cols: p.across.n}
	kinds := make([]blocks.Kind, g.Len())
	if err := p.kinds(func(line int) []blocks.Kind { return kinds[(g.Rows-1-line)*g.Cols:] }); err != nil {
		return reading{}, err
	}
	m, gaps, err := squares.Thin(g, kinds, p.drawn)
	if err != nil {
		return reading{}, err
	}
	ends := p.marks
	kinds = outside(m, gaps, ends)
	wraps := seamOf(m.Grid(), gaps, ends, kinds)
	if kinds != nil && wraps == nil {
		if m, gaps, err = squares.Thin(g, kinds, p.drawn); err != nil {
			return reading{}, err
		}
	}
	squares.SetEnds(m, ends, gaps)
	if len(gaps) == 2 && areOneDoor(m, gaps[0], gaps[1]) {
		gaps = gaps[:1]
	}
	if ends == nil && len(gaps) == 2 {
		m.SetEnds(gaps[0], gaps[1])
	} else if ends == nil && len(gaps) > g.Rows+g.Cols {
		return reading{}, errNoLattice
	}
	hasEnds := ends != nil || len(gaps) == 2
	return reading{maze: m, layout: text.LineArt, gaps: len(gaps), hasEnds: hasEnds, wraps: wraps}, nil
}

// areOneDoor reports whether two gaps lie side by side with no wall between them.
func areOneDoor(m *blocks.Maze, a, b blocks.Edge) bool {
	var to blocks.Neighbors
	for side := range m.Passages(a.Block, &to).All() {
		if to[side] == b.Block {
			return a.Side == b.Side
		}
	}
	return a.Block == b.Block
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
		sum += int(darkest)
		coloured = coloured && tint
	}
	// A route of another colour runs on into a block, and a wall of one does not.
	middle, reach := (along.from+along.to)/2, max(along.to-along.from, 4)/4
	coloured = coloured && !isTint(at(middle, over.from-reach)) && !isTint(at(middle, over.to-1+reach))
	if least < inked && (coloured || sum > inked/2*(along.to-along.from)) {
		return false, p.unclear(image.Pt(x.middle(), y.middle()))
	}
	return least >= inked, nil
}
