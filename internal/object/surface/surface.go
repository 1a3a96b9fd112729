package surface

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/object"
)

// Kind takes a maze on a body.
var Kind = object.Kind{
	Name:   "surface",
	Takes:  func(s object.Spec) bool { return s.Grid.Shape == blocks.Surface },
	Option: "on",
	Refuses: []string{
		"grid", "rows", "cols", "rings", "levels", "blind", "box", "nest", "nubs", "clearance", "side-label", "part",
		"mask", "shape", "word", "inlay", "rooms", "ends", "move-start", "move-goal", "toggle", "grow-to",
		"ball", "fit", "wall-thickness", "floor-thickness",
		"two-color", "color-change", "live", "simple", "fast", "cut", "finish", "captive", "cover", "keyring",
	},
	Because:    "whose body gives the maze its grid and its ends",
	Settle:     settle,
	New:        newSurface,
	Draw:       draw,
	Sketch:     sketchRoute,
	Card:       "The way through the maze",
	Unpictured: []string{"label"},
	Scripts:    scripts,
	Judge:      Judge,
	Sample:     sample,
}

func sample(dice *rand.Rand) object.Spec {
	f := forms[dice.IntN(len(forms))]
	b, _ := bodyFor(object.Request{On: f.name, Size: f.least.Times(1.2 + 0.1*float64(dice.IntN(6)))}) // All those are in range.
	return object.Spec{Grid: b.Grid(), Sizes: b.Sizes()}
}

type surface struct {
	*Body
	maze  *blocks.Maze
	label blocks.Lettering
}

// bodyOf refuses a Body that another package has made.
func bodyOf(m *blocks.Maze) (*Body, error) {
	b, isOurs := m.Grid().Body.(*Body)
	if !isOurs {
		return nil, errors.New("the shape of this maze's body is not known; take its grid from mesh.SurfaceGrid")
	}
	return b, nil
}

func newSurface(m *blocks.Maze, s object.Spec) (object.Object, error) {
	b, err := bodyOf(m)
	if err := cmp.Or(err, s.CheckFlatOnly("surface")); err != nil {
		return nil, err
	}
	if s.Sizes != (blocks.Sizes{}) && s.Sizes != b.Sizes() {
		return nil, errors.New("a maze on a surface has the sizes of its body; leave them out")
	}
	hasOtherGaps := false
	for _, gap := range m.Gaps() {
		hasOtherGaps = hasOtherGaps || gap != b.start && gap != b.goal
	}
	if m.Start() != b.start || m.Goal() != b.goal || !m.Full() || hasOtherGaps {
		return nil, errors.New("a maze on a surface has every block, and the ends and doors of its body; carve it again")
	}
	return surface{b, m, s.Lettering}, b.checkLabel(s.Lettering)
}

func (b *Body) checkLabel(label blocks.Lettering) error {
	if label.Side != "" {
		return object.Refuse(object.ErrSideLabel, "side-label")
	}
	if label.Text != "" && (b.lathe == nil || !b.lathe.hasBase) {
		return object.Refuse(fmt.Errorf("this %s has no plain base for a label; leave that out, or use a cup or a vase", b.Name), "label")
	}
	return nil
}

func (s surface) Parts() []object.Part {
	return []object.Part{{Name: s.Name, Volumes: func() ([]tri.Mesh, error) {
		base, err := s.plateFor(s.label)
		if err != nil {
			return nil, err
		}
		return []tri.Mesh{s.mesh(s.maze, base)}, nil
	}}}
}

func (s surface) Header() object.Header {
	return object.Header{Text: func(int) string { return s.header() }}
}

func (p Plan) header() string {
	return fmt.Sprintf("mazegen/1 on %s %dx%d %s/%v", p.Name, p.Rows, p.Cols, sizeText(p.Size), p.Depth)
}

func (s surface) Claims() object.Claims {
	return object.Claims{CheckSizes: object.SameSizes(s.Sizes()), Shells: 1, Doors: true}
}

func (s surface) Describe() string { return fmt.Sprintf("a %s of %s mm", s.Name, sizeText(s.Size)) }

func (surface) Warnings() []string { return nil }

func (s surface) View(route []int) object.View {
	v := object.View{RouteWidth: (s.pitch - s.crest) / 3}
	for _, at := range s.along(route) {
		v.Route = append(v.Route, at.sunk(s.Depth/2))
	}
	return v
}

// along returns the middle of the groove for a path of blocks, with the door of each end that it has.
func (b *Body) along(path []int) (line []spot) {
	if len(path) == 0 {
		return nil
	}
	var sides []tileSide // by which each tile is left
	if path[0] == b.start.Block && b.start.Side != blocks.NoSide {
		in := b.beyond(b.fromBlocks(b.start))
		line = append(line, b.spokeOf(opposite(in))[3])
		sides = append(sides, in)
	}
	for i := 1; i < len(path); i++ {
		for k := range b.tiles[path[i-1]].corners {
			if side := (tileSide{int32(path[i-1]), int32(k)}); int(b.beyond(side).tile) == path[i] {
				sides = append(sides, side)
				break
			}
		}
	}
	last := int32(path[len(path)-1])
	if int(last) == b.goal.Block && b.goal.Side != blocks.NoSide {
		out := b.fromBlocks(b.goal)
		sides, last = append(sides, out, opposite(b.beyond(out))), none
	}
	for _, side := range sides {
		spoke := b.spokeOf(side)
		line = append(line, spoke[0], spoke[3])
	}
	if last != none {
		line = append(line, b.middleOf(last))
	}
	return line
}

// opposite is for a tile of four sides.
func opposite(s tileSide) tileSide { return tileSide{s.tile, (s.k + 2) % 4} }

func (b *Body) spokeOf(s tileSide) spoke { return b.spokeTo(s, new(b.ringsOf(s.tile))) }

func (s surface) Game() (object.Game, error) {
	board := object.Board{
		Maze:     s.maze,
		Corridor: s.pitch - s.crest,
		Center:   func(block int) geom.XYZ { return s.middleOf(int32(block)).at },
		Outward:  func(block int) geom.XYZ { return s.middleOf(int32(block)).down.Unit().Times(-1) },
		Toward: func(block int, side blocks.Side) geom.XYZ {
			spoke := s.spokeOf(s.fromBlocks(blocks.Edge{Block: block, Side: side}))
			return spoke[3].at.Sub(spoke[0].at).Unit()
		},
	}
	return object.Game{Control: object.Follow, Boards: []object.Board{board}}, nil
}

func (s surface) Passages() (all []geom.XYZ) {
	for e := range object.Openings(s.maze) {
		all = append(all, s.spokeOf(s.fromBlocks(e))[3].sunk(s.Depth/2))
	}
	return all
}
