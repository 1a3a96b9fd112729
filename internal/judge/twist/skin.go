package twist

import (
	"iter"
	"math"

	"github.com/mazegen/mazegen/internal/geom"
)

// A skin is the outside of a core, unrolled, with its patches listed by where they lie.
type skin struct {
	patches []patch // Each has its middle within half a turn of x = 0.
	around  float64 // This is the width of one turn.
	extent  geom.Rect
	buckets *geom.Buckets
	seen    []int32 // For each patch, this is the query that last met it.
	query   int32
}

func newSkin(patches []patch, around float64) *skin {
	const cell = 2.0 // millimetres
	s := &skin{patches: patches, around: around, seen: make([]int32, len(patches))}
	for i, p := range patches {
		patches[i] = p.moved(-s.turnsTo(p.box))
		s.extent.Include(patches[i].box.Min)
		s.extent.Include(patches[i].box.Max)
	}
	s.buckets = geom.NewBuckets(s.extent, cell, len(patches), func(i int) geom.Rect { return patches[i].box })
	return s
}

// turnsTo returns the length of the whole turns that lead from x = 0 to the middle of a box.
func (s *skin) turnsTo(box geom.Rect) float64 {
	return s.around * math.Round((box.Min.X+box.Max.X)/2/s.around)
}

// near yields the patches that meet a box and reach beyond a radius, each moved by whole turns to lie there.
func (s *skin) near(box geom.Rect, radius float64) iter.Seq[*patch] {
	return func(yield func(*patch) bool) {
		nearest := s.turnsTo(box)
		for _, turns := range []float64{nearest, nearest - s.around, nearest + s.around} {
			onSkin := box.Moved(geom.XY{X: -turns})
			if !onSkin.Overlaps(s.extent) {
				continue
			}
			s.query++
			for i := range s.buckets.Within(onSkin) {
				p := &s.patches[i]
				if s.seen[i] == s.query || p.most <= radius || !p.box.Overlaps(onSkin) {
					continue
				}
				s.seen[i] = s.query
				if !yield(new(p.moved(turns))) {
					return
				}
			}
		}
	}
}

// bare returns the parts of a line along which the skin does not surely reach a radius.
func (s *skin) bare(line geom.Segment, radius float64) []geom.Segment {
	var high []geom.Triangle
	for p := range s.near(geom.Bounds([]geom.Segment{line}), radius) {
		if p.least >= radius {
			high = append(high, p.at)
		}
	}
	return geom.Uncovered([]geom.Segment{line}, 0.001, high)
}

// reaches reports whether the skin stands out beyond a radius at a point.
func (s *skin) reaches(at geom.XY, radius float64) bool {
	for p := range s.near(geom.Rect{Min: at, Max: at}, radius) {
		if p.at.Contains(at) && p.radius(at) > radius {
			return true
		}
	}
	return false
}
