// Package toy works out a flat maze with extras, such as a label or a cover.
//
// It describes the floor, the walls and the letters by their outlines, and sees to it that no
// two outlines touch. The mesh can then be made by raising and filling them, with no CSG.
package toy

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// The fixed sizes, in millimetres.
const (
	rim      = 0.6 // of the floor round the walls
	play     = 0.2 // between a cover and its frame
	frame    = 1.2
	underCup = 0.8
)

// A toy is held in memory and judged by its geometry, so it must stay under the 5,000,000
// triangles that the judge holds. Blocks that are not square have more corners.
const maxBlocks, maxOtherBlocks = 250_000, 100_000

// A Layout is a toy worked out.
type Layout struct {
	*plan.Plan
	blocks.Extras

	Floor   geom.Shape
	Outside geom.Shape // the faces of a marble maze that no ball meets
	Inside  geom.Shape // all other faces of the walls
	Flared  geom.Shape // Inside at the top of a captive maze
	Feet    geom.Shape // the point of Inside under each one of Flared; neighbours may share theirs
	Sheet   geom.Shape // the room for a cover
	Letters geom.Shape
	Start   geom.Shape // a sunk ring
	Goal    geom.Shape // a hole, a cup or a sunk spot

	// Heights. GoalZ is 0 for a hole.
	GoalZ, LetterZ, FlareFrom, FlareTo float64
}

// HasCup reports whether the ball stays at the goal.
func HasCup(e blocks.Extras) bool { return e.Finish == blocks.Cup || e.Captive }

// margin is how far the floor reaches beyond the usual outer wall.
func margin(e blocks.Extras) float64 {
	if e.Cover > 0 {
		return play + frame + rim
	}
	return rim
}

// Raised returns sizes with the floor and the walls raised as far as the extras need.
func Raised(s blocks.Sizes, e blocks.Extras) blocks.Sizes { return raised(plan.Layout{Sizes: s}, e) }

func raised(l plan.Layout, e blocks.Extras) blocks.Sizes {
	s := l.Sizes
	if e.Captive {
		s.WallHeight = max(s.WallHeight, newFlare(l).height)
	} else if e.Cover > 0 {
		s.WallHeight = max(s.WallHeight, s.Ball+max(0.6, 0.08*s.Ball))
	}
	if HasCup(e) {
		s.FloorThickness = max(s.FloorThickness, max(s.Ball/4, 0.45+0.11*s.WallHeight)+underCup)
	}
	return s
}

// cupDepth is deeper than a floor may sag, so that the judge sees it.
func cupDepth(s blocks.Sizes) float64 {
	return max(s.Ball/4, min(0.3*s.FloorThickness, 0.45+0.11*s.WallHeight))
}

var errNoFloor = errors.New("extras need a floor; make the floor thickness more than 0")

// Validate reports whether extras suit a grid and its sizes.
func Validate(l plan.Layout, e blocks.Extras) error {
	switch {
	case l.Grid.Len() > maxBlocks:
		return fmt.Errorf("a maze with extras has at most 250,000 blocks, and this has %d; use fewer or larger ones", l.Grid.Len())
	case l.Grid.Len() > maxOtherBlocks && l.Grid.Shape != blocks.Square:
		return fmt.Errorf("a %v maze with extras has at most 100,000 blocks, and this has %d; use fewer or larger ones", l.Grid.Shape, l.Grid.Len())
	case e.Blind:
		return errors.New("only a cube can be blind; leave that out")
	case e.Finish != "" && e.Finish != blocks.Hole && e.Finish != blocks.Cup:
		return fmt.Errorf("%q is not a finish; give hole or cup", e.Finish)
	case !(e.Cover >= 0 && e.Cover <= 20):
		return fmt.Errorf("a cover cannot be %v mm thick; give up to 20", e.Cover)
	case l.FloorThickness == 0 && e != blocks.Extras{}:
		return errNoFloor
	}
	return cmp.Or(validateBall(l, e), validateCaptive(l, e), validateHeights(l, e))
}

func validateBall(l plan.Layout, e blocks.Extras) error {
	needsBall := e.Finish != "" || e.Captive || e.Cover > 0
	switch {
	case needsBall && l.Ball == 0:
		return errors.New("a finish, a cover and captive walls are for a marble maze; add a ball, such as one of 12 mm")
	case l.Ball > 0 && (l.Ball < 2 || l.Clearance() < l.Ball+0.5):
		return fmt.Errorf("extras need a ball of 2 mm or more, with 0.5 mm to spare in a corridor; this has %v in %.2f mm", l.Ball, l.Clearance())
	}
	return nil
}

