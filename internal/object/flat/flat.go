// Package flat is the plain maze: walls on a floor, on any grid that lies flat, perhaps for a ball.
package flat

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/sketch"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/internal/object"
)

// Kind takes any spec.
var Kind = object.Kind{
	Name:   "flat maze",
	Takes:  func(object.Spec) bool { return true },
	Settle: func(r object.Request) (object.Design, error) { return Settle(r, nil) },
	New: func(m *blocks.Maze, s object.Spec) (object.Object, error) {
		return New(m, s)
	},
	Draw:            Draw,
	Sketch:          sketch.Route,
	Unpictured:      []string{"wall-height", "floor-thickness"},
	Scripts:         scripts,
	FewestTriangles: FewestTriangles,
	Extent:          Extent,
	Sample:          Sample,
}

// Sample is a marble maze half the time.
func Sample(dice *rand.Rand) object.Spec {
	l := plan.Layout{Sizes: blocks.DefaultSizes()}
	l.Grid = blocks.Grid{Shape: blocks.Shapes()[dice.IntN(len(blocks.Shapes()))], Rows: 3 + dice.IntN(3), Cols: 4 + dice.IntN(3)}
	if l.Grid.Shape == blocks.Circle {
		l.Grid = blocks.Grid{Shape: blocks.Circle, Rows: 2 + dice.IntN(2)}
	}
	if dice.IntN(2) == 0 {
		l.Ball = float64(4 + dice.IntN(4))
		l.BlockWidth = l.WidthForBall()
	}
	return object.Spec{Grid: l.Grid, Sizes: l.Sizes}
}

// A Maze is the object. Its triangles are made as they are written.
type Maze struct {
	Plan *plan.Plan
	Spec object.Spec
}

// New leaves the extras and the label to the caller.
func New(m *blocks.Maze, s object.Spec) (Maze, error) {
	p, err := plan.New(m, cmp.Or(s.Sizes, blocks.DefaultSizes()))
	isSplit := s.Part != blocks.AllParts
	switch {
	case err != nil:
	case s.Lettering.Side != "":
		err = object.ErrSideLabel
	case isSplit && s.Part != blocks.Floor && s.Part != blocks.Walls:
		err = fmt.Errorf("a flat maze has no part %q; give floor or walls", s.Part)
	case p.FloorThickness == 0 && (s.TwoColor || s.ColorChange || isSplit):
		err = errors.New("two colours need a floor to be the other one; make the floor thickness more than 0")
	}
	return Maze{p, s}, err
}

func (f Maze) Parts() []object.Part {
	p := f.Plan
	mesh := func(part blocks.Part) tri.Mesh {
		switch part {
		case blocks.Floor:
			return solid.Of(p.Base())
		case blocks.Walls:
			return solid.Of(p.Walls())
		}
		return solid.Of(p)
	}
	return []object.Part{{
		Name:    "maze",
		Volumes: func() ([]tri.Mesh, error) { return f.Volumes(mesh), nil },
		Bounds: func() (low, high tri.Vec) {
			box := p.Bounds()
			return solid.At(box.Min, 0), solid.At(box.Max, p.Z[plan.Wall])
		},
	}}
}

// Volumes returns the part that is asked for, or the floor and the walls for two filaments.
func (f Maze) Volumes(mesh func(blocks.Part) tri.Mesh) []tri.Mesh {
	if f.Spec.TwoColor && f.Spec.Part == blocks.AllParts {
		return []tri.Mesh{mesh(blocks.Floor), mesh(blocks.Walls)}
	}
	return []tri.Mesh{mesh(f.Spec.Part)}
}

func (f Maze) Header() object.Header { return f.HeaderWith("") }

// HeaderWith has a word that makes further claims, unless that is "". The block width keeps
// more digits than the other sizes, because an error in it grows with every column.
func (f Maze) HeaderWith(claim string) object.Header {
	p, g, m := f.Plan, f.Plan.Grid, f.Plan.Maze
	size := strings.TrimSuffix(fmt.Sprintf("%v%dx%d", g.Shape, g.Rows, g.Cols), "x0")
	start, goal := g.Ends()
	shape, widthDigits := "", 9
	if o := m.Outline(); o != nil {
		start, goal = o.Start, o.Goal
		shape, widthDigits = strings.TrimSuffix("shape="+o.Name, "="), 6 // It has few columns.
		if f.Spec.Extras == (blocks.Extras{}) && f.Spec.Lettering.Text == "" {
			claim = "" // Its shape says as much.
		}
	} else if !m.Full() {
		shape = "shaped"
	}
	return object.Header{HasOrigin: true, Text: func(digits int) string {
		text := fmt.Sprintf("mazegen/1 %s %.*g/%.*g/%.*g/%.*g", strings.TrimPrefix(size, "square"),
			max(digits, widthDigits), p.BlockWidth, digits, p.WallThickness, digits, p.WallHeight, digits, p.FloorThickness)
		if p.Ball > 0 {
			text += fmt.Sprintf(" ball=%.*g", digits, p.Ball)
		}
		if m.Start() != start || m.Goal() != goal {
			text += fmt.Sprintf(" ends=%d.%d,%d.%d", m.Start().Block, m.Start().Side, m.Goal().Block, m.Goal().Side)
		}
		return strings.Join(strings.Fields(text+" "+shape+" "+claim+" "+string(f.Spec.Part)), " ")
	}}
}

