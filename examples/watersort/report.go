package main

import (
	"encoding/json"
	"fmt"
)

// A frame is one picture of a solution.
type frame struct {
	number  int  // of moves made
	last    move // unless number is 0
	rack    rack
	caption string
}

// captionWidth is room enough for a frame's caption, in characters.
const captionWidth = len("Move 9999 of 9999: pour 24 into 23")

// frames yields the start, and then the rack after each move.
func (s solution) frames(yield func(frame) bool) {
	f := frame{rack: s.start, caption: "Start"}
	for yield(f) && f.number < len(s.moves) {
		m, n := s.moves[f.number], f.number+1
		f = frame{n, m, f.rack.pour(m), fmt.Sprintf("Move %d of %d: %v", n, len(s.moves), m)}
	}
}

// summary lists the moves and gives the verdict.
func (s solution) summary() string {
	visited := plural(s.visited, "state") + " visited"
	if !s.solvable {
		return fmt.Sprintf("No solution (%s).\n", visited)
	}
	list := ""
	if len(s.moves) > 0 {
		list = "Moves:"
		for _, m := range s.moves {
			list += fmt.Sprintf(" %d>%d", m.from+1, m.to+1)
		}
		list += "\n"
	}
	return fmt.Sprintf("%sSolved in %s (%s).\n", list, plural(len(s.moves), "move"), visited)
}

// json returns the solution as one line.
func (s solution) json() string {
	moves := make([][2]int, len(s.moves)) // never nil, which would print as null
	for i, m := range s.moves {
		moves[i] = [2]int{m.from + 1, m.to + 1}
	}
	line, _ := json.Marshal(struct { // these types cannot fail
		Puzzle   string   `json:"puzzle"`
		Solvable bool     `json:"solvable"`
		Moves    [][2]int `json:"moves"`
		States   int      `json:"states"`
	}{s.start.String(), s.solvable, moves, s.visited})
	return string(line) + "\n"
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
