package twist

import (
	"iter"
	"math"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// An unrolled is the outside of a core laid flat, with its patches listed by where they lie.
type unrolled struct {
	patches []patch    // Each has its middle within half a turn of x = 0.
	around  float64    // This is the width of one turn.
	index   *tri.Index // of the patches, with the radius for z
	found   []int32
}

func newUnrolled(patches []patch, around float64) *unrolled {
	s := &unrolled{patches: patches, around: around}
	relief := make([]tri.Triangle, len(patches))
	for i, p := range patches {
		patches[i] = p.moved(-s.turnsTo(p.box))
		for k, corner := range patches[i].at {
			relief[i].V[k] = tri.Round(corner.At(p.r[k]))
		}
	}
	s.index = tri.NewIndex(relief)
	return s
}

// turnsTo returns the length of the whole turns that lead from x = 0 to the middle of a box.
func (s *unrolled) turnsTo(box geom.Rect) float64 {
	return s.around * math.Round((box.Min.X+box.Max.X)/2/s.around)
}

// near yields the patches that meet a box and reach beyond a radius, each moved by whole turns to lie there.
func (s *unrolled) near(box geom.Rect, radius float64) iter.Seq[*patch] {
	return func(yield func(*patch) bool) {
		nearest := s.turnsTo(box)
		for _, turns := range []float64{nearest, nearest - s.around, nearest + s.around} {
			here := box.Moved(geom.XY{X: -turns})
			sought := tri.Box{Min: tri.Round(here.Min.At(radius)), Max: tri.Round(here.Max.At(math.MaxFloat32))}
			if !sought.Overlaps(&s.index.Bounds) {
				continue
			}
			s.found = s.index.AppendNear(s.found[:0], sought)
			for _, i := range s.found {
				if p := s.patches[i].moved(turns); !yield(&p) {
					return
				}
			}
		}
	}
}

// bare returns the parts of a line along which the core does not surely reach a radius.
func (s *unrolled) bare(line geom.Segment, radius float64) []geom.Segment {
	var high []geom.Triangle
	for p := range s.near(geom.Bounds([]geom.Segment{line}), radius) {
		if p.least >= radius {
			high = append(high, p.at)
		}
	}
	return geom.Uncovered([]geom.Segment{line}, 0.001, high)
}

// reaches reports whether the core stands out beyond a radius at a point.
func (s *unrolled) reaches(at geom.XY, radius float64) bool {
	for p := range s.near(geom.Rect{Min: at, Max: at}, radius) {
		if p.at.Contains(at) && p.radius(at) > radius {
			return true
		}
	}
	return false
}
