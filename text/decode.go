package text

import (
	"fmt"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/textenc"
)

// The limits for text that has to be held in memory to be understood.
const (
	maxSquares = blocks.MaxBlocks
	maxLines   = 2_000_000
	maxBytes   = 256 << 20
)

func checkSize(rows, cols int) error {
	if rows > maxLines || cols > maxSquares/max(rows, 1) {
		return fmt.Errorf("%d by %d squares are past the limit of 100,000,000 squares in 2,000,000 rows; use a smaller maze", rows, cols)
	}
	return nil
}

// Decode reads a text maze, and says how its characters were laid out.
//
// It takes any grid of squares, with or without a title and a header, in UTF-8
// or UTF-16, with any line ends. Walls are #, %, X or █, and open squares are
// dots or spaces. The ends are o and *, S and E, G or T, A and B, P and a dot,
// or the two gaps in an unmarked border. Line art reads as blocks. Anything
// ambiguous is an error that gives the line and column.
//
// What Encode writes for a full maze is read as it streams by, at any size.
// All else is limited to 100,000,000 squares, 2,000,000 lines and 256 MiB.
func Decode(r io.Reader) (*blocks.Maze, Layout, error) {
	in := textenc.NewReader(r)
	s := newStream(in)
	if s == nil {
		return decodeAny(in)
	}
	if ok, err := s.read(); err != nil {
		return nil, 0, err
	} else if ok {
		return s.maze, s.layout, nil
	}
	again, err := s.rewind()
	if err != nil {
		return nil, 0, err
	}
	return decodeAny(again)
}

func decodeAny(r io.Reader) (*blocks.Maze, Layout, error) {
	sh, err := readSheet(r)
	if err != nil {
		return nil, 0, err
	}
	if sh.isLineArt() {
		m, err := readLineArt(sh)
		return m, LineArt, err
	}
	g, err := readSquares(sh)
	if err != nil {
		return nil, 0, err
	}
	for _, layout := range []Layout{Bordered, Borderless} {
		if m := g.collapse(layout); m != nil {
			return m, layout, nil
		}
	}
	m, err := g.maze()
	return m, Squares, err
}
