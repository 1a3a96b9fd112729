package inspect

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/mend"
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

func (e ends) doors() (doors []geom.Segment) {
	for _, one := range []end{e.start, e.goal} {
		if one.isDoor() {
			doors = append(doors, one.door)
		}
	}
	return doors
}

func (f *flatMaze) isOpening(door geom.Segment) bool {
	return slices.ContainsFunc(f.openings, func(g section.Gap) bool { return sameDoor(g.Segment, door) })
}

// findOpenings leaves out the bays of a shaped maze, which lead onto no floor.
func (f *flatMaze) findOpenings() (openings []section.Gap) {
	for _, g := range f.section.Gaps() {
		inside := g.Middle().Sub(g.Outward().Times(f.doorDepth()))
		if g.Opening && (!f.section.Loose || !f.hasFloor() || len(openings) > 16 || liesOn(inside, f.ground)) {
			openings = append(openings, g)
		}
	}
	if f.isBent() {
		openings = slices.DeleteFunc(openings, f.isBay)
	}
	return openings
}

func liesOn(p geom.XY, on []geom.Triangle) bool {
	return slices.ContainsFunc(on, func(t geom.Triangle) bool { return t.Contains(p) })
}

// findEnds takes those that are given, or else those that the geometry shows. It
// goes by the header only where the geometry agrees with it.
func (f *flatMaze) findEnds() (ends, error) {
	if f.Start != nil {
		return f.givenEnds()
	}
	if f.ball > 0 {
		if e, ok := f.marbleEnds(); ok {
			return e, nil
		}
	}
	if f.claimsBall() && len(f.openings) != 2 {
		return ends{}, f.noEnds()
	}
	if e, ok := f.claimedDoors(); ok {
		return e, nil
	}
	if e, ok := f.endsAtOpenings(); ok {
		return e, nil
	}
	return ends{}, f.noEnds()
}

// claimedDoors returns the header's ends, if the outer wall is open at them and nowhere else.
func (f *flatMaze) claimedDoors() (ends, bool) {
	if f.fitted == nil || f.claimsBall() {
		return ends{}, false
	}
	if f.isBent() { // Its outer wall was found whole.
		return f.header.bentEnds(), true
	}
	e, doors, open := f.headerEnds()
	isOtherGap := func(gap blocks.Edge) bool { return gap != f.header.Start && gap != f.header.Goal }
	switch {
	case open == doors:
		return e, true
	case slices.ContainsFunc(f.fitted.Gaps(), isOtherGap):
		return e, false
	case open == len(f.openings):
		return e, true
	}
	// Over a wide floor the bays of a shape look like openings, so the grid's gaps count instead.
	return e, f.header.WideFloor && doors == len(f.fitted.Gaps())
}

// endsAtOpenings takes two openings for the ends, or one and the middle of a round maze.
func (f *flatMaze) endsAtOpenings() (ends, bool) {
	if f.sunk && f.wallsRound(f.dip) != nil && f.section.Loose { // The openings of a closed marble maze are only bays.
		return ends{}, false
	}
	doors := 2
	if f.header != nil && !f.claimsBall() && !f.isBent() {
		_, doors, _ = f.headerEnds()
	}
	box := f.section.Bounds()
	isRound := math.Abs(box.Size().X/box.Size().Y-1) < 0.01
	switch {
	case len(f.openings) != doors:
	case doors == 2:
		return ends{start: atDoor(f.openings[0].Segment), goal: atDoor(f.openings[1].Segment)}, true
	case doors == 1 && f.header.endsInTheMiddle() && isRound:
		return ends{start: atDoor(f.openings[0].Segment), goal: end{at: box.Min.Toward(box.Max, 0.5)}}, true
	}
	return ends{}, false
}

func (f *flatMaze) noEnds() error {
	found := "are none"
	if f.ball > 0 {
		found += ", nor a start sunk just below the floor and a single hole"
	}
	if n := len(f.openings); n > 0 {
		var places []string
		for _, g := range f.openings[:min(n, 4)] {
			places = append(places, f.at(g.Middle()))
		}
		verb := "are"
		if n == 1 {
			verb = "is"
		}
		found = fmt.Sprintf("%s %d, at %s", verb, n, strings.Join(places, " "))
	}
	return mend.Give(mend.Points, fmt.Errorf("%w, and there %s, in a maze from %s to %s mm",
		ErrNoEnds, found, f.at(f.section.Bounds().Min), f.at(f.section.Bounds().Max)))
}

// headerEnds also counts the header's doors, and those of them that are openings.
func (f *flatMaze) headerEnds() (e ends, doors, open int) {
	if f.header == nil {
		return e, 0, 0
	}
	locate := func(edge blocks.Edge) end {
		if edge.Side == blocks.NoSide {
			return end{at: f.header.center(edge)}
		}
		beyond, back := f.header.Grid.Across(f.header.Grid.Point(edge.Block), edge.Side)
		face := f.header.Face(nil, beyond, back)
		door := geom.Segment{A: face[len(face)-1], B: face[0]}
		doors++
		if f.isOpening(door) {
			open++
		}
		return atDoor(door)
	}
	e = ends{start: locate(f.header.Start), goal: locate(f.header.Goal), byHeader: true}
	return e, doors, open
}

