package toy

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/letters"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/shape"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/flat"
)

// Kind takes a flat maze that has extras, a label or a smooth outline.
var Kind = object.Kind{
	Name: "toy",
	Takes: func(s object.Spec) bool {
		return s.Extras != blocks.Extras{} || s.Lettering.Text != "" || s.Outline != nil
	},
	Settle: settle,
	New: func(m *blocks.Maze, s object.Spec) (object.Object, error) {
		plain, err := flat.New(m, s)
		if err == nil && plain.Plan.FloorThickness == 0 && s.Lettering.Text != "" {
			err = errNoFloor
		}
		return toy{plain}, err
	},
	Draw:            flat.Draw,
	Sketch:          flat.Kind.Sketch,
	Unpictured:      flat.Kind.Unpictured,
	FewestTriangles: flat.FewestTriangles,
	Extent:          flat.Extent,
	Sample:          sample,
}

func sample(dice *rand.Rand) object.Spec {
	s := flat.Sample(dice)
	if plan.Narrowest(s.Grid.Shape) > 0 && dice.IntN(2) == 0 {
		return sampleShape(s, dice)
	}
	s.Extras.Keyring = dice.IntN(2) == 0
	if s.Sizes.Ball == 0 || dice.IntN(3) == 0 {
		s.Lettering.Text = "Bo"
	}
	switch {
	case s.Sizes.Ball == 0:
	case s.Grid.Shape == blocks.Square:
		s.Extras.Captive = true
	default:
		s.Extras.Finish = []blocks.Finish{blocks.Hole, blocks.Cup}[dice.IntN(2)]
	}
	s.Sizes = Raised(s.Sizes, s.Extras)
	return s
}

// sampleShape bends a sample to a built-in shape, which sometimes has a label or a keyring.
func sampleShape(s object.Spec, dice *rand.Rand) object.Spec {
	named := shape.Named(shape.Names[dice.IntN(len(shape.Names))])
	laid, err := named.Lay(blocks.Grid{Shape: s.Grid.Shape, Cols: 8 + dice.IntN(4)})
	if err != nil { // It is still a toy.
		s.Lettering.Text = "Bo"
		return s
	}
	s.Grid, s.Outline = laid.Grid, laid.Outline
	if l := (plan.Layout{Grid: s.Grid, Sizes: s.Sizes, Outline: s.Outline}); l.Ball > 0 {
		s.Sizes.BlockWidth = max(l.WidthForBall(), blocks.DefaultSizes().BlockWidth)
	}
	s.Extras.Keyring = dice.IntN(4) == 0
	if dice.IntN(4) == 0 {
		s.Lettering.Text = "Bo"
	}
	return s
}

// A toy is played and pictured as its flat maze is.
type toy struct{ flat.Maze }

func (t toy) Parts() []object.Part {
	return []object.Part{{Name: "maze", Volumes: func() ([]tri.Mesh, error) {
		l, err := New(t.Plan, t.Spec.Extras, t.Spec.Lettering)
		if err != nil {
			return nil, err
		}
		return t.Volumes(l.Mesh), nil
	}}}
}

func (t toy) View(route []int) object.View {
	v := t.Maze.View(route)
	if l, err := New(t.Plan, t.Spec.Extras, blocks.Lettering{}); err == nil {
		v.Ends = t.Cover(l.Start)
		if l.Ball == 0 { // A hole or a cup is plain to see.
			v.Ends = append(v.Ends, t.Cover(l.Goal)...)
		}
	}
	return v
}

func (t toy) Header() object.Header {
	switch {
	case t.Plan.FloorThickness == 0:
		return t.HeaderWith("")
	case t.Spec.Extras.Captive:
		return t.HeaderWith("captive")
	case HasCup(t.Spec.Extras):
		return t.HeaderWith("cup")
	}
	return t.HeaderWith("toy")
}

