package grade

import (
	"iter"
	"strings"
)

// A stepper follows the rules, or breaks them in the ways that students usually do.
// With only its holder and its order set, it is the reference solution.
type stepper struct {
	stack     bool
	order     string
	adds      adding
	stops     stopping
	edge      edge
	idles     idling
	skipsLast bool // Its last frame may be missing.
}

type adding int

const (
	addsAgain adding = iota
	addsOnce
	marksAsItAdds
)

type stopping int

const (
	stopsWhenTaken stopping = iota
	stopsAfterStep          // It ends with the step in which it sees the goal.
	stopsAtOnce             // It adds no more neighbours after the goal.
	stopsUnshown            // It does not show that step either.
)

// An edge is what happens when a stepper looks outside the maze.
type edge int

const (
	checksBounds edge = iota
	crashes           // Any index outside is an error, as in Go and Java.
	wrapsBack         // An index of -1 is the last one, and one past the end is an error, as in Python.
	runsOn            // A row runs on into the next, as in C.

	// These check the bounds, but are off by one.
	shunsLastRow
	shunsLastColumn
	shunsFirstRow
	shunsFirstColumn
)

// shuns reports whether a square of the maze is taken to lie outside.
func (e edge) shuns(m maze, square int) bool {
	row, col := square/(m.cols+1), square%(m.cols+1)
	return e == shunsLastRow && row == m.rows-1 || e == shunsLastColumn && col == m.cols-1 ||
		e == shunsFirstRow && row == 0 || e == shunsFirstColumn && col == 0
}

// mistake returns "" for an edge that is right.
func (e edge) mistake() Mistake {
	return [...]Mistake{
		crashes: Wraps, wrapsBack: Wraps, runsOn: Wraps,
		shunsLastRow: ShunsLastRow, shunsLastColumn: ShunsLastColumn, shunsFirstRow: ShunsFirstRow, shunsFirstColumn: ShunsFirstColumn,
	}[e]
}

type idling int

const (
	dropsMarked  idling = iota
	skipsMarked         // A marked square takes a step, in which nothing happens.
	visitsMarked        // A marked square takes a step, and adds its neighbours again.
)

// A search is a stepper at work on one maze. Squares are numbered by their place in the frame.
type search struct {
	stepper
	maze           maze
	waiting        []int
	marked, added  []bool
	fresh          []int // These squares got an @ in this step.
	found, crashed bool
}

func (s stepper) start(m maze) *search {
	return &search{
		stepper: s,
		maze:    m,
		waiting: []int{m.start},
		marked:  make([]bool, len(m.squares)),
		added:   make([]bool, len(m.squares)),
	}
}

// steps yields the squares that get an @ in each step that is shown. They are valid until the next.
func (s *search) steps() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for !s.isOver() {
			s.step()
			isHidden := s.crashed || s.found && s.stops == stopsUnshown
			if isHidden || !yield(s.fresh) {
				return
			}
		}
	}
}

// frames yields the maze at the start and after each step.
func (s stepper) frames(m maze) iter.Seq[string] {
	return func(yield func(string) bool) {
		if !yield(m.squares) {
			return
		}
		frame := []byte(m.squares)
		for squares := range s.start(m).steps() {
			for _, square := range squares {
				frame[square] = '@'
			}
			if !yield(string(frame)) {
				return
			}
		}
	}
}

// isOver also ends a search whose mistake makes its holder grow without bound.
func (s *search) isOver() bool {
	return s.found || s.crashed || len(s.waiting) == 0 || len(s.waiting) >= 100*maxSquares
}

func (s *search) step() {
	s.fresh = s.fresh[:0]
	s.visit(s.take())
	if s.idles != dropsMarked || s.adds == marksAsItAdds {
		return
	}
	for len(s.waiting) > 0 && s.marked[s.next()] {
		s.take()
	}
}

// next returns the square that comes off next.
func (s *search) next() int {
	if s.stack {
		return s.waiting[len(s.waiting)-1]
	}
	return s.waiting[0]
}

func (s *search) take() int {
	square := s.next()
	if s.stack {
		s.waiting = s.waiting[:len(s.waiting)-1]
	} else {
		s.waiting = s.waiting[1:]
	}
	return square
}

// visit marks a square and adds its neighbours.
func (s *search) visit(square int) {
	if s.marked[square] && s.idles == skipsMarked {
		return
	}
	s.mark(square)
	if square == s.maze.goal {
		s.found = true
		return
	}
	for _, side := range s.order {
		s.add(s.neighbor(square, side))
		if s.found && s.stops == stopsAtOnce {
			return
		}
	}
}

// add puts a square into the holder, unless the rules keep it out.
func (s *search) add(square int) {
	if square < 0 || s.maze.squares[square] == '#' || s.marked[square] || s.added[square] && s.adds == addsOnce {
		return
	}
	s.waiting = append(s.waiting, square)
	s.added[square] = true
	if s.adds == marksAsItAdds {
		s.mark(square)
	}
	if square == s.maze.goal && s.stops != stopsWhenTaken {
		s.found = true
	}
}

func (s *search) mark(square int) {
	if !s.marked[square] && s.maze.squares[square] == '.' {
		s.fresh = append(s.fresh, square)
	}
	s.marked[square] = true
}

// neighbor returns -1 for the outside.
func (s *search) neighbor(at int, side rune) int {
	m := s.maze
	row, col := m.beside(at, strings.IndexRune(sides, side))
	switch place := row*m.cols + col; {
	case s.edge == wrapsBack && row < 0:
		row += m.rows
	case s.edge == wrapsBack && col < 0:
		col += m.cols
	case s.edge == runsOn && place >= 0:
		row, col = place/m.cols, place%m.cols
	}
	square := m.square(row, col)
	if square < 0 && (s.edge == crashes || s.edge == wrapsBack) {
		s.crashed = true
	}
	if square >= 0 && s.edge.shuns(m, square) {
		return -1
	}
	return square
}

func (s stepper) crashesOn(m maze) bool {
	search := s.start(m)
	for !search.isOver() {
		search.step()
	}
	return search.crashed
}
