package surface

import (
	"bytes"
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/sketch"
)

// crossings name the places where a route goes over a cut. The start has the letter o.
const crossings = "123456789abcdefghijklmnpqrstuvwxyz"

// sketchRoute draws the net of a body in characters.
func sketchRoute(m *blocks.Maze, route []int) ([]byte, error) {
	b, err := bodyOf(m)
	if err != nil {
		return nil, err
	}
	n, err := b.unfold(m)
	if err != nil {
		return nil, err
	}
	c := sketch.NewNet(n.Net, route, 2)
	for i, seam := range n.seams {
		*c.Beyond(seam.Out, 2), *c.Beyond(seam.In, 2) = byte('A'+i), byte('A'+i)
	}
	cuts := 0
	for _, step := range n.Steps(route) {
		if step.IsCut {
			name := crossings[cuts%len(crossings)]
			*c.Beyond(step.Out, 0), *c.Beyond(step.In, 0) = name, name
			cuts++
		}
	}
	ends := "The raised start o is on its top, and the sunk goal * on its bottom."
	if b.lathe != nil {
		ends = "The start o has raised marks at its foot, and the goal * sunk ones at its rim."
	}
	page := fmt.Appendf(c.Trimmed(), "\nThe %s is seen from outside. Edges with the same capital are joined.\n%s\n", b.Name, ends)
	if cuts > 0 {
		page = append(page, "Where the route leaves at 1, 2 and so on, it comes back at the same sign.\n"...)
	}
	return bytes.TrimLeft(page, "\n"), nil
}
