package mesh_test

import (
	"bytes"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/mesh"
)

// verdict words a model's route, or the error.
func verdict(file []byte, o mesh.DecodeOptions) string {
	switch model, err := tryDecode(file, o); {
	case err != nil:
		return "unknown: " + err.Error()
	case model.Undecided != nil:
		return "not judged"
	case !solvable(model):
		return "no solution: " + model.Reason()
	}
	return "solvable"
}

func wantVerdict(t *testing.T, name string, file []byte, o mesh.DecodeOptions, want string) {
	t.Helper()
	if got := verdict(file, o); !regexp.MustCompile("^" + want).MatchString(got) {
		t.Errorf("%s: got %q, want %q", name, got, want)
	}
}

func with(s *stl.Solid, more ...[]stl.Triangle) *stl.Solid {
	joined := *s
	joined.Triangles = slices.Concat(append(more, s.Triangles)...)
	return &joined
}

// references returns the reference maze as it is, and with its route shut.
func references(t *testing.T, sizes blocks.Sizes) map[string]*stl.Solid {
	shut := mazetest.Reference(t)
	shut.SetWall(1, blocks.Right, true)
	return map[string]*stl.Solid{"solvable": solid(t, mazetest.Reference(t), mesh.Options{Sizes: sizes}), "no solution": solid(t, shut, mesh.Options{Sizes: sizes})}
}

var marbleSizes = blocks.Sizes{BlockWidth: 10, WallThickness: 1.6, WallHeight: 6, FloorThickness: 2, Ball: 5}

func TestWhatIsAddedOutsideChangesNoOpening(t *testing.T) {
	var letters []stl.Triangle
	for x := float32(2); x < 38; x += 2 {
		letters = slices.Concat(letters, box(x, -1.8, 3, x+1, -0.7, 7), box(-1.8, x/2+14, 3, -0.7, x/2+14.4, 7))
	}
	for want, s := range references(t, blocks.Sizes{}) {
		walls := references(t, blocks.Sizes{BlockWidth: 10, WallThickness: 1.6, WallHeight: 6})[want]
		for name, s := range map[string]*stl.Solid{
			"letters": with(s, letters), "a plate": with(s, box(-80, -60, -3, 90, 70, 0)), "a cube beside it": with(s, box(60, 0, 0, 70, 10, 10)),
			"a floor too small": with(walls, box(0.5, 0.5, -1, 39.5, 39.5, 0)),
		} {
			wantVerdict(t, name, bytesOf(s), mesh.DecodeOptions{}, want)
			wantVerdict(t, name+", no label", unlabelled(s), mesh.DecodeOptions{Ball: 8}, want)
		}
	}
}

func TestAnyWayUp(t *testing.T) {
	for _, sizes := range []blocks.Sizes{{}, marbleSizes} {
		for _, angle := range []float64{math.Pi / 2, math.Pi, -math.Pi / 2, 0.35} {
			for want, s := range references(t, sizes) {
				s.Rotate(stl.Vec3{}, stl.Vec3{1, 0, 0}, angle)
				wantVerdict(t, fmt.Sprint("turned by ", angle), bytesOf(s), mesh.DecodeOptions{}, want)
				s.Scale(1.5)
				wantVerdict(t, fmt.Sprint("scaled and turned by ", angle), bytesOf(s), mesh.DecodeOptions{}, want)
			}
		}
	}
	// Under a lid, a bar on the floor is also one that hangs from the ceiling.
	lidded := unlabelled(with(references(t, blocks.Sizes{})["solvable"], box(-0.8, -0.8, 8, 40.8, 40.8, 10), box(9.5, 0, 2, 10.5, 10, 3)))
	for up, want := range map[string]string{"": "unknown: .*the axis that points up", "z": "no solution: a bar 1 mm", "-z": "solvable"} {
		wantVerdict(t, "up "+up, lidded, mesh.DecodeOptions{Ball: 3, Up: up}, want)
	}
}

func TestLooseBlocksAreNoMaze(t *testing.T) {
	pile := &stl.Solid{Triangles: slices.Concat(box(0, 0, 0, 30, 9, 5), box(0, 9, 0, 4, 30, 5), box(45, 0, 0, 52, 30, 5))}
	wantVerdict(t, "alone", unlabelled(pile), mesh.DecodeOptions{}, "unknown: no maze")
	wantVerdict(t, "on a plate", unlabelled(with(pile, box(-9, -9, -1, 60, 40, 0))), mesh.DecodeOptions{}, "unknown: no maze")
}

