// Package section judges a maze by a flat cut through its walls, with no grid
// to go by: where its outer wall is open, and whether a ball gets through.
package section

import (
	"iter"
	"math"

	"github.com/mazegen/mazegen/internal/plan"
)

// A Section is the outlines of a maze's walls. They may overlap.
type Section struct {
	walls     []Segment // as given
	pieces    []Segment // the same, none longer than a cell
	box       plan.Box
	noise     float64 // how far rounding may have moved a point
	thickness float64 // of the average wall
	corridor  float64 // and the width of the average corridor

	boundary []Segment // round the whole maze, anticlockwise
	gaps     []gap     // in the outer wall
	pillar   []bool    // for each piece, if findGaps needed to know

	// Cell (x, y) holds the pieces listed[first[i]:first[i+1]], where
	// i = y*cols + x. A piece is listed where its middle is.
	cell          float64
	cols, rows    int
	first, listed []int32
}

// New takes the cut through the walls, and the one through the floor if there
// is a floor.
func New(walls, floor []Segment) *Section {
	s := &Section{walls: walls, box: plan.EmptyBox()}
	for _, w := range walls {
		s.box.Include(w.A)
		s.box.Include(w.B)
	}
	length := Length(walls)
	if length == 0 {
		return s
	}
	s.thickness = 2 * math.Abs(area(walls)) / length
	// ASCII STL often has six digits. Beyond a tenth of a wall, that is not noise.
	s.noise = 1e-5 * max(s.box.Min.Len(), s.box.Max.Len())
	if s.thickness > 0 {
		s.noise = min(s.noise, s.thickness/10)
	}
	size, n := s.box.Size(), float64(len(walls))
	s.cell = max(math.Sqrt(size.X*size.Y/n), (size.X+size.Y)/n, length/n/4)
	s.index()
	s.findGaps(floor)
	return s
}

// Encloses reports whether a point lies within the outer wall.
func (s *Section) Encloses(p plan.XY) bool { return encloses(s.boundary, p) }

// Bounds returns the box round the walls.
func (s *Section) Bounds() plan.Box { return s.box }

func (s *Section) index() {
	for _, w := range s.walls {
		s.pieces = s.appendParts(s.pieces, w)
	}
	s.cols, s.rows = int(s.box.Size().X/s.cell)+1, int(s.box.Size().Y/s.cell)+1
	cellOf := func(p Segment) int { x, y := s.locate(p.middle()); return y*s.cols + x }
	s.first = make([]int32, s.cols*s.rows+1)
	for _, p := range s.pieces {
		s.first[cellOf(p)]++
	}
	for i := range s.first[1:] {
		s.first[i+1] += s.first[i]
	}
	s.listed = make([]int32, len(s.pieces))
	for i, p := range s.pieces {
		at := &s.first[cellOf(p)]
		*at--
		s.listed[*at] = int32(i)
	}
}

// appendParts cuts a segment into parts no longer than a cell.
func (s *Section) appendParts(parts []Segment, whole Segment) []Segment {
	from, n := whole.A, int(min(whole.length()/s.cell, 1e6))+1
	for k := 1; k < n; k++ {
		to := whole.A.Toward(whole.B, float64(k)/float64(n))
		parts, from = append(parts, Segment{from, to}), to
	}
	return append(parts, Segment{from, whole.B})
}

func (s *Section) locate(p plan.XY) (x, y int) {
	p = p.Sub(s.box.Min).Times(1 / s.cell)
	return int(min(max(p.X, 0), float64(s.cols-1))), int(min(max(p.Y, 0), float64(s.rows-1)))
}

// near yields every piece within reach of a short segment, and some others.
func (s *Section) near(to Segment, reach float64) iter.Seq[int] {
	return func(yield func(int) bool) {
		box := plan.EmptyBox()
		box.Include(to.A)
		box.Include(to.B)
		margin := plan.XY{X: 1, Y: 1}.Times(reach + s.cell/2)
		x0, y0 := s.locate(box.Min.Sub(margin))
		x1, y1 := s.locate(box.Max.Add(margin))
		for y := y0; y <= y1; y++ {
			for _, i := range s.listed[s.first[y*s.cols+x0]:s.first[y*s.cols+x1+1]] {
				if !yield(int(i)) {
					return
				}
			}
		}
	}
}

// touches reports whether a segment comes within the noise of any wall.
func (s *Section) touches(probe Segment) bool {
	for _, part := range s.appendParts(nil, probe) {
		for i := range s.near(part, s.noise) {
			if s.pieces[i].bridge(part).length() <= s.noise {
				return true
			}
		}
	}
	return false
}