func sameDoor(gap, door geom.Segment) bool {
	return min(door.Distance(gap.Middle()), gap.Distance(door.Middle())) < door.Length()/4 &&
		gap.Outward().Dot(door.Outward()) > 0.7
}

// endsInTheMiddle reports whether the goal stays where it is however the maze is turned.
func (l *Header) endsInTheMiddle() bool {
	return l.Goal.Side == blocks.NoSide && l.Grid.Shape == blocks.Circle && l.Goal.Block == 0
}

// marbleEnds looks for a sunk start and a hole. A marble maze with a header and no
// hole at all has ends too, and then fails to let the ball drop.
func (f *flatMaze) marbleEnds() (ends, bool) {
	if !f.hasFloor() {
		return ends{}, false
	}
	holes := f.findHoles()
	if f.claimsBall() && f.fitted != nil && f.marbleEndsAreAsClaimed(holes) {
		h := f.header
		return ends{start: end{at: h.center(h.Start)}, goal: end{at: h.center(h.Goal)}, drop: true, byHeader: true}, true
	}
	if !f.sunk {
		return ends{}, false
	}
	if round := f.wallsRound(f.dip); round != nil && len(holes) > 1 {
		offBall := func(h floorHole) float64 { return math.Abs(h.edge.Sub(h.middle).Len() - f.ball/2) }
		likeliest := slices.MinFunc(holes, func(a, b floorHole) int { return cmp.Compare(offBall(a), offBall(b)) })
		holes = slices.DeleteFunc(holes, func(h floorHole) bool { // A shape's own holes have walls round them.
			itsOwn := f.wallsRound(h.edge)
			return itsOwn == nil || itsOwn[0] != round[0]
		})
		if len(holes) == 0 && f.isBent() { // Whichever is the goal, it is walled off.
			return ends{start: end{at: f.dip}, goal: end{at: likeliest.edge}}, true
		}
	}
	if f.claimsBall() && len(holes) == 0 && f.sound {
		holes = []floorHole{{f.dip, f.dip}}
	}
	if len(holes) != 1 {
		return ends{}, false
	}
	return ends{start: end{at: f.dip}, goal: end{at: holes[0].middle}, drop: true}, true
}

// marbleEndsAreAsClaimed reports whether the floor says nothing against the header's ends.
func (f *flatMaze) marbleEndsAreAsClaimed(holes []floorHole) bool {
	h := f.header
	isIn := func(p geom.XY, edge blocks.Edge) bool { return h.Locate(p) == h.Grid.Point(edge.Block) }
	startAgrees := f.isAsClaimed()
	if f.sunk {
		startAgrees = isIn(f.dip, h.Start)
	}
	goalAgrees := len(holes) == 0 || slices.ContainsFunc(holes, func(hole floorHole) bool { return isIn(hole.middle, h.Goal) })
	return startAgrees && goalAgrees
}

func (f *flatMaze) givenEnds() (e ends, err error) {
	if _, _, level := f.level(); !level {
		return e, errors.New("the maze lies tilted, so two numbers name no place in it; lay it flat")
	}
	if e.start, err = f.settle(f.point(f.Start)); err != nil {
		return e, err
	}
	if e.goal, err = f.settle(f.point(f.Goal)); err != nil {
		return e, err
	}
	if e.start == e.goal && *f.Start != *f.Goal {
		return e, fmt.Errorf("the start and the goal are both at the opening at %s mm; move one of them", f.at(e.start.at))
	}
	if f.ball > 0 && (f.sunk || f.isAsClaimed() && f.header.Ball > 0) {
		isHoleAtGoal := func(loop []geom.Segment) bool { return geom.Area(loop) < 0 && geom.Winding(loop, e.goal.at) != 0 }
		e.drop = f.claimsBall() && len(f.findHoles()) == 0 || slices.ContainsFunc(section.Loops(f.slab), isHoleAtGoal)
	}
	return e, nil
}

// settle takes a point outside the maze, or in a doorway, for the nearest opening that no wall hides from it.
func (f *flatMaze) settle(p geom.XY) (end, error) {
	sees := func(at geom.XY) bool { return !f.section.Touches(geom.Segment{A: p, B: at}, f.noise) }
	nearest, door := math.Inf(1), geom.Segment{}
	for _, g := range f.openings {
		if d := g.Distance(p); d < nearest && (sees(g.Middle()) || sees(g.Shifted(f.doorDepth()).Middle())) {
			nearest, door = d, g.Segment
		}
	}
	switch inside := f.section.Encloses(p); {
	case nearest <= f.doorDepth()/2, !inside && nearest <= 3*door.Length():
		return atDoor(door), nil
	case !inside && liesOn(p, f.ground):
		return end{}, fmt.Errorf("%s mm is on the floor, but no outer wall goes round it, "+
			"and the way round the outside is no route; give a point between the walls", f.at(p))
	case !inside:
		return end{}, fmt.Errorf("%s mm is outside the maze and near no opening; give a point in a corridor", f.at(p))
	case f.section.InWall(p):
		return end{}, fmt.Errorf("%s mm is inside a wall; give a point in a corridor", f.at(p))
	}
	return end{at: p}, nil
}
