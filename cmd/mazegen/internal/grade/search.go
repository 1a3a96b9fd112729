package grade

import (
	"iter"
	"strings"
)

// frames yields the maze at the start and after each step. One is valid until the next.
func (s stepper) frames(m maze) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		run := newSearch(s, m)
		for yield(run.frame) && !run.isOver() {
			run.step()
		}
	}
}

// A search is a stepper at work on one maze. Squares are numbered by their place in the frame.
type search struct {
	stepper
	maze          maze
	frame         []byte
	waiting       []int
	marked, added []bool
	found         bool
}

func newSearch(s stepper, m maze) *search {
	return &search{
		stepper: s,
		maze:    m,
		frame:   []byte(m.squares),
		waiting: []int{strings.IndexByte(m.squares, 'o')},
		marked:  make([]bool, len(m.squares)),
		added:   make([]bool, len(m.squares)),
	}
}

// isOver also ends a search whose mistake makes its holder grow without bound.
func (s *search) isOver() bool {
	return s.found || len(s.waiting) == 0 || len(s.waiting) >= 100*maxSquares
}

func (s *search) step() {
	takes := 1
	if s.mistake == WholeLayer {
		takes = len(s.waiting)
	}
	finishesLayer := s.variant
	for ; takes > 0 && (!s.found || finishesLayer); takes-- {
		s.visit(s.take())
	}
	if s.mistake == KeepsMarked || s.mistake == MarksWhenAdding {
		return
	}
	for len(s.waiting) > 0 && s.marked[s.waiting[s.next()]] {
		s.take()
	}
}

// next returns the place in the holder of the square that comes off next.
func (s *search) next() int {
	takesNewest := s.stack != (s.mistake == Swapped) && s.mistake != WholeLayer
	if takesNewest {
		return len(s.waiting) - 1
	}
	return 0
}

func (s *search) take() int {
	i := s.next()
	square := s.waiting[i]
	if i == 0 {
		s.waiting = s.waiting[1:]
	} else {
		s.waiting = s.waiting[:i]
	}
	return square
}

// visit marks a square and adds its neighbours.
func (s *search) visit(square int) {
	visitsAgain := s.mistake == MarksWhenAdding || s.mistake == KeepsMarked && !s.variant
	if s.marked[square] && !visitsAgain {
		return
	}
	s.mark(square)
	if s.maze.squares[square] == '*' {
		s.found = true
		return
	}
	for _, side := range s.order {
		s.add(s.neighbor(s.maze, square, side))
	}
}

// add puts a square into the holder, unless the rules keep it out.
func (s *search) add(square int) {
	if square < 0 || s.frame[square] == '#' || s.marked[square] || s.added[square] && s.mistake == AddsOnce {
		return
	}
	s.waiting = append(s.waiting, square)
	s.added[square] = true
	if s.mistake == MarksWhenAdding {
		s.mark(square)
	}
}

func (s *search) mark(square int) {
	s.marked[square] = true
	isGoal := s.frame[square] == '*'
	if s.frame[square] == '.' || s.mistake == MarksEnds && isGoal == s.variant {
		s.frame[square] = '@'
	}
}

// neighbor returns -1 for the outside. Without a bounds check an index of -1 is the
// last, as in Python, or else a row runs on into the next, as in C.
func (s stepper) neighbor(m maze, at int, side rune) int {
	rows := len(m.squares) / (m.cols + 1)
	i := strings.IndexRune("URDL", side)
	row := at/(m.cols+1) + []int{-1, 0, 1, 0}[i]
	col := at%(m.cols+1) + []int{0, 1, 0, -1}[i]
	if s.mistake == Wraps && !s.variant && min(row, col) < 0 {
		row = (row + rows) % rows
		col = (col + m.cols) % m.cols
	} else if square := row*m.cols + col; s.mistake == Wraps && s.variant && square >= 0 {
		row, col = square/m.cols, square%m.cols
	}
	if row < 0 || row >= rows || col < 0 || col >= m.cols {
		return -1
	}
	return row*(m.cols+1) + col
}
