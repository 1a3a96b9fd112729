package section

import (
	"cmp"
	"iter"
	"slices"

	"github.com/mazegen/mazegen/internal/base/sets"
	"github.com/mazegen/mazegen/internal/geom"
)

// An Obstacle is a segment that the centre of a ball must stay away from.
type Obstacle struct {
	geom.Segment
	Radius float64
	Rank   int     // of two barriers, the one of lower ranks is named
	Height float64 // above the floor, for naming it
}

// A Field is obstacles in the plane.
type Field struct {
	obstacles []Obstacle
	index     *geom.Index
	widest    float64 // radius
	noise     float64 // obstacles this near each other touch
}

// NewField keeps the slice.
func NewField(obstacles []Obstacle, noise float64) *Field {
	f := &Field{obstacles: obstacles, noise: noise}
	segments := make([]geom.Segment, len(obstacles))
	for i, o := range obstacles {
		segments[i] = o.Segment
		f.widest = max(f.widest, o.Radius)
	}
	f.index = geom.NewIndex(segments)
	return f
}

func (f *Field) of(piece int) *Obstacle { return &f.obstacles[f.index.Whole[piece]] }

// Free reports whether a centre may be at p.
func (f *Field) Free(p geom.XY) bool {
	for i := range f.index.Near(f.widest+margin*f.noise, p) {
		if f.index.Pieces[i].Distance(p) <= f.of(i).Radius+margin*f.noise {
			return false
		}
	}
	return true
}

// Sees reports whether no obstacle's segment lies between two points.
func (f *Field) Sees(a, b geom.XY) bool { return !f.index.Touches(geom.Segment{A: a, B: b}, f.noise) }

// A Barrier is a ring of obstacles, by the link that closes it.
type Barrier struct {
	Obstacle              // of the two that it links, the one of higher rank
	Gap      geom.Segment // from that one to the other
}

// maxPairs bounds the work on a mesh whose details are tiny beside the ball.
const maxPairs = 400_000_000

// Barrier returns what parts start from goal, or nil if it finds nothing.
//
// It never searches the corridors. The way is shut exactly if some ring of
// overlapping obstacles has one end inside it and one outside; and such a ring
// crosses the straight line between the ends an odd number of times. So it links
// obstacles until one closes: those that touch, and then by the narrowest gaps.
func (f *Field) Barrier(start, goal geom.XY) *Barrier {
	r := &rings{Field: f, line: geom.Segment{A: start, B: goal}, linked: sets.New(2 * len(f.index.Pieces))}
	var later []link
	for l := range r.links(f.noise) {
		if l.rank > 0 {
			later = append(later, l)
		} else if r.join(l) {
			return r.barrier(l)
		}
	}
	// Widening by steps keeps a huge ball from pairing every wall with every other.
	for reach := f.noise; ; later = slices.Collect(r.links(reach)) {
		slices.SortFunc(later, func(a, b link) int { return cmp.Or(a.rank-b.rank, cmp.Compare(a.gap.Length(), b.gap.Length())) })
		if i := slices.IndexFunc(later, r.join); i >= 0 {
			return r.barrier(later[i])
		}
		if reach >= 2*f.widest+f.noise || r.pairs > maxPairs {
			return nil
		}
		reach = min(max(2*reach, f.index.Cell()), 2*f.widest+f.noise)
	}
}

// rings tracks which pieces are linked. Each is in linked twice: as 2i if it
// is reached over an even number of crossings of the line, and as 2i+1 if odd.
type rings struct {
	*Field
	line   geom.Segment
	linked sets.Sets
	pairs  int
}

type link struct {
	from, to int // in linked
	rank     int
	gap      geom.Segment
}

func (r *rings) barrier(l link) *Barrier {
	a, b := *r.of(l.from / 2), *r.of(l.to / 2)
	if a.Rank < b.Rank {
		return &Barrier{b, geom.Segment{A: l.gap.B, B: l.gap.A}}
	}
	return &Barrier{a, l.gap}
}

// join adds a link, and reports whether an odd ring now passes through it.
func (r *rings) join(l link) bool {
	r.linked.Join(l.from, l.to)
	r.linked.Join(l.from^1, l.to^1)
	return r.linked.Find(l.from) == r.linked.Find(l.from^1)
}

// links yields the overlaps across gaps no wider than reach that add something new.
func (r *rings) links(reach float64) iter.Seq[link] {
	return func(yield func(link) bool) {
		pieces := r.index.Pieces
		for i, piece := range pieces {
			for j := range r.index.Near(reach, piece.A, piece.B) {
				r.pairs++
				if r.pairs > maxPairs {
					return
				}
				limit := min(reach, r.of(i).Radius+r.of(j).Radius+r.noise)
				if j <= i || piece.Apart(pieces[j], limit) {
					continue
				}
				gap := piece.Bridge(pieces[j])
				if gap.Length() > limit {
					continue
				}
				// The link runs from the first end of one piece to that of the other.
				l := link{2 * i, 2 * j, max(r.of(i).Rank, r.of(j).Rank), gap}
				for _, leg := range [...]geom.Segment{{A: piece.A, B: gap.A}, gap, {A: gap.B, B: pieces[j].A}} {
					if _, crosses := r.line.Crossing(leg); crosses {
						l.to ^= 1
					}
				}
				if r.linked.Find(l.from) != r.linked.Find(l.to) && !yield(l) {
					return
				}
			}
		}
	}
}
