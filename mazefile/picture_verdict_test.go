package mazefile

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
	"golang.org/x/image/vector"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/solve"
)

// A tally counts the verdicts of a property test, and fails the wrong ones.
type tally struct {
	*testing.T
	cases, decided int
}

// moves is -1 if there is no route.
func (c *tally) expect(story []string, report *Report, moves int) {
	c.cases++
	told := fmt.Sprintf("%s: %s %s", strings.Join(story, "; "), report.Outcome, report.Reason())
	switch {
	case report.Outcome == Unknown:
		c.Log("undecided: ", told)
		return
	case (report.Outcome == Solvable) != (moves >= 0):
		c.Error("wrong: ", told)
	case report.Outcome == Solvable && report.Maze != nil && report.Moves != moves:
		c.Errorf("wrong moves, %d for %d: %s", report.Moves, moves, told)
	}
	c.decided++
}

func (c *tally) atLeast(percent int) {
	c.Logf("decided %d of %d", c.decided, c.cases)
	if 100*c.decided < percent*c.cases {
		c.Errorf("under %d%% were decided", percent)
	}
}

func movesOf(m *blocks.Maze) int {
	if moves, ok := solve.Moves(m); ok {
		return moves
	}
	return -1
}

// A sketch is a picture whose true verdict is known from how it was drawn.
type sketch struct {
	trial
	img      *image.NRGBA
	toPixels func(geom.XY) geom.XY
	scale    float64
}

func newSketch(t *testing.T, seed int) *sketch {
	s := &sketch{trial: trial{Rand: rand.New(rand.NewPCG(uint64(seed), 2)), barred: map[blocks.Edge]bool{}}}
	o := gen.Options{Seed: s.Uint32(), Grid: blocks.Grid{Shape: blocks.Shapes()[max(0, s.IntN(6)-2)], Rows: 3 + s.IntN(2)}}
	if o.Grid.Shape != blocks.Circle {
		o.Grid.Rows, o.Grid.Cols = 4+s.IntN(5), 5+s.IntN(5)
	}
	o.Loops, o.Unsolvable, o.FarthestEnds = float64(s.IntN(3)/2*40), s.IntN(4) == 0, s.IntN(4) == 0
	sizes := blocks.DefaultSizes()
	sizes.WallThickness = s.between(0.8, 2.5)
	s.Plan, _ = plan.New(mazetest.Carve(t, o), sizes)

	s.scale = s.between(1.4, 3)
	tilt := []float64{0, 0, 0, s.between(-1, 1) / 50}[s.IntN(4)]
	box := s.Bounds()
	offset := geom.XY{X: s.between(12, 20), Y: s.between(12, 20)}
	s.toPixels = func(p geom.XY) geom.XY {
		p = geom.XY{X: p.X - box.Min.X, Y: box.Max.Y - p.Y}.Times(s.scale)
		return p.Add(geom.XY{X: -p.Y, Y: p.X}.Times(tilt)).Add(offset)
	}
	s.img = imaging.New(int(box.Size().X*s.scale)+36, int(box.Size().Y*s.scale)+36, color.White)
	s.fill(s.WallShape(), color.Black)
	s.note("case %d, %v, walls %v, scale %v, tilt %v", seed, o.Grid, sizes.WallThickness, s.scale, tilt)
	return s
}

func (s *sketch) fill(shape geom.Shape, ink color.Color) {
	raster := vector.NewRasterizer(s.img.Rect.Dx(), s.img.Rect.Dy())
	for _, loop := range shape.Map(s.toPixels) {
		raster.MoveTo(float32(loop[0].X), float32(loop[0].Y))
		for _, p := range loop[1:] {
			raster.LineTo(float32(p.X), float32(p.Y))
		}
		raster.ClosePath()
	}
	raster.Draw(s.img, s.img.Rect, image.NewUniform(ink), image.Point{})
}

func (s *sketch) line(along geom.Segment, pixels float64, ink color.Color) {
	left, right := along.Shifted(-pixels/2/s.scale), along.Shifted(pixels/2/s.scale)
	s.fill(geom.Shape{{right.A, right.B, left.B, left.A}}, ink)
}

// drawBar closes a passage with a thin line, anywhere between its posts.
func (s *sketch) drawBar() {
	door := s.passage()
	at := s.Grid.Point(door.Block)
	beyond, back := s.Grid.Across(at, door.Side)
	if !s.hasPost(at, door.Side) || !s.hasPost(beyond, back) {
		return
	}
	near, far := s.Face(nil, at, door.Side), s.Face(nil, beyond, back)
	share := s.between(0.1, 0.9)
	a, b := near[0].Toward(far[len(far)-1], share), near[len(near)-1].Toward(far[0], share)
	into := 0.3 * s.WallThickness / b.Sub(a).Len()
	width := s.between(1, 2)
	s.line(geom.Segment{A: a.Toward(b, -into), B: b.Toward(a, -into)}, width, color.Black)
	s.barred[door] = true
	s.note("a bar of %v pixels at %v side %d", width, at, door.Side)
}

