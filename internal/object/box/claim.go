package box

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/judge/twist"
	"github.com/mazegen/mazegen/internal/model/nest"
	"github.com/mazegen/mazegen/internal/object/box/tube"
)

// Judge finds boxes in a mesh, as cups that go one over another.
var Judge = judge.Kind{Read: readHeader, Guess: claim{}}

// A claim says which box a mesh is meant to be, or to be a part of. The zero value takes any box.
type claim struct {
	blocks.Box
	grid    blocks.Grid
	isApart bool // Each cup is one of its parts, and the others are on other plates.
}

func readHeader(text string, _ judge.Source) judge.Claim {
	const fixedWords = 3
	c := claim{Box: blocks.Box{Wall: tube.UsualWall}, grid: blocks.Grid{Shape: blocks.Tube}}
	_, err := fmt.Sscanf(text, "mazegen/1 tube%dx%d %g/%g/%d/%g",
		&c.grid.Rows, &c.grid.Cols, &c.Diameter, &c.Depth, &c.Nubs, &c.Clearance)
	if err != nil || c.grid.Validate() != nil {
		return nil
	}
	words := strings.Fields(text)
	for _, word := range words[min(fixedWords, len(words)):] {
		_, notNest := fmt.Sscanf(word, "nest=%1d", &c.Nest)
		_, notWall := fmt.Sscanf(word, "wall=%g", &c.Wall)
		if word == "apart" {
			c.isApart = true
		} else if notNest != nil && notWall != nil {
			c.Part = cmp.Or(c.Part, blocks.Part(word))
		}
	}
	c.grid = nest.Of(c.grid, c.Nest)
	return c
}

// A cup is a shell that may be a core, a sleeve or a lid.
type cup struct {
	judge.Part
	radius float64 // of its inside
}

// findCups returns the narrowest first.
func findCups(shells [][]tri.Triangle) (cups []cup) {
	for i, shell := range shells {
		if frame, radius, ok := twist.FindCup(shell); ok {
			cups = append(cups, cup{judge.Part{Shell: i, Frame: frame}, radius})
		}
	}
	slices.SortStableFunc(cups, func(a, b cup) int { return cmp.Compare(a.radius, b.radius) })
	return cups
}

func (c claim) Find(shells [][]tri.Triangle) (boxes []judge.Object, err error) {
	isOnePart := tube.IsOnePart(c.Box)
	if len(shells) < 2 && !isOnePart && !c.isApart {
		return nil, errNoBox
	}
	cups := findCups(shells)
	if len(cups) > 0 && (c.isApart || isOnePart && !mayCover(cups[0], cups[len(cups)-1])) {
		for _, alone := range cups {
			boxes = append(boxes, c.object([]cup{alone}))
		}
		return boxes, nil
	}
	for len(cups) > 0 {
		var set []cup
		set, cups = takeSet(cups)
		const mostParts = 4
		if len(set) >= 2 && len(set) <= mostParts && (c.Nest == 0 || len(set) == c.Nest+1) {
			boxes = append(boxes, c.object(set))
		}
	}
	if boxes == nil {
		return nil, errNoBox
	}
	return boxes, nil
}

var errNoBox = errors.New("the header is that of a box, but no core and lid were found in the mesh; check it as it was written")

// takeSet takes the narrowest cup, and then each next one that may go over the last.
func takeSet(cups []cup) (set, rest []cup) {
	set = []cup{cups[0]}
	for _, next := range cups[1:] {
		if mayCover(set[len(set)-1], next) {
			set = append(set, next)
		} else {
			rest = append(rest, next)
		}
	}
	return set, rest
}

func mayCover(inner, outer cup) bool {
	const leastStep, mostStep = 1, 12
	step := outer.radius - inner.radius
	return step >= leastStep && step <= mostStep
}

