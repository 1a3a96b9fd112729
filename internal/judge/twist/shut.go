package twist

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/object/box/tube"
)

// A shut box is a lid turned over onto its core, and resting on the foot. The lid
// can then only turn, and rise.
type shut struct {
	core      *unrolled
	lid       []face  // as it lies when shut
	nubs      []patch // all of the lid that reaches in as far as the core reaches out
	tips      []geom.XY
	tip       float64 // the radius at which the nubs end
	crest     float64 // and that of the core above its foot
	foot, top float64
	room      float64 // from the lid's mouth to its closed end, or 0 if it has none
	footReach float64 // the radius of the foot, with its ribs
	box       blocks.Box
	engraved  bool

	frame        judge.Frame // of the core
	isTurnedOver bool        // The core was given with its foot at the top.
}

const level = 0.005 // heights this near are one

func unexpected(what string) error { return errors.New(what + "; check a box as mazegen wrote it") }

// assemble puts the lid on. It returns nil and a verdict if that cannot be done.
func assemble(core, lid Cup) (*shut, judge.Verdict) {
	inner, top := core.faces()
	outer, mouth := lid.faces()
	isTurnedOver := standCore(inner, top, lid.Radius)
	standLid(outer, mouth, lid.Radius)
	s := &shut{tip: math.Inf(1), top: top, foot: footOf(inner, lid.Radius), frame: core.Frame, isTurnedOver: isTurnedOver}
	base, end := floorOf(inner), floorOf(outer)
	if room := mouth - end; s.foot == 0 || s.foot > top-1 || end > 0 && room < top-s.foot {
		return nil, judge.CannotTell(unexpected("the core has no foot that the lid comes down onto, or something stands in the lid"))
	}
	s.unrollCore(inner, core.Radius, lid.Radius)
	if lid.Radius-sag <= s.crest {
		return nil, s.tooTight(lid.Radius)
	}
	s.unrollLid(outer, mouth, lid.Radius)
	s.findTips()
	if !s.hasUsualNubs(core.Radius) {
		return nil, judge.CannotTell(unexpected("the lid has no nubs that mazegen knows"))
	}

	tidy := func(mm float64) float64 { return math.Round(mm*1000) / 1000 }
	s.box = blocks.Box{Diameter: tidy(2 * (core.Radius - tube.Chord)), Depth: tidy(top - base), Nubs: len(s.tips), Clearance: tidy(lid.Radius - s.crest)}
	s.box = tube.WithWall(s.box, tidy(s.crest-tube.Depth-core.Radius))
	s.engraved = end > 0 && isEngraved(outer, lid.Radius)
	if end > 0 {
		s.room = mouth - end
	}
	for _, f := range inner {
		s.footReach = max(s.footReach, f.farthest())
	}
	if base == 0 {
		s.box.Part = blocks.TestRings
	}
	return s, judge.Verdict{}
}

// tooTight is a barrier only if the core is that wide all round, and not just at a bump.
func (s *shut) tooTight(bore float64) judge.Verdict {
	const sectors = 12
	var tight [sectors]bool
	for _, p := range s.core.patches {
		if p.least >= bore-sag {
			tight[int(p.at[0].X/s.core.around*sectors+2*sectors)%sectors] = true
		}
	}
	if slices.Contains(tight[:], false) {
		return judge.CannotTell(unexpected("something on the core sticks out as far as the lid's wall"))
	}
	message := fmt.Sprintf("the lid is too tight: it is %.2f mm across inside, and the core %.2f mm outside", 2*bore, 2*s.crest)
	return judge.Verdict{Barrier: &judge.Barrier{Kind: judge.Jam, At: s.onCore(geom.XY{Y: s.top}), Message: message}}
}

// onCore returns a point of the unrolled tube as it lies on the core's crest.
func (s *shut) onCore(at geom.XY) geom.XYZ {
	sin, cos := math.Sincos(at.X / s.core.around * 2 * math.Pi)
	if s.isTurnedOver {
		sin, at.Y = -sin, s.top-at.Y
	}
	return s.frame.ToFile(geom.XYZ{X: s.crest * cos, Y: s.crest * sin, Z: at.Y})
}

// hasUsualNubs reports whether the lid has a few nubs, all at one height, which have room in the core.
func (s *shut) hasUsualNubs(cavity float64) bool {
	if len(s.tips) == 0 || len(s.tips) > 8 || len(s.nubs) > 2000 || s.tip <= cavity {
		return false
	}
	height := s.tips[0].Y
	isLevel := !slices.ContainsFunc(s.tips, func(tip geom.XY) bool { return math.Abs(tip.Y-height) > 0.05 })
	return isLevel && height < s.top-1 && s.bareRound(height) != nil
}

// bareRound returns where the core has room for a nub's tip, at one height.
func (s *shut) bareRound(height float64) (gaps []geom.Segment) {
	half := s.core.around / 2
	for _, from := range []float64{0, half} {
		line := geom.Segment{A: geom.XY{X: from, Y: height}, B: geom.XY{X: from + half, Y: height}}
		gaps = append(gaps, s.core.bare(line, s.solid())...)
	}
	return gaps
}

// unrollCore lays the core's outside flat, above its foot.
func (s *shut) unrollCore(core []face, cavity, bore float64) {
	var patches []patch
	for _, f := range core {
		if f.highest() > s.foot+level && f.farthest() > cavity+level {
			s.crest = max(s.crest, f.farthest())
			patches = unroll(patches, f, bore, 0)
		}
	}
	s.core = newUnrolled(patches, 2*math.Pi*bore)
}

// unrollLid turns the lid over onto the foot, and keeps all of it that could meet the core.
func (s *shut) unrollLid(lid []face, mouth, bore float64) {
	for _, f := range lid {
		for k, p := range f {
			f[k] = geom.XYZ{X: p.X, Y: -p.Y, Z: s.foot + mouth - p.Z}
		}
		s.lid = append(s.lid, f)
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
		i := slices.IndexFunc(ends, func(end geom.Rect) bool { return math.Abs(math.Remainder(p.at[0].X-end.Min.X, s.core.around)) < 6 })
		if i < 0 {
			i, ends = len(ends), append(ends, p.box)
		}
		for _, corner := range p.at {
			ends[i].Include(geom.XY{X: ends[i].Min.X + math.Remainder(corner.X-ends[i].Min.X, s.core.around), Y: corner.Y})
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
		for p := range s.core.near(swept.box, swept.least+max(worst, -2*sag)) {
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

// The ridge that holds a lid shut must be so far in its way, whatever play the lid has.
const minCatch, maxCatch = 0.15, 0.25

// play is how far a nub can back out of the groove. Several nubs hold the lid on its axis.
func (s *shut) play() float64 {
	if len(s.tips) > 1 {
		return 0
	}
	return s.box.Clearance
}

// solid is the radius at which the core surely stops the tip of a nub.
func (s *shut) solid() float64 { return s.tip + max(s.play(), maxCatch) + maxCatch + 0.1 }

// stops counts the nubs whose tips would be deep in the core at every position along a line.
func (s *shut) stops(from, to geom.XY) (nubs int) {
	for _, tip := range s.tips {
		if s.core.bare(geom.Segment{A: tip.Add(from), B: tip.Add(to)}, s.solid()) == nil {
			nubs++
		}
	}
	return nubs
}