func TestSoundnessAndRouteAreSeparate(t *testing.T) {
	for want, whole := range references(t, blocks.Sizes{}) {
		damaged := map[string]*stl.Solid{"doubled": with(whole, whole.Triangles), "two-sided": with(whole, whole.Triangles)}
		for i := range whole.Triangles {
			slices.Reverse(damaged["two-sided"].Triangles[i].Vertices[:])
			flipped, holed := with(whole), with(whole)
			slices.Reverse(flipped.Triangles[i].Vertices[:])
			holed.Triangles = slices.Delete(holed.Triangles, i, i+1)
			damaged[fmt.Sprint("flipped ", i)], damaged[fmt.Sprint("without ", i)] = flipped, holed
		}
		judged := 0
		for name, s := range damaged {
			file := unlabelled(s)
			if model := decode(t, file, mesh.DecodeOptions{}); model.Fault == "" {
				t.Errorf("%s is watertight", name)
			} else if model.Undecided == nil {
				judged++
				wantVerdict(t, name, file, mesh.DecodeOptions{}, want)
			}
		}
		if judged < len(damaged)*9/10 {
			t.Errorf("only %d of %d routes were judged", judged, len(damaged))
		}
	}
}

func TestTheBallMeetsEveryHeight(t *testing.T) {
	marble := references(t, marbleSizes)["solvable"]
	for want, extra := range map[string][]stl.Triangle{
		`no solution: a bar 0.2 mm above the floor .* at \((9.5|10.5), `: box(9.5, 0, 1, 10.5, 10, 2.2),
		"no solution: a ball of 5 mm is too tall for the 4.9 mm":         box(9.5, 0, 6.9, 10.5, 10, 7.5),
		"solvable":                                 box(9.5, 0, 7.1, 10.5, 10, 7.5),
		"no solution: .*too tall for the 3 mm":     box(-1, -1, 5, 41, 41, 6),
		`no solution: .*no hole .* \(35.0, 35.0\)`: box(30, 30, 0, 40, 40, 1),
		"no solution: .*no hole to drop":           box(34.8, 30, 0.5, 35.2, 40, 0.6),
		"solvable$":                                box(30, 30, 0, 33.5, 40, 1),
	} {
		wantVerdict(t, want, bytesOf(with(marble, extra)), mesh.DecodeOptions{}, want)
	}
}

// A wall with a slit beside the spoke looks whole to the tracer.
func TestAWallMustBeWholeToBeABarrier(t *testing.T) {
	open := references(t, blocks.Sizes{})["solvable"]
	wantVerdict(t, "a slit", bytesOf(with(open, box(19.2, 0.8, 2, 20.8, 8, 8))), mesh.DecodeOptions{}, "solvable")
	wantVerdict(t, "filled up", bytesOf(with(references(t, marbleSizes)["solvable"], box(-0.8, -0.8, 2, 40.8, 40.8, 8))), mesh.DecodeOptions{}, "(no solution|unknown)")
}

func TestARampIsNoBarrier(t *testing.T) {
	ramp := box(11, 0.8, 1, 19, 9.2, 8)
	for i := range ramp {
		for k, v := range ramp[i].Vertices {
			if v[0] == 11 && v[2] == 8 {
				ramp[i].Vertices[k][2] = 2
			}
		}
	}
	wantVerdict(t, "a ramp", bytesOf(with(references(t, blocks.Sizes{})["solvable"], ramp)), mesh.DecodeOptions{}, "unknown: neither")
}

func TestEachMazeOnAPlateGetsAVerdict(t *testing.T) {
	for _, sizes := range []blocks.Sizes{{}, marbleSizes} {
		for name, plate := range map[string][]stl.Triangle{"apart": nil, "joined": box(-5, -5, -1, 95, 50, 0)} {
			for want, second := range references(t, sizes) {
				if plate != nil && sizes.Ball > 0 {
					continue // the plate shuts the holes
				}
				second.Translate(stl.Vec3{47, 3, 0})
				model, _ := tryDecode(bytesOf(with(references(t, sizes)["solvable"], second.Triangles, plate)), mesh.DecodeOptions{})
				if len(model.Mazes) != 2 || model.Mazes[0].Outcome != judge.Solvable || model.Mazes[1].Place != "(67.0, 23.0)" || solvable(model) != (want == "solvable") {
					t.Errorf("%s, ball %v, %s: %+v", name, sizes.Ball, want, model)
				}
			}
		}
	}
}

