package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/sets"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/judge/twist"
	"github.com/mazegen/mazegen/internal/model/nest"
	"github.com/mazegen/mazegen/internal/object/box/tube"
)

// A boxHeader says which box a mesh is meant to be, or to be a part of.
type boxHeader struct {
	blocks.Box
	grid blocks.Grid
}

// parseBoxHeader returns nil unless text is the sound header of a box.
func parseBoxHeader(text string) *boxHeader {
	const fixedWords = 3
	text, _, _ = strings.Cut(text, "|")
	text = strings.Trim(text, " \x00")
	h := &boxHeader{Box: blocks.Box{Wall: tube.UsualWall}, grid: blocks.Grid{Shape: blocks.Tube}}
	if !scanned(fmt.Sscanf(text, "mazegen/1 tube%dx%d %g/%g/%d/%g", &h.grid.Rows, &h.grid.Cols, &h.Diameter, &h.Depth, &h.Nubs, &h.Clearance)) {
		return nil
	}
	words := strings.Fields(text)
	for _, word := range words[min(fixedWords, len(words)):] {
		if !scanned(fmt.Sscanf(word, "nest=%1d", &h.Nest)) && !scanned(fmt.Sscanf(word, "wall=%g", &h.Wall)) {
			h.Part = cmp.Or(h.Part, blocks.Part(word))
		}
	}
	if h.grid.Validate() != nil {
		return nil
	}
	h.grid = nest.Of(h.grid, h.Nest)
	return h
}

// judgeBox gives the verdict on a mesh that is cups which go together, or one whose header names the others.
func judgeBox(mesh []tri.Triangle, shells int, h *boxHeader, o Options) (v judge.Verdict, isBox bool) {
	const mostShells, mostTriangles = 16, 1_000_000
	if h == nil {
		if o.Start != nil || shells < 2 || len(mesh) > mostTriangles {
			return v, false
		}
		h = &boxHeader{}
	}
	if shells > mostShells {
		return v, false
	}
	cups := findCups(mesh)
	if len(cups) == 1 && tube.IsOnePart(h.Box) {
		cups = append(cups, findCups(o.Partner(h.Box, h.grid))...)
	}
	slices.SortFunc(cups, func(a, b *twist.Cup) int { return cmp.Compare(a.Radius, b.Radius) })
	if !mayNest(cups) || h.Nest > 0 && len(cups) != h.Nest+1 {
		return v, false
	}
	v = twist.Judge(cups, h.grid.Cols)
	h.complete(&v.Box)
	if o.Quick {
		v.Blocked = cmp.Or(v.Blocked, v.Flaw)
	}
	return v, true
}

// mayNest reports whether some cups, the narrowest first, are about the sizes to go one over another.
func mayNest(cups []*twist.Cup) bool {
	const mostParts, leastStep, mostStep = 4, 1, 12
	for i := 1; i < len(cups); i++ {
		if step := cups[i].Radius - cups[i-1].Radius; step < leastStep || step > mostStep {
			return false
		}
	}
	return len(cups) >= 2 && len(cups) <= mostParts
}

// complete adds to a measured box what only its header can tell.
func (h *boxHeader) complete(measured *blocks.Box) {
	switch {
	case measured.Nubs == 0: // It was not measured.
	case h.Part == blocks.TestRings && measured.Part == blocks.TestRings:
		measured.Depth = h.Depth // Rings do not show the depth that they are for.
	case h.Part != blocks.TestRings && measured.Part == blocks.AllParts:
		measured.Part = h.Part
	}
}

// findCups returns the shells that are cups, each stood upright together with any other
// shell that it may touch.
func findCups(mesh []tri.Triangle) (cups []*twist.Cup) {
	var frames []frame
	var others [][]tri.Triangle
	for _, shell := range shellsOf(mesh) {
		if cup, f := standUp(shell); cup != nil {
			cups = append(cups, cup)
			frames = append(frames, f)
		} else {
			others = append(others, shell)
		}
	}
	for i, cup := range cups {
		for _, other := range others {
			if turned := frames[i].turn(other); mayTouch(cup.Mesh, turned) {
				cup.Mesh = slices.Concat(cup.Mesh, turned)
			}
		}
	}
	return cups
}

// standUp returns nil unless a shell is a cup, whose axis is square to its flat ends.
func standUp(shell []tri.Triangle) (*twist.Cup, frame) {
	const fewestFaces = 100
	if len(shell) < fewestFaces {
		return nil, frame{}
	}
	for _, up := range likelyWays(shell) {
		f := frameFor(up)
		upright := f.turn(shell)
		low, top := tri.Bounds(upright)
		for _, share := range []float32{0.31, 0.69} { // The nubs of a test ring are near one of its ends.
			if cup := twist.NewCup(upright, cutAll(upright, float64(low.Z+share*(top.Z-low.Z)))); cup != nil {
				return cup, f
			}
		}
	}
	return nil, frame{}
}

// mayTouch reports whether the boxes round two meshes overlap.
func mayTouch(a, b []tri.Triangle) bool {
	lowA, highA := tri.Bounds(a)
	lowB, highB := tri.Bounds(b)
	return lowA.Z <= highB.Z && lowB.Z <= highA.Z && geom.Rect{Min: lowA.XY(), Max: highA.XY()}.Overlaps(geom.Rect{Min: lowB.XY(), Max: highB.XY()})
}

// shellsOf returns the groups of triangles that share corners.
func shellsOf(mesh []tri.Triangle) (shells [][]tri.Triangle) {
	joined := sets.New(len(mesh))
	firstAt := make(map[tri.Vec]int32, len(mesh)/2)
	for i, t := range mesh {
		for _, v := range t.V {
			if first, seen := firstAt[v]; seen {
				joined.Join(int(first), i)
			} else {
				firstAt[v] = int32(i)
			}
		}
	}
	numbers := map[int]int{}
	for i, t := range mesh {
		n, known := numbers[joined.Find(i)]
		if !known {
			n = len(shells)
			numbers[joined.Find(i)] = n
			shells = append(shells, nil)
		}
		shells[n] = append(shells[n], t)
	}
	return shells
}