func validateCaptive(l plan.Layout, e blocks.Extras) error {
	corridor := l.Clearance()
	switch {
	case !e.Captive && e.Press != 0:
		return errors.New("only a captive maze has a ball pressed in; leave that out")
	case !e.Captive:
	case e.Press != 0 && !(e.Press >= 0.05 && e.Press <= l.Ball/5):
		return fmt.Errorf("a ball of %v mm cannot be pressed through a hole %v mm narrower; give 0.05 to %.2g", l.Ball, e.Press, l.Ball/5)
	case e.Cover > 0 || e.Finish == blocks.Hole:
		return errors.New("captive walls keep the ball in, so they go with neither a cover nor a hole; leave that out")
	case l.Grid.Shape != blocks.Square:
		return fmt.Errorf("captive walls are only for the square grid; give a %v maze a cover instead", l.Grid.Shape)
	case corridor > 2*l.Ball:
		return fmt.Errorf("corridors of %.2f mm are too wide to close over a ball of %v mm; use more blocks, or a block width of %v mm", corridor, l.Ball, l.WidthForBall())
	}
	return nil
}

func validateHeights(l plan.Layout, e blocks.Extras) error {
	const rounding = 1e-9
	need := raised(l, e)
	switch {
	case l.WallHeight < need.WallHeight-rounding:
		return fmt.Errorf("walls %v mm high leave no room for the ball beneath; make them %v mm or more", l.WallHeight, math.Ceil(10*need.WallHeight)/10)
	case HasCup(e) && l.FloorThickness < cupDepth(l.Sizes)+underCup-rounding:
		return fmt.Errorf("a floor of %v mm is too thin for a cup; make it %v mm or more", l.FloorThickness, math.Ceil(10*need.FloorThickness)/10)
	}
	return nil
}

// New lays out the toy of a plan.
func New(p *plan.Plan, e blocks.Extras, label blocks.Lettering) (*Layout, error) {
	if err := Validate(p.Layout, e); err != nil {
		return nil, err
	}
	if !(label.ExtraDepth >= 0 && label.ExtraDepth <= 1000) {
		return nil, fmt.Errorf("a label's plate cannot be %v mm deeper; give 0 to 1,000", label.ExtraDepth)
	}
	if least := 2*margin(e) + 0.5; p.Outline == nil && !p.Maze.Full() && p.Clearance() < least {
		return nil, fmt.Errorf("the floor's rim would fill the gaps in this shape; make its corridors %.1f mm or more", least)
	}
	l := &Layout{Plan: p, Extras: e, Inside: p.WallShape()}
	silhouette := p.Silhouette().WallShape()
	edge, holes := silhouette.Split()
	if len(edge) != 1 {
		return nil, fmt.Errorf("this maze is in %d separate pieces; join them, or leave out the extras", len(edge))
	}
	if p.Ball > 0 {
		l.Outside = silhouette
		within := silhouette
		if p.Outline != nil { // Its silhouette and its walls are rounded apart, and differ by a hair.
			within = p.Edge()
		}
		l.Inside = slices.DeleteFunc(l.Inside, func(loop geom.Polygon) bool {
			face := geom.Segment{A: loop[0], B: loop[1]}
			return !within.Contains(face.Shifted(0.01).Middle())
		})
		if e.Captive {
			l.addFlares()
		}
	}
	if p.FloorThickness > 0 {
		l.addEnds()
	}
	if e.Cover > 0 {
		l.Sheet, _ = outline.Grow(edge, play).Split()
		edge, _ = outline.Grow(edge, play+frame).Split()
		l.Outside = slices.Concat(edge, holes)
	}
	edge, holes = outline.Grow(edge, rim), outline.Grow(holes.Reversed(), -rim).Reversed()
	if p.Outline != nil {
		return l, l.addShapedFloor(edge, holes, label)
	}
	return l, l.addFloor(edge, holes, label)
}

// free keeps clear of a tunnel's sides, which are nearer than those of its room.
func (l *Layout) free(block int) (centre geom.XY, radius float64) {
	centre, radius = l.Free(block)
	if l.Outline != nil && l.Captive {
		radius = math.Inf(1)
		for _, side := range l.Inside.Segments() {
			radius = min(radius, side.Distance(centre))
		}
	}
	return centre, radius
}

func (l *Layout) addEnds() {
	start, goal := l.Maze.Start().Block, l.Maze.Goal().Block
	if start != goal {
		l.Start = l.Ring(l.free(start))
	}
	centre, free := l.free(goal)
	if l.Ball == 0 {
		l.Goal, l.GoalZ = plan.Spot(centre, free), l.FloorThickness-l.MarkDepth()
		return
	}
	l.Goal = geom.Shape{geom.Disc(centre, min(l.Ball/2+0.4, free-0.1))}
	if HasCup(l.Extras) {
		l.GoalZ = l.FloorThickness - cupDepth(l.Sizes)
	}
}
