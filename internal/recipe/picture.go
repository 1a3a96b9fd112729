package recipe

import (
	"context"

	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/base/pipe"
)

// writePictures writes an SVG or a PNG for each maze of the series.
func writePictures(ctx context.Context, o order, front Front) (*Result, error) {
	s, err := o.series()
	if err != nil {
		return nil, err
	}
	if err := o.admit(s.largest()); err != nil {
		return nil, err
	}
	if o.Given("bed") {
		return writeSheets(ctx, o, s, front)
	}
	w, err := front.create(ctx, o, 1, s.count)
	if err != nil {
		return nil, err
	}
	return eachPuzzle(ctx, o, s, front, func(i int, p puzzle) (err error) {
		if i > 0 {
			if w, err = front.create(ctx, o, i+1, s.count); err != nil {
				return err
			}
		}
		picture := draw.Options{Sizes: p.design.Sizes, Box: p.design.Box, Recipe: p.recordedCommand()}
		if o.Solution {
			picture.Route = p.route
		}
		front.phase("drawing", 0)
		switch {
		case o.Cut:
			return draw.Cut(w, p.maze, p.cutOptions())
		case o.Format == SVG:
			return draw.SVG(w, p.maze, picture)
		}
		return draw.PNG(w, p.maze, picture)
	})
}

// maxCutBlocks bounds a series for a laser, whose pieces are all held in memory to be packed.
const maxCutBlocks = 400_000

func (p puzzle) cutOptions() draw.CutOptions {
	return draw.CutOptions{Sizes: p.design.Sizes, Recipe: p.recordedCommand(), Kerf: p.Kerf, Cover: p.Cover > 0, Layers: p.Layers}
}

// writeSheets lays the pieces of all the mazes of a series out together, with a file for each sheet.
func writeSheets(ctx context.Context, o order, s series, front Front) (*Result, error) {
	if s.count > 1 && s.largest().Len() > maxCutBlocks/s.count {
		return nil, refusal("count", "is past the limit of 400,000 blocks for sheets that are laid out together; cut fewer at a time")
	}
	var job draw.CutJob
	result, err := eachPuzzle(ctx, o, s, front, func(_ int, p puzzle) error { return job.Add(p.maze, p.cutOptions()) })
	if err != nil {
		return nil, err
	}
	front.phase("drawing", 0)
	sheets, err := job.Sheets(o.Bed[0], o.Bed[1])
	if err != nil {
		return nil, o.blame(err, "bed")
	}
	for i, sheet := range sheets {
		w, err := front.Create(Output{Number: i + 1, Of: len(sheets), IsPlate: true, Inputs: o.inputNames()})
		if err != nil {
			return nil, err
		}
		if err := sheet.Write(pipe.Writer(ctx, w)); err != nil {
			return nil, err
		}
	}
	result.addFact(phrase.Plural(len(sheets), "sheet"))
	return result, nil
}
