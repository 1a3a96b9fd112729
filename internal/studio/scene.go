package studio

import (
	"bytes"
	"context"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/mazefile"
)

// A scene is what the 3D view needs beside the triangles. It is in the STL's millimetres.
type scene struct {
	Bed        recipe.Pair `json:"bed"` // zero if no size was chosen
	Route      []point     `json:"route"`
	RouteWidth float64     `json:"routeWidth"`
	Parts      []part      `json:"parts"` // if there are several, which stand side by side
	Cuts       []float64   `json:"cuts"`  // It can be cut open at these heights, one for each level.
	Marks      []point     `json:"marks"` // A barrier or a hole in the mesh is here.
	Ends       []point     `json:"ends"`  // The page inks these triangles, which cover the marks of the start and the goal.
	Label      *label      `json:"label"`
	FromSide   bool        `json:"fromSide"` // Its maze is not on top, so the view begins lower.
}

// A label is lettering on the last part, which the page inks since it is too shallow to see.
type label struct {
	Corners []point `json:"corners"` // three for each triangle
	Shown   part    `json:"shown"`   // The part stands so for it to be read.
}

type point [3]float64

// A part says where a piece of the STL is, and where it goes when the object is put together.
type part struct {
	X       float64 `json:"x"` // of its axis as it is printed
	Y       float64 `json:"y"`
	Radius  float64 `json:"radius"` // Nothing of it is farther from that.
	Flipped bool    `json:"flipped"`
	Z       float64 `json:"z"`
	Turn    float64 `json:"turn"` // radians, anticlockwise from above
}

func posed(p object.Part, pose object.Pose) part {
	return part{X: p.OnBed.X, Y: p.OnBed.Y, Radius: p.Radius, Flipped: pose.Flipped, Z: pose.Z, Turn: pose.Turn}
}

func isOnBody(m *blocks.Maze) bool { return m != nil && m.Grid().Body != nil }

func sceneOf(ctx context.Context, solid *recipe.Result, stl []byte, wanted *recipe.Recipe, route []int) *scene {
	o := solid.Object
	view := o.View(route)
	s := &scene{Bed: wanted.Fit, RouteWidth: view.RouteWidth, Cuts: view.Cuts, FromSide: isOnBody(solid.Maze)}
	for _, at := range view.Route {
		s.Route = append(s.Route, pointOf(at))
	}
	for _, corner := range view.Ends {
		s.Ends = append(s.Ends, pointOf(corner))
	}
	if !solid.Solvable {
		s.Marks = barrierIn(ctx, stl, wanted.On.Content)
	}
	parts := o.Parts()
	if view.Label != nil {
		s.Label = &label{Shown: posed(parts[len(parts)-1], view.Label.Shown)}
		for _, corner := range view.Label.Corners {
			s.Label.Corners = append(s.Label.Corners, pointOf(corner))
		}
	}
	if len(parts) > 1 {
		for _, p := range parts {
			s.Parts = append(s.Parts, posed(p, p.Assembled))
		}
	}
	return s
}

// barrierIn checks an STL in full, since the proof of a write does not say where its barrier is.
func barrierIn(ctx context.Context, stl, model []byte) []point {
	report, err := mazefile.Read(bytes.NewReader(stl), mazefile.ReadOptions{Model: model, Route: true, Context: ctx})
	if mark := markOf(report); err == nil && mark != nil {
		return []point{pointOf(*mark)}
	}
	return nil
}
