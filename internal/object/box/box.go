// Package box is the puzzle box: a core with a maze round it, a lid, and perhaps sleeves between
// them. Package tube works out its sizes.
package box

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/difficulty"
	"github.com/mazegen/mazegen/internal/model/nest"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box/tube"
)

// Kind takes a maze that wraps round, or the sizes of a box.
var Kind = object.Kind{
	Name:   "box",
	Takes:  func(s object.Spec) bool { return s.Grid.Shape == blocks.Tube || s.Box != blocks.Box{} },
	Option: "box",
	Refuses: []string{
		"grid", "rows", "cols", "rings", "levels", "blind", "mask", "shape", "word", "inlay", "rooms", "ends", "unsolvable",
		"move-start", "move-goal", "toggle",
		"ball", "fit", "block-width", "wall-height", "floor-thickness",
		"two-color", "color-change", "live", "simple", "fast", "cut", "finish", "captive", "cover", "keyring",
	},
	Because:    "whose cavity gives the maze its grid and its sizes",
	Settle:     settle,
	New:        newBox,
	Draw:       draw,
	Sketch:     sketchUnrolled,
	Card:       "How to open the box",
	Unpictured: []string{"label", "side-label"},
	Judge:      Judge,
	Scripts:    scripts,
	WhyNoMaze:  whyNoMaze,
	Sample:     sample,
}

func sample(dice *rand.Rand) object.Spec {
	b := blocks.DefaultBox(float64(14+dice.IntN(10)), float64(24+dice.IntN(12)))
	b.Nubs = 1 + dice.IntN(3)
	b.Nest = []int{0, 0, 2, 3}[dice.IntN(4)]
	l, _ := tube.New(b, blocks.Grid{}) // All those sizes are in range.
	return object.Spec{Grid: l.Grid, Box: b}
}

func whyNoMaze(s object.Spec) string {
	if s.Box.Nest > 1 && tube.IsOnePart(s.Box) {
		return "one part of a nested box does not have all its mazes; give the file of the whole"
	}
	if s.Box.Part == blocks.Lid {
		return "the lid of a box has no maze; give the file of its core"
	}
	return ""
}

func settle(r object.Request) (object.Design, error) {
	base := cmp.Or(r.BaseBox, blocks.DefaultBox(0, 0))
	b := blocks.Box{
		Diameter:  cmp.Or(r.Box.Diameter, base.Diameter),
		Depth:     cmp.Or(r.Box.Depth, base.Depth),
		Nubs:      cmp.Or(r.Box.Nubs, base.Nubs),
		Clearance: cmp.Or(r.Box.Clearance, base.Clearance),
		Nest:      cmp.Or(r.Box.Nest, base.Nest),
		Wall:      cmp.Or(r.Sizes.WallThickness, base.Wall),
		Part:      r.Box.Part,
	}
	if base.Part == blocks.TestRings {
		b.Part = cmp.Or(b.Part, base.Part)
	}
	if tube.Mazes(b) == 1 {
		b.Nest = 0
	}
	suspects := []string{"box", "part", "nest", "nubs", "clearance", "wall-thickness"}
	if b.Diameter == 0 {
		err := errors.New("--nest, --nubs, --clearance and --part are for a box; add --box, such as --box 30x50")
		return object.Design{}, object.Refuse(err, suspects...)
	}
	var g blocks.Grid
	if r.Maze != nil {
		g = r.Maze.Grid()
	}
	l, err := tube.New(b, g)
	if err != nil {
		return object.Design{}, object.Refuse(err, suspects...)
	}

	d := object.Design{Spec: r.Spec}
	d.Grid, d.Box, d.Sizes, d.Wall = l.Grid, b, blocks.Sizes{}, tube.WallOf(b)
	hasMaze := tube.IsOnePart(b) && b.Part != blocks.Lid
	d.NeedsSeed = hasMaze && b.Nest > 1
	if hasMaze && r.Lettering.Text+r.Lettering.Side != "" {
		d.Warnings = []string{fmt.Sprintf("the label is on the lid, so the %s does not have it", b.Part)}
	}
	return d, nil
}

