package inspect

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge/section"
)

// ErrNoEnds is wrapped by the error for a mesh that does not show its start and goal.
var ErrNoEnds = errors.New("a route needs 2 openings in the outer wall")

// An end is a point inside the maze, or a door in its outer wall.
type end struct {
	at   geom.XY
	door geom.Segment // anticlockwise round the maze; zero if there is none
}

func atDoor(door geom.Segment) end { return end{door.Middle(), door} }

func (e end) isDoor() bool { return e.door != geom.Segment{} }

type ends struct {
	start, goal end
	drop        bool // the ball must fall through at the goal
	byHeader    bool
}

// findOpenings leaves out the bays of a shaped maze, which lead onto no floor.
func (s *scene) findOpenings() {
	for _, g := range s.flat.Gaps() {
		inside := g.Middle().Sub(g.Outward().Times(s.porchDepth()))
		if g.Opening && (!s.flat.Loose || !s.hasFloor() || len(s.openings) > 16 || liesOn(inside, s.ground)) {
			s.openings = append(s.openings, g)
		}
	}
}

func liesOn(p geom.XY, on []geom.Triangle) bool {
	return slices.ContainsFunc(on, func(t geom.Triangle) bool { return t.Contains(p) })
}

// findEnds takes those that are given, or else those that the geometry shows. It
// goes by the header only where the geometry agrees with it.
func (s *scene) findEnds() (ends, error) {
	if s.Start != nil {
		return s.givenEnds()
	}
	if s.ball > 0 {
		if e, ok := s.marbleEnds(); ok {
			return e, nil
		}
	}
	if s.claimsBall() && len(s.openings) != 2 {
		return ends{}, s.noEnds()
	}
	if e, ok := s.claimedDoors(); ok {
		return e, nil
	}
	if e, ok := s.endsAtOpenings(); ok {
		return e, nil
	}
	return ends{}, s.noEnds()
}

// claimedDoors returns the header's ends, if the outer wall is open at them and nowhere else.
func (s *scene) claimedDoors() (ends, bool) {
	if s.fitted == nil || s.claimsBall() {
		return ends{}, false
	}
	e, doors, open := s.headerEnds()
	switch {
	case open == doors:
		return e, true
	case s.otherGaps():
		return e, false
	case open == len(s.openings):
		return e, true
	}
	// Over a wide floor the bays of a shape look like openings, so the grid's gaps count instead.
	return e, s.header.wideFloor && doors == len(s.fitted.Gaps())
}

// endsAtOpenings takes two openings for the ends, or one and the middle of a round maze.
func (s *scene) endsAtOpenings() (ends, bool) {
	if s.sunk && s.wallsRound(s.dip) != nil && s.flat.Loose { // The openings of a closed marble maze are only bays.
		return ends{}, false
	}
	doors := 2
	if s.header != nil && !s.claimsBall() {
		_, doors, _ = s.headerEnds()
	}
	box := s.flat.Bounds()
	isRound := math.Abs(box.Size().X/box.Size().Y-1) < 0.01
	switch {
	case len(s.openings) != doors:
	case doors == 2:
		return ends{start: atDoor(s.openings[0].Segment), goal: atDoor(s.openings[1].Segment)}, true
	case doors == 1 && s.header.endsInTheMiddle() && isRound:
		return ends{start: atDoor(s.openings[0].Segment), goal: end{at: box.Min.Toward(box.Max, 0.5)}}, true
	}
	return ends{}, false
}

func (s *scene) noEnds() error {
	found := "are none"
	if s.ball > 0 {
		found += ", nor a start sunk just below the floor and a single hole"
	}
	if n := len(s.openings); n > 0 {
		var places []string
		for _, g := range s.openings[:min(n, 4)] {
			places = append(places, s.at(g.Middle()))
		}
		verb := "are"
		if n == 1 {
			verb = "is"
		}
		found = fmt.Sprintf("%s %d, at %s", verb, n, strings.Join(places, " "))
	}
	return fmt.Errorf("%w, and there %s, in a maze from %s to %s mm; give the ends as --start X,Y and --goal X,Y",
		ErrNoEnds, found, s.at(s.flat.Bounds().Min), s.at(s.flat.Bounds().Max))
}

// headerEnds also counts the header's doors, and those of them that are openings.
func (s *scene) headerEnds() (e ends, doors, open int) {
	if s.header == nil {
		return e, 0, 0
	}
	locate := func(edge blocks.Edge) end {
		if edge.Side == blocks.NoSide {
			return end{at: s.header.center(edge)}
		}
		beyond, back := s.header.Grid.Across(s.header.Grid.Point(edge.Block), edge.Side)
		face := s.header.Face(nil, beyond, back)
		door := geom.Segment{A: face[len(face)-1], B: face[0]}
		doors++
		if slices.ContainsFunc(s.openings, func(g section.Gap) bool { return sameDoor(g.Segment, door) }) {
			open++
		}
		return atDoor(door)
	}
	e = ends{start: locate(s.header.start), goal: locate(s.header.goal), byHeader: true}
	return e, doors, open
}