func (t toy) Script(style object.Style) (object.Script, error) {
	e, label := t.Spec.Extras, t.Spec.Lettering
	switch {
	case e.Captive || e.Cover > 0:
		return object.Script{}, object.Refuse(errors.New("scad has no captive walls and no cover; give a finish, or write stl or 3mf"), "keyring")
	case label.Font != "" || strings.Contains(label.Text, `\n`) || strings.Contains(label.Text, "\n"):
		err := errors.New("OpenSCAD sets this label itself, as one line in its own font; write stl or 3mf for any other")
		return object.Script{}, object.Refuse(err, "font", "label")
	case label.Text != "":
		if _, err := letters.Line(label); err != nil { // OpenSCAD would leave out a letter that it lacks.
			return object.Script{}, object.Refuse(err, "label")
		}
	}
	if err := Validate(t.Plan.Layout, e); err != nil {
		return object.Script{}, err
	}
	return t.Maze.Script(style)
}

func (t toy) Describe() string { return t.Maze.Describe() + ", before its extras" }

func (t toy) Claims() object.Claims {
	claims := t.Maze.Claims()
	if !t.Spec.TwoColor && t.Plan.FloorThickness > 0 {
		claims.Shells = 1
	}
	return claims
}

func settle(r object.Request) (object.Design, error) {
	asked := r.Extras
	hasBall := cmp.Or(r.Sizes.Ball, r.Base.Ball) > 0
	switch { // Unless a finish is given, the ball is kept in.
	case asked.Finish != "":
	case asked.Cover > 0:
		r.Extras.Finish = blocks.Cup
	case asked.Keyring && hasBall && r.Grid.Shape == blocks.Square:
		r.Extras.Captive = true
	}
	e := extras{Request: r, areImplied: r.Extras != asked}
	if asked.Keyring && r.HasNoSize && r.Shape != nil {
		return settleShapedKeyring(r, e)
	} else if asked.Keyring && r.HasNoSize {
		return settleKeyring(r, e)
	}
	return settleWithPlate(r, e)
}

// settleWithPlate fits the maze with the least plate for its label, and then deepens that to suit
// the maze, as far as the bed allows. The text has no part in it, so that a set of names has one size.
func settleWithPlate(r object.Request, e extras) (object.Design, error) {
	d, err := flat.Settle(r, e)
	if err != nil || r.Lettering.Text == "" || d.Sizes == (blocks.Sizes{}) {
		return d, err
	}
	size := (&plan.Layout{Grid: d.Grid, Sizes: d.Sizes, Outline: d.Outline}).Extent()
	extra := min(size.X/6, size.Y/3, deepestPlate) - plate
	if hasTag(r.Extras, true, size.X) {
		extra = deepestTag - tag
		if d.Outline != nil { // Its loop adds to its length.
			extra = twoLineTag - tag
		}
	}
	if r.Bed != (geom.XY{}) {
		e.Outline = d.Outline
		extra = min(extra, r.Bed.Y-size.Y-e.Room(size.X).Y)
	}
	d.Lettering.ExtraDepth = max(0, math.Floor(10*extra)/10)
	return d, nil
}

// extras are the flat.Additions of a request.
type extras struct {
	object.Request
	areImplied bool // Some were not asked for in so many words.
}

func (e extras) Room(mazeWidth float64) geom.XY {
	if e.Outline != nil {
		return addsToShape(e.Extras, e.Lettering.Text != "", mazeWidth)
	}
	return Adds(e.Extras, e.Lettering.Text != "", e.Grid.Shape, mazeWidth)
}

// Adjust raises the walls and the floor, unless they were given.
func (e extras) Adjust(l plan.Layout) (plan.Layout, error) {
	if height := raised(l, e.Extras).WallHeight; e.Sizes.WallHeight == 0 && height > l.WallHeight {
		l.WallHeight = flat.InLayers(height)
	}
	floor := raised(l, e.Extras).FloorThickness // This depends on the height.
	if e.Sizes.FloorThickness == 0 && !e.NoFloor && floor > l.FloorThickness {
		l.FloorThickness = flat.InLayers(floor)
	}
	err := Validate(l, e.Extras)
	if l.FloorThickness == 0 && e.Lettering.Text != "" {
		err = errNoFloor
	}
	if err != nil && e.areImplied && !e.NoFloor {
		err = fmt.Errorf("%w, or let the ball out with --finish hole", err)
	}
	return l, object.Refuse(err, "press", "captive", "cover", "finish", "keyring", "label")
}
