package box

import (
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/sketch"
	"github.com/mazegen/mazegen/internal/model/unfold"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box/tube"
)

// draw shows the maze of a box laid flat, and with a route its card.
func draw(m *blocks.Maze, spec object.Spec, route []int) (*object.Picture, error) {
	if len(route) == 0 {
		return tube.Map(m, spec.Sizes, nil)
	}
	card, err := tube.Card(m, route, spec)
	if err != nil {
		return nil, err
	}
	return card.Picture(), nil
}

// sketchUnrolled draws the maze of a box with the gaps in its edges, and then its route in words.
func sketchUnrolled(m *blocks.Maze, path []int) ([]byte, error) {
	net, err := unfold.Tube(m)
	if err != nil {
		return nil, err
	}
	c := sketch.NewNet(net, path, 0)
	if path == nil {
		return c.Chars, nil
	}
	return fmt.Appendf(c.Chars, "\nSeen from the closed end of the lid:\n%s\n", strings.Join(tube.Directions(m, path), "\n")), nil
}
