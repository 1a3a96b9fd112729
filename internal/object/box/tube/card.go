package tube

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/nest"
	"github.com/mazegen/mazegen/internal/model/unfold"
	"github.com/mazegen/mazegen/internal/object"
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

// Map shows a maze cut open along a seam and laid flat, with a path if there is one.
func Map(m *blocks.Maze, sizes blocks.Sizes, path []int) (*object.Picture, error) {
	net, err := unfold.Tube(m)
	if err != nil {
		return nil, err
	}
	p, err := object.NewFlatPicture(net.Flat, sizes)
	if err != nil {
		return nil, err
	}
	p.Lines = net.Route(&p.Layout, path)
	return p.Picture, nil
}

// Card explains a box to whoever is given it, with a panel for each maze in the order of opening.
// The size of a step is left out unless the box is one for this maze.
func Card(m *blocks.Maze, path []int, spec object.Spec) (*object.Card, error) {
	how := "Turns are as you see them from the end that faces you, and a pull is toward you. " +
		"Each move goes on until the part stops, but for one with a * you must count the steps."
	if l, err := New(spec.Box, m.Grid()); err == nil {
		how += fmt.Sprintf(" One step is a turn of %.0f degrees, or a pull of %.1f mm.", 360/float64(l.Columns()), l.Pitch)
	}
	card := &object.Card{Before: []string{how}, After: []string{
		"A map wraps round the box, so its left and right edges meet.",
		"To shut it, line up the two tall ribs, and undo the moves from the last to the first. " +
			"It clicks when the tall rib comes to a wedge on the foot.",
	}}

	mazes, paths := nest.Split(m), nest.SplitPath(m, path)
	parts := []string{"core", "inner sleeve", "outer sleeve"}
	if len(mazes) == 2 {
		parts[1] = "sleeve"
	}
	if len(mazes) > len(parts) {
		return nil, fmt.Errorf("a box cannot hold %d mazes; nest up to %d", len(mazes), len(parts))
	}
	moving := "lid"
	for i, maze := range slices.Backward(mazes) {
		picture, err := Map(maze, spec.Sizes, paths[i])
		if err != nil {
			return nil, err
		}
		held := parts[i]
		panel := object.Panel{
			Heading: fmt.Sprintf("Take the %s off the %s", moving, held),
			Note:    fmt.Sprintf("Hold the %s still by its ribbed foot, with the closed end of the %s facing you.", held, moving),
			Map:     picture,
			Moves:   movesByHand(maze, paths[i]),
		}
		if len(mazes) > 1 {
			panel.Heading = []string{"First", "Second", "Third"}[len(card.Panels)] + ", t" + panel.Heading[1:]
		}
		if len(card.Panels) > 0 {
			panel.Note = "Turn the rest end over end. " + panel.Note
		}
		card.Panels, moving = append(card.Panels, panel), held
	}
	return card, nil
}

// movesByHand words a path through one maze. A hand feels a wall but not a fork, so a move
// that ends where it could go on has a star.
func movesByHand(m *blocks.Maze, path []int) (moves []string) {
	sides := unfold.Sides(m, path)
	leaves := len(path) > 0 && path[len(path)-1] == m.Goal().Block
	if leaves {
		sides = append(sides, blocks.Up)
	}
	steps := 0
	for i, side := range sides {
		steps++
		switch isLast := i == len(sides)-1; {
		case !isLast && sides[i+1] == side:
			continue
		case isLast && leaves:
			moves = append(moves, "pull it off")
		case m.Wall(path[i+1], side):
			moves = append(moves, fmt.Sprint(moveWords[side], " ", steps))
		default:
			moves = append(moves, fmt.Sprint(moveWords[side], " ", steps, "*"))
		}
		steps = 0
	}
	return moves
}
