package text

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
)

// A printer makes the lines of a maze's text, 64 squares at a time.
//
// The packed walls alternate between a block's upper and right wall, just as
// squares alternate along a line. So a row of blocks gives both its lines by
// masking, and only the corners need working out:
//
//	bit    0 1 2 3
//	     # U + U +     U: the even bits    +: set if a wall touches it
//	     # . R . R     R: the odd bits
type printer struct {
	maze       *blocks.Maze
	layout     Layout
	rows, cols int // of squares
	start      int
	goals      []int // rising
	buf        []byte
}

const evenBits, oddBits = 0x5555555555555555, 0xAAAAAAAAAAAAAAAA

// eightSquares maps eight bits to their eight characters.
var eightSquares = func() (table [256]uint64) {
	for bits := range table {
		for i := range 8 {
			table[bits] |= uint64(".#"[bits>>i&1]) << (8 * i)
		}
	}
	return table
}()

func newPrinter(m *blocks.Maze, layout Layout) (*printer, error) {
	g := m.Grid()
	if err := limit.Text(g); err != nil {
		return nil, err
	}
	if layout == Squares && hasThinWalls(m) {
		return nil, errors.New("the Squares layout has no room for walls between open blocks; use Bordered")
	}
	p := &printer{maze: m, layout: layout, start: m.Start().Block, buf: make([]byte, 2*g.Cols+66)}
	p.rows, p.cols = layout.size(g)
	p.goals = append([]int{m.Goal().Block}, m.OtherGoals()...)
	slices.Sort(p.goals)
	return p, nil
}

func hasThinWalls(m *blocks.Maze) bool {
	var to blocks.Neighbors
	for b := range m.Grid().Len() {
		if m.Kind(b) == blocks.Open && m.Neighbors(b, &to) != m.Passages(b, &to) {
			return true
		}
	}
	return false
}

func (p *printer) header() []byte { return fmt.Appendf(nil, "%d %d\n", p.rows, p.cols) }

// square returns the line and column of block b, from 0.
func (p *printer) square(b int) (line, col int) {
	at := p.maze.Grid().Point(b)
	return (p.maze.Grid().Rows-at.Y)*p.layout.step() + p.layout.margin(), (at.X-1)*p.layout.step() + p.layout.margin()
}

// rowAt returns the first block of the row in or below line i, and whether the
// line runs through its blocks rather than along their upper walls. The bottom
// border gives a negative block.
func (p *printer) rowAt(i int) (first int, through bool) {
	g, step := p.maze.Grid(), p.layout.step()
	i += step - 1 - p.layout.margin()
	return (g.Rows - 1 - i/step) * g.Cols, i%step == step-1
}

// line returns line i below the header, with its newline. It is valid until
// the next call.
func (p *printer) line(i int) []byte {
	first, through := p.rowAt(i)
	line := p.buf[1-p.layout.margin():][:p.cols+1]
	p.buf[0] = '#'
	p.drawWalls(first, through)
	if through {
		p.drawBlocks(line[p.layout.margin():], first)
	}
	line[p.cols] = '\n'
	return line
}

func (p *printer) drawWalls(first int, through bool) {
	walls, width := p.maze.Packed(), 2*p.maze.Grid().Cols
	border := first < 0 || first+width/2 == p.maze.Grid().Len()
	for x := 0; x < width; x += 64 {
		var bits uint64
		switch at := 2*first + x; {
		case p.layout == Squares:
		case through:
			bits = bitsAt(walls, at) & oddBits
		case border:
			bits = evenBits | oddBits
		default:
			own := bitsAt(walls, at)
			bits = own | (own<<1|bitsAt(walls, at+1)|bitsAt(walls, at+width))&oddBits
		}
		putSquares((*[64]byte)(p.buf[1+x:]), bits)
	}
}

func putSquares(out *[64]byte, bits uint64) {
	for i := 0; i < 64; i, bits = i+16, bits>>16 {
		binary.LittleEndian.PutUint64(out[i&48:], eightSquares[uint8(bits)])
		binary.LittleEndian.PutUint64(out[i&48+8:], eightSquares[uint8(bits>>8)])
	}
}

// drawBlocks adds the solid blocks and the marks of a row.
func (p *printer) drawBlocks(line []byte, first int) {
	cols, step := p.maze.Grid().Cols, p.layout.step()
	for x := 0; x < cols && !p.maze.Full(); x++ {
		if p.maze.Kind(first+x) != blocks.Open {
			line[x*step] = '#'
		}
	}
	for i, _ := slices.BinarySearch(p.goals, first); i < len(p.goals) && p.goals[i] < first+cols; i++ {
		line[(p.goals[i]-first)*step] = '*'
	}
	if first <= p.start && p.start < first+cols {
		line[(p.start-first)*step] = 'o'
	}
}

// bitsAt returns the 64 bits from bit i on.
func bitsAt(words []uint64, i int) uint64 {
	return words[i>>6]>>(i&63) | words[i>>6+1]<<1<<(63-i&63)
}
