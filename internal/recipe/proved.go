package recipe

import (
	"context"
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/object/kinds"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/scad"
	"github.com/mazegen/mazegen/text"
)

// writeProved writes one of the formats that are read back as they are written.
func writeProved(ctx context.Context, o order, front Front) (*Result, error) {
	w, err := front.create(ctx, o, 1, 1)
	if err != nil {
		return nil, err
	}
	p, err := carveAsAsked(ctx, o, front)
	if err != nil {
		return nil, err
	}
	file := p.fileOptions()
	file.Context, file.Render = ctx, front.Render
	if o.Format == Text {
		if file.Layout, err = p.textLayout(); err != nil {
			return nil, err
		}
	}

	front.phase("writing and checking", o.roughBytes())
	report, err := mazefile.Write(w, p.maze, file)
	if err != nil {
		return nil, OwnFault(o.blameRefusal(err))
	}
	p.moves, p.solvable = report.Moves, report.Outcome == mazefile.Solvable
	result := newResult(p)
	result.Report = report

	if o.source != nil && report.Lost != nil {
		const warning = "%s cannot hold %s of this maze, only its blocks and ends; scad, stl and 3mf keep it whole"
		result.warn(fmt.Sprintf(warning, o.Format, strings.Join(report.Lost, " and ")))
	}
	if o.Format == Text && o.isFreeForm() && file.Layout != text.Squares {
		result.warn("the change needs room between the squares, so each becomes a block and the text doubles in size")
	}
	result.Notes = append(result.Notes, o.colorChangeNotes()...)
	if o.Format.IsSolid() {
		if result.Object, err = kinds.New(p.maze, o.design.Spec); err != nil {
			return nil, err
		}
		result.warn(result.Object.Warnings()...)
	}
	return result, nil
}

// colorChangeNotes say how to keep the change of filament, which slicers drop without a word.
func (o order) colorChangeNotes() []string {
	if !o.ColorChange {
		return nil
	}
	floor := phrase.Millimetres(o.design.Sizes.FloorThickness)
	return []string{
		"in PrusaSlicer, use File > Open Project to keep the colour change; it is lost if the file is dragged in or imported",
		"Bambu Studio and OrcaSlicer ignore it; there, add a pause at the first layer above " + floor + ", and swap the filament",
	}
}

func (o order) fileOptions() mazefile.Options {
	d := o.design
	file := mazefile.Options{
		Format:      mazefile.Format(o.Format),
		Recipe:      o.recordedCommand(),
		Unsolvable:  o.Unsolvable,
		Sizes:       d.Sizes,
		Box:         d.Box,
		Label:       d.Lettering,
		Extras:      d.Extras,
		Part:        d.Part,
		TwoColor:    d.TwoColor,
		ColorChange: d.ColorChange,
		ASCII:       o.ASCII,
		Simple:      o.Simple,
		Fast:        o.Fast,
	}
	if o.Live {
		file.Live = &scad.Live{Shape: d.Grid.Shape, Rows: d.Grid.Rows, Cols: d.Grid.Cols, Seed: o.carving.Seed}
	}
	return file
}

// isFreeForm reports whether the maze comes from a text whose walls are whole squares.
func (o order) isFreeForm() bool { return o.source != nil && o.source.Layout == text.Squares }

// textLayout lets a free-form maze keep its squares, unless a change needs room between them.
func (p puzzle) textLayout() (text.Layout, error) {
	switch {
	case !p.isFreeForm() && p.NoBorder:
		return text.Borderless, nil
	case !p.isFreeForm():
		return text.Bordered, nil
	case p.NoBorder:
		return 0, refusal("no-border", "has no wall to leave off, as the walls of this maze are squares like any others; leave it out")
	}
	if _, err := text.Expand(p.maze, text.Squares); err != nil || p.carving.FarthestEnds {
		return text.Bordered, nil
	}
	return text.Squares, nil
}

// roughBytes guesses the size of the file, for the progress bar.
func (o order) roughBytes() int64 {
	perBlock := map[Format]int64{SCAD: 14, STL: 280, ThreeMF: 60, Text: 4}[o.Format]
	if o.ASCII {
		perBlock = 650
	}
	if o.design.Grid.Shape != blocks.Square && o.Format != SCAD { // Its walls have more corners.
		perBlock *= 4
	}
	return perBlock * int64(o.design.Grid.Len())
}
