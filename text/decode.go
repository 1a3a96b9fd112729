package text

import (
	"bufio"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/textenc"
)

// Decode reads a text maze, and says how its characters were laid out.
//
// It takes a grid of squares or a drawing of lines, with or without a title and a
// header, with any line ends, in UTF-8 or marked UTF-16. Walls are #, %, X or █, and open
// squares are dots or spaces. The ends are o and *, S and E, F, G or T, A and B, P and
// a dot, or the two gaps in an unmarked border. Anything ambiguous is an error that
// gives the line and column.
//
// What Encode writes for a full maze is read as it streams by, at any size.
// All else is limited to 100,000,000 squares, 2,000,000 lines and 256 MiB.
func Decode(r io.Reader) (*blocks.Maze, Layout, error) { return DecodeOptions{}.Decode(r) }

// DecodeOptions settle what a text leaves open.
type DecodeOptions struct {
	Symbols Symbols

	// Ends, unless nil, sets the ends of the maze, which then needs none of its own.
	Ends func(*blocks.Maze) error
}

// Decode is the function Decode with options.
func (o DecodeOptions) Decode(r io.Reader) (*blocks.Maze, Layout, error) {
	m, layout, err := o.decode(textenc.NewReader(r))
	if err == nil && o.Ends != nil {
		err = o.Ends(m)
	}
	if err != nil {
		return nil, 0, err
	}
	return m, layout, nil
}

func (o DecodeOptions) decode(in *bufio.Reader) (*blocks.Maze, Layout, error) {
	if o.Symbols != (Symbols{}) {
		return o.decodeAny(in)
	}
	s := newStream(in)
	if s == nil {
		return o.decodeAny(in)
	}
	if ok, err := s.read(); err != nil || ok {
		return s.maze, s.layout, err
	}
	again, err := s.rewind()
	if err != nil {
		return nil, 0, err
	}
	return o.decodeAny(again)
}

// decodeAny goes in stages, a file for each: clean lines; the body of those that
// are the maze; the legend of its symbols; then its squares, or the lattice of its drawing.
func (o DecodeOptions) decodeAny(r io.Reader) (*blocks.Maze, Layout, error) {
	p, err := readPage(r)
	if err != nil {
		return nil, 0, err
	}
	s, err := findBody(p, newSymbolTable(o.Symbols))
	if err != nil {
		return nil, 0, err
	}
	l, m, layout, err := s.read(o.Ends == nil)
	if err != nil && l.leftovers != nil { // which are then no route, and likely the cause
		err = l.leftoverError()
	}
	return m, layout, err
}

func (s body) read(needEnds bool) (l *legend, m *blocks.Maze, layout Layout, err error) {
	l = newLegend(&s, needEnds)
	err = l.checkWalls()
	if err == nil && l.drawing {
		m, layout, err = readDrawing(l)
	} else if err == nil {
		m, layout, err = readSquares(l)
	}
	return l, m, layout, err
}
