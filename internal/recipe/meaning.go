package recipe

import (
	"cmp"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/difficulty"
	"github.com/mazegen/mazegen/internal/model/mask"
	"github.com/mazegen/mazegen/internal/model/shape"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/solve"
)

// The methods here put a valid recipe into the terms of the packages that do the work.

// place returns where a choice is among its names. One that is not given is the first.
func place(names []string, choice string) int { return max(slices.Index(names, choice), 0) }

func (r *Recipe) shape() blocks.Shape { return blocks.Shapes()[place(shapeNames, r.Grid)] }

// maskRules are in the order of the values of mask.Rule.
var maskRules = []string{"dark", "light", "shape"}

func (r *Recipe) maskRule() mask.Rule { return mask.Rule(place(maskRules, r.MaskBy)) }

// grade returns 0 if none is given.
func (r *Recipe) grade() difficulty.Grade {
	return difficulty.Grade(slices.Index(difficulty.Names, r.Difficulty) + 1)
}

// hasLettering reports whether the maze itself takes letters from the font.
func (r *Recipe) hasLettering() bool { return r.Given("label", "names", "side-label", "word", "inlay") }

// fillInSides gives the grid its usual size, where no file, box, bed or picture decides it.
func (r *Recipe) fillInSides() {
	switch {
	case r.Given("from", "box", "on", "fit", "word", "inlay") || r.Keyring && r.hasNoSize():
	case r.Given("levels"): // Its usual size is a cube.
		r.Rows = cmp.Or(r.Rows, r.Levels)
		r.Cols = cmp.Or(r.Cols, r.Levels)
	case r.shape() == blocks.Circle:
		r.Rings = cmp.Or(r.Rings, usualSide)
	case r.Given("shape"):
		if isForBed := r.Ball > 0 && r.hasNoSize(); r.Rows == 0 && !isForBed {
			r.Cols = cmp.Or(r.Cols, shape.UsualCols)
		}
	case r.Given("mask"): // One side follows from the other, by the picture's proportions.
		if r.Rows == 0 {
			r.Cols = cmp.Or(r.Cols, usualSide)
		}
	default:
		r.Rows = cmp.Or(r.Rows, usualSide)
		r.Cols = cmp.Or(r.Cols, usualSide)
	}
}

func (r *Recipe) hasNoSize() bool { return !r.Given("rows", "cols", "rings", "block-width", "from") }

// carvingOptions leaves out the grid and the mask, which come from the design.
func (r *Recipe) carvingOptions() gen.Options {
	o := gen.Options{
		Algorithm:  gen.Algorithms()[place(algorithmNames, r.Algorithm)],
		Difficulty: gen.Difficulty(r.grade()),
		MinMoves:   r.MinMoves,
		MaxMoves:   r.MaxMoves,
		Changes:    gen.Changes{Loops: r.Loops, Rooms: r.Rooms, Unsolvable: r.Unsolvable},
	}
	if r.isEdited() { // The edits come first, and may cut the route themselves.
		o.Unsolvable = false
	}
	switch {
	case r.Ends == "farthest": // These depend on the changes, and so come after them.
		o.FarthestEnds = true
	case r.Ends == "corners" && !r.Given("from"): // They are there anyway.
	case r.Ends != "":
		o.Ends, _ = ParseEnds(r.Ends) // The recipe is valid.
	}
	return o
}

// request gathers what a kind needs to work out the grid and the sizes.
func (r *Recipe) request(in inputs) object.Request {
	want := object.Request{
		Spec: object.Spec{
			Grid:        blocks.Grid{Shape: r.shape(), Rows: cmp.Or(r.Rings, r.Rows), Cols: r.Cols, Levels: r.Levels},
			Sizes:       blocks.Sizes{BlockWidth: r.BlockWidth, WallThickness: r.WallThickness, WallHeight: r.WallHeight, Ball: r.Ball},
			Box:         blocks.Box{Diameter: r.Box[0], Depth: r.Box[1], Nubs: r.Nubs, Nest: r.Nest, Clearance: r.Clearance},
			Lettering:   blocks.Lettering{Text: r.Label, Side: r.SideLabel, Font: in.font},
			Extras:      r.extras(),
			Part:        r.flatPart(),
			TwoColor:    r.TwoColor,
			ColorChange: r.ColorChange,
		},
		Picture:   in.picture,
		Shape:     in.shape,
		Word:      in.word,
		Inlay:     in.inlay,
		Bed:       geom.XY{X: r.Fit[0], Y: r.Fit[1]},
		HasNoSize: r.hasNoSize(),
		On:        r.On.Name,
		Model:     in.model,
		Size:      geom.XY{X: r.Size[0], Y: r.Size[1]},
	}
	if r.Given("names") {
		want.Lettering.Text = standIn
	}
	if r.Levels > 0 {
		want.Grid.Shape = blocks.Cube
	}
	if r.FloorThickness != nil {
		want.Sizes.FloorThickness = *r.FloorThickness
		want.NoFloor = *r.FloorThickness == 0
	}
	if r.flatPart() == blocks.AllParts && !r.isTestPiece() {
		want.Box.Part = blocks.Part(r.Part)
	}
	if slices.Contains(sized, r.Format) {
		want.Base = usualSizes
	}
	if in.shape != nil {
		want.Outline = &blocks.Outline{}
	}
	if in.source != nil {
		want.Outline = in.source.Maze.Outline()
		want.Maze, want.BaseBox = in.source.Maze, in.source.Box
		want.Grid.Shape = want.Maze.Grid().Shape
		want.Base = r.baseFrom(want.Base, in.source.Sizes)
	}
	if r.Given("on") {
		want.Grid.Shape = blocks.Surface
	}
	return want
}

// baseFrom makes the sizes of a file the ones that apply where none is given.
func (r *Recipe) baseFrom(usual, theirs blocks.Sizes) blocks.Sizes {
	if usual == (blocks.Sizes{}) || theirs == (blocks.Sizes{}) {
		return usual
	}
	if r.Format.IsSolid() {
		return theirs
	}
	usual.BlockWidth, usual.WallThickness = theirs.BlockWidth, theirs.WallThickness
	if !r.Given("block-width", "wall-thickness") { // Its ball might not fit other walls.
		usual.Ball = theirs.Ball
	}
	return usual
}

func (r *Recipe) extras() blocks.Extras {
	if !r.Format.IsSolid() && r.Format != PDF { // A laser's cover is only one more piece.
		return blocks.Extras{}
	}
	return blocks.Extras{Finish: blocks.Finish(r.Finish), Captive: r.Captive, Press: r.Press, Cover: r.Cover, Keyring: r.Keyring, Blind: r.Blind}
}

// isTestPiece reports whether only a scrap of a captive maze is wanted, to try the way in.
func (r *Recipe) isTestPiece() bool {
	isCaptive := r.Captive || r.Keyring && r.Given("ball", "from") && r.shape() == blocks.Square && !r.Given("finish", "cover")
	return isCaptive && r.Part == string(blocks.TestRings)
}

// flatPart returns the part if it is one of a flat maze, and not one of a box.
func (r *Recipe) flatPart() blocks.Part {
	if part := blocks.Part(r.Part); part == blocks.Floor || part == blocks.Walls {
		return part
	}
	return blocks.AllParts
}

// searches returns the searches that a GIF shows, or nil if it shows the carving.
func (r *Recipe) searches() []solve.Strategy {
	switch r.Show {
	case "stack":
		return []solve.Strategy{solve.DFS}
	case "queue":
		return []solve.Strategy{solve.BFS}
	case "both":
		return []solve.Strategy{solve.DFS, solve.BFS}
	}
	return nil
}