func TestALargeMeshIsReadAgainIfItsLabelFails(t *testing.T) {
	s := solid(t, mazetest.Carve(t, gen.Options{Grid: mazetest.Square(220, 220)}), mesh.Options{})
	s.Translate(stl.Vec3{3, 4, 5})
	file := bytesOf(s)
	wantVerdict(t, "from a file", file, mesh.DecodeOptions{}, "solvable")
	if _, err := mesh.DecodeSTL(bytes.NewBuffer(file), mesh.DecodeOptions{}); !strings.Contains(fmt.Sprint(err), "250,000 from a pipe") {
		t.Errorf("from a pipe: %v", err)
	}
}

// onFloor returns the reference maze on a floor that is made of boxes from z = -2 to 0.
func onFloor(t *testing.T, floor ...[]stl.Triangle) *stl.Solid {
	return with(references(t, blocks.Sizes{BlockWidth: 10, WallThickness: 1.6, WallHeight: 6})["solvable"], floor...)
}

func TestAHoleMustBeWiderThanTheBallToBeABarrier(t *testing.T) {
	for width, want := range map[float32]string{2: "unknown: neither", 5: "unknown: neither", 7: "no solution: the floor is missing"} {
		s := onFloor(t, box(-1, -1, -2, 11, 41, 0), box(11+width, -1, -2, 41, 41, 0))
		wantVerdict(t, fmt.Sprint("a slot of ", width), unlabelled(s), mesh.DecodeOptions{Ball: 6}, want)
	}
}

func TestASlopedGrooveIsNoBarrier(t *testing.T) {
	s := references(t, blocks.Sizes{})["solvable"]
	for foot, side := range map[float32][]stl.Triangle{4.5: box(12, 0.5, 2, 18, 0.9, 5.6), 5.5: box(12, 9.1, 2, 18, 9.5, 5.6)} {
		for i := range side {
			for k, v := range side[i].Vertices {
				if v[2] == 2 && (v[1] == 0.9 || v[1] == 9.1) {
					side[i].Vertices[k][1] = foot
				}
			}
		}
		s = with(s, side)
	}
	for ball, want := range map[float64]string{2: "solvable", 6: "unknown: neither"} {
		wantVerdict(t, fmt.Sprint("a ball of ", ball), unlabelled(s), mesh.DecodeOptions{Ball: ball}, want)
	}
}

func TestAFloorOnTwoLevelsIsNotJudgedByOne(t *testing.T) {
	open, shut := references(t, blocks.Sizes{})["solvable"], references(t, blocks.Sizes{})["no solution"]
	stepped := onFloor(t, box(-1, -1, -2, 20, 41, 0.2), box(20, -1, -2, 41, 41, 0))
	wantVerdict(t, "a step", unlabelled(stepped), mesh.DecodeOptions{Ball: 6}, "(solvable|unknown)")
	open.Translate(stl.Vec3{0, 0, 12})
	wantVerdict(t, "two storeys", unlabelled(with(open, shut.Triangles, box(12, 12, 14, 18, 18, 20))), mesh.DecodeOptions{Up: "z"}, "unknown: walls stand on more than one floor")
}

func TestFeetAreNoSecondMaze(t *testing.T) {
	for want, s := range references(t, blocks.Sizes{}) {
		s = with(s, box(2, 2, -4, 8, 8, 0), box(32, 2, -4, 38, 8, 0), box(2, 32, -4, 8, 38, 0), box(32, 32, -4, 38, 38, 0))
		wantVerdict(t, "on its feet", unlabelled(s), mesh.DecodeOptions{}, want)
		s.Rotate(stl.Vec3{}, stl.Vec3{1, 0, 0}, math.Pi)
		wantVerdict(t, "on its back", unlabelled(s), mesh.DecodeOptions{}, want)
	}
}

func TestAPlateMayBeTurned(t *testing.T) {
	for want, second := range references(t, blocks.Sizes{}) {
		second.Translate(stl.Vec3{44, 3, 0})
		plate := with(references(t, blocks.Sizes{})["solvable"], second.Triangles)
		plate.Rotate(stl.Vec3{}, stl.Vec3{0, 0, 1}, 0.4)
		if model, _ := tryDecode(unlabelled(plate), mesh.DecodeOptions{}); model == nil || len(model.Mazes) != 2 || solvable(model) != (want == "solvable") {
			t.Errorf("%s: %+v", want, model)
		}
	}
}

