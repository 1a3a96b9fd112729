package toy

import (
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object"
)

func labelled(t *testing.T, r object.Request, text string) *Layout {
	t.Helper()
	r.Base, r.Lettering.Text = blocks.DefaultSizes(), text
	d, err := settle(r)
	if err != nil {
		t.Fatal(err)
	}
	p, _ := plan.New(mazetest.Carve(t, gen.Options{Grid: d.Grid}), d.Sizes)
	l, err := New(p, d.Extras, d.Lettering)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestEveryNameGetsTheSameKeyring(t *testing.T) {
	for ball, grid := range map[float64]blocks.Grid{0: mazetest.Square(6, 7), 4: mazetest.Square(5, 7)} {
		r := object.Request{Spec: object.Spec{Sizes: blocks.Sizes{Ball: ball}, Extras: blocks.Extras{Keyring: true}}, HasNoSize: true}
		want := labelled(t, r, "Al").Floor.Bounds()
		for _, name := range []string{"Maximiliana-Rose", "Christopher Montgomery", "Gregory Papadopoulos", "Ángel Rodríguez"} {
			l := labelled(t, r, name)
			if box := l.Floor.Bounds(); l.Grid != grid || box != want || max(box.Size().X, box.Size().Y) > keyringSide {
				t.Errorf("%s has a %v keyring of %v mm", name, l.Grid, box.Size())
			}
		}
	}
}

func TestAPlateDeepensOnlyAsFarAsTheBedAllows(t *testing.T) {
	free := labelled(t, object.Request{Spec: object.Spec{Grid: mazetest.Square(12, 17)}}, "Mia")
	if size := free.Letters.Bounds().Size(); size.X < 65 || size.Y < 23 {
		t.Errorf("with no bed, Mia measures %v mm", size)
	}
	fitted := labelled(t, object.Request{Bed: geom.XY{X: 180, Y: 180}}, "Mia")
	if size := fitted.Letters.Bounds().Size(); size.X < 40 || fitted.Grid != mazetest.Square(16, 17) || fitted.Floor.Bounds().Size().Y > 180 {
		t.Errorf("Mia measures %v mm before a %v maze of %v mm", size, fitted.Grid, fitted.Floor.Bounds().Size())
	}
}

func TestTheViewCoversTheMarksOfBothEnds(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(3, 3)})
	made, err := Kind.New(m, object.Spec{Extras: blocks.Extras{Keyring: true}})
	if err != nil {
		t.Fatal(err)
	}
	box := geom.EmptyRect()
	for _, corner := range made.View(nil).Ends {
		box.Include(corner.XY())
	}
	if box.Min.String() != "(1.4, 1.4)" || box.Max.String() != "(28.6, 28.6)" {
		t.Errorf("the marks lie within %v", box)
	}
}
