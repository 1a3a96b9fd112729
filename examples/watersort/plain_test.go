package main

import (
	"slices"
	"strings"
	"testing"
)

// This file has the rules once more, a unit at a time and on the typed form of a
// puzzle. It shares no code with the program.

func plainTubes(puzzle string) []string {
	return strings.Split(strings.ReplaceAll(puzzle, "-", ""), " ")
}

// plainPour takes tube numbers from 1, and reports whether anything flowed.
func plainPour(puzzle string, size, from, to int) (string, bool) {
	tubes := plainTubes(puzzle)
	a, b, flowed := tubes[from-1], tubes[to-1], false
	for from != to && a != "" && len(b) < size && (b == "" || b[len(b)-1] == a[len(a)-1]) {
		a, b, flowed = a[:len(a)-1], b+a[len(a)-1:], true
	}
	tubes[from-1], tubes[to-1] = a, b
	for i := range tubes {
		if tubes[i] == "" {
			tubes[i] = "-"
		}
	}
	return strings.Join(tubes, " "), flowed
}

func plainSolved(puzzle string, size int) bool {
	for _, tube := range plainTubes(puzzle) {
		if tube != "" && tube != strings.Repeat(tube[:1], size) {
			return false
		}
	}
	return true
}

// plainDistances returns the fewest moves to a solution from every position that
// can be reached and has one. Tubes keep their places, and no move is left out.
func plainDistances(puzzle string, size int) map[string]int {
	n := len(plainTubes(puzzle))
	before := map[string][]string{puzzle: nil}
	distances := map[string]int{}
	var back []string
	for queue := []string{puzzle}; len(queue) > 0; queue = queue[1:] {
		if plainSolved(queue[0], size) {
			distances[queue[0]], back = 0, append(back, queue[0])
		}
		for i := range n * n {
			if next, ok := plainPour(queue[0], size, i/n+1, i%n+1); ok {
				if _, seen := before[next]; !seen {
					queue = append(queue, next)
				}
				before[next] = append(before[next], queue[0])
			}
		}
	}
	for ; len(back) > 0; back = back[1:] {
		for _, p := range before[back[0]] {
			if _, seen := distances[p]; !seen {
				distances[p], back = distances[back[0]]+1, append(back, p)
			}
		}
	}
	return distances
}

// solves reports whether every move is legal and the last leaves the puzzle solved.
func solves(puzzle string, size int, moves [][2]int) bool {
	for _, m := range moves {
		var ok bool
		if puzzle, ok = plainPour(puzzle, size, m[0], m[1]); !ok {
			return false
		}
	}
	return plainSolved(puzzle, size)
}

func replay(t testing.TB, s solution) {
	t.Helper()
	var moves [][2]int
	for _, m := range s.moves {
		moves = append(moves, [2]int{m.from + 1, m.to + 1})
	}
	if !solves(s.start.String(), s.start.size, moves) {
		t.Fatalf("%v does not solve %v", moves, s.start)
	}
}

func TestReplayRefusesWrongSolutions(t *testing.T) {
	good := [][2]int{{1, 3}, {2, 1}, {2, 3}}
	if !solves("AB BA -", 2, good) {
		t.Error("a good solution is refused")
	}
	for _, bad := range [][][2]int{nil, good[:2], slices.Concat([][2]int{{1, 2}}, good), slices.Concat([][2]int{{3, 1}}, good)} {
		if solves("AB BA -", 2, bad) {
			t.Errorf("%v is accepted", bad)
		}
	}
}
