package recipe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/kinds"
)

// An order is a recipe worked out: its files are read, and its grid and sizes are known.
// It is a value, and no step changes the one that it is given.
type order struct {
	Recipe
	inputs

	kind    *object.Kind
	request object.Request
	design  object.Design
	carving gen.Options

	isSeedDrawn bool // Another that suits the object better may take its place.
}

// settle does all that can fail on a bad recipe, before any long work.
func settle(ctx context.Context, r Recipe, front Front) (order, error) {
	if err := r.validate(); err != nil {
		return order{}, err
	}
	r.fillInSides()
	if r.Format == SCAD && r.Keyring && r.Ball > 0 { // It has no captive walls.
		r.Finish = cmp.Or(r.Finish, string(blocks.Hole))
	}
	in, err := readInputs(ctx, &r, front)
	if err != nil {
		return order{}, err
	}
	o := order{Recipe: r, inputs: in, carving: r.carvingOptions(), isSeedDrawn: r.Seed == nil}
	o.carving.Seed = *cmp.Or(r.Seed, new(front.drawSeed()))

	front.phase("planning", 0)
	request := r.request(in)
	request.MaxBlocks = front.MaxBlocks
	o, err = o.sized(request)
	if err != nil {
		return order{}, err
	}
	if r.isTestPiece() {
		o = o.asTestPiece()
	}

	endsMayMove := o.carving.FarthestEnds || o.carving.StopAtGoal && o.carving.Mask != nil
	needsSeed := o.design.NeedsSeed || o.design.Part != blocks.AllParts && endsMayMove // Otherwise any floor fits.
	if needsSeed && r.Seed == nil && o.usesChance() {
		const mend = "give each the same --seed, or write the whole and take the parts with --from"
		return order{}, refusal("part", "%s alone would get a maze that matches no other part and no card; %s", r.Part, mend)
	}
	return o, cmp.Or(o.admitToFront(front.MaxBlocks), o.admit(o.design.Grid))
}

// sized has the kind work out a request, which gives the carving its grid.
func (o order) sized(request object.Request) (order, error) {
	spec := request.Spec
	spec.Box = cmp.Or(request.Box, request.BaseBox)
	o.kind, o.request = kinds.Of(spec), request
	d, err := o.kind.Settle(request)
	if refused, ok := errors.AsType[object.Refusal](err); ok {
		if slices.Contains(refused.Options, "mask") || slices.Contains(refused.Options, "shape") {
			err = fmt.Errorf("%s: %w", cmp.Or(o.Mask.Name, o.Shape.Name, o.Word, o.Inlay), err)
		}
		err = o.blame(err, refused.Options...)
	}
	o.design = d
	o.carving.Grid, o.carving.Mask, o.carving.Solid, o.carving.StopAtGoal = d.Grid, d.Inside, d.Solid, d.StopsAtGoal
	if d.Ends != nil && !o.Given("ends") {
		o.carving.Ends = func(m *blocks.Maze) error { m.SetEnds(d.Ends[0], d.Ends[1]); return nil }
		o.carving.StopAtGoal = true // The goal is in no corner, and what would lie behind it becomes a wrong turn.
	}
	return o, err
}

// asTestPiece leaves two blocks of a captive maze, with its sizes and its way in.
func (o order) asTestPiece() order {
	if o.design.Outline != nil { // Its tunnels are as wide as its narrowest passage.
		bent := plan.Layout{Grid: o.design.Grid, Sizes: o.design.Sizes, Outline: o.design.Outline}
		o.design.Sizes.BlockWidth = bent.Clearance() + bent.WallThickness
	}
	o.design.Grid = blocks.Grid{Rows: 1, Cols: 2}
	o.design.Extras.Keyring, o.design.Outline = false, nil
	o.design.Lettering = blocks.Lettering{}
	o.carving = gen.Options{Grid: o.design.Grid, Seed: o.carving.Seed}
	o.Label, o.Difficulty = "", ""
	o.Unsolvable = false
	return o
}

// usesChance reports whether the seed has any part in the maze.
func (o order) usesChance() bool {
	return o.source == nil || o.Loops > 0 || o.Rooms > 0 || o.Unsolvable
}

// inputNames returns those of all the files that were read.
func (o order) inputNames() (names []string) {
	for _, file := range []File{o.Font, o.Mask, o.From, o.On, o.StartPicture, o.GoalPicture, o.Names} {
		if file.Name != "" && (file.Name != o.On.Name || o.model != nil) {
			names = append(names, file.Name)
		}
	}
	if o.Shape.Name != "" && !o.Shape.isNamedShape() {
		names = append(names, o.Shape.Name)
	}
	if o.source != nil {
		names = append(names, o.source.Included...)
	}
	return names
}
