package main

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/mask"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/recipe/design"
	"github.com/mazegen/mazegen/text"
)

// A request is the flags that all writing commands share, as plain values.
type request struct {
	gen.Options
	want                           design.Request
	solid                          bool // the format has heights
	from, mask, word, font, output string
	part                           blocks.Part // of a flat maze
	symbols                        text.Symbols
	maskBy                         mask.Rule
	trustMask                      bool // its rule was given
	seedDrawn                      bool
	label                          blocks.Lettering // without its font
	flatFlags                      []string         // those given that a box refuses
	quiet                          bool
	command                        string
	recipeFlags                    []string
}

// readRequest comes after a command has read its own flags, which the recipe repeats.
func readRequest(f *flags) (request, error) {
	r := request{from: f.path("from"), mask: f.path("mask"), output: f.path("output"), quiet: f.on("quiet"), command: f.name}
	r.Options = gen.Options{
		Seed:      f.seed(),
		Algorithm: gen.Algorithm(f.choice("algorithm")),
		MinMoves:  int(f.whole("min-moves", 0, blocks.MaxBlocks)),
		MaxMoves:  int(f.whole("max-moves", 1, blocks.MaxBlocks)),
		Changes: gen.Changes{
			Loops:      f.number("loops", "%", 0, 100),
			Rooms:      int(f.whole("rooms", 0, blocks.MaxBlocks)),
			Unsolvable: f.on("unsolvable"),
		},
	}
	if r.Ends = readEnds(f); f.used["ends"] == "farthest" { // which depend on the changes, and so come after them
		r.Ends, r.FarthestEnds = nil, true
	} else if f.used["ends"] == "corners" && r.from == "" { // where they are anyway
		r.Ends = nil
		delete(f.used, "ends")
	}
	if r.symbols = readSymbols(f); r.from == "" {
		f.refuse("is only for --from", "symbols")
	}
	r.want, r.solid = readSizes(f), f.takes("wall-height")
	r.want.Box, r.label.Text, r.font = readBox(f), f.words("label"), f.path("font")
	r.want.Box.Part, r.part = readPart(f)
	r.word, r.seedDrawn, r.want.Labelled = f.words("word"), !f.given("seed"), r.label.Text != ""
	if r.solid {
		r.want.Extras = readExtras(f)
	}
	if r.maskBy, r.trustMask = mask.Rule(f.choice("mask-by")), f.given("mask-by"); r.mask == "" {
		f.refuse("is only for --mask", "mask-by")
	}
	if r.word != "" {
		f.refuse("does not go with --word, which gives the shape", "mask", "from")
	}
	r.flatFlags = slices.DeleteFunc(slices.Clone(flatOnly), func(name string) bool { return !f.given(name) })
	if r.label.Text == "" && r.word == "" {
		if !f.given("title") {
			f.refuse("has no letters to shape without --label, --word or --title", "font")
		}
		delete(f.used, "font") // a recipe has no title
	}
	if r.from != "" {
		f.refuse("does not go with --from, which gives the maze", "rows", "cols", "rings", "grid", "algorithm", "mask", "min-moves", "max-moves")
	} else if !f.given("box") {
		r.want.Grid = readGrid(f)
	}
	r.recipeFlags = f.recipe()
	return r, f.err
}

func readSizes(f *flags) (want design.Request) {
	given := func(name string, least float64) float64 {
		if !f.given(name) {
			return 0
		}
		return f.number(name, "mm", least, plan.MaxSize)
	}
	want.Given = blocks.Sizes{
		BlockWidth: given("block-width", plan.MinSize), WallThickness: given("wall-thickness", plan.MinSize),
		WallHeight: given("wall-height", plan.MinSize), Ball: given("ball", plan.MinSize), FloorThickness: given("floor-thickness", 0),
	}
	want.NoFloor = f.given("floor-thickness") && want.Given.FloorThickness == 0
	if f.takes("block-width") {
		want.Base = blocks.DefaultSizes()
	}
	if bed := f.size("fit", "220x220"); bed != nil {
		if want.Bed = (geom.XY{X: bed[0], Y: bed[1]}); min(bed[0], bed[1]) <= 0 || max(bed[0], bed[1]) > plan.MaxSize {
			f.failf("--fit %s is out of range; give a width and a depth of more than 0, like 220x220", f.used["fit"])
		}
	}
	return want
}

func readGrid(f *flags) blocks.Grid {
	side := func(name string) int { // 0 if the bed or the mask is to decide
		if !f.given(name) && (f.given("fit") || f.given("word") || f.given("mask") && (name == "rows" || f.given("rows"))) {
			return 0
		}
		return int(f.whole(name, 1, blocks.MaxBlocks))
	}
	shape := blocks.Shape(f.choice("grid"))
	if !shape.HasColumns() {
		f.refuse("does not go with --grid circle, whose size is --rings", "rows", "cols", "mask", "word")
		return blocks.Grid{Shape: shape, Rows: side("rings")}
	}
	f.refuse("is only for --grid circle", "rings")
	return blocks.Grid{Shape: shape, Rows: side("rows"), Cols: side("cols")}
}
