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
	byLabel     bool
}

// findOpenings leaves out the bays of a shaped maze, which lead onto no floor.
func (s *scene) findOpenings() {
	for _, g := range s.flat.Gaps() {
		inside := g.Middle().Sub(g.Outward().Times(s.porchDepth()))
		if g.Opening && (!s.flat.Loose || !s.hasFloor() || len(s.openings) > 16 || lies(inside, s.ground)) {
			s.openings = append(s.openings, g)
		}
	}
}

func lies(p geom.XY, on []section.Triangle) bool {
	return slices.ContainsFunc(on, func(t section.Triangle) bool { return t.Contains(p) })
}

// findEnds takes those that are given, or else those that the geometry shows. It
// goes by the label only where the geometry agrees with it.
func (s *scene) findEnds() (ends, error) {
	if s.Start != nil {
		return s.givenEnds()
	}
	if marble := s.label != nil && s.label.Ball > 0; marble || s.ball > 0 {
		if e, ok := s.marbleEnds(marble); ok {
			return e, nil
		} else if marble && len(s.openings) != 2 {
			return ends{}, s.noEnds()
		}
	}
	if e, doors, open := s.labelEnds(); s.fitted != nil && s.label.Ball == 0 && (open == doors || open == len(s.openings) && !s.otherGaps()) {
		return e, nil
	}
	if s.fitted != nil && s.label.toy && s.label.Ball == 0 && len(s.fitted.Gaps()) > 0 && !s.otherGaps() { // over a plate, bays look like openings
		if e, doors, _ := s.labelEnds(); doors == len(s.fitted.Gaps()) {
			return e, nil
		}
	}
	doors := 2
	if s.label != nil && s.label.Ball == 0 {
		_, doors, _ = s.labelEnds()
	}
	box := s.flat.Bounds()
	switch {
	case s.sunk && s.wallsRound(s.dip) != nil && s.flat.Loose: // a closed marble maze, whose openings are bays
	case len(s.openings) == 2 && doors == 2:
		return ends{start: atDoor(s.openings[0].Segment), goal: atDoor(s.openings[1].Segment)}, nil
	case len(s.openings) == 1 && doors == 1 && s.label.endsInTheMiddle() && math.Abs(box.Size().X/box.Size().Y-1) < 0.01:
		return ends{start: atDoor(s.openings[0].Segment), goal: end{at: box.Min.Toward(box.Max, 0.5)}}, nil
	}
	return ends{}, s.noEnds()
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
		found = fmt.Sprintf("%s %d, at %s", [2]string{"is", "are"}[min(n-1, 1)], n, strings.Join(places, " "))
	}
	return fmt.Errorf("%w, and there %s, in a maze from %s to %s mm; give the ends as --start X,Y and --goal X,Y",
		ErrNoEnds, found, s.at(s.flat.Bounds().Min), s.at(s.flat.Bounds().Max))
}

// labelEnds also counts the label's doors, and those of them that are openings.
func (s *scene) labelEnds() (e ends, doors, open int) {
	if s.label == nil {
		return e, 0, 0
	}
	locate := func(edge blocks.Edge) end {
		if edge.Side == blocks.NoSide {
			return end{at: s.label.center(edge)}
		}
		beyond, back := s.label.Grid.Across(s.label.Grid.Point(edge.Block), edge.Side)
		face := s.label.Face(nil, beyond, back)
		door := geom.Segment{A: face[len(face)-1], B: face[0]}
		if doors++; slices.ContainsFunc(s.openings, func(g section.Gap) bool { return sameDoor(g.Segment, door) }) {
			open++
		}
		return atDoor(door)
	}
	e = ends{start: locate(s.label.start), goal: locate(s.label.goal), byLabel: true}
	return e, doors, open
}

// otherGaps reports whether the label's grid shows gaps in the outer wall beside its doors.
func (s *scene) otherGaps() bool {
	return slices.ContainsFunc(s.fitted.Gaps(), func(e blocks.Edge) bool { return e != s.label.start && e != s.label.goal })
}

func sameDoor(gap, door geom.Segment) bool {
	return min(door.Distance(gap.Middle()), gap.Distance(door.Middle())) < door.Length()/4 && gap.Outward().Dot(door.Outward()) > 0.7
}

// endsInTheMiddle reports whether the goal stays where it is however the maze is turned.
func (l *label) endsInTheMiddle() bool {
	return l.goal.Side == blocks.NoSide && !l.Grid.Shape.HasColumns() && l.goal.Block == 0
}

// marbleEnds looks for a sunk start and a hole. A labelled marble maze with no
// hole at all has ends too, and then fails to let the ball drop.
func (s *scene) marbleEnds(labelled bool) (e ends, ok bool) {
	if !s.hasFloor() {
		return e, false
	}
	holes := s.findHoles()
	if l := s.label; labelled && s.fitted != nil {
		within := func(p geom.XY, edge blocks.Edge) bool { return l.Locate(p) == l.Grid.Point(edge.Block) }
		if (s.sunk && within(s.dip, l.start) || !s.sunk && s.asLabelled()) && (len(holes) == 0 || slices.ContainsFunc(holes, func(h geom.XY) bool { return within(h, l.goal) })) {
			return ends{start: end{at: l.center(l.start)}, goal: end{at: l.center(l.goal)}, drop: true, byLabel: true}, true
		}
	}
	if round := s.wallsRound(s.dip); s.sunk && round != nil && len(holes) > 1 {
		holes = slices.DeleteFunc(holes, func(h geom.XY) bool { return geom.Winding(round, h) == 0 })
	}
	if labelled && len(holes) == 0 && s.sound {
		holes = []geom.XY{s.dip}
	}
	if !s.sunk || len(holes) != 1 {
		return e, false
	}
	return ends{start: end{at: s.dip}, goal: end{at: holes[0]}, drop: true}, true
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
	if s.ball > 0 && (s.sunk || s.asLabelled() && s.label.Ball > 0) {
		holes := s.findHoles()
		e.drop = len(holes) == 0 && s.label != nil && s.label.Ball > 0 || slices.ContainsFunc(section.Loops(s.slab), func(loop []geom.Segment) bool {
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
	case !inside:
		return end{}, fmt.Errorf("%s mm is outside the maze and near no opening; give a point in a corridor", s.at(p))
	case s.flat.InWall(p):
		return end{}, fmt.Errorf("%s mm is inside a wall; give a point in a corridor", s.at(p))
	}
	return end{at: p}, nil
}
