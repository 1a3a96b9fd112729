package kinds_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/mask/word"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/flat"
	"github.com/mazegen/mazegen/internal/object/kinds"
	"github.com/mazegen/mazegen/internal/object/toy"
)

func settle(r object.Request) (object.Design, error) { return kinds.Of(r.Spec).Settle(r) }

func TestABedIsFilledAsFarAsItCanBe(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := object.Request{Base: blocks.DefaultSizes(), Bed: geom.XY{X: rapid.Float64Range(90, 400).Draw(t, "width"), Y: rapid.Float64Range(90, 400).Draw(t, "depth")}}
		r.Grid.Shape, r.Sizes.Ball = rapid.SampledFrom(blocks.Shapes()).Draw(t, "shape"), float64(rapid.IntRange(0, 12).Draw(t, "ball"))
		d, err := settle(r)
		l := plan.Layout{Grid: d.Grid, Sizes: d.Sizes}
		if spare := r.Bed.Sub(l.Extent()); err != nil || min(spare.X, spare.Y) < -1e-6 {
			t.Fatalf("%+v does not fit: %v", l, err)
		}
		r.Grid = d.Grid
		r.Grid.Rows++
		if larger, err := settle(r); err == nil && larger.Sizes.BlockWidth >= d.Sizes.BlockWidth && r.Grid.Shape != blocks.Circle {
			t.Fatalf("%v fits as well as %v", larger.Grid, d.Grid)
		}
	})
}

func TestGivenSizesBeatTheBallWhichBeatsTheBase(t *testing.T) {
	d, err := settle(object.Request{Spec: object.Spec{Grid: mazetest.Square(2, 2), Sizes: blocks.Sizes{Ball: 12, WallHeight: 5}}, Base: blocks.DefaultSizes()})
	made, _ := kinds.New(mazetest.Carve(t, gen.Options{Grid: d.Grid}), d.Spec)
	if want := (blocks.Sizes{BlockWidth: 15.04, WallThickness: 1.6, WallHeight: 5, FloorThickness: 2, Ball: 12}); err != nil || d.Sizes != want || len(made.Warnings()) != 1 {
		t.Errorf("%+v, %v, %q", d.Sizes, err, made.Warnings())
	}
}

func TestNoMeshHasFewerTrianglesThanForetold(t *testing.T) {
	g := blocks.Grid{Rows: 400, Cols: 400}
	comb := make([]bool, g.Len())
	for b := range comb {
		comb[b] = b < g.Cols || b%2 == 0
	}
	all := []gen.Options{{Grid: g, Mask: comb}, {Grid: g, Changes: gen.Changes{Rooms: 5000}}, {Grid: g, Changes: gen.Changes{Loops: 100}}, {Grid: blocks.Grid{Rows: 2, Cols: 9000}}}
	for _, a := range []gen.Algorithm{gen.Backtracker, gen.Prim, gen.BinaryTree, gen.Division, gen.Sidewinder} {
		all = append(all, gen.Options{Grid: g, Algorithm: a, Seed: 3})
	}
	for _, o := range all {
		p, _ := plan.New(mazetest.Carve(t, o), blocks.DefaultSizes())
		if least, count := flat.FewestTriangles(o, p.Sizes), solid.Of(p).Count; least > count {
			t.Errorf("%v by %v: %d triangles, not %d or more", o.Grid, o.Algorithm, count, least)
		}
	}
}

func TestAKeyringFitsAPocketOrAsLittleMoreAsItsBallNeeds(t *testing.T) {
	for _, shape := range blocks.Shapes() {
		for _, ball := range []float64{0, 2, 4, 8, 16} {
			for _, labelled := range []bool{false, true} {
				r := object.Request{Base: blocks.DefaultSizes(), HasNoSize: true}
				r.Grid.Shape, r.Sizes.Ball, r.Extras.Keyring = shape, ball, true
				if labelled {
					r.Lettering.Text = "Bo"
				}
				d, err := settle(r)
				if err != nil || d.Grid.Len() < 25 || d.Extras.Captive != (ball > 0 && shape == blocks.Square) {
					t.Fatalf("%v for a ball of %v: %+v, %v", shape, ball, d, err)
				}
				size := (&plan.Layout{Grid: d.Grid, Sizes: d.Sizes}).Extent()
				size = size.Add(toy.Adds(d.Extras, labelled, shape, size.X))
				isSmallest := shape == blocks.Circle && d.Grid.Rows == 3 || min(d.Grid.Rows, d.Grid.Cols) == 5
				if max(size.X, size.Y) > 50 && (ball == 0 || !isSmallest) {
					t.Errorf("%v for a ball of %v is %v mm", d.Grid, ball, size)
				}
			}
		}
	}
}

func TestTheSizeThatARefusalNamesShowsTheLetters(t *testing.T) {
	for _, text := range []string{"MIA", "Emily", "Zoë", "I"} {
		shaped, _ := word.New(blocks.Lettering{Text: text})
		inlay, _ := word.NewInlay(blocks.Lettering{Text: text})
		for _, shape := range []blocks.Shape{blocks.Square, blocks.Hex, blocks.Triangle} {
			for _, r := range []object.Request{{Word: shaped}, {Inlay: inlay}} {
				r.Grid.Shape, r.Base, r.Sizes.Ball = shape, blocks.DefaultSizes(), 12
				onBed, inBlocks := r, r
				onBed.Bed = geom.XY{X: 100, Y: 100}
				inBlocks.Grid.Rows, inBlocks.Grid.Cols = 6, 6
				mend := func(r object.Request) string {
					_, err := settle(r)
					_, flags, _ := strings.Cut(fmt.Sprint(err), "give ")
					return flags
				}
				fmt.Sscanf(mend(onBed), "--fit %gx%g", &onBed.Bed.X, &onBed.Bed.Y)
				fmt.Sscanf(mend(inBlocks), "--rows %d --cols %d", &inBlocks.Grid.Rows, &inBlocks.Grid.Cols)
				for _, mended := range []object.Request{onBed, inBlocks, r} {
					if _, err := settle(mended); err != nil || onBed.Bed.Y == 100 || inBlocks.Grid.Rows == 6 {
						t.Errorf("%s on %v, %v: %v", text, mended.Grid, mended.Bed, err)
					}
				}
			}
		}
	}
}
