package twist

import (
	"iter"
	"math"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// A skin is the outside of a core, with its patches listed by where they lie.
type skin struct {
	patches []patch
	around  float64 // the width of one turn
	foot    float64
	columns int
	cells   [][]int32
	seen    []int32 // for each patch, the query that last met it
	query   int32
}

const cell = 2.0 // millimetres, about

func newSkin(patches []patch, around, foot, top float64) *skin {
	s := &skin{patches: patches, around: around, foot: foot, columns: int(around/cell) + 1, seen: make([]int32, len(patches))}
	s.cells = make([][]int32, s.columns*(int((top-foot)/cell)+1))
	for i := range patches {
		for c := range s.cellsOf(patches[i].box) {
			s.cells[c] = append(s.cells[c], int32(i))
		}
	}
	return s
}

func (s *skin) cellsOf(box geom.Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		column := func(x float64) int { return int(math.Floor(x / s.around * float64(s.columns))) }
		for row := max(int((box.Min.Y-s.foot)/cell), 0); row <= int((box.Max.Y-s.foot)/cell) && row*s.columns < len(s.cells); row++ {
			for c := column(box.Min.X); c <= column(box.Max.X); c++ {
				if !yield(row*s.columns + (c%s.columns+s.columns)%s.columns) {
					return
				}
			}
		}
	}
}

// near yields the patches that meet a box and reach beyond a radius, each moved by whole turns to lie there.
func (s *skin) near(box geom.Rect, radius float64) iter.Seq[*patch] {
	return func(yield func(*patch) bool) {
		s.query++
		for c := range s.cellsOf(box) {
			for _, i := range s.cells[c] {
				if s.seen[i] == s.query || s.patches[i].most <= radius {
					continue
				}
				p := s.patches[i]
				turns := s.around * math.Round((box.Min.X+box.Max.X-p.box.Min.X-p.box.Max.X)/2/s.around)
				if s.seen[i] = s.query; p.box.Min.X+turns > box.Max.X || p.box.Max.X+turns < box.Min.X || p.box.Min.Y > box.Max.Y || p.box.Max.Y < box.Min.Y {
					continue
				}
				for k := range p.at {
					p.at[k].X += turns
				}
				if !yield(&p) {
					return
				}
			}
		}
	}
}

// bare returns the parts of a line along which the skin does not surely reach a radius.
func (s *skin) bare(line geom.Segment, radius float64) []geom.Segment {
	var high []section.Triangle
	for p := range s.near(geom.Bounds([]geom.Segment{line}), radius) {
		if p.least >= radius {
			high = append(high, p.at)
		}
	}
	return section.Uncovered([]geom.Segment{line}, 0.001, high)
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