// otherGaps reports whether the header's grid shows gaps in the outer wall beside its doors.
func (s *scene) otherGaps() bool {
	return slices.ContainsFunc(s.fitted.Gaps(), func(e blocks.Edge) bool { return e != s.header.start && e != s.header.goal })
}

func sameDoor(gap, door geom.Segment) bool {
	return min(door.Distance(gap.Middle()), gap.Distance(door.Middle())) < door.Length()/4 && gap.Outward().Dot(door.Outward()) > 0.7
}

// endsInTheMiddle reports whether the goal stays where it is however the maze is turned.
func (l *header) endsInTheMiddle() bool {
	return l.goal.Side == blocks.NoSide && l.Grid.Shape == blocks.Circle && l.goal.Block == 0
}

// marbleEnds looks for a sunk start and a hole. A marble maze with a header and no
// hole at all has ends too, and then fails to let the ball drop.
func (s *scene) marbleEnds() (ends, bool) {
	if !s.hasFloor() {
		return ends{}, false
	}
	holes := s.findHoles()
	if s.claimsBall() && s.fitted != nil && s.marbleEndsAreAsClaimed(holes) {
		h := s.header
		return ends{start: end{at: h.center(h.start)}, goal: end{at: h.center(h.goal)}, drop: true, byHeader: true}, true
	}
	if !s.sunk {
		return ends{}, false
	}
	if round := s.wallsRound(s.dip); round != nil && len(holes) > 1 {
		holes = slices.DeleteFunc(holes, func(h geom.XY) bool { return geom.Winding(round, h) == 0 })
	}
	if s.claimsBall() && len(holes) == 0 && s.sound {
		holes = []geom.XY{s.dip}
	}
	if len(holes) != 1 {
		return ends{}, false
	}
	return ends{start: end{at: s.dip}, goal: end{at: holes[0]}, drop: true}, true
}

// marbleEndsAreAsClaimed reports whether the floor says nothing against the header's ends.
func (s *scene) marbleEndsAreAsClaimed(holes []geom.XY) bool {
	h := s.header
	isIn := func(p geom.XY, edge blocks.Edge) bool { return h.Locate(p) == h.Grid.Point(edge.Block) }
	startAgrees := s.isAsClaimed()
	if s.sunk {
		startAgrees = isIn(s.dip, h.start)
	}
	goalAgrees := len(holes) == 0 || slices.ContainsFunc(holes, func(hole geom.XY) bool { return isIn(hole, h.goal) })
	return startAgrees && goalAgrees
}

func (s *scene) givenEnds() (e ends, err error) {
	if _, _, level := s.level(); !level {
		return e, errors.New("the maze lies tilted, so --start and --goal name no places in it; lay it flat")
	}
	if e.start, err = s.settle(s.point(s.Start)); err != nil {
		return e, err
	}
	if e.goal, err = s.settle(s.point(s.Goal)); err != nil {
		return e, err
	}
	if e.start == e.goal && *s.Start != *s.Goal {
		return e, fmt.Errorf("the start and the goal are both at the opening at %s mm; move one of them", s.at(e.start.at))
	}
	if s.ball > 0 && (s.sunk || s.isAsClaimed() && s.header.Ball > 0) {
		holes := s.findHoles()
		e.drop = len(holes) == 0 && s.header != nil && s.header.Ball > 0 || slices.ContainsFunc(section.Loops(s.slab), func(loop []geom.Segment) bool {
			return geom.Area(loop) < 0 && geom.Winding(loop, e.goal.at) != 0
		})
	}
	return e, nil
}

// settle takes a point outside the maze, or in a doorway, for that opening.
func (s *scene) settle(p geom.XY) (end, error) {
	nearest, door := math.Inf(1), geom.Segment{}
	for _, g := range s.openings {
		if d := g.Distance(p); d < nearest {
			nearest, door = d, g.Segment
		}
	}
	switch inside := s.flat.Encloses(p); {
	case nearest <= s.porchDepth()/2, !inside && nearest <= 3*door.Length():
		return atDoor(door), nil
	case !inside && liesOn(p, s.ground):
		return end{}, fmt.Errorf("%s mm is on the floor, but no outer wall goes round it, and the way round the outside is no route; give a point between the walls", s.at(p))
	case !inside:
		return end{}, fmt.Errorf("%s mm is outside the maze and near no opening; give a point in a corridor", s.at(p))
	case s.flat.InWall(p):
		return end{}, fmt.Errorf("%s mm is inside a wall; give a point in a corridor", s.at(p))
	}
	return end{at: p}, nil
}
