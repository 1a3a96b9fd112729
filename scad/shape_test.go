package scad_test

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/shape"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/scad"
	"github.com/mazegen/mazegen/solve"
)

func carveShape(t testing.TB, s *shape.Shape, g blocks.Grid) *blocks.Maze {
	t.Helper()
	laid, err := s.Lay(g)
	mazetest.Must(t, err)
	m := mazetest.Carve(t, gen.Options{Grid: laid.Grid, Mask: laid.Inside, Seed: 1})
	for _, gap := range m.Gaps() {
		m.SetWall(gap.Block, gap.Side, true)
	}
	m.SetEnds(laid.Start, laid.Goal)
	m.SetOutline(laid.Outline)
	return m
}

// washer has a hole and no name, as a picture may.
func washer() *shape.Shape {
	return &shape.Shape{Loops: geom.Shape{geom.Disc(geom.XY{}, 10), geom.Disc(geom.XY{X: 1}, 3).Reversed()}}
}

func TestAShapeIsReadBackFromItsOwnData(t *testing.T) {
	shapes := []*shape.Shape{washer()}
	for _, name := range shape.Names {
		shapes = append(shapes, shape.Named(name))
	}
	dice := rand.New(rand.NewPCG(1, 2))
	for i := range mazetest.Cases(2 * len(shapes)) {
		s, g := shapes[i%len(shapes)], blocks.Grid{Shape: []blocks.Shape{blocks.Square, blocks.Hex}[dice.IntN(2)], Cols: 8 + dice.IntN(13)}
		t.Run(fmt.Sprint(s.Name, g.Shape, g.Cols), func(t *testing.T) {
			m := carveShape(t, s, g)
			read := decode(t, encode(t, m, scad.Options{})).Maze
			mazetest.Same(t, m, read)
			if read.Outline().Name != s.Name {
				t.Errorf("the shape is called %q", read.Outline().Name)
			}
			for b, want := range m.Outline().Rooms {
				got := read.Outline().Rooms[b]
				off := got.Center.Sub(want.Center).Len()
				for side, line := range want.Sides {
					for _, at := range line {
						off = max(off, geom.Line(got.Sides[side]).Nearness(geom.Segment{A: at, B: at}))
					}
				}
				if off > 0.005 {
					t.Fatalf("block %v is off by %v", m.Grid().Point(b), off)
				}
			}
		})
	}
}

// fourRooms is a square of 2 by 2 blocks, with one corner cut off, under a name that lays another outline.
func fourRooms(t testing.TB) string {
	file := encode(t, carveShape(t, shape.Named("heart"), blocks.Grid{Cols: 8}), scad.Options{})
	return set(file, "maze_rows = 2", "maze_columns = 2", "maze_start = [1, 1, LEFT]", "maze_goal = [2, 2, RIGHT]",
		"maze_blocks = [[1,2,3], [2,2,1], [1,1,0], [2,1,2]]",
		"shape_outline = [[1,2,1, 1,2, 0.2,2, 0,1.8, 0,1], [2,2,0, 2,1, 2,2, 1,2], [1,1,3, 0,1, 0,0, 1,0], [2,1,4, 1,0, 2,0, 2,1]]",
		"shape_doors = [[2,2,0, 0,1], [1,1,3, 0,1]]",
		"shape_corners = [[1,1,1, 1.05,1]]",
		"shape_centers = [[1,2, 0.5,1.5], [2,2, 1.5,1.5], [1,1, 0.5,0.5], [2,1, 1.5,0.5]]")
}