func (c claim) object(set []cup) (o judge.Object) {
	for _, one := range set {
		o.Parts = append(o.Parts, one.Part)
	}
	o.Judge = func(_ context.Context, parts [][]tri.Triangle, q judge.Question) judge.Verdict {
		if q.Ball > 0 {
			return judge.CannotTell(mend.LeaveOut(mend.Ball, errors.New("a box has no ball")))
		}
		var cups []twist.Cup
		for i, mesh := range parts {
			cups = append(cups, twist.Cup{Mesh: mesh, Radius: set[i].radius, Frame: set[i].Frame.Within(set[0].Frame)})
		}
		if len(cups) == 1 {
			return c.judgeAlone(cups[0], q.Maze)
		}
		return c.judge(cups)
	}
	return o
}

// judge adds to the measured box what only its header can tell.
func (c claim) judge(cups []twist.Cup) judge.Verdict {
	v := twist.Judge(cups, c.grid.Cols)
	switch measured := &v.Box; {
	case measured.Nubs == 0: // It was not measured.
	case c.Part == blocks.TestRings && measured.Part == blocks.TestRings:
		measured.Depth = c.Depth // Rings do not show the depth that they are for.
	case c.Part != blocks.TestRings && measured.Part == blocks.AllParts:
		measured.Part = c.Part
	}
	return v
}

// judgeAlone tries one part against the others that its header describes. They have the
// given maze, or else a groove that runs through every block.
func (c claim) judgeAlone(alone twist.Cup, m *blocks.Maze) judge.Verdict {
	whole := c.Box
	if !c.isApart {
		whole.Part = blocks.AllParts
	}
	l, err := tube.New(whole, c.grid)
	if err != nil {
		return judge.CannotTell(errNoBox)
	}
	isMadeUp := m == nil || m.Grid() != c.grid
	if isMadeUp {
		m = nest.Stack(slices.Repeat([]*blocks.Maze{everyBlock(nest.One(c.grid))}, tube.Mazes(whole)))
	}
	name := c.Part
	if c.isApart {
		off := func(c tube.Cup) float64 { return math.Abs(c.Inside - alone.Radius) }
		name = slices.MinFunc(l.Cups, func(a, b tube.Cup) int { return cmp.Compare(off(a), off(b)) }).Name
	}
	var cups []twist.Cup
	isFound := false
	for _, part := range tube.Meshes(l, m, tube.Labels{}) {
		mesh := tri.Joined([]tri.Part{part}).All()
		frame, radius, _ := twist.FindCup(mesh) // Every part of a box is one.
		made := twist.Cup{Mesh: frame.FromFile(mesh), Radius: radius, Frame: alone.Frame}
		if part.Name == string(name) {
			made, isFound = alone, math.Abs(alone.Radius-radius) < 1
		}
		cups = append(cups, made)
	}
	if !isFound {
		return judge.CannotTell(fmt.Errorf("the mesh is not the %s that its header describes; check it as it was written", name))
	}
	slices.SortFunc(cups, func(a, b twist.Cup) int { return cmp.Compare(a.Radius, b.Radius) })
	v := c.judge(cups)
	if isMadeUp && (name == blocks.Lid || c.Nest > 1) { // The maze is not all the file's.
		v.Maze = nil
	}
	switch {
	case c.Nest > 1:
		v.Assumes = "with the other parts that its header describes"
	case name == blocks.Lid:
		v.Assumes = "on any core of its size"
	default:
		v.Assumes = "with the lid that its header describes"
	}
	return v
}

// everyBlock returns a maze with one corridor, which goes round each row and then up.
func everyBlock(g blocks.Grid) *blocks.Maze {
	m, _ := blocks.New(g, nil) // the label's grid is valid
	at := blocks.Point{X: 1, Y: 1}
	for i := 1; i < g.Len(); i++ {
		side := blocks.Right
		if i%g.Cols == 0 {
			side = blocks.Up
		}
		m.SetWall(g.Index(at), side, false)
		at, _ = g.Across(at, side)
	}
	m.SetEnds(m.Start(), blocks.Edge{Block: g.Index(at), Side: blocks.Up})
	return m
}
