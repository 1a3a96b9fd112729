package main

import (
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/solve"
)

// A state is a rack without the order of its tubes: they are sorted and joined
// by commas, so racks that differ only in that order are equal under ==.
type state string

func (r rack) state() state {
	tubes := append(make([]string, 0, maxTubes), r.tubes...) // a constant capacity stays on the stack
	slices.Sort(tubes)
	return state(strings.Join(tubes, ","))
}

func (s state) rack(size int) rack { return rack{size, strings.Split(string(s), ",")} }

// puzzle describes the states that can be reached from r to solve.Search.
func (r rack) puzzle() solve.Puzzle[state] {
	var fills [26]int
	for i, n := range r.units() {
		fills[i] = n / r.size
	}
	return solve.Puzzle[state]{
		Start:    r.state(),
		Next:     func(s state) iter.Seq[state] { return s.rack(r.size).next },
		IsGoal:   func(s state) bool { return s.rack(r.size).solved() },
		Estimate: func(s state) int { return estimate(s, fills) },
	}
}

// greedy is puzzle with an inflated estimate, so that A* finds some solution sooner.
func (r rack) greedy() solve.Puzzle[state] {
	p := r.puzzle()
	estimate := p.Estimate
	p.Estimate = func(s state) int { return 10 * estimate(s) }
	return p
}

// next yields the states one move away. The tubes of r must be sorted.
func (r rack) next(yield func(state) bool) {
	for m := range r.moves {
		if m.to > 0 && r.tubes[m.to] == "" {
			continue // empty tubes sort first, and one is as good as another
		}
		if !yield(r.pour(m).state()) {
			return
		}
	}
}

// estimate never exceeds the moves left. fills is how many tubes each colour
// fills in the end.
//
// A run is a stretch of one colour in a tube. Runs at the bottom of a tube are
// bases, but a colour has no more bases than tubes to fill. The estimate is
// runs less bases. That is 0 when solved, and no move lowers it by more than 1:
//
//   - A pour onto the same colour adds no run and no base. It removes one run
//     if all of that run fits, and none if the pour is partial.
//   - A pour into an empty tube always takes the whole run, so the runs stay as
//     many, and it adds at most one base.
func estimate(s state, fills [26]int) int {
	n, below := 0, byte(',')
	for _, unit := range []byte(s) {
		switch {
		case unit == ',' || unit == below:
		case below == ',' && fills[unit-'A'] > 0:
			fills[unit-'A']--
		default:
			n++
		}
		below = unit
	}
	return n
}

// A solution is what a search found out about a rack.
type solution struct {
	start    rack
	solvable bool
	moves    []move
	visited  int // states
}

// search solves r. That it has no solution is a result; the error is solve.ErrLimit.
func search(r rack, o solve.Options) (solution, error) {
	return searchBy(context.Background(), r, r.puzzle(), o) // Ctrl-C ends the process
}

func searchBy(ctx context.Context, r rack, p solve.Puzzle[state], o solve.Options) (solution, error) {
	found, err := solve.Search(ctx, p, o)
	s := solution{start: r, solvable: found.Solvable(), visited: found.Visited}
	// States have forgotten the tubes' numbers, so follow the path on the real rack.
	for i := range found.Moves() {
		for m := range r.moves {
			if after := r.pour(m); after.state() == found.Path[i+1] {
				s.moves, r = append(s.moves, m), after
				break
			}
		}
	}
	return s, err
}
