package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge/twist"
)

// parseBoxLabel returns the zero Box unless text is the sound label of one.
func parseBoxLabel(text string) (b blocks.Box, g blocks.Grid) {
	text, _, _ = strings.Cut(text, "|")
	g.Shape = blocks.Tube
	if n, _ := fmt.Sscanf(text, "mazegen/1 tube%dx%d %g/%g/%d/%g %s", &g.Rows, &g.Cols, &b.Diameter, &b.Depth, &b.Nubs, &b.Clearance, &b.Part); n < 6 || g.Validate() != nil {
		return blocks.Box{}, g
	}
	return b, g
}

// judgeBox gives the verdict on a mesh that is two cups, or one whose label names the other.
func judgeBox(mesh []tri.Triangle, text string, o Options) (route Route, ok bool) {
	box, grid := parseBoxLabel(text)
	if box.Part == blocks.Core || box.Part == blocks.Lid {
		if partner := o.Partner(box, grid); partner != nil {
			return judgeCups([][]tri.Triangle{mesh, partner}, box, grid.Cols, o)
		}
	}
	if box == (blocks.Box{}) && (o.Start != nil || len(mesh) > 1_000_000) {
		return route, false
	}
	return judgeCups(split(mesh), box, grid.Cols, o)
}

func judgeCups(parts [][]tri.Triangle, labelled blocks.Box, columns int, o Options) (route Route, ok bool) {
	var cups []*twist.Cup
	for i := 0; i < len(parts) && len(parts) > 1; i++ {
		low, top := boundsOf(parts[i])
		if cup := twist.NewCup(parts[i], cutAll(parts[i], float64(low.Z+0.31*(top.Z-low.Z)))); cup != nil {
			cups = append(cups, cup)
		}
	}
	if len(cups) != 2 {
		return route, false
	}
	slices.SortFunc(cups, func(a, b *twist.Cup) int { return cmp.Compare(a.Radius, b.Radius) })
	if gap := cups[1].Radius - cups[0].Radius; gap < 1 || gap > 10 {
		return route, false
	}
	v := twist.Judge(cups[0], cups[1], columns)
	if labelled.Part == blocks.TestRings && v.Box.Part == blocks.TestRings { // which do not show the depth that they are for
		v.Box.Depth = labelled.Depth
	} else if v.Box.Part == blocks.AllParts && v.Box != (blocks.Box{}) && labelled.Part != blocks.TestRings {
		v.Box.Part = labelled.Part
	}
	if o.Quick {
		v.Blocked = cmp.Or(v.Blocked, v.Flaw)
	}
	return Route{Maze: v.Maze, Box: v.Box, Blocked: v.Blocked, Undecided: v.Undecided}, true
}
