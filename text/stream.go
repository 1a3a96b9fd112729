package text

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/format/squares"
)

// A stream reads the text of a full maze just as Encode writes it, a row of
// blocks at a time, holding nothing but the packed walls. At the first surprise
// it spells out what it has read, and the general reader starts from the top.
//
// It shares no code with the printer, whose faults would else prove themselves right.
type stream struct {
	in          *bufio.Reader
	maze        *blocks.Maze
	layout      Layout
	rows, cols  int // of squares
	border      int // 1 if the outer wall takes a square
	start, goal int // blocks, or -1

	accepted int    // lines below the header
	pending  []byte // read but not accepted

	// A bit for each wall square, from the first block on: in the line through
	// the row before, in the line below that, and in the line through this row.
	above, between, through []uint64
}

// newStream returns nil, having consumed nothing, unless the header is one that
// Encode could have written.
func newStream(in *bufio.Reader) *stream {
	head, _ := in.Peek(32)
	s := &stream{in: in, layout: Borderless, start: -1, goal: -1}
	if _, err := fmt.Sscanf(string(head), "%d %d\n", &s.rows, &s.cols); err != nil {
		return nil
	}
	rest, ok := bytes.CutPrefix(head, s.header())
	if !ok || len(rest) == 0 || s.rows%2 == 0 || s.cols%2 == 0 {
		return nil
	}
	if rest[0] == '#' {
		s.layout, s.border = Bordered, 1
	}
	var err error
	if s.maze, err = blocks.New(blocks.Grid{Rows: s.rows/2 + 1 - s.border, Cols: s.cols/2 + 1 - s.border}, nil); err != nil {
		return nil
	}
	in.Discard(len(s.header()))
	words := s.cols/64 + 2
	s.pending = make([]byte, 0, 2*(s.cols+1)+64)
	s.above = make([]uint64, words)
	s.between = make([]uint64, words)
	s.through = make([]uint64, words)
	return s
}

func (s *stream) header() []byte { return fmt.Appendf(nil, "%d %d\n", s.rows, s.cols) }

// read reports whether the whole input was as expected.
func (s *stream) read() (ok bool, err error) {
	g := s.maze.Grid()
	for first := g.Len() - g.Cols; s.accepted < s.rows; first -= g.Cols {
		lines := min(2, s.rows-s.accepted) // the last is the bottom border
		if s.accepted == 0 {
			lines = 1 + s.border
		}
		n, err := io.ReadFull(s.in, s.pending[:lines*(s.cols+1)])
		s.pending = s.pending[:n]
		if err == io.EOF || err == io.ErrUnexpectedEOF {
			return false, nil
		} else if err != nil {
			return false, err
		}
		if !s.takeRow(first) {
			return false, nil
		}
		s.accepted += lines
		s.pending = s.pending[:0]
	}
	rest, err := s.in.Peek(1024)
	if err != nil && err != io.EOF {
		return false, err
	}
	if err == nil || len(bytes.TrimSpace(rest)) > 0 || s.start < 0 || s.goal < 0 {
		return false, nil
	}
	squares.SetEnds(s.maze, []int{s.start, s.goal}, nil)
	return true, nil
}

// takeRow takes the pending lines as the row of blocks that begins with first.
func (s *stream) takeRow(first int) bool {
	upper, lower := s.pending[:s.cols+1], s.pending[len(s.pending)-s.cols-1:]
	top := s.accepted == 0
	if (top && s.border == 1 || first < 0) && (bytes.Count(upper, []byte("#")) != s.cols || upper[s.cols] != '\n') {
		return false
	}
	if first < 0 {
		return true
	}
	marks := s.takeMarks(lower, first)
	s.above, s.through = s.through, s.above
	if !s.scan(lower, s.through, marks) || !top && !s.scan(upper, s.between, 0) {
		return false
	}
	return s.openWalls(first, top)
}

// takeMarks notes the start and the goal if they are in a line, and returns how many are.
func (s *stream) takeMarks(line []byte, first int) (marks int) {
	for i, end := range []*int{&s.start, &s.goal} {
		x := bytes.IndexByte(line, "o*"[i]) - s.border
		isOnBlock := x >= 0 && x%2 == 0 && x < s.cols-s.border
		if isOnBlock && *end < 0 {
			*end = first + x/2
			marks++
		}
	}
	return marks
}

// openWalls removes the walls of a row that its scanned lines lack, 32 blocks at a time.
// It fails if those lines are not a maze of thin walls.
func (s *stream) openWalls(first int, top bool) bool {
	const atBlocks = 0x5555555555555555 // the bits of the even squares
	walls, width := s.maze.Packed(), s.cols-2*s.border
	for i := 0; i*64 < width; i++ {
		inRow := ^uint64(0) >> max(i*64+64-width, 0)
		open := ^s.through[i] &^ atBlocks
		if !top {
			touched := s.between[i]<<1 | s.between[i]>>1 | s.between[i+1]<<63 | s.above[i] | s.through[i]
			if (touched^s.between[i])&^atBlocks&inRow != 0 { // a corner is a wall just if one touches it
				return false
			}
			open |= ^s.between[i] & atBlocks
		}
		if s.through[i]&atBlocks&inRow != 0 {
			return false
		}
		at := 2*first + 64*i
		walls[at/64] &^= open & inRow << (at % 64)
		walls[at/64+1] &^= open & inRow >> 1 >> (63 - at%64)
	}
	return true
}

// scan sets a bit for each # of a line inside its border. It reports whether all
// else is dots, but for the given number of marks.
func (s *stream) scan(line []byte, walls []uint64, marks int) bool {
	inner := line[s.border : s.cols-s.border]
	for x := 0; x < len(inner); x += 64 {
		walls[x/64] = wallBits((*[64]byte)(inner[x : x+64]))
	}
	return line[s.cols] == '\n' && (s.border == 0 || line[0] == '#' && line[s.cols-1] == '#') &&
		bytes.Count(inner, []byte("#"))+bytes.Count(inner, []byte("."))+marks == len(inner)
}

// wallBits returns a bit for each of 64 characters: set for #, and clear for
// . o and *, which all have bit 3. The multiplication gathers eight at a time.
func wallBits(squares *[64]byte) uint64 {
	eight := func(i int) uint64 {
		return binary.LittleEndian.Uint64(squares[i:]) >> 3 & 0x0101010101010101 * 0x0102040810204080 >> 56 << i
	}
	return ^(eight(0) | eight(8) | eight(16) | eight(24) | eight(32) | eight(40) | eight(48) | eight(56))
}

// rewind returns the input from its first byte.
func (s *stream) rewind() (io.Reader, error) {
	if err := limit.Squares(s.rows, s.cols); err != nil {
		return nil, fmt.Errorf("line %d or the next is cut short or is not as mazegen writes it; for any other text %w",
			s.accepted+2, err)
	}
	seen := s.header()
	for line := range s.accepted {
		for col := range s.cols {
			x, y := col-s.border, s.rows-1-line-s.border
			switch b := y/2*s.maze.Grid().Cols + x/2; {
			case squares.WallAt(s.maze, x, y):
				seen = append(seen, '#')
			case (x|y)&1 == 0 && b == s.start:
				seen = append(seen, 'o')
			case (x|y)&1 == 0 && b == s.goal:
				seen = append(seen, '*')
			default:
				seen = append(seen, '.')
			}
		}
		seen = append(seen, '\n')
	}
	return io.MultiReader(bytes.NewReader(seen), bytes.NewReader(s.pending), s.in), nil
}
