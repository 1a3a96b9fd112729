package recipe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/model/difficulty"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/internal/object/cube"
	"github.com/mazegen/mazegen/internal/recipe/design"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/text"
)

// A Result is what Build made. For a series it describes the first maze.
type Result struct {
	Maze     *blocks.Maze
	Design   design.Design
	Seed     uint32
	Solvable bool
	Moves    int // The moves are counted as the format counts them.

	// Report is what was read back from the file's own bytes. A picture has none.
	Report *mazefile.Report

	Warnings []string // These point out what may spoil the maze or its print.
	Notes    []string // These are only good to know.

	facts []string
	job   *job
}

// record keeps the first maze of a job, and begins the summary with it.
func (j *job) record(m *blocks.Maze, solvable bool, moves int) {
	r := j.result
	if r.Maze != nil {
		return
	}
	r.Maze = m
	r.Design = j.design
	r.Seed = j.carving.Seed
	r.Solvable = solvable
	r.Moves = moves

	j.addFact(m.Grid().String() + " maze")
	if j.usesChance() {
		j.addFact(fmt.Sprint("seed ", r.Seed))
	}
	if solvable {
		j.addFact("solvable in " + phrase.Plural(moves, "move"))
	} else {
		j.addFact("no solution, as asked")
	}
	if j.Difficulty != "" && solvable {
		j.addFact(phrase.Plural(difficulty.Of(m).Decoys, "decoy"))
	}
}

func (j *job) addFact(fact string) { j.result.facts = append(j.result.facts, fact) }

// Summary describes the result in one line. For a large OpenSCAD file it takes a while,
// since the volume is worked out from the maze.
func (r *Result) Summary() string {
	facts := slices.Clone(r.facts)
	if r.Report != nil && r.Report.Format != mazefile.Text {
		facts = append(facts, r.describeSolid())
	}
	return strings.Join(facts, ", ")
}

func (r *Result) describeSolid() string {
	if r.Report.Mesh == nil && r.Design.Kind == object.Box {
		l, _ := tube.New(r.Design.Box, r.Design.Grid) // The design is valid.
		return fmt.Sprintf("a box %s across when shut", phrase.Millimetres(2*(l.Lid().Grip+tube.Rib)))
	}
	if r.Report.Mesh == nil && r.Design.Kind == object.Cube {
		l, _ := cube.New(r.Design.Grid, r.Design.Sizes, r.job.Blind) // The design is valid.
		return "a cube of " + phrase.Millimetres(l.Size().X, l.Size().Y, l.Size().Z)
	}
	size, volume := r.Measure()
	facts := fmt.Sprintf("%s, %.1f cm3, %.1f g in solid PLA", phrase.Millimetres(size[:]...), volume/1000, Grams(volume))
	if r.Report.Live {
		facts += "; " + LiveNote
	}
	return facts
}

// Measure returns the size in mm and the volume in cubic mm of a mesh, or of the flat
// maze in an OpenSCAD file. For anything else it returns zeros.
func (r *Result) Measure() (size [3]float64, volume float64) {
	if r.Report == nil {
		return size, 0
	}
	if mesh := r.Report.Mesh; mesh != nil {
		return mesh.Size, mesh.Volume
	}
	p, err := plan.New(r.Report.Maze, r.Report.Sizes)
	if err != nil {
		return size, 0
	}
	flat := p.Bounds().Size()
	return [3]float64{flat.X, flat.Y, p.Z[plan.Wall]}, p.Volume()
}

// Grams returns the weight of so many cubic mm of solid PLA.
func Grams(volume float64) float64 {
	const gramsPerCM3 = 1.24
	return volume / 1000 * gramsPerCM3
}

// Squares returns the maze as the stepper sees it, with a block for each character of its text.
func (r *Result) Squares() (*blocks.Maze, error) {
	layout, err := r.job.textLayout(r.Maze)
	if err != nil {
		return nil, err
	}
	if r.job.source != nil && r.job.source.Layout == text.Borderless {
		layout = text.Borderless
	}
	return text.Expand(r.Maze, layout)
}