func TestATallMazeIsJudgedAsItStands(t *testing.T) {
	for name, c := range map[string]struct {
		gen.Options
		blocks.Sizes
	}{
		"shaped":   {mazetest.Masked(blocks.Hex, ".####", "#####", "##.##", "####."), blocks.Sizes{BlockWidth: 2, WallThickness: 0.2, WallHeight: 900, FloorThickness: 500, Ball: 0.9}},
		"one row":  {gen.Options{Grid: mazetest.Square(1, 3)}, blocks.Sizes{BlockWidth: 5000, WallThickness: 100, WallHeight: 900, FloorThickness: 208, Ball: 2500}},
		"one ring": {gen.Options{Grid: mazetest.Circle(1)}, blocks.Sizes{BlockWidth: 250, WallThickness: 1.6, WallHeight: 160, FloorThickness: 500, Ball: 210}},
	} {
		wantVerdict(t, name, bytesOf(solid(t, mazetest.Carve(t, c.Options), mesh.Options{Sizes: c.Sizes})), mesh.DecodeOptions{}, "solvable")
	}
}

func TestAMarbleMazeWithoutItsEndsSaysWhatWasSought(t *testing.T) {
	closed := mazetest.Reference(t)
	closed.SetEnds(blocks.Edge{Side: blocks.NoSide}, blocks.Edge{Block: 15, Side: blocks.NoSide})
	wantVerdict(t, "a level floor", unlabelled(solid(t, closed, mesh.Options{})), mesh.DecodeOptions{Ball: 5}, "unknown: .*are none, nor a start sunk")
}

func TestAFinelyDividedMeshIsJudged(t *testing.T) {
	s := references(t, blocks.Sizes{})["solvable"]
	for range 5 {
		var finer []stl.Triangle
		for _, f := range s.Triangles {
			var middles [3]stl.Vec3
			for i, v := range f.Vertices {
				w := f.Vertices[(i+1)%3]
				middles[i] = stl.Vec3{(v[0] + w[0]) / 2, (v[1] + w[1]) / 2, (v[2] + w[2]) / 2}
			}
			for i, v := range f.Vertices {
				finer = append(finer, stl.Triangle{Vertices: [3]stl.Vec3{v, middles[i], middles[(i+2)%3]}})
			}
			finer = append(finer, stl.Triangle{Vertices: middles})
		}
		s.Triangles = finer
	}
	wantVerdict(t, "a wide ball", unlabelled(s), mesh.DecodeOptions{Ball: 8.6}, "no solution: .*too wide for the gap of 8.40")
}

func TestVeryThickAndVeryThinWalls(t *testing.T) {
	for _, c := range []struct {
		grid         blocks.Grid
		walls, floor float64
		label        bool
	}{
		{mazetest.Square(10, 10), 9, 2, false}, {mazetest.Hex(10, 10), 9, 2, false}, {mazetest.Triangle(3, 8), 9, 2, false},
		{mazetest.Circle(1), 0.02, 0, true}, {mazetest.Circle(10), 0.02, 2, true},
	} {
		m := mazetest.Carve(t, gen.Options{Grid: c.grid, Seed: 145})
		var file bytes.Buffer
		mesh.EncodeSTL(&file, m, mesh.Options{Sizes: blocks.Sizes{BlockWidth: 10, WallThickness: c.walls, WallHeight: 6, FloorThickness: c.floor}})
		if !c.label {
			file.Bytes()[0] = 'x'
		}
		if model, err := mesh.DecodeSTL(&file, mesh.DecodeOptions{}); err != nil || model.Reason() != "" {
			t.Errorf("%v with walls of %v mm: %+v, %v", c.grid, c.walls, model, err)
		}
	}
}

func TestATowerIsNotJudgedFromItsSide(t *testing.T) {
	var file bytes.Buffer
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Hex(3, 3), Seed: 772, Algorithm: gen.Kruskal})
	mesh.EncodeSTL(&file, m, mesh.Options{Sizes: blocks.Sizes{BlockWidth: 0.05, WallThickness: 0.008, WallHeight: 6, FloorThickness: 2}})
	file.Bytes()[0] = 'x'
	if model, err := mesh.DecodeSTL(&file, mesh.DecodeOptions{}); !strings.Contains(fmt.Sprint(err), "give the axis that points up") {
		t.Errorf("%+v, %v", model, err)
	}
}
