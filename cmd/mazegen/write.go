package main

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/tube"
	"github.com/mazegen/mazegen/internal/recipe/design"
	"github.com/mazegen/mazegen/mazefile"
)

// A writer is a format that is read back, with the flags of its own applied.
type writer struct {
	mazefile.Options
	binary        bool
	bytesPerBlock int64 // roughly, for the progress bar

	// adapt, unless nil, sets the options that depend on the maze.
	adapt func(*job, *blocks.Maze, *mazefile.Options) error
}

// write is the one way that a maze file gets out: carved, proved, then committed.
func write(f *flags, w writer) error {
	j, err := startJob(f, w.binary)
	if err != nil {
		return err
	}
	defer j.out.abandon()
	m, err := j.maze()
	if err == nil && w.adapt != nil {
		err = w.adapt(j, m, &w.Options)
	}
	if err != nil {
		return err
	}
	if j.Grid.Shape != blocks.Square && w.Format != mazefile.SCAD { // whose walls have more corners
		w.bytesPerBlock *= 4
	}
	meter.Phase("writing and checking", w.bytesPerBlock*int64(j.Grid.Len()))
	w.Sizes, w.Recipe, w.Unsolvable = j.design.Sizes, j.recipe(), j.Unsolvable
	w.Box, w.Label, w.Extras, w.Part = j.design.Box, j.label, j.want.Extras, j.part
	report, err := mazefile.Write(j.out, m, w.Options)
	if err != nil {
		return failedCheck(j.out.name, err)
	}
	if j.source != nil && report.Lost != nil {
		warn("%s cannot hold %s of this maze, only its blocks and ends; scad, stl and 3mf keep it whole", w.Format, strings.Join(report.Lost, " and "))
	}
	facts := j.summary(report.Solvable, report.Moves)
	if j.solid {
		for _, warning := range j.design.Warnings() {
			warn("%s", warning)
		}
		if s := j.design.Sizes; s.FloorThickness == 0 && j.design.Box == (blocks.Box{}) {
			if pieces := design.Pieces(m, s); pieces > 1 {
				warn("with no floor the walls are %d loose pieces; give --floor-thickness 2 to hold them", pieces)
			}
		}
	}
	if j.solid && !j.quiet {
		facts = append(facts, solidFacts(report))
	}
	return j.finish(facts)
}

// failedCheck gives a refuted file its exit code, and passes other errors on.
func failedCheck(name string, err error) error {
	if errors.Is(err, mazefile.ErrRefuted) {
		return exit{exitFailed, fmt.Sprintf("%s: %v; this is a fault in mazegen, so please report the command", name, err)}
	}
	return err
}

// solidFacts gives the size, volume and weight of a file that has been proved.
func solidFacts(file *mazefile.Report) string {
	const plaDensity = 1.24 // g/cm3
	var size [3]float64
	var volume float64
	if file.Mesh != nil {
		size, volume = file.Mesh.Size, file.Mesh.Volume
	} else if l, err := tube.New(file.Box, file.Maze.Grid()); err == nil {
		return fmt.Sprintf("a box %s across when shut", millimetres(2*(l.Grip+tube.Rib)))
	} else if p, err := plan.New(file.Maze, file.Sizes); err == nil {
		flat := p.Bounds().Size()
		size, volume = [3]float64{flat.X, flat.Y, p.Z[plan.Wall]}, p.Volume()
	}
	facts := fmt.Sprintf("%s, %.1f cm3, %.1f g in solid PLA", millimetres(size[:]...), volume/1000, volume/1000*plaDensity)
	if file.Live {
		facts += "; " + liveNote
	}
	return facts
}

func millimetres(size ...float64) string {
	var sides []string
	for _, mm := range size {
		sides = append(sides, decimal(math.Round(mm*100)/100))
	}
	return strings.Join(sides, " x ") + " mm"
}

func plural[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