// drawCut parts the ends with a thin line right across the maze, on the lattice or off it.
func (s *sketch) drawCut() {
	start, goal := s.Center(s.Grid.Point(s.Maze.Start().Block)), s.Center(s.Grid.Point(s.Maze.Goal().Block))
	if math.Abs(start.Y-goal.Y) < 3*s.BlockWidth || s.Grid.Shape != blocks.Square {
		return
	}
	y := start.Toward(goal, s.between(0.3, 0.7)).Y
	s.line(geom.Segment{A: geom.XY{Y: y}, B: geom.XY{X: s.Bounds().Max.X, Y: y}}, s.between(1, 2), color.Black)
	s.lidShuts = true
	s.note("a cut at %.2f", y)
}

// drawSeal shuts the door of an end with a thin line, anywhere in the outer wall. On the
// square grid it may lie a little behind that, between the walls beside the door.
func (s *sketch) drawSeal() {
	door := []blocks.Edge{s.Maze.Start(), s.Maze.Goal()}[s.IntN(2)]
	at := s.Grid.Point(door.Block)
	beyond, back := s.Grid.Across(at, door.Side)
	near, far := s.Face(nil, at, door.Side), s.Face(nil, beyond, back)
	share := s.between(0.1, 0.9)
	beside := []blocks.Side{blocks.Up, blocks.Down}
	if door.Side == blocks.Up || door.Side == blocks.Down {
		beside = []blocks.Side{blocks.Left, blocks.Right}
	}
	if s.Grid.Shape == blocks.Square && s.Maze.Wall(door.Block, beside[0]) && s.Maze.Wall(door.Block, beside[1]) {
		share = s.between(-1, 0.9)
	}
	a, b := near[0].Toward(far[len(far)-1], share), near[len(near)-1].Toward(far[0], share)
	into := 0.3 * s.WallThickness / b.Sub(a).Len()
	width := s.between(1, 2)
	s.line(geom.Segment{A: a.Toward(b, -into), B: b.Toward(a, -into)}, width, color.Black)
	s.lidShuts = true
	s.note("a seal of %v pixels, %v of the way out through the door of %v", width, share, at)
}

func (s *sketch) drawMarks() {
	green, red := color.RGBA{0, 170, 0, 255}, color.RGBA{220, 20, 20, 255}
	inks := [][2]color.RGBA{{green, red}, {green, red}, {green, green}, {red, red}}[s.IntN(4)]
	for i, end := range []blocks.Edge{s.Maze.Start(), s.Maze.Goal()} {
		at := s.Center(s.Grid.Point(end.Block)).Add(geom.XY{X: s.between(-0.7, 0.7), Y: s.between(-0.7, 0.7)})
		s.fill(geom.Shape{geom.Disc(at, s.between(1.6, 2.4))}, inks[i])
	}
	s.note("marks of %v", inks)
}

func (s *sketch) save() *bytes.Buffer {
	if s.IntN(4) == 0 {
		blur := s.between(0.3, 1.2)
		s.img = imaging.Blur(s.img, blur)
		s.note("blur %v", blur)
	}
	var file bytes.Buffer
	if s.IntN(4) == 0 {
		s.note("JPEG")
		jpeg.Encode(&file, s.img, &jpeg.Options{Quality: 85})
	} else {
		(&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, s.img)
	}
	return &file
}

func TestNoVerdictOnAPictureIsWrong(t *testing.T) {
	count := tally{T: t}
	for seed := range mazetest.Cases(*verdictCases) {
		s := newSketch(t, seed)
		for range s.IntN(3) {
			s.drawBar()
		}
		if s.IntN(6) == 0 {
			s.drawCut()
		}
		if s.IntN(2) == 0 || s.Maze.Goal().Side == blocks.NoSide {
			s.drawMarks()
		} else if s.IntN(3) == 0 {
			s.drawSeal()
		}
		report, err := Read(s.save(), ReadOptions{})
		if err != nil {
			t.Fatal(s.story, err)
		}
		if s.truth() == NoSolution {
			count.expect(s.story, report, -1)
		} else {
			count.expect(s.story, report, movesOf(s.Maze))
		}
	}
	count.atLeast(60)
}
