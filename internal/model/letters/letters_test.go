package letters

import (
	"math"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
)

func TestLettersAreFilledExactly(t *testing.T) {
	for _, text := range []string{"For Ada", "Zoë & Łukasz, 8½", "@%B8g—Жφ", "ffi TTT"} {
		shape, err := Fit(blocks.Lettering{Text: text}, func(size geom.XY) float64 { return 80 / size.X })
		if width := shape.Bounds().Size().X; err != nil || math.Abs(width-80) > 0.1 {
			t.Fatalf("%s is %v wide, %v", text, width, err)
		}
		area := 0.0
		for _, loop := range shape {
			area += loop.Area()
		}
		triangles, _ := outline.Triangulate(t.Context(), shape)
		for _, corners := range triangles {
			area -= math.Abs(geom.Polygon(corners[:]).Area())
		}
		if math.Abs(area) > 1e-6 {
			t.Errorf("the triangles of %s are %v mm2 off", text, area)
		}
	}
}

func TestWhatCannotBeSetIsNamed(t *testing.T) {
	for l, want := range map[blocks.Lettering]string{{Text: "a迷"}: "迷", {Text: "a", Font: "not one"}: "font"} {
		if _, err := Clusters(l); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v; want %q in it", l.Text, err, want)
		}
	}
}
