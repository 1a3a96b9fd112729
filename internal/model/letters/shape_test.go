package letters

import (
	"cmp"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
)

func notoFont(t *testing.T, script string) string {
	file, err := os.ReadFile("/usr/share/fonts/truetype/noto/NotoSans" + script + "-Bold.ttf")
	if err != nil && os.Getenv("MAZEGEN_NEED_PROGRAMS") == "" {
		t.Skip("install fonts-noto-core to run this test")
	}
	return string(file)
}

func clustersOf(t *testing.T, text, font string) []Glyph {
	glyphs, err := Clusters(blocks.Lettering{Text: text, Font: font})
	if err != nil {
		t.Fatal(err)
	}
	return glyphs
}

func TestHebrewRunsFromRightToLeft(t *testing.T) {
	var fromLeft []string
	for _, glyph := range clustersOf(t, "דוד לב", notoFont(t, "Hebrew")) {
		fromLeft = append(fromLeft, glyph.Text)
	}
	if want := []string{"ב", "ל", "ד", "ו", "ד"}; !slices.Equal(fromLeft, want) {
		t.Errorf("got %q", fromLeft)
	}
}

func TestArabicIsJoined(t *testing.T) {
	line, err := Line(blocks.Lettering{Text: "محمد", Font: notoFont(t, "Arabic")})
	if pieces, _ := outline.Grow(line, 0.1).Split(); err != nil || len(pieces) != 1 {
		t.Errorf("got %d pieces, %v", len(pieces), err)
	}
}

func TestAHindiVowelGoesBeforeItsConsonant(t *testing.T) {
	line, _ := Line(blocks.Lettering{Text: "कि", Font: notoFont(t, "Devanagari")})
	tallest := slices.MaxFunc(line, func(a, b geom.Polygon) int {
		return cmp.Compare(geom.Shape{a}.Bounds().Max.Y, geom.Shape{b}.Bounds().Max.Y)
	})
	if left := (geom.Shape{tallest}).Bounds().Min.X; left > line.Bounds().Min.X+Em/10 {
		t.Errorf("the vowel begins at %v", left)
	}
}

func TestAVariationSelectorIsPassedOver(t *testing.T) {
	if got, want := clustersOf(t, "I ♥\ufe0f U", ""), clustersOf(t, "I ♥ U", ""); !reflect.DeepEqual(got, want) {
		t.Error("the outlines differ")
	}
}

func TestALabelHasUpToThreeLines(t *testing.T) {
	fit := func(text string) (geom.Shape, error) {
		return Fit(blocks.Lettering{Text: text}, func(geom.XY) float64 { return 1 })
	}
	if three, err := fit(`A\nB` + "\nC"); err != nil || three.Bounds().Size().Y < 2.5*Em {
		t.Errorf("got %v, %v", three.Bounds(), err)
	}
	if _, err := fit(`A\nB\nC\nD`); err == nil {
		t.Error("four lines were taken")
	}
}
