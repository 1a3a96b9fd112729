package surface

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/sketch"
	"github.com/mazegen/mazegen/internal/model/unfold"
)

// crossings name the places where a route goes over a cut. The start has the letter o.
const crossings = "123456789abcdefghijklmnpqrstuvwxyz"

// sketchRoute draws the net of a body in characters. A model has none, and gets words.
func sketchRoute(m *blocks.Maze, route []int) ([]byte, error) {
	b, err := bodyOf(m)
	if err != nil {
		return nil, err
	}
	if _, isBuiltIn := formNamed(b.Name); !isBuiltIn {
		return b.directions(m, route), nil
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
	page := fmt.Appendf(bytes.Trim(c.Trimmed(), "\n"), "\n\nThe %s is seen from outside. Edges with the same capital are joined.\n%s\n", b.Name, ends)
	if cuts > 0 {
		page = append(page, "Where the route leaves at 1, 2 and so on, it comes back at the same sign.\n"...)
	}
	return page, nil
}

// directions says which way to take at each fork, for a body that cannot be laid flat.
func (b *Body) directions(m *blocks.Maze, route []int) []byte {
	page := fmt.Appendf(nil, "The start is the raised mark, which faces the %s. The goal is the sunk one, which faces the %s.\n",
		nearestView(b.tiles[b.start.Block].down.Times(-1)), nearestView(b.tiles[b.goal.Block].down.Times(-1)))
	sides := unfold.Sides(m, route)
	if len(sides) == 0 {
		return page
	}
	exit := func(move int) tileSide { return b.fromBlocks(blocks.Edge{Block: route[move], Side: sides[move]}) }
	first := b.spokeOf(exit(0))
	page = fmt.Appendf(page, "Leave the start toward the %s, and follow the groove.\n", nearestView(first[3].at.Sub(first[0].at)))

	var turns []string
	for move := 1; move < len(sides); move++ {
		if turn := b.turn(m, b.beyond(exit(move-1)), exit(move)); turn != "" {
			turns = append(turns, turn)
		}
	}
	if len(turns) > 0 {
		page = append(page, "At the forks, seen from outside, go:\n"...)
	}
	const perLine = 5
	for i := 0; i < len(turns); i += perLine {
		page = fmt.Appendf(page, "%4d. %s\n", i+1, strings.Join(turns[i:min(i+perLine, len(turns))], ", "))
	}
	return page
}

// turn names the way through a block from one side to another, and is "" if there is no other.
func (b *Body) turn(m *blocks.Maze, in, out tileSide) string {
	n := int32(len(b.tiles[in.tile].corners))
	var ways []int32 // from the left
	for k := (in.k + n - 1) % n; k != in.k; k = (k + n - 1) % n {
		if e := b.toBlocks(tileSide{in.tile, k}); !m.Wall(e.Block, e.Side) {
			ways = append(ways, k)
		}
	}
	switch place := slices.Index(ways, out.k); {
	case len(ways) < 2:
		return ""
	case n == 4:
		return []string{1: "right", "straight", "left"}[(out.k-in.k+n)%n]
	case place == 0:
		return "leftmost"
	case place == len(ways)-1:
		return "rightmost"
	default:
		return fmt.Sprintf("way %d from the left", place+1)
	}
}

// nearestView names a direction.
func nearestView(way geom.XYZ) string {
	return slices.MaxFunc(allViews, func(a, b view) int { return cmp.Compare(a.eye.Dot(way), b.eye.Dot(way)) }).name
}
