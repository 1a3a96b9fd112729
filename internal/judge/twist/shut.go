package twist

import (
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// A shut box is a lid turned over onto its core, and resting on the foot. The lid
// can then only turn, and rise.
type shut struct {
	skin      *skin
	nubs      []patch // all of the lid that reaches in as far as the core reaches out
	tips      []geom.XY
	tip       float64 // the radius at which the nubs end
	crest     float64 // and that of the core above its foot
	foot, top float64
	box       blocks.Box
}

// faces returns a part's triangles from its axis, with z from its bottom.
func (c *Cup) faces() (all []face, height float64) {
	low, high := tri.Bounds(c.Mesh)
	origin := c.Axis.At(float64(low.Z))
	all = make([]face, len(c.Mesh))
	for i, t := range c.Mesh {
		for k, v := range t.V {
			all[i][k] = v.XYZ().Sub(origin)
		}
	}
	return all, float64(high.Z) - origin.Z
}

// floorOf returns how high a part is solid on its axis, or 0 for a ring.
func floorOf(part []face) (height float64) {
	offAxis := geom.XY{X: 0.0137, Y: 0.0291} // The axis itself is a corner of many faces.
	for _, f := range part {
		if f.shadow().Contains(offAxis) {
			height = max(height, f.highest())
		}
	}
	return height
}

const level = 0.005 // heights this near are one

// assemble returns what keeps the lid from going on, if anything does.
func assemble(core, lid *Cup) (s *shut, blocked string) {
	inner, top := core.faces()
	outer, mouth := lid.faces()
	s = &shut{tip: math.Inf(1), top: top, foot: footOf(inner, lid.Radius)}
	base, end := floorOf(inner), floorOf(outer)
	if room := mouth - end; s.foot == 0 || s.foot > top-1 || end > 0 && room < top-s.foot {
		return nil, "the lid does not come down onto a foot of the core"
	}
	s.unrollCore(inner, core.Radius, lid.Radius)
	if lid.Radius-sag <= s.crest {
		return nil, fmt.Sprintf("the lid is too tight: it is %.2f mm across inside, and the core %.2f mm outside", 2*lid.Radius, 2*s.crest)
	}
	s.unrollLid(outer, mouth, lid.Radius)
	s.findTips()

	const chord = 0.02 // The flat faces of the cavity lie this far inside its corners.
	tidy := func(mm float64) float64 { return math.Round(mm*1000) / 1000 }
	s.box = blocks.Box{Diameter: tidy(2 * (core.Radius - chord)), Depth: tidy(top - base), Nubs: len(s.tips), Clearance: tidy(lid.Radius - s.crest)}
	if base == 0 {
		s.box.Part = blocks.TestRings
	}
	return s, ""
}

// footOf returns the height of what reaches out under the lid's wall.
func footOf(core []face, bore float64) (height float64) {
	for _, f := range core {
		for _, p := range f {
			if p.XY().Len() > bore+0.5 {
				height = max(height, p.Z)
			}
		}
	}
	return height
}

// unrollCore makes a skin of the core's outside, above its foot.
func (s *shut) unrollCore(core []face, cavity, bore float64) {
	var patches []patch
	for _, f := range core {
		if f.highest() > s.foot+level && f.farthest() > cavity+level {
			s.crest = max(s.crest, f.farthest())
			patches = unroll(patches, f, bore, 0)
		}
	}
	s.skin = newSkin(patches, 2*math.Pi*bore)
}

// unrollLid turns the lid over onto the foot, and keeps all of it that could meet the core.
func (s *shut) unrollLid(lid []face, mouth, bore float64) {
	for _, f := range lid {
		for k, p := range f {
			f[k] = geom.XYZ{X: p.X, Y: -p.Y, Z: s.foot + mouth - p.Z}
		}
		if f.lowest() < s.top-level && f.shadow().Distance(geom.XY{}) <= s.crest {
			s.nubs = unroll(s.nubs, f, bore, 0)
		}
	}
}

// findTips finds the middle of the flat end of each nub.
func (s *shut) findTips() {
	for _, p := range s.nubs {
		s.tip = min(s.tip, p.least)
	}
	var ends []geom.Rect
	for _, p := range s.nubs {
		if p.most > s.tip+sag {
			continue
		}
		i := slices.IndexFunc(ends, func(end geom.Rect) bool { return math.Abs(math.Remainder(p.at[0].X-end.Min.X, s.skin.around)) < 6 })
		if i < 0 {
			i, ends = len(ends), append(ends, p.box)
		}
		for _, corner := range p.at {
			ends[i].Include(geom.XY{X: ends[i].Min.X + math.Remainder(corner.X-ends[i].Min.X, s.skin.around), Y: corner.Y})
		}
	}
	for _, end := range ends {
		s.tips = append(s.tips, end.Min.Toward(end.Max, 0.5))
	}
}

// squeeze returns how far the core is in the way of the lid, at most, as that
// moves straight from one position to another. It is below 0 if they never touch.
func (s *shut) squeeze(from, to geom.XY) float64 {
	worst := -1.0
	try := func(at geom.Triangle, r [3]float64) {
		if math.Abs(at[1].Sub(at[0]).Cross(at[2].Sub(at[0]))) < 1e-6 {
			return
		}
		swept := newPatch(at, r)
		for p := range s.skin.near(swept.box, swept.least+max(worst, -2*sag)) {
			worst = max(worst, p.above(&swept))
		}
	}
	// What a triangle sweeps is bounded by its two ends, and by what its edges sweep.
	for _, nub := range s.nubs {
		var a, b geom.Triangle
		for i, corner := range nub.at {
			a[i] = corner.Add(from)
			b[i] = corner.Add(to)
		}
		try(a, nub.r)
		try(b, nub.r)
		for i, r := range nub.r {
			j := (i + 1) % 3
			try(geom.Triangle{a[i], a[j], b[j]}, [3]float64{r, nub.r[j], nub.r[j]})
			try(geom.Triangle{a[i], b[j], b[i]}, [3]float64{r, nub.r[j], r})
		}
	}
	return worst + sag
}

// maxCatch is how far the ridge that holds a lid shut may be in its way.
const maxCatch = 0.25

// solid is the radius at which the core surely stops the tip of a nub.
func (s *shut) solid() float64 { return s.tip + 2*maxCatch + 0.1 }

// stops counts the nubs whose tips would be deep in the core at every position along a line.
func (s *shut) stops(from, to geom.XY) (nubs int) {
	for _, tip := range s.tips {
		if s.skin.bare(geom.Segment{A: tip.Add(from), B: tip.Add(to)}, s.solid()) == nil {
			nubs++
		}
	}
	return nubs
}
