package mazefile

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/mesh"
)

// WritePlate is Write for the pieces of one plate, as STL or 3MF. Each must pass the proof
// that it would pass alone, and no two may overlap.
func WritePlate(w io.Writer, plate object.Plate, o Options) (*Report, error) {
	return provePlate(w, plate, o, func(w io.Writer) error {
		switch {
		case o.Format == STL:
			return plate.WriteSTL(w, o.Recipe, o.ASCII)
		case o.ColorChange:
			return plate.Write3MF(w, o.Recipe, cmp.Or(o.Sizes, blocks.DefaultSizes()).FloorThickness)
		}
		return plate.Write3MF(w, o.Recipe, 0)
	})
}

func provePlate(w io.Writer, plate object.Plate, o Options, encode func(io.Writer) error) (*Report, error) {
	ctx := cmp.Or(o.Context, context.Background())
	decode := mesh.DecodeOptions{Quick: true, Core: plate.Pieces[0].Maze, Context: ctx}
	for _, piece := range plate.Pieces {
		decode.Pieces = append(decode.Pieces, piece.Maze)
	}
	report, err := readBack(pipe.Writer(ctx, w), o.Format, decode, encode)
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	if flaw := o.findFlawOnPlate(plate, report); flaw != nil {
		return nil, fmt.Errorf("%w: %v", ErrRefuted, flaw)
	}
	return report, nil
}

func (o Options) findFlawOnPlate(plate object.Plate, file *Report) error {
	found := file.Mazes
	if found == nil {
		found = []Verdict{file.Verdict}
	}
	switch shells := plate.Shells(); {
	case file.Mesh.Fault != "":
		return file.Err()
	case len(found) != len(plate.Pieces):
		return fmt.Errorf("it has %s, and not %d", phrase.Plural(len(found), "maze"), len(plate.Pieces))
	case shells > 0 && file.Mesh.Shells != shells:
		return fmt.Errorf("it has %s, and not %d", phrase.Plural(file.Mesh.Shells, "shell"), shells)
	}
	for i, piece := range plate.Pieces {
		one := &Report{Verdict: found[i]}
		err := checkReadable(one)
		if err == nil {
			err = cmp.Or(checkMaze(piece.Maze, one.Maze), checkClaims(piece.Object.Claims(), piece.Maze, one), o.checkOutcome(one))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", one.Where(), err)
		}
	}
	return nil
}
