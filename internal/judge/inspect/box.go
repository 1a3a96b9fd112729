package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/judge/twist"
)

// A boxHeader says which box a mesh is meant to be, or to be a part of.
type boxHeader struct {
	blocks.Box
	grid blocks.Grid
}

// parseBoxHeader returns nil unless text is the sound header of a box.
func parseBoxHeader(text string) *boxHeader {
	const withoutPart = 6
	text, _, _ = strings.Cut(text, "|")
	h := &boxHeader{grid: blocks.Grid{Shape: blocks.Tube}}
	n, _ := fmt.Sscanf(text, "mazegen/1 tube%dx%d %g/%g/%d/%g %s", &h.grid.Rows, &h.grid.Cols, &h.Diameter, &h.Depth, &h.Nubs, &h.Clearance, &h.Part)
	if n < withoutPart || h.grid.Validate() != nil {
		return nil
	}
	return h
}

// judgeBox gives the verdict on a mesh that is two cups, or one whose header names the other.
func judgeBox(mesh []tri.Triangle, h *boxHeader, o Options) (v judge.Verdict, isBox bool) {
	if h == nil {
		if o.Start != nil || len(mesh) > 1_000_000 {
			return v, false
		}
		h = &boxHeader{}
	}
	if h.Part == blocks.Core || h.Part == blocks.Lid {
		if partner := o.Partner(h.Box, h.grid); partner != nil {
			return judgeCups([][]tri.Triangle{mesh, partner}, h.Box, h.grid.Cols, o)
		}
	}
	return judgeCups(split(mesh), h.Box, h.grid.Cols, o)
}

func judgeCups(parts [][]tri.Triangle, labelled blocks.Box, columns int, o Options) (route judge.Verdict, ok bool) {
	var cups []*twist.Cup
	for i := 0; i < len(parts) && len(parts) > 1; i++ {
		low, top := tri.Bounds(parts[i])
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
	return v, true
}
