package letters

import (
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goitalic"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
)

// keyringRoom is what the plate of the usual keyring has for its letters.
var keyringRoom = geom.XY{X: 36.8, Y: 10.2}

func within(room geom.XY) func(geom.XY) float64 {
	return func(size geom.XY) float64 { return min(room.X/size.X, room.Y/size.Y) }
}

func TestStrokesPrintAndLettersStayOpen(t *testing.T) {
	for _, c := range []struct {
		text, font    string
		pieces, holes int
	}{
		{"Al", "", 2, 1},
		{"Mia", "", 4, 1},
		{"Zoë Müller", "", 13, 3},
		{"Maximiliana-Rose", "", 19, 6},
		{"Sophie Cunningham", "", 18, 5},
		{"Happy 8th Birthday", "", 17, 9},
		{"Emilia", string(goitalic.TTF), 8, 1},
	} {
		for _, room := range []geom.XY{keyringRoom, {X: 60, Y: 13}, {X: 170, Y: 25}} {
			shape, err := Fit(blocks.Lettering{Text: c.text, Font: c.font}, within(room))
			if spare := within(room)(shape.Bounds().Size()); err != nil || spare < 0.995 || spare > 1.02 {
				t.Fatalf("%s measures %v in %v mm, %v", c.text, shape.Bounds().Size(), room, err)
			}
			// A stroke under 0.8 mm would break or vanish when it is shrunk, and a gap under 0.18 mm close when grown.
			for _, by := range []float64{0, -0.4, 0.09} {
				if pieces, holes := outline.GrowRound(shape, by).Split(); len(pieces) != c.pieces || len(holes) != c.holes {
					t.Errorf("%s in %v mm, grown by %v, has %d pieces and %d holes", c.text, room, by, len(pieces), len(holes))
				}
			}
			// A pen of 0.8 mm reaches all of it but the corners.
			inked := outline.GrowRound(outline.GrowRound(shape, -0.4), 0.4+0.6)
			for _, edge := range shape.Segments() {
				if !inked.Contains(edge.Middle()) {
					t.Fatalf("%s in %v mm is too thin at %v", c.text, room, edge.Middle())
				}
			}
		}
	}
}

func TestALongNameTakesTwoLinesOnlyWhereThatHelps(t *testing.T) {
	for room, want := range map[geom.XY]bool{keyringRoom: true, {X: 170, Y: 12}: false} {
		shape, _ := Fit(blocks.Lettering{Text: "Maximiliana-Rose"}, within(room))
		hasTwo := false
		for i := range shape {
			hasTwo = hasTwo || shape[i].Area() > 0 && shape[i:i+1].Bounds().Max.Y < -room.Y/10 && shape[i:i+1].Bounds().Size().Y > 2
		}
		if hasTwo != want {
			t.Errorf("in %v mm, two lines: %v", room, hasTwo)
		}
	}
}

func TestALabelThatCannotBeReadIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"Wolfeschlegelsteinhausen": "use fewer, or a larger model", `a\nb\nc\nd`: "at most 3 lines", `\n`: "no letters",
	} {
		if _, err := Fit(blocks.Lettering{Text: text}, within(keyringRoom)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v; want %q in it", text, err, want)
		}
	}
}

func BenchmarkFit(b *testing.B) {
	for _, name := range []string{"Mia", "Maximiliana-Rose"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Fit(blocks.Lettering{Text: name}, within(keyringRoom))
			}
		})
	}
}
