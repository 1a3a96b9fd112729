package recipe

import (
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/recipe/design"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/scad"
	"github.com/mazegen/mazegen/text"
)

// writeProved writes one of the formats that are read back as they are written.
func (j *job) writeProved() error {
	w, err := j.create(1, 1)
	if err != nil {
		return err
	}
	m, err := j.maze()
	if err != nil {
		return err
	}
	o := j.fileOptions()
	if j.Format == Text {
		o.Layout, err = j.textLayout(m)
		if err != nil {
			return err
		}
	}

	j.phase("writing and checking", j.roughBytes())
	o.Context = j.ctx
	report, err := mazefile.Write(w, m, o)
	if err != nil {
		return OwnFault(err)
	}
	j.record(m, report.Outcome == mazefile.Solvable, report.Moves)
	j.result.Report = report

	if j.source != nil && report.Lost != nil {
		j.warn("%s cannot hold %s of this maze, only its blocks and ends; scad, stl and 3mf keep it whole", j.Format, strings.Join(report.Lost, " and "))
	}
	if j.Format.IsSolid() {
		j.warnOfPrint(m)
	}
	return nil
}

func (j *job) fileOptions() mazefile.Options {
	o := mazefile.Options{
		Format:      mazefile.Format(j.Format),
		Recipe:      j.recordedCommand(),
		Unsolvable:  j.Unsolvable,
		Sizes:       j.design.Sizes,
		Box:         j.design.Box,
		Label:       blocks.Lettering{Text: j.Label, Side: j.SideLabel, Font: j.font},
		Extras:      j.design.Extras,
		Part:        j.flatPart(),
		ASCII:       j.ASCII,
		TwoColor:    j.TwoColor,
		ColorChange: j.ColorChange,
		Simple:      j.Simple,
		Render:      j.front.Render,
	}
	if j.Live {
		o.Live = &scad.Live{Rows: j.design.Grid.Rows, Cols: j.design.Grid.Cols, Seed: j.carving.Seed}
	}
	return o
}

// textLayout lets a free-form maze keep its squares, unless a change needs room between them.
func (j *job) textLayout(m *blocks.Maze) (text.Layout, error) {
	isFreeForm := j.source != nil && j.source.Layout == text.Squares
	switch {
	case !isFreeForm && j.NoBorder:
		return text.Borderless, nil
	case !isFreeForm:
		return text.Bordered, nil
	case j.NoBorder:
		return 0, refusal("no-border", "has no wall to leave off, as the walls of this maze are squares like any others; leave it out")
	}
	if _, err := text.Expand(m, text.Squares); err != nil || j.carving.FarthestEnds {
		j.warn("the change needs room between the squares, so each becomes a block and the text doubles in size")
		return text.Bordered, nil
	}
	return text.Squares, nil
}

// roughBytes guesses the size of the file, for the progress bar.
func (j *job) roughBytes() int64 {
	perBlock := map[Format]int64{SCAD: 14, STL: 280, ThreeMF: 60, Text: 4}[j.Format]
	if j.ASCII {
		perBlock = 650
	}
	if j.design.Grid.Shape != blocks.Square && j.Format != SCAD { // Its walls have more corners.
		perBlock *= 4
	}
	return perBlock * int64(j.design.Grid.Len())
}

func (j *job) warnOfPrint(m *blocks.Maze) {
	j.result.Warnings = append(j.result.Warnings, j.design.Warnings()...)
	if j.ColorChange {
		const note = "Bambu Studio and OrcaSlicer ignore the colour change; add one there at the first layer above %s"
		j.result.Notes = append(j.result.Notes, fmt.Sprintf(note, phrase.Millimetres(j.design.Sizes.FloorThickness)))
	}
	if j.design.Kind != object.Flat || j.design.Sizes.FloorThickness > 0 {
		return
	}
	if pieces := design.Pieces(m, j.design.Sizes); pieces > 1 {
		j.warn("with no floor the walls are %d loose pieces; give --floor-thickness 2 to hold them", pieces)
	}
}
