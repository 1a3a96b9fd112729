package movie

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"math"
	"slices"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/shape"
	"github.com/mazegen/mazegen/solve"
)

// play returns how many pixels of each colour a viewer shows after each frame, within an area.
func play(t *testing.T, file *bytes.Buffer, area image.Rectangle) (counts [][unchanged + 1]int) {
	movie, err := gif.DecodeAll(file)
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewPaletted(area.Intersect(image.Rect(0, 0, movie.Config.Width, movie.Config.Height)), palette)
	for _, frame := range movie.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		var count [unchanged + 1]int
		for _, ink := range screen.Pix {
			count[ink]++
		}
		counts = append(counts, count)
	}
	return counts
}

var everywhere = image.Rect(0, 0, 5000, 5000)

func TestCarvingTakesWallAwayAndEndsWithTheMarks(t *testing.T) {
	m, opened, _ := gen.CarveSteps(gen.Options{Grid: mazetest.Square(3, 3)})
	var file bytes.Buffer
	if err := Carving(t.Context(), &file, m, opened); err != nil {
		t.Fatal(err)
	}
	frames := play(t, &file, everywhere)
	for i := 1; i <= len(opened); i++ {
		if frames[i][wall] >= frames[i-1][wall] || frames[i][route] == 0 {
			t.Errorf("frame %d shows no new door: %v after %v", i, frames[i], frames[i-1])
		}
	}
	if last := frames[len(frames)-1]; last[start] == 0 || last[goal] == 0 || last[wall] == 0 || last[route] != 0 {
		t.Errorf("the last frame has the colours %v", last)
	}
}

func TestASearchShowsWhatIsVisitedWhatWaitsAndTheRoute(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(4, 4), Algorithm: gen.Prim})
	var file bytes.Buffer
	if _, err := Search(t.Context(), &file, m, solve.BFS); err != nil {
		t.Fatal(err)
	}
	captions := play(t, bytes.NewBuffer(file.Bytes()), image.Rect(0, 0, 5000, headline))
	if captions[1][wall] == 0 || captions[1] == captions[2] {
		t.Error("the caption does not count the steps")
	}
	frames := play(t, &file, everywhere)
	if third := frames[3]; third[visited] <= frames[2][visited] || third[fresh] == 0 || third[route] != 0 {
		t.Errorf("the third step has the colours %v", third)
	}
	if last := frames[len(frames)-1]; last[route] == 0 || last[start] == 0 || last[goal] == 0 {
		t.Errorf("the last frame has the colours %v", last)
	}
}

func TestASearchShowsACardForEachBlockThatWaits(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(6, 6), Algorithm: gen.Prim})
	var file bytes.Buffer
	if _, err := Search(t.Context(), &file, m, solve.BFS); err != nil {
		t.Fatal(err)
	}
	size, _ := gif.DecodeConfig(bytes.NewReader(file.Bytes()))
	frames := play(t, &file, image.Rect(0, size.Height-holderHeight, size.Width, size.Height))
	search := solve.NewStepper(m, solve.BFS, nil)
	for step := 1; step < 10; step++ {
		search.Step()
		const card = 56 * 24 * 0.9 // The rest of it is lettering.
		if got, want := math.Round(float64(frames[step][fresh])/card), len(slices.Collect(search.Waiting())); int(got) != want {
			t.Errorf("step %d shows %v cards, and %d blocks wait", step, got, want)
		}
	}
}

func TestCarvingAShapeLeavesJustItsWalls(t *testing.T) {
	laid, err := shape.Named("star").Lay(blocks.Grid{Cols: 8})
	if err != nil {
		t.Fatal(err)
	}
	m, opened, _ := gen.CarveSteps(gen.Options{Grid: laid.Grid, Mask: laid.Inside})
	m.SetOutline(laid.Outline)
	panels, _ := newFilm(m, 1, 0, 0)
	p := panels[0]
	p.paint(wall, p.Silhouette().WallShape()...)
	for _, e := range opened {
		p.door(e.Block, e.Side, paper)
	}
	carved := slices.Clone(p.picture.Pix)
	p.Ball = 1 // This shuts the doors in the outer wall.
	p.maze()
	wrong := 0
	for i, ink := range p.picture.Pix {
		if ink != carved[i] {
			wrong++
		}
	}
	if walls := bytes.Count(carved, []byte{wall}); wrong > walls/50 {
		t.Errorf("%d pixels differ from the finished maze, whose walls have %d", wrong, walls)
	}
}
