package surface

import (
	"cmp"
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// The fixed sizes of a body that is turned as on a lathe, in mm.
const (
	underGroove = 1.6
	baseHeight  = 2.6
	labelDepth  = 0.6
)

// A lathe is the profile of a cup, a vase or a ring. Its maze lies between two plain bands. A door
// crosses each, with a mark on both sides.
type lathe struct {
	outside, height float64 // Outside is the greatest radius.
	waist           float64 // The least is smaller by this share.
	band            float64
	hasBase         bool
}

// belly is where a vase is widest, as a share of its height.
const belly = 0.33

func (l *lathe) radius(z float64) float64 {
	if l.waist == 0 {
		return l.outside
	}
	return l.outside * (1 - l.waist*(1-math.Cos(2*math.Pi*(z/l.height-belly)))/2)
}

// lean returns how far the wall goes out for each mm that it rises.
func (l *lathe) lean(z float64) float64 {
	return -l.outside * l.waist * math.Pi / l.height * math.Sin(2*math.Pi*(z/l.height-belly))
}

// inside returns the radius of the inner wall.
func (l *lathe) inside(z, depth float64) float64 {
	return l.radius(z) - depth - underGroove*math.Hypot(1, l.lean(z))
}

func cupProfile(size geom.XY, _ float64) lathe {
	return lathe{outside: size.X / 2, height: size.Y, band: min(5, size.Y/6), hasBase: true}
}

func vaseProfile(size geom.XY, depth float64) lathe {
	const mostLean = 0.3
	l := cupProfile(size, depth)
	l.waist = min(0.32, mostLean*l.height/(math.Pi*l.outside))
	return l
}

func ringProfile(size geom.XY, depth float64) lathe {
	return lathe{outside: size.X/2 + underGroove + depth, height: size.Y, band: min(3.5, size.Y/6)}
}

// turned returns the form of a body that has a profile.
func turned(f form, profile func(size geom.XY, depth float64) lathe) form {
	f.count = func(p Plan, pitch float64) (rows, cols int) {
		l := profile(p.Size, p.Depth)
		return max(nearest((l.height-2*l.band)/pitch), 2), max(nearest(2*math.Pi*l.outside*(1-0.7*l.waist)/pitch), 8)
	}
	f.build = func(p Plan) (*Body, error) { return onLathe(p, new(profile(p.Size, p.Depth))) }
	f.depth = usualDepth
	return f
}

func onLathe(p Plan, l *lathe) (*Body, error) {
	if p.Rows < 2 || p.Cols < 8 {
		return nil, fmt.Errorf("a %s has at least 2 rows of 8 blocks", p.Name)
	}
	narrowest, rowHeight := l.outside*(1-l.waist), (l.height-2*l.band)/float64(p.Rows)
	width := 2 * narrowest * math.Sin(math.Pi/float64(p.Cols))
	b := &Body{Plan: p, lathe: l, reach: 3, pitch: min(rowHeight, width)}
	b.crest = crestFor(b.pitch)
	b.onto = func(at geom.XYZ) spot {
		out := at.XY().Times(1 / at.XY().Len())
		return spot{out.Times(l.radius(at.Z)).At(at.Z), out.Times(-1).At(0)}
	}
	for row := range p.Rows + 3 {
		z := min(max(l.band+float64(row-1)*rowHeight, 0), l.height-l.band)
		if row == 0 || row == p.Rows+2 {
			z = l.height * float64(row/(p.Rows+2))
		}
		for col := range p.Cols { // The middle of the first column faces the front.
			b.corners = append(b.corners, b.onto(geom.Polar(1, 2*math.Pi*(float64(col)-0.5)/float64(p.Cols)-math.Pi/2).At(z)))
		}
	}
	addRow := func(row int, r role, floor float64) {
		corner := func(row, col int) int32 { return int32(row*p.Cols + col%p.Cols) }
		for col := range p.Cols {
			corners := []int32{corner(row, col+1), corner(row+1, col+1), corner(row+1, col), corner(row, col)}
			b.tiles = append(b.tiles, tile{corners: corners, role: r, floor: floor})
		}
	}
	for row := range p.Rows {
		addRow(row+1, block, p.Depth)
	}
	addRow(0, plain, 0)
	addRow(p.Rows+1, plain, 0)
	b.join()

	// What hangs over must slope more gently where the wall leans outward.
	const steepest, bandCrest, bandFlank = 0.95, 0.1, 0.3
	overhang := func(from, to float64) float64 { return steepest - max(l.lean(from), l.lean(to), 0) }
	flank := p.Depth / usualSlope
	b.setMargins(func(corner, toward int32) margin {
		from, to := b.corners[corner].at.Z, b.corners[toward].at.Z
		switch {
		case from == to:
			return margin{b.crest / 2, flank}
		case min(from, to) == 0 || max(from, to) == l.height:
			return margin{bandCrest * l.band, bandFlank * l.band}
		case from > to:
			return margin{b.crest / 2, max(flank, p.Depth/overhang(from, to))}
		}
		return margin{b.crest / 2, flank}
	})
	tightest := min(narrowest, l.height*l.height/(2*math.Pi*math.Pi*l.outside*l.waist))
	tooCoarse := b.smooth(tightest, max(rowHeight, 2*l.outside*math.Sin(math.Pi/float64(p.Cols))), flank)

	foot, rim, goal := b.tiles[b.blocks():], b.tiles[b.blocks()+p.Cols:], p.Cols/2
	foot[0].role, foot[0].floor = door, p.Depth
	rim[goal].role, rim[goal].floor = door, p.Depth
	markHeight := 0.75 * bandFlank * l.band // for a slope of 1; its corners hang out farther than its faces
	for _, beside := range []int{1, p.Cols - 1} {
		raised, sunk := &foot[beside], &rim[(goal+beside)%p.Cols]
		raised.role, raised.floor = stud, -min(p.Depth, markHeight*overhang(0, l.band))
		sunk.role, sunk.floor = pit, min(p.Depth, markHeight*overhang(l.height-l.band, l.height))
	}
	b.setEnds(blocks.Edge{Side: blocks.Down}, blocks.Edge{Block: b.blocks() - p.Cols + goal, Side: blocks.Up})
	if l.inside(l.height*(belly+0.5), p.Depth) < 3 {
		return nil, errNoRoom
	}
	return b, cmp.Or(tooCoarse, b.checkFloors())
}