func (f Maze) Claims() object.Claims {
	isShutAllRound := f.Plan.Ball > 0
	return object.Claims{CheckSizes: object.SameSizes(f.Plan.Sizes), Doors: !isShutAllRound}
}

// Describe takes a while for a large maze, since it works out the volume.
func (f Maze) Describe() string {
	size := f.Plan.Bounds().Size()
	return object.DescribeSolid([3]float64{size.X, size.Y, f.Plan.Z[plan.Wall]}, f.Plan.Volume())
}

func (f Maze) Warnings() (all []string) {
	warn := func(applies bool, format string, args ...any) {
		if applies {
			all = append(all, fmt.Sprintf(format, args...))
		}
	}
	s := f.Plan.Sizes
	corridor := s.BlockWidth - s.WallThickness
	warn(s.WallThickness < thinnestWall,
		"walls of %v mm are under 0.8 mm, two lines of a common nozzle, and may not print; 1.2 to 1.6 mm is usual", s.WallThickness)
	warn(s.FloorThickness > 0 && s.FloorThickness < 0.8,
		"a floor of %v mm is under 0.8 mm, and may tear or curl; 1.6 to 2 mm is usual", s.FloorThickness)
	warn(corridor < s.WallThickness,
		"corridors of %.4g mm are narrower than the walls of %v mm, and hard to follow; make the blocks wider or the walls thinner", corridor, s.WallThickness)
	warn(s.Ball > 0 && s.WallHeight <= s.Ball/2,
		"walls %v mm high do not reach the middle of a %v mm ball, which may hop them; make them higher", s.WallHeight, s.Ball)
	if s.FloorThickness == 0 {
		pieces := 0
		for loop := range f.Plan.Outlines() {
			if loop.Area() < 0 {
				pieces++
			}
		}
		warn(pieces > 1, "with no floor the walls are %d loose pieces; give a floor thickness of 2 mm to hold them", pieces)
	}
	return all
}

// atWallsMiddle raises a point of the plan to half the height of the walls.
func (f Maze) atWallsMiddle(at geom.XY) geom.XYZ {
	return at.At(f.Plan.FloorThickness + f.Plan.WallHeight/2)
}

func (f Maze) View(route []int) object.View {
	v := object.View{RouteWidth: (f.Plan.BlockWidth - f.Plan.WallThickness) / 4}
	if len(route) > 0 {
		for _, at := range f.Plan.Route(route) {
			v.Route = append(v.Route, f.atWallsMiddle(at))
		}
	}
	if p := f.Plan; p.Outline == nil && p.StartRoom() != nil {
		v.Ends = f.Cover(p.Ring(p.Free(p.Maze.Start().Block)))
	}
	return v
}

// Cover returns the corners of triangles that fill some marks, just under the floor's level.
func (f Maze) Cover(marks geom.Shape) (corners []geom.XYZ) {
	if f.Spec.Part == blocks.Walls {
		return nil
	}
	var lying solid.Triangles
	lying.Fill(marks, f.Plan.FloorThickness-f.Plan.MarkDepth()/4, true)
	for _, t := range lying {
		corners = append(corners, t.V[0].XYZ(), t.V[1].XYZ(), t.V[2].XYZ())
	}
	return corners
}

func (f Maze) Game() (object.Game, error) {
	p := f.Plan
	board := object.Board{Maze: p.Maze}
	if p.Ball == 0 {
		return object.Game{Control: object.Trace, Boards: []object.Board{board}}, nil
	}
	ballIn := func(end blocks.Edge) geom.XYZ {
		return p.Center(p.Grid.Point(end.Block)).At(p.FloorThickness + p.Ball/2)
	}
	board.Marble = &object.Marble{
		Walls: p.WallShape(), Radius: p.Ball / 2, Catch: p.Clearance() / 2,
		Start: ballIn(p.Maze.Start()), Goal: ballIn(p.Maze.Goal()),
	}
	return object.Game{Control: object.Tilt, Boards: []object.Board{board}}, nil
}

func (f Maze) Passages() (all []geom.XYZ) {
	p := f.Plan
	for e := range object.Openings(p.Maze) {
		if isShutDoor := p.Ball > 0 && slices.Contains(p.Maze.Gaps(), e); !isShutDoor {
			all = append(all, f.atWallsMiddle(p.Door(p.Grid.Point(e.Block), e.Side)))
		}
	}
	return all
}

// Draw gives a marble maze its closed outer wall, unless the ball would not fit.
func Draw(m *blocks.Maze, s object.Spec, route []int) (*object.Picture, error) {
	p, err := object.NewFlatPicture(m, s.Sizes)
	if err != nil {
		return nil, err
	}
	if ball := s.Sizes.Ball; ball > 0 && ball < p.Clearance() {
		p.Ball = ball
		p.Frame, p.Hole = p.Bounds(), p.Hollow(m.Goal().Block)
	}
	p.Entrance, p.Exit = p.DoorOf(m.Start()), p.DoorOf(m.Goal())
	if len(route) > 0 {
		p.Lines = [][]geom.XY{p.Route(route)}
	}
	return p.Picture, nil
}
