package mesh_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/text"
)

func TestSlicersTakeEveryGrid(t *testing.T) {
	corners, _, _ := text.Decode(strings.NewReader("o.#.\n.#.#\n#..*\n"))
	for name, m := range map[string]*blocks.Maze{
		"square":      mazetest.Carve(t, gen.Options{Grid: mazetest.Square(5, 6), Changes: gen.Changes{Rooms: 1}}),
		"hex":         mazetest.Carve(t, gen.Options{Grid: mazetest.Hex(5, 6)}),
		"circle":      mazetest.Carve(t, gen.Options{Grid: mazetest.Circle(3)}),
		"triangle":    mazetest.Carve(t, gen.Options{Grid: mazetest.Triangle(4, 7)}),
		"square mask": mazetest.Carve(t, mazetest.Masked(blocks.Square, mazetest.Ring...)),
		"hex mask":    mazetest.Carve(t, mazetest.Masked(blocks.Hex, mazetest.Ring...)),
		"text":        corners,
	} {
		marble := plan.Layout{Grid: m.Grid(), Sizes: blocks.Sizes{WallThickness: 1.6, WallHeight: 4, FloorThickness: 2, Ball: 5}}
		marble.BlockWidth = marble.WidthForBall()
		for kind, sizes := range map[string]blocks.Sizes{"plain": blocks.DefaultSizes(), "marble": marble.Sizes} {
			t.Run(name+"/"+kind, func(t *testing.T) {
				t.Parallel()
				o, volume := mesh.Options{Sizes: sizes}, mustPlan(t, m, sizes).Volume()
				path := mazetest.File(t, "maze.stl", encode(t, mesh.EncodeSTL, m, o))
				mazetest.Admesh(t, path, 1, volume)
				mazetest.OnePart(t, path, volume)
				mazetest.Slice(t, path)
				mazetest.OnePart(t, mazetest.File(t, "maze.3mf", encode(t, mesh.Encode3MF, m, o)), volume)
				o.ASCII = true
				mazetest.Admesh(t, mazetest.File(t, "ascii.stl", encode(t, mesh.EncodeSTL, m, o)), 1, volume)
			})
		}
	}
}

func TestTwoColorsChangeToolAboveTheFloor(t *testing.T) {
	path := mazetest.File(t, "maze.3mf", encode(t, mesh.Encode3MF, mazetest.Reference(t), mesh.Options{TwoColor: true}))
	gcode := mazetest.Slice(t, path, "--nozzle-diameter", "0.4,0.4", "--skirts", "0")
	var changes []string
	height := "0"
	for _, line := range regexp.MustCompile(`(?m)^(;Z:.*|T\d)$`).FindAllString(gcode, -1) {
		if z, ok := strings.CutPrefix(line, ";Z:"); ok {
			height = z
		} else {
			changes = append(changes, line+" at "+height)
		}
	}
	if got, want := strings.Join(changes, ", "), "T0 at 0, T1 at 2.2"; got != want || height != "8" {
		t.Errorf("%s up to %s mm, want %s up to 8", got, height, want)
	}
}
