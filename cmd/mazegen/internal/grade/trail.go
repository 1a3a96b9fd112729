package grade

import (
	"cmp"
	"slices"
)

// A trail is how the marks of a run grew. An @ on the start or the goal is noted and then left out.
type trail struct {
	frames    []string    // with no repeats, and their ends are put back
	times     []int       // how often each came in a row
	steps     [][]int     // the squares that each frame adds, where it adds any
	markedEnd *difference // the first frame with an @ on the start or the goal
	flaw      string      // the first thing in the frames that no search does
	isDone    bool        // The marks end at the goal, or cover all that can be reached.
}

func readTrail(m maze, t *transcript) trail {
	var tr trail
	for i, frame := range t.frames {
		clean := []byte(frame)
		clean[m.start], clean[m.goal] = 'o', '*'
		if string(clean) != frame && tr.markedEnd == nil {
			tr.markedEnd = &difference{i, string(clean), frame}
		}
		if n := len(tr.frames); n > 0 && tr.frames[n-1] == string(clean) {
			tr.times[n-1] += t.times[i]
			continue
		}
		tr.frames = append(tr.frames, string(clean))
		tr.times = append(tr.times, t.times[i])
	}
	before := m.squares
	for _, frame := range tr.frames {
		tr.grow(m, before, frame)
		before = frame
	}
	return tr
}

// grow adds the step from one frame to the next.
func (tr *trail) grow(m maze, before, frame string) {
	joined := m.flood(func(square int) bool { return frame[square] == '@' || square == m.goal })
	var fresh []int
	for square := range len(frame) {
		switch {
		case frame[square] == before[square]:
			continue
		case frame[square] != '@':
			tr.flaw = cmp.Or(tr.flaw, "it takes a mark away")
			continue
		case m.squares[square] == '#':
			tr.flaw = cmp.Or(tr.flaw, "it marks a wall")
		case joined[square] < 0:
			tr.flaw = cmp.Or(tr.flaw, "it marks a square that its other marks do not lead to")
		}
		fresh = append(fresh, square)
	}
	if fresh != nil {
		tr.steps = append(tr.steps, fresh)
	}
	coversAll := slices.EqualFunc(joined, m.distance, func(a, b int) bool { return a < 0 == (b < 0) })
	tr.isDone = joined[m.goal] >= 0 || coversAll
}

// marksSeveral reports whether any step marks more than one square.
func (tr trail) marksSeveral() bool {
	return slices.ContainsFunc(tr.steps, func(squares []int) bool { return len(squares) > 1 })
}

// marksLayers reports whether each step but the last marks all squares at one distance from the start.
func (tr trail) marksLayers(m maze) bool {
	layers := m.layers()
	for i, squares := range tr.steps {
		isAstray := slices.ContainsFunc(squares, func(square int) bool { return m.distance[square] != i+1 })
		if isAstray || i < len(tr.steps)-1 && len(squares) != layers[i+1] {
			return false
		}
	}
	return true
}
