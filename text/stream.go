package text

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"

	"github.com/mazegen/mazegen/blocks"
)

// A stream reads the text of a full maze just as Encode writes it, a row of
// blocks at a time, holding nothing but the packed walls. It takes the walls
// from each pair of lines, and goes on only if printing them gives those lines.
//
// So all that it has accepted can be printed again. At the first surprise it
// does that, and the general reader starts from the top.
type stream struct {
	in       *bufio.Reader
	printer  *printer // of the maze being read
	accepted int      // lines below the header
	pending  []byte   // read but not accepted
}

// newStream returns nil, having consumed nothing, unless the header is one that
// Encode could have written.
func newStream(in *bufio.Reader) *stream {
	head, _ := in.Peek(32)
	var rows, cols int
	if _, err := fmt.Sscanf(string(head), "%d %d\n", &rows, &cols); err != nil {
		return nil
	}
	header := fmt.Appendf(nil, "%d %d\n", rows, cols)
	if !bytes.HasPrefix(head, header) || len(head) == len(header) || rows%2 == 0 || cols%2 == 0 {
		return nil
	}
	layout, g := Bordered, blocks.Grid{Rows: rows / 2, Cols: cols / 2}
	if head[len(header)] != '#' {
		layout, g = Borderless, blocks.Grid{Rows: rows/2 + 1, Cols: cols/2 + 1}
	}
	m, err := blocks.New(g, nil)
	if err != nil {
		return nil
	}
	p, _ := newPrinter(m, layout) // which takes every square grid
	p.start, p.goals = -1, nil
	in.Discard(len(header))
	return &stream{in: in, printer: p, pending: make([]byte, 0, 2*(cols+1)+64)}
}

// read reports whether the whole input was as expected.
func (s *stream) read() (ok bool, err error) {
	p := s.printer
	for s.accepted < p.rows {
		first, through := p.rowAt(s.accepted)
		lines := 2
		if through || first < 0 { // the top of a borderless maze, or the bottom border
			lines = 1
		}
		n, err := io.ReadFull(s.in, s.pending[:lines*(p.cols+1)])
		if s.pending = s.pending[:n]; err == io.EOF || err == io.ErrUnexpectedEOF {
			return false, nil
		} else if err != nil {
			return false, err
		}
		if first >= 0 {
			s.takeWalls(first)
			s.takeMarks(first)
		}
		for i := range lines {
			if !bytes.Equal(p.line(s.accepted+i), s.pending[i*(p.cols+1):][:p.cols+1]) {
				return false, nil
			}
		}
		s.accepted, s.pending = s.accepted+lines, s.pending[:0]
	}
	rest, err := s.in.Peek(1024)
	if err != nil && err != io.EOF {
		return false, err
	}
	if err == nil || len(bytes.TrimSpace(rest)) > 0 || p.start < 0 || p.goals == nil {
		return false, nil
	}
	setEnds(p.maze, p.start, p.goals)
	return true, nil
}

// lastLine returns the pending line that runs through the blocks, from the
// first block on.
func (s *stream) lastLine() []byte {
	return s.pending[len(s.pending)-s.printer.cols-1+s.printer.layout.margin():]
}

func (s *stream) takeWalls(first int) {
	g, walls := s.printer.maze.Grid(), s.printer.maze.Packed()
	above, through := s.pending[s.printer.layout.margin():], s.lastLine()
	top := first+g.Cols == g.Len()
	// The last bit, which is the right border, stays set whatever the text says.
	for x, width := 0, 2*g.Cols-1; x < width; x += 64 {
		up := uint64(evenBits)
		if !top {
			up &= wallBits((*[64]byte)(above[x : x+64]))
		}
		setBits(walls, 2*first+x, min(64, width-x), up|wallBits((*[64]byte)(through[x:x+64]))&oddBits)
	}
}

// wallBits returns a bit for each of 64 characters: set for #, and clear for
// . o and *, which all have bit 3. The multiplication gathers eight at a time.
func wallBits(squares *[64]byte) uint64 {
	eight := func(i int) uint64 {
		return binary.LittleEndian.Uint64(squares[i:]) >> 3 & 0x0101010101010101 * 0x0102040810204080 >> 56 << i
	}
	return ^(eight(0) | eight(8) | eight(16) | eight(24) | eight(32) | eight(40) | eight(48) | eight(56))
}

// takeMarks notes the first start and goal. Any other fails the comparison.
func (s *stream) takeMarks(first int) {
	p := s.printer
	line := s.lastLine()[:2*p.maze.Grid().Cols-1]
	if x := bytes.IndexByte(line, 'o'); x >= 0 && p.start < 0 {
		p.start = first + x/2
	}
	if x := bytes.IndexByte(line, '*'); x >= 0 && p.goals == nil {
		p.goals = []int{first + x/2}
	}
}

// rewind returns the input from its first byte.
func (s *stream) rewind() (io.Reader, error) {
	p := s.printer
	if err := checkSize(p.rows, p.cols); err != nil {
		return nil, fmt.Errorf("line %d or the next is cut short or is not as mazegen writes it; for any other text %w", s.accepted+2, err)
	}
	seen := p.header()
	for i := range s.accepted {
		seen = append(seen, p.line(i)...)
	}
	return io.MultiReader(bytes.NewReader(seen), bytes.NewReader(s.pending), s.in), nil
}
