package recipe

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/kinds"
	"github.com/mazegen/mazegen/mazefile"
)

// isOnPlates reports whether the files come from writePlates.
func (r *Recipe) isOnPlates() bool { return r.Format.IsSolid() && (r.isSet() || r.Given("bed")) }

func (r *Recipe) bed() geom.XY { return geom.XY{X: r.Bed[0], Y: r.Bed[1]} }

// writePlates lays out the parts of a set, or of one object, and writes a proved file for each plate.
func writePlates(ctx context.Context, o order, front Front) (*Result, error) {
	if err := o.admitToBed(ctx); err != nil {
		return nil, err
	}
	puzzles, result, err := carvePieces(ctx, o, front)
	if err != nil {
		return nil, err
	}
	pieces, err := o.piecesOf(puzzles)
	if err != nil {
		return nil, err
	}
	plates, err := object.Arrange(pieces, o.bed())
	if err != nil {
		return nil, o.blameRefusal(err)
	}
	files := make([]io.Writer, len(plates))
	for i := range files {
		w, err := front.Create(Output{Number: i + 1, Of: len(files), IsPlate: true, Binary: o.isBinary(), Inputs: o.inputNames()})
		if err != nil {
			return nil, err
		}
		files[i] = pipe.Writer(ctx, w)
	}

	options := puzzles[0].fileOptions()
	options.Context = ctx
	if o.isSet() {
		set := o.Recipe
		set.Seed = &result.Seed
		options.Recipe = set.Command()
	}
	front.phase("writing and checking", o.roughBytes()*int64(len(pieces)))
	for i, plate := range plates {
		report, err := mazefile.WritePlate(files[i], plate, options)
		if err != nil {
			return nil, OwnFault(o.blameRefusal(err))
		}
		result.Plates = append(result.Plates, report)
	}

	result.Report, result.Object = result.Plates[0], pieces[0].Object
	for _, piece := range pieces {
		result.warn(piece.Object.Warnings()...)
	}
	result.Notes = append(result.Notes, o.colorChangeNotes()...)
	if o.Given("bed") {
		result.addFact(fmt.Sprintf("on %s of %s", phrase.Plural(len(plates), "plate"), phrase.Millimetres(o.Bed[:]...)))
	} else if size := result.Report.Mesh.Size; max(size[0], size[1]) > commonBed {
		result.Notes = append(result.Notes, "the set is larger than most printers; --bed 220 would share the pieces out among plates")
	}
	return result, nil
}

const commonBed = 256 // mm

// admitToBed refuses what cannot be laid out before the long work begins. Any maze on the grid shows the size.
func (o order) admitToBed(ctx context.Context) error {
	const fewestPerBlock = 4 // triangles
	blame := func(err error) error { return o.blame(err, "bed", "names", "count") }
	switch d := o.design; {
	case d.Grid.Len() > object.MaxOnPlate/fewestPerBlock:
		return blame(object.ErrPlateTooLarge)
	case d.Part == blocks.Floor || d.Part == blocks.Walls:
		return blame(errors.New("a floor and its walls would not line up on two plates; write a 3mf with --two-color"))
	case o.request.NoFloor || o.source != nil && d.Sizes != (blocks.Sizes{}) && d.Sizes.FloorThickness == 0 && d.Grid.Body == nil:
		return blame(errors.New("walls with no floor cannot be laid out as one piece; give a --floor-thickness, such as 2"))
	case !o.Given("bed") || o.source != nil:
		return nil
	}
	c := o.carving
	o.carving = gen.Options{Grid: c.Grid, Mask: c.Mask, Solid: c.Solid}
	m, err := carveSeed(ctx, o, c.Seed)
	if err != nil {
		return err
	}
	made, err := kinds.New(m, o.design.Spec)
	if err == nil {
		_, err = object.Arrange([]object.Piece{{Object: made}}, o.bed())
	}
	return o.blameRefusal(err)
}

func carvePieces(ctx context.Context, o order, front Front) ([]puzzle, *Result, error) {
	if o.isSet() {
		return carveSet(ctx, o, front)
	}
	p, err := carveForPicture(ctx, o, front)
	if err != nil {
		return nil, nil, err
	}
	return []puzzle{p}, newResult(p), nil
}

// piecesOf numbers the pieces of a set that has no names.
func (o order) piecesOf(puzzles []puzzle) (pieces []object.Piece, err error) {
	for i, p := range puzzles {
		piece := object.Piece{Name: p.name, Maze: p.maze}
		if piece.Object, err = kinds.New(p.maze, p.design.Spec); err != nil {
			return nil, o.blameRefusal(err)
		}
		if p.name == "" && o.isSet() {
			piece.Name = fmt.Sprint("maze ", i+1)
		}
		pieces = append(pieces, piece)
		if !p.showsItsEnds() && piece.Object.Header().Line("") != pieces[0].Object.Header().Line("") {
			err := errors.New("the ends of these mazes differ, and a plate could not show where each are; leave out --ends, or add a --ball")
			return nil, o.blame(err, "ends", "names", "count")
		}
	}
	return pieces, nil
}

// showsItsEnds reports whether a reader finds them with no header. The bays of a mask look like doors.
func (p puzzle) showsItsEnds() bool {
	m := p.maze
	hasDoors := m.Start().Side != blocks.NoSide && m.Goal().Side != blocks.NoSide
	return p.design.Sizes.Ball > 0 || hasDoors && (m.Full() || m.Outline() != nil)
}

// blameRefusal puts an object's refusal down to its option, and leaves any other error as it is.
func (o order) blameRefusal(err error) error {
	if refused, ok := errors.AsType[object.Refusal](err); ok {
		return o.blame(err, refused.Options...)
	}
	return err
}