type box struct {
	layout *tube.Layout
	whole  *blocks.Maze
	mazes  []*blocks.Maze // from the core outward
	label  blocks.Lettering
}

func newBox(m *blocks.Maze, s object.Spec) (object.Object, error) {
	l, err := tube.New(s.Box, m.Grid())
	if err := cmp.Or(s.CheckFlatOnly("box"), err); err != nil {
		return nil, err
	}
	return box{l, m, nest.Split(m), s.Lettering}, nil
}

func (b box) Parts() (parts []object.Part) {
	l, shut := b.layout, b.shutPoses()
	labels := sync.OnceValues(func() (tube.Labels, error) { return l.Labels(b.label) })
	for _, i := range l.Written() {
		volumes := func() ([]tri.Mesh, error) {
			labels, err := labels()
			if err != nil {
				return nil, err
			}
			return []tri.Mesh{l.Mesh(b.mazes, i, labels)}, nil
		}
		c := l.Cups[i]
		parts = append(parts, object.Part{
			Name: string(c.Name), Volumes: volumes, OnBed: b.onBed(i), Assembled: shut[i], Radius: c.Grip + tube.Mark,
		})
	}
	return parts
}

func (b box) onBed(cup int) object.Pose {
	axis := b.layout.AxisOf(cup)
	return object.Pose{X: axis.X, Y: axis.Y}
}

func (b box) Header() object.Header {
	l := b.layout
	return object.Header{Text: func(digits int) string {
		text := fmt.Sprintf("mazegen/1 %v%dx%d %.*g/%.*g/%d/%.*g",
			l.Grid.Shape, l.Grid.LevelRows(), l.Grid.Cols, digits, l.Diameter, digits, l.Depth, l.Nubs, digits, l.Clearance)
		if l.Part != blocks.AllParts {
			text += " " + string(l.Part)
		}
		if l.Grid.Levels > 0 {
			text += fmt.Sprint(" nest=", l.Grid.Levels)
		}
		if wall := tube.WallOf(l.Box); wall != tube.UsualWall {
			text += fmt.Sprintf(" wall=%.*g", digits, wall)
		}
		return text
	}}
}

func (b box) Claims() object.Claims {
	want := b.layout.Box
	near := func(a, b float64) bool { return math.Abs(a-b) < 0.01 }
	return object.Claims{Shells: len(b.layout.Written()), Doors: true, CheckSizes: func(_ blocks.Sizes, got blocks.Box) error {
		if near(want.Diameter, got.Diameter) && near(want.Depth, got.Depth) && near(want.Clearance, got.Clearance) &&
			near(tube.WallOf(want), tube.WallOf(got)) && want.Nubs == got.Nubs && want.Part == got.Part && tube.Mazes(want) == tube.Mazes(got) {
			return nil
		}
		return fmt.Errorf("it is %s, and not %s", describe(got), describe(want))
	}}
}

func describe(b blocks.Box) string {
	what := "a box"
	if b.Part != blocks.AllParts {
		what = fmt.Sprintf("the part %q of a box", b.Part)
	}
	return fmt.Sprintf("%s of %vx%v mm with %s, walls of %v mm, %s and a clearance of %v mm", what, b.Diameter, b.Depth,
		phrase.Plural(tube.Mazes(b), "maze"), tube.WallOf(b), phrase.Plural(b.Nubs, "nub"), b.Clearance)
}

func (b box) Describe() string {
	return fmt.Sprintf("a box %s across when shut", phrase.Millimetres(2*(b.layout.Lid().Grip+tube.Rib)))
}

func (b box) Warnings() []string {
	const fewestBlocks = 16 // A smaller maze has no room for one.
	if b.whole.Grid().Len() < fewestBlocks || difficulty.Of(b.whole).Decoys > 0 || b.layout.Part == blocks.Lid || !b.layout.Closed() {
		return nil
	}
	const warning = "this box has no wrong turn of %d blocks or more, and so opens easily; try another seed, or the difficulty hard"
	return []string{fmt.Sprintf(warning, difficulty.DecoyDepth)}
}
