package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/mazefile"
	"github.com/mazegen/mazegen/internal/plan"
)

// writeOptions are all the options of a command that writes a maze.
func writeOptions(sizes []option, own ...option) []option {
	return slices.Concat(mazeOptions(), grouped(formatGroup, own...), sizes, outputOptions())
}

// A writer is a format that is read back, with the flags of its own applied.
type writer struct {
	format        mazefile.Format
	binary        bool
	bytesPerBlock int64 // roughly, for the progress bar
	encode        func(w io.Writer, m *blocks.Maze, d *design, recipe string) error
	remark        string // for the summary line
}

// write is the one way that a maze file gets out: carved, proved, then committed.
func write(f *flags, w writer) error {
	d, out, err := prepare(f, w.binary)
	if err != nil {
		return err
	}
	defer out.abandon()
	m, err := d.maze()
	if err != nil {
		return err
	}
	if w.format != mazefile.Text {
		keepNearestGoal(m)
	}

	if d.Grid.Shape != blocks.Square && w.format != mazefile.SCAD {
		w.bytesPerBlock *= 8
	}
	meter.Phase("writing and checking", w.bytesPerBlock*int64(d.Grid.Len()))
	recipe := f.recipe(d.seedUsed())
	file, err := mazefile.Prove(out, mazefile.Claim{Format: w.format, Maze: m, Unsolvable: d.Unsolvable},
		func(to io.Writer) error { return w.encode(to, m, d, recipe) })
	if err != nil {
		return failedCheck(out.name, err)
	}
	if err := out.commit(); err != nil {
		return err
	}

	if w.format != mazefile.Text {
		warnOfSizes(d.sizes)
	}
	if f.given("quiet") {
		return nil
	}
	facts := summary(d, file.Solvable, file.Moves)
	if w.format != mazefile.Text {
		facts = append(facts, solidFacts(file))
	}
	note(strings.Join(facts, ", ") + w.remark)
	return nil
}

// prepare does all that can fail on bad flags, before any long work.
func prepare(f *flags, binary bool) (*design, *output, error) {
	d, err := readDesign(f)
	if err != nil {
		return nil, nil, err
	}
	out, err := openOutput(f, binary)
	return d, out, err
}

// failedCheck gives a refuted file its exit code, and passes other errors on.
func failedCheck(name string, err error) error {
	if flaw, ok := errors.AsType[mazefile.Refutation](err); ok {
		return exit{exitFailed, fmt.Sprintf("%s failed its check: %v; this is a fault in mazegen, so please report the command", name, flaw)}
	}
	return err
}

func summary(d *design, solvable bool, moves int) []string {
	facts := []string{d.Grid.String() + " maze"}
	if seed := d.seedUsed(); seed != nil {
		facts = append(facts, fmt.Sprint("seed ", *seed))
	}
	if !solvable {
		return append(facts, "no solution, as asked")
	}
	return append(facts, "solvable in "+plural(moves, "move"))
}

// solidFacts gives the size, volume and weight of a file that has been proved.
func solidFacts(file *mazefile.File) string {
	const plaDensity = 1.24 // g/cm3
	var size [3]float64
	var volume float64
	if file.Mesh != nil {
		size, volume = file.Mesh.Size, file.Mesh.Volume
	} else if p, err := plan.New(file.Maze, file.Sizes); err == nil {
		flat := p.Bounds().Size()
		size, volume = [3]float64{flat.X, flat.Y, p.Z[plan.Wall]}, p.Volume()
	}
	return fmt.Sprintf("%s, %.1f cm3, %.1f g in solid PLA", millimetres(size[:]...), volume/1000, volume/1000*plaDensity)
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
