package cube

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/object"
)

// Kind takes a maze with levels.
var Kind = object.Kind{
	Name:   "cube",
	Takes:  func(s object.Spec) bool { return s.Grid.Shape == blocks.Cube },
	Option: "levels",
	Refuses: []string{
		"grid", "rings", "mask", "shape", "word", "inlay", "rooms", "ends", "move-start", "move-goal", "toggle",
		"grow-to", "block-width", "wall-height", "part",
		"two-color", "color-change", "live", "simple", "fast", "cut", "finish", "captive", "cover", "keyring",
	},
	Because:    "which makes a marble cube",
	Settle:     settle,
	New:        newCube,
	Draw:       draw,
	Sketch:     sketch,
	Unpictured: []string{"label", "floor-thickness", "blind"},
	Judge:      Judge,
	Scripts:    scripts,
	Sample: func(dice *rand.Rand) object.Spec {
		return object.Spec{
			Grid:   blocks.CubeGrid(2+dice.IntN(2), 2+dice.IntN(2), 2+dice.IntN(2)),
			Sizes:  SizesFor(float64(4+dice.IntN(7)), 0, 0),
			Extras: blocks.Extras{Blind: dice.IntN(4) == 0},
		}
	},
}

type cube struct {
	layout *Layout
	maze   *blocks.Maze
	label  blocks.Lettering
}

func newCube(m *blocks.Maze, s object.Spec) (object.Object, error) {
	isBlind := s.Extras.Blind
	s.Extras.Blind = false
	if err := s.CheckFlatOnly("cube"); err != nil {
		return nil, err
	}
	if s.Lettering.Side != "" {
		return nil, object.ErrSideLabel
	}
	if start, goal := m.Grid().Ends(); !m.Full() || m.Start() != start || m.Goal() != goal || len(m.Gaps()) != 2 {
		return nil, errors.New("a cube has every block, and openings only at its usual ends; carve it again")
	}
	l, err := New(m.Grid(), s.Sizes, isBlind)
	return cube{l, m, s.Lettering}, err
}

func (c cube) Parts() []object.Part {
	return []object.Part{{Name: "cube", Volumes: func() ([]tri.Mesh, error) {
		engraving, err := c.layout.Engraving(c.label)
		if err != nil {
			return nil, err
		}
		return []tri.Mesh{c.layout.Mesh(c.maze, engraving)}, nil
	}}}
}

func (c cube) Header() object.Header {
	l, g := c.layout, c.layout.Grid
	return object.Header{Text: func(digits int) string {
		digits = min(digits, 9)
		return fmt.Sprintf("mazegen/1 cube%dx%dx%d %.*g/%.*g/%.*g",
			g.LevelRows(), g.Cols, g.Levels, digits, l.Ball, digits, l.WallThickness, digits, l.FloorThickness)
	}}
}

func (c cube) Claims() object.Claims {
	return object.Claims{CheckSizes: object.SameSizes(c.layout.Sizes), Shells: 1, Doors: true}
}

func (c cube) Describe() string {
	size := c.layout.Size()
	return "a cube of " + phrase.Millimetres(size.X, size.Y, size.Z)
}

func (cube) Warnings() []string { return nil }

func (c cube) View(route []int) object.View {
	l := c.layout
	v := object.View{RouteWidth: l.Width / 4}
	for level := 1; level <= l.Grid.Levels; level++ {
		v.Cuts = append(v.Cuts, l.Floor(level)+0.98*l.Eaves)
	}
	for _, b := range route {
		v.Route = append(v.Route, l.Centre(b))
	}
	return v
}

func (c cube) Game() (object.Game, error) {
	board := object.Board{Maze: c.maze, Center: c.layout.Centre, Toward: object.Straight, Corridor: c.layout.Ball}
	return object.Game{Control: object.Step, Boards: []object.Board{board}}, nil
}

func (c cube) Passages() (all []geom.XYZ) {
	l := c.layout
	for e := range object.Openings(c.maze) {
		reach := l.BlockWidth / 2
		if e.Side == blocks.Above {
			reach = min(l.Ridge, l.Top) - l.Width/2
		}
		all = append(all, l.Centre(e.Block).Add(object.Straight(e.Block, e.Side).Times(reach)))
	}
	return all
}
