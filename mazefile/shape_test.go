package mazefile

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/mask"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/shape"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/solve"
)

var shapeCases = flag.Int("shapes", 0, "how many cases each test of shapes tries, from -first on")

// eachShapeCase runs the usual number of cases, or those that the flags ask for.
func eachShapeCase(t *testing.T, usual int, try func(t *testing.T, number int, dice *rand.Rand)) {
	if *shapeCases > 0 {
		usual = *shapeCases
	} else if testing.Short() {
		usual /= 4
	}
	for number := *firstCase; number < *firstCase+usual; number++ {
		t.Run(fmt.Sprint(number), func(t *testing.T) {
			t.Parallel()
			try(t, number, rand.New(rand.NewPCG(uint64(number), 41)))
		})
	}
}

// traced returns the outline of a picture, which may have holes, thin tails and several pieces.
func traced(t *testing.T, dice *rand.Rand) *shape.Shape {
	img := mazetest.RandomFigure(dice.Uint64()).Picture(160, 2)
	picture := mask.Of(img, img.Bounds().Size())
	var err error
	picture.By, err = picture.LikelyRule()
	mazetest.Must(t, err)
	loops, err := picture.Trace()
	mazetest.Must(t, err)
	return &shape.Shape{Loops: loops}
}

// carveWithin takes a nil outline too.
func carveWithin(t *testing.T, within *blocks.Outline, o gen.Options) *blocks.Maze {
	if within != nil {
		for _, room := range within.Rooms {
			o.Mask = append(o.Mask, room.Sides[blocks.Right] != nil)
		}
		o.StopAtGoal = true
		o.Ends = func(m *blocks.Maze) error { m.SetEnds(within.Start, within.Goal); return nil }
	}
	m := mazetest.Carve(t, o)
	m.SetOutline(within)
	return m
}

// carveShape draws a maze within an outline, and the options to write it.
func carveShape(t *testing.T, s *shape.Shape, cols int, dice *rand.Rand) (*blocks.Maze, Options) {
	laid, err := s.Lay(blocks.Grid{Shape: []blocks.Shape{blocks.Square, blocks.Hex}[dice.IntN(2)], Cols: cols})
	if errors.Is(err, shape.ErrTooCoarse) {
		t.Skip(err)
	}
	mazetest.Must(t, err)
	l := plan.Layout{Grid: laid.Grid, Sizes: blocks.DefaultSizes(), Outline: laid.Outline}
	if dice.IntN(2) == 0 {
		l.Ball = float64(4 + dice.IntN(9))
		l.BlockWidth = max(l.WidthForBall(), l.BlockWidth)
	} else if dice.IntN(2) == 0 {
		l.BlockWidth = 4 + 12*dice.Float64()
		l.WallThickness = 0.4 + (0.99*plan.ThickestBent(l.Grid.Shape)*l.BlockWidth-0.4)*dice.Float64()
	}
	carving := gen.Options{Grid: laid.Grid, Seed: dice.Uint32()}
	carving.Unsolvable = dice.IntN(4) == 0
	if dice.IntN(3) == 0 {
		carving.Loops = 5 + 60*dice.Float64()
	}
	m := carveWithin(t, laid.Outline, carving)
	o := Options{Format: []Format{STL, ThreeMF}[dice.IntN(2)], Sizes: l.Sizes, Unsolvable: carving.Unsolvable}
	t.Logf("%q on %v, %+v, %s, unsolvable %v", s.Name, l.Grid, l.Sizes, o.Format, o.Unsolvable)
	return m, o
}

// wantVerdict fails a report that is not right about a maze. It need not have the walls.
func wantVerdict(t *testing.T, m *blocks.Maze, file []byte, o ReadOptions) *Report {
	t.Helper()
	report, err := Read(bytes.NewReader(file), o)
	mazetest.Must(t, err)
	moves, hasRoute := solve.Moves(m)
	if want := map[bool]Outcome{true: Solvable, false: NoSolution}[hasRoute]; report.Outcome != want {
		t.Fatalf("got %s, want %s: %s", report.Outcome, want, report.Reason())
	}
	if hasRoute && report.Maze != nil && report.Moves != moves {
		t.Fatalf("got %d moves, want %d", report.Moves, moves)
	}
	return report
}

