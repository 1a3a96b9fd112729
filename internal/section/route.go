package section

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/plan"
	"github.com/mazegen/mazegen/internal/sets"
)

// Route returns "" if a ball gets from start to goal inside the maze, and
// otherwise what stops it. A ball of 0 asks for any route at all. A point
// just outside an opening stands for that opening.
//
// It never searches the corridors. The ball is stopped exactly if some ring of
// walls, with gaps narrower than the ball, has one end inside it and one
// outside; and such a ring crosses the straight line between the ends an odd
// number of times. So it links the walls, narrowest gaps first, until one closes.
func (s *Section) Route(start, goal plan.XY, ball float64) (blocked string, err error) {
	if len(s.pieces) == 0 {
		return "", errors.New("the mesh has no walls at half their height; lay the maze flat, with z up")
	}
	r := &rings{Section: s, linked: sets.New(2 * len(s.pieces))}
	if r.line.A, err = s.settle(start); err != nil {
		return "", err
	}
	if r.line.B, err = s.settle(goal); err != nil {
		return "", err
	}
	if r.line.A == r.line.B && start != goal {
		return "", fmt.Errorf("the start and the goal are both at the opening at %v mm; move one of them", r.line.A)
	}

	// A fence round each gap in the outer wall keeps the route inside.
	closed := false
	for _, g := range s.gaps {
		closed = r.join(r.link(g.from, g.to, g.A, s.outside(g, 2), g.B)) || closed
	}
	for l := range r.links(s.noise) {
		closed = r.join(l) || closed
	}
	if closed {
		return fmt.Sprintf("walls close every route from %v to %v mm", r.line.A, r.line.B), nil
	}

	// Widening by steps keeps a huge ball from pairing every wall with every other.
	const snug = 0.001 // a ball as wide as a gap does not pass
	for reach := 0.0; ball > 0 && reach < ball+snug; {
		reach = min(max(2*reach, s.cell), ball+snug)
		for _, l := range slices.SortedFunc(r.links(reach), func(a, b link) int { return cmp.Compare(a.width, b.width) }) {
			if r.join(l) {
				return fmt.Sprintf("a ball of %v mm is too wide for the gap of %.2f mm at %v mm", ball, l.width, l.at), nil
			}
		}
	}
	return "", nil
}

// settle checks an end of the route, and moves one that is outside the maze or
// in a doorway to the spot just outside that opening.
func (s *Section) settle(p plan.XY) (plan.XY, error) {
	nearest, door := math.Inf(1), gap{}
	for _, g := range s.gaps {
		if d := g.distance(p); g.opening && d < nearest {
			nearest, door = d, g
		}
	}
	switch inside := s.Encloses(p); {
	case nearest <= 3*s.slack(), !inside && nearest <= 3*door.length():
		return s.outside(door, 1), nil
	case !inside:
		return p, fmt.Errorf("%v mm is outside the maze and near no opening; give a point in a corridor", p)
	case encloses(s.walls, p):
		return p, fmt.Errorf("%v mm is inside a wall; give a point in a corridor", p)
	}
	return p, nil
}

// rings tracks which pieces are linked. Each is in linked twice: as 2i if it
// is reached over an even number of crossings of the line, and as 2i+1 if odd.
type rings struct {
	*Section
	line   Segment
	linked sets.Sets
}

type link struct {
	from, to int // in linked
	width    float64
	at       plan.XY
}

// link returns the link that goes from the first end of piece i, through the
// given points, to the first end of piece j.
func (r *rings) link(i, j int, through ...plan.XY) link {
	odd, at := 0, r.pieces[i].A
	step := func(to plan.XY) {
		if _, crosses := r.line.crossing(Segment{at, to}); crosses {
			odd ^= 1
		}
		at = to
	}
	for _, p := range through {
		step(p)
	}
	step(r.pieces[j].A)
	return link{from: 2 * i, to: 2*j + odd}
}

// join adds a link, and reports whether an odd ring now passes through it.
func (r *rings) join(l link) bool {
	r.linked.Join(l.from, l.to)
	r.linked.Join(l.from^1, l.to^1)
	return r.linked.Find(l.from) == r.linked.Find(l.from^1)
}

// links yields the links no wider than reach that add something new.
func (r *rings) links(reach float64) iter.Seq[link] {
	return func(yield func(link) bool) {
		for i, piece := range r.pieces {
			for j := range r.near(piece, reach) {
				if j <= i {
					continue
				}
				bridge := piece.bridge(r.pieces[j])
				if bridge.length() > reach {
					continue
				}
				l := r.link(i, j, bridge.A, bridge.B)
				l.width, l.at = bridge.length(), bridge.middle()
				if r.linked.Find(l.from) != r.linked.Find(l.to) && !yield(l) {
					return
				}
			}
		}
	}
}