func TestAnUnsoundShapeIsRefused(t *testing.T) {
	file := fourRooms(t)
	if got := decode(t, file).Maze.Outline().Rooms; got[0].Sides[blocks.Up][0] != (geom.XY{X: 1.05, Y: 1}) {
		t.Fatalf("the moved corner was not read: %v", got[0])
	}
	// At the tip of a slit the outline may run back along an inner wall, and a last digit beyond it.
	decode(t, strings.Replace(file, "[2,2,0, 2,1, 2,2", "[2,2,0, 2,1, 1.97,0.999, 2,1.2, 2,2", 1))
	for _, c := range []struct{ old, edited, want string }{
		{"1.05,1]", "2.5,1.2]", "walls cross"},
		{"0.2,2, 0,1.8", "0,1.8, 0.2,2", "walls cross"},
		{"1.05,1]", "1.4,1]", "is pinched"},
		{"0.2,2, 0,1.8", "0.6,1.6", "is pinched"},
		{"[1,2, 0.5,1.5]", "[1,2, 0.5,0.5]", "is pinched"},
		{"0,0, 1,0]", "0,0, 0.9,0]", "does not meet the next"},
		{"[1,2,3]", "[1,2,9]", "does not match maze_blocks"},
		{"[1,1,1, 1.05", "[1,1,2, 1.05", "does not match maze_blocks"},
		{"[1,1,1, 1.05", "[1.5,1,1, 1.05", "does not match maze_blocks"},
		{", [2,1,4, 1,0, 2,0, 2,1]", "", "has no outer wall"},
		{"[1,1,1, 1.05,1]", "[1,1,1, 1.05,1], [1,1,1, 1,1]", "repeats another"},
		{"1.05,1]", "1.05]", "too few or too many"},
		{"1.05,1]", "0/0,1]", "far off the grid"},
		{"1.05,1]", "sin(90),1]", "not a plain list"},
		{"shape_corners =", "other_corners =", "never assigned"},
		{"[2,2,0, 0,1]", "[2,2,0, 0.5,1.4]", "is shut"},
		{"[2,2,0, 0,1]", "[2,2,0, 1.5,1.5]", "is shut"},
		{"wall_thickness = 1.6", "wall_thickness = 6", "would pinch"},
		{"ball_diameter = 0;", "ball_diameter = 7;", "to spare"},
	} {
		_, err := scad.Decode(strings.NewReader(strings.Replace(file, c.old, c.edited, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s for %s: %v, want %q", c.edited, c.old, err, c.want)
		}
	}
}

// Whatever edit of its numbers the reader takes, OpenSCAD's solid must be the maze that was read.
func TestAnEditedShapeIsWhatOpenSCADDraws(t *testing.T) {
	mazetest.Need(t, "openscad")
	file := fourRooms(t)
	from := strings.Index(file, "maze_blocks =")
	numbers := regexp.MustCompile(`[\d.]+`).FindAllStringIndex(file[from:strings.Index(file, "function first_row")], -1)
	dice := rand.New(rand.NewPCG(3, 4))
	for taken := 0; taken < mazetest.Cases(10); {
		at := numbers[dice.IntN(len(numbers))]
		n, _ := strconv.ParseFloat(file[from+at[0]:from+at[1]], 64)
		n += []float64{-1, -0.3, -0.1, 0.1, 0.3, 1}[dice.IntN(6)]
		edited := fmt.Sprintf("%s%.2f%s", file[:from+at[0]], n, file[from+at[1]:])
		read, err := scad.Decode(strings.NewReader(edited))
		if line := edited[strings.LastIndex(edited[:from+at[0]], "\n")+1:]; err != nil || strings.HasPrefix(line, "//") {
			continue
		}
		taken++
		_, exported := export(t, edited, "binstl")
		middle := func(end blocks.Edge) *[2]float64 {
			at := read.Maze.Outline().Rooms[end.Block].Center.Times(read.Sizes.BlockWidth)
			return &[2]float64{at.X, at.Y}
		}
		got := inspect(t, exported, mesh.DecodeOptions{Start: middle(read.Maze.Start()), Goal: middle(read.Maze.Goal())})
		if _, hasRoute := solve.Moves(read.Maze); hasRoute != (got.Route != nil) {
			t.Errorf("a route is %v in the data, but the solid is %+v:\n%s", hasRoute, got, edited[from:from+1200])
		}
	}
}

func TestOpenSCADRendersAShapeAsMazegenDoes(t *testing.T) {
	for name, c := range map[string]struct {
		shape *shape.Shape
		grid  blocks.Shape
		ball  float64
	}{
		"heart":      {shape.Named("heart"), blocks.Square, 0},
		"hex washer": {washer(), blocks.Hex, 0},
		"marble":     {washer(), blocks.Square, 4},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m, sizes := carveShape(t, c.shape, blocks.Grid{Shape: c.grid, Cols: 9}), blocks.DefaultSizes()
			sizes.Ball = c.ball
			file := encode(t, m, scad.Options{Sizes: sizes})
			var own bytes.Buffer
			mazetest.Must(t, mesh.EncodeSTL(&own, m, mesh.Options{Sizes: sizes}))
			_, exported := export(t, file, "binstl")
			want := inspect(t, own.Bytes(), mesh.DecodeOptions{Core: m})
			got := inspect(t, append(own.Bytes()[:80:80], exported[80:]...), mesh.DecodeOptions{Core: m})
			if got.Fault != "" || got.Maze == nil || got.Shells != 1 || math.Abs(got.Volume/want.Volume-1) > 0.02 {
				t.Fatalf("OpenSCAD made %+v, want %+v", got, want)
			}
			mazetest.Same(t, m, got.Maze)

			var size [3]float64
			fmt.Sscanf(echo(t, file+"echo(maze_size());"), "[%g, %g, %g]", &size[0], &size[1], &size[2])
			for axis, mm := range got.Size {
				if math.Abs(size[axis]-mm) > 0.05 {
					t.Errorf("maze_size() is %v, and the solid %v", size, got.Size)
				}
			}
		})
	}
}

func TestAShapeHasOneKindOfFile(t *testing.T) {
	small := carveShape(t, washer(), blocks.Grid{Cols: 9})
	for _, o := range []scad.Options{{Simple: true}, {Fast: true}} {
		if err := scad.Encode(io.Discard, small, o); err == nil || !strings.Contains(err.Error(), "the usual one") {
			t.Errorf("%+v gave %v", o, err)
		}
	}
}