func wantSameMaze(t *testing.T, m *blocks.Maze, report *Report) {
	t.Helper()
	if report.Maze == nil || report.Maze.Outline() == nil || report.Decorated {
		t.Fatalf("the plain maze and its outline were not found: %+v", report.Verdict)
	}
	mazetest.Same(t, m, report.Maze)
}

func TestEveryNamedShapeIsProvedAndReadBack(t *testing.T) {
	eachShapeCase(t, 36, func(t *testing.T, number int, dice *rand.Rand) {
		cols := 8 + int(53*math.Pow(dice.Float64(), 3)) // Most are small, to save time.
		if number < 2 {
			cols = []int{8, 60}[number]
		}
		m, o := carveShape(t, shape.Named(shape.Names[number%len(shape.Names)]), cols, dice)
		var file bytes.Buffer
		_, err := Write(&file, m, o)
		mazetest.Must(t, err)
		wantSameMaze(t, m, wantVerdict(t, m, file.Bytes(), ReadOptions{}))
	})
}

func TestAPicturesShapeIsProvedAndJudgedWithoutThePicture(t *testing.T) {
	eachShapeCase(t, 24, func(t *testing.T, _ int, dice *rand.Rand) {
		m, o := carveShape(t, traced(t, dice), 8+dice.IntN(20), dice)
		var file bytes.Buffer
		_, err := Write(&file, m, o)
		mazetest.Must(t, err)
		wantSameMaze(t, m, wantVerdict(t, m, file.Bytes(), ReadOptions{Outline: func(blocks.Grid) *blocks.Outline { return m.Outline() }}))
		if alone := wantVerdict(t, m, file.Bytes(), ReadOptions{}); alone.Maze != nil || alone.WhyNoMaze == nil {
			t.Errorf("without its picture it has the maze %v, because of %v", alone.Maze, alone.WhyNoMaze)
		}
	})
}

// A maze whose outer wall has one more gap is not the one in its header, and its ends are in doubt.
func TestAShapeWithAHoleInItsOuterWallIsNotTakenOnTrust(t *testing.T) {
	laid, err := shape.Named("heart").Lay(blocks.Grid{Cols: 10})
	mazetest.Must(t, err)
	m := carveWithin(t, laid.Outline, gen.Options{Grid: laid.Grid, Seed: 1})
	for b := laid.Grid.Len() - 1; len(m.Gaps()) == 2; b-- {
		if m.Kind(b) == blocks.Open {
			m.SetWall(b, blocks.Up, false)
		}
	}
	var file bytes.Buffer
	mazetest.Must(t, mesh.EncodeSTL(&file, m, mesh.Options{}))
	report, err := Read(&file, ReadOptions{})
	if err != nil || report.Outcome != Unknown || !strings.Contains(report.Reason(), "there are 3") {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestAPNGOfAShapeGetsNoWrongVerdict(t *testing.T) {
	eachShapeCase(t, 4, func(t *testing.T, _ int, dice *rand.Rand) {
		m, _ := carveShape(t, shape.Named(shape.Names[dice.IntN(len(shape.Names))]), 9, dice)
		var file bytes.Buffer
		mazetest.Must(t, draw.PNG(&file, m, draw.Options{}))
		report, err := Read(&file, ReadOptions{})
		mazetest.Must(t, err)
		moves, hasRoute := solve.Moves(m)
		if report.Outcome != Unknown && (report.Outcome == Solvable) != hasRoute || report.Moves != 0 && report.Moves != moves {
			t.Errorf("got %s in %d moves, want a route %v in %d", report.Outcome, report.Moves, hasRoute, moves)
		}
	})
}
