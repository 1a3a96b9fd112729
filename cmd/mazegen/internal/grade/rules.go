package grade

import (
	"iter"
	"slices"
	"strings"
)

// orders are the 24 in which neighbours can be added.
var orders = func() (all []string) {
	all = []string{""}
	for _, side := range "LDRU" {
		var longer []string
		for _, order := range all {
			for i := range len(order) + 1 {
				longer = append(longer, order[:i]+string(side)+order[i:])
			}
		}
		all = longer
	}
	return all
}()

// A Mistake is a usual way to break the rules, in the words of the report.
type Mistake string

// Those down to MarksWhenAdding can be acted out.
const (
	Swapped         Mistake = "the stack and the queue are swapped"
	AddsOnce        Mistake = "it adds each square only once"
	KeepsMarked     Mistake = "it does not drop marked squares"
	Wraps           Mistake = "it has no bounds check"
	WholeLayer      Mistake = "it marks a whole layer in each step"
	MarksEnds       Mistake = "it marks the start or the goal with @"
	MarksWhenAdding Mistake = "it marks squares as it adds them"
	OtherOrder      Mistake = "it uses another neighbour order"
	RowsForColumns  Mistake = "rows and columns are swapped"
)

// A stepper follows the rules, but for one mistake. Some come in two variants.
type stepper struct {
	stack   bool
	order   string
	mistake Mistake
	variant bool
}

var mistaken = []stepper{
	{mistake: Swapped}, {mistake: AddsOnce}, {mistake: KeepsMarked}, {mistake: KeepsMarked, variant: true}, {mistake: Wraps}, {mistake: Wraps, variant: true},
	{mistake: WholeLayer}, {mistake: WholeLayer, variant: true}, {mistake: MarksEnds}, {mistake: MarksEnds, variant: true}, {mistake: MarksWhenAdding},
}

// frames yields the maze at the start and after each step. One is valid until the next.
func (s stepper) frames(m maze) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		frame, start := []byte(m.squares), strings.IndexByte(m.squares, 'o')
		marked, added := make([]bool, len(frame)), make([]bool, len(frame))
		mark := func(at int) {
			if marked[at] = true; frame[at] == '.' || s.mistake == MarksEnds && (frame[at] == '*') == s.variant {
				frame[at] = '@'
			}
		}
		waiting, newest := []int{start}, s.stack != (s.mistake == Swapped)
		if s.mistake == WholeLayer {
			newest = false
		}
		take := func() (at int) {
			if last := len(waiting) - 1; newest {
				at, waiting = waiting[last], waiting[:last]
			} else {
				at, waiting = waiting[0], waiting[1:]
			}
			return at
		}
		next := func() int {
			if newest {
				return waiting[len(waiting)-1]
			}
			return waiting[0]
		}
		for found := false; yield(frame) && !found && len(waiting) > 0 && len(waiting) < 100*maxSquares; {
			takes := 1
			if s.mistake == WholeLayer {
				takes = len(waiting)
			}
			for ; takes > 0 && (!found || s.variant); takes-- {
				at := take()
				if marked[at] && s.mistake != MarksWhenAdding && (s.mistake != KeepsMarked || s.variant) {
					continue
				}
				if mark(at); m.squares[at] == '*' {
					found = true
					continue
				}
				for _, side := range s.order {
					to := s.neighbor(m, at, side)
					if to < 0 || frame[to] == '#' || marked[to] || added[to] && s.mistake == AddsOnce {
						continue
					}
					if waiting, added[to] = append(waiting, to), true; s.mistake == MarksWhenAdding {
						mark(to)
					}
				}
			}
			for s.mistake != KeepsMarked && s.mistake != MarksWhenAdding && len(waiting) > 0 && marked[next()] {
				take()
			}
		}
	}
}

// neighbor returns -1 for the outside. Without a bounds check an index of -1 is the
// last, as in Python, or else a row runs on into the next, as in C.
func (s stepper) neighbor(m maze, at int, side rune) int {
	rows := len(m.squares) / (m.cols + 1)
	i := strings.IndexRune("URDL", side)
	row, col := at/(m.cols+1)+[]int{-1, 0, 1, 0}[i], at%(m.cols+1)+[]int{0, 1, 0, -1}[i]
	if s.mistake == Wraps && !s.variant && min(row, col) < 0 {
		row, col = (row+rows)%rows, (col+m.cols)%m.cols
	} else if square := row*m.cols + col; s.mistake == Wraps && s.variant && square >= 0 {
		row, col = square/m.cols, square%m.cols
	}
	if row < 0 || row >= rows || col < 0 || col >= m.cols {
		return -1
	}
	return row*(m.cols+1) + col
}

// A difference is where a transcript leaves a stepper's.
type difference struct {
	step      int
	want, got string // "" past the end
}

// compare returns nil if a transcript has the stepper's frames, whichever of them it repeats.
func (s stepper) compare(m maze, t *transcript) *difference {
	i, step := -1, 0
	for frame := range s.frames(m) {
		if i < 0 || string(frame) != t.frames[i] {
			if i++; i == len(t.frames) {
				return &difference{step, string(frame), ""}
			} else if string(frame) != t.frames[i] {
				return &difference{step, string(frame), t.frames[i]}
			}
		}
		step++
	}
	if i+1 < len(t.frames) {
		return &difference{step, "", t.frames[i+1]}
	}
	return nil
}

// idles returns the first step in which a transcript stands still just as a stepper
// that keeps marked squares would, or nil. That alone tells it from one that prints frames twice.
func (s stepper) idles(m maze, t *transcript) *difference {
	times, last := []int(nil), ""
	for frame := range s.frames(m) {
		if string(frame) != last {
			times, last = append(times, 0), string(frame)
		}
		times[len(times)-1]++
	}
	n := len(times)
	if n != len(t.times) || n < 3 || !slices.Equal(times[1:n-1], t.times[1:n-1]) {
		return nil
	}
	if i := slices.IndexFunc(times[1:n-1], func(count int) bool { return count > 1 }); i >= 0 {
		return &difference{i + 3, t.frames[i+2], t.frames[i+1]}
	}
	return nil
}
