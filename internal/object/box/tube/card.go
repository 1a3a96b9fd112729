package tube

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/unfold"
)

// moveWords name the moves as seen from the closed end of the part that moves.
var moveWords = map[blocks.Side]string{blocks.Right: "anticlockwise", blocks.Left: "clockwise", blocks.Up: "pull", blocks.Down: "push"}

// Directions words a path from the start. It returns a line for each part that comes off,
// which ends with the pull that frees it.
func Directions(m *blocks.Maze, path []int) []string {
	g, sides := m.Grid(), append(unfold.Sides(m, path), blocks.Up)
	var lines []string
	first := 0
	for i, b := range path {
		if i+1 < len(path) && g.Level(path[i+1]) == g.Level(b) {
			continue
		}
		line := strings.Join(counted(sides[first:i+1]), ", ")
		if g.Levels > 0 {
			line = []string{"Lid", "Then the sleeve", "Then the inner sleeve"}[min(len(lines), 2)] + ": " + line
		}
		lines = append(lines, line)
		first = i + 1
	}
	return lines
}

// counted words each run of like moves, such as "pull 2".
func counted(sides []blocks.Side) (moves []string) {
	for len(sides) > 0 {
		n := 1
		for n < len(sides) && sides[n] == sides[0] {
			n++
		}
		moves = append(moves, fmt.Sprint(moveWords[sides[0]], " ", n))
		sides = sides[n:]
	}
	return moves
}

// Card returns the paragraphs that explain a box to whoever is given it. The size of a step
// is left out unless the box is one for this maze.
func Card(m *blocks.Maze, path []int, b blocks.Box) []string {
	hold := "Hold the ribbed foot still, with the closed end of the lid facing you. Turns are as you see them from there, and a pull is toward you."
	if l, err := New(b, m.Grid()); err == nil {
		hold += fmt.Sprintf(" One step is a turn of %.0f degrees, or a pull of %.1f mm.", 360/float64(l.Columns()), l.Pitch)
	}
	wraps := "The map wraps round the box, so its left and right edges meet."
	if m.Grid().Levels > 0 {
		hold += " When a part comes off, turn the rest end over end and go on in the same way."
		wraps += " The lid's maze is at the bottom."
	}
	const shut = "To shut it, line up the two tall ribs, and undo the moves from the last to the first. It clicks when the tall rib comes to a wedge on the foot."
	return slices.Concat([]string{hold}, Directions(m, path), []string{wraps, shut})
}
