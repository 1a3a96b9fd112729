package studio

import (
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/nest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/internal/object/cube"
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/solve"
)

// A scene is what the 3D view needs beside the triangles. It is in the STL's millimetres.
type scene struct {
	Bed        recipe.Pair `json:"bed"` // This is zero if no size was chosen.
	Route      []point     `json:"route"`
	RouteWidth float64     `json:"routeWidth"`
	Box        *boxScene   `json:"box"`
	Cuts       []float64   `json:"cuts"`  // A cube can be cut open at these heights, one for each level.
	Marks      []point     `json:"marks"` // A barrier or a hole in the mesh is here.
}

type point [3]float64

// A boxScene says how the parts of a box go together. They stand side by side along x.
type boxScene struct {
	Parts []boxPart `json:"parts"`
}

type boxPart struct {
	X       float64 `json:"x"`       // Its axis is here as it is printed.
	Radius  float64 `json:"radius"`  // Nothing of it is farther from that.
	Flipped bool    `json:"flipped"` // It goes on upside down.
	Z       float64 `json:"z"`       // Its closed end is this high in the shut box.
	Turn    float64 `json:"turn"`    // It is then turned by so many radians, anticlockwise from above.
}

func sceneOf(result *recipe.Result, bed recipe.Pair, route []int) *scene {
	s := &scene{Bed: bed}
	if result.Design.Kind == object.Box {
		s.addBox(result)
		return s
	}
	if result.Design.Kind == object.Cube {
		s.addCube(result, route)
		return s
	}
	p, _ := plan.New(result.Maze, result.Design.Sizes) // The maze has been built.
	s.RouteWidth = (p.BlockWidth - p.WallThickness) / 4
	if len(route) > 0 {
		for _, at := range p.Route(route) {
			s.Route = append(s.Route, point{at.X, at.Y, p.FloorThickness + p.WallHeight/2})
		}
	}
	return s
}

func (s *scene) addBox(result *recipe.Result) {
	l, _ := tube.New(result.Design.Box, result.Maze.Grid()) // The box has been built.
	mazes := nest.Split(result.Maze)
	if !tube.IsOnePart(l.Box) || l.Part == blocks.Core {
		s.RouteWidth = 1
		s.Route = grooveRoute(l, mazes[0], solve.Maze(mazes[0], solve.BFS).Path)
	}
	if !tube.IsOnePart(l.Box) {
		s.Box = &boxScene{Parts: shutParts(l, mazes)}
	}
}

// shutParts puts each part on from the other end than the one before, with a nub in that one's start.
func shutParts(l *tube.Layout, mazes []*blocks.Maze) []boxPart {
	var parts []boxPart
	z, turn, lowest, up := 0.0, 0.0, 0.0, 1.0
	for i, c := range l.Cups {
		if i > 0 {
			z += up * (l.Cups[i-1].Foot + c.Height)
			up = -up
		}
		turn -= up * nubsBehind(l, mazes, i)
		parts = append(parts, boxPart{X: c.X, Radius: c.Grip + tube.Mark, Flipped: up < 0, Z: z, Turn: turn})
		lowest = min(lowest, z)
	}
	for i := range parts {
		parts[i].Z -= lowest
	}
	return parts
}

// nubsBehind returns how far round from its start a part has its nubs, in radians.
// A sleeve has them behind its exit.
func nubsBehind(l *tube.Layout, mazes []*blocks.Maze, part int) float64 {
	if c := l.Cups[part]; !c.HasNubs() || !c.HasMaze() {
		return 0
	}
	return 2 * math.Pi * float64(mazes[part].Goal().Block%l.Grid.Cols) / float64(l.Columns())
}

// grooveRoute follows the first nub round the core, in steps short enough to stay in the groove.
func grooveRoute(l *tube.Layout, m *blocks.Maze, route []int) (points []point) {
	const stepsPerMove = 3
	column, z := 0.0, l.Row(l.Cups[0], 1)
	add := func() {
		at := geom.Polar(l.Cups[0].Floor+1, 2*math.Pi*column/float64(l.Columns()))
		points = append(points, point{at.X, at.Y, z})
	}
	add()
	steps := map[blocks.Side]geom.XY{blocks.Right: {X: 1}, blocks.Left: {X: -1}, blocks.Up: {Y: l.Pitch}, blocks.Down: {Y: -l.Pitch}}
	for _, side := range append(tube.Sides(m, route), blocks.Up) {
		for range stepsPerMove {
			column += steps[side].X / stepsPerMove
			z += steps[side].Y / stepsPerMove
			add()
		}
	}
	return points
}

func (s *scene) addCube(result *recipe.Result, route []int) {
	l, _ := cube.New(result.Maze.Grid(), result.Design.Sizes, false) // The cube has been built.
	for level := 1; level <= l.Grid.Levels; level++ {
		s.Cuts = append(s.Cuts, l.Floor(level)+0.98*l.Eaves)
	}
	s.RouteWidth = l.Width / 4
	for _, b := range route {
		s.Route = append(s.Route, pointOf(l.Centre(b)))
	}
}
