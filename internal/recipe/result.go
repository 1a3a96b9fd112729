package recipe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/text"
)

// A Result is what Build made. For a series it describes the first maze.
type Result struct {
	Maze     *blocks.Maze
	Design   object.Design
	Seed     uint32
	Solvable bool
	Moves    int // as the format counts them

	Object object.Object      // nil unless the format is a solid
	Report *mazefile.Report   // what was read back from the file's own bytes; nil for a picture
	Plates []*mazefile.Report // the same for each file, if parts were laid out; Report is the first

	Pieces []Piece // nil unless it is a set, whose seed is Seed

	Warnings []string // These point out what may spoil the maze or its print.
	Notes    []string // only good to know

	facts  []string
	puzzle puzzle
	asked  Recipe // before any of it was filled in
}

// A Piece is one maze of a set.
type Piece struct {
	Name  string // "" if the set has only a count
	Maze  *blocks.Maze
	Moves int
}

// MovesInWords gives the range of a set's moves, such as "18 to 22 moves".
func (r *Result) MovesInWords() string {
	least, most := r.Moves, r.Moves
	for _, p := range r.Pieces {
		least, most = min(least, p.Moves), max(most, p.Moves)
	}
	if least == most {
		return phrase.Plural(least, "move")
	}
	return fmt.Sprintf("%d to %d moves", least, most)
}

// newResult begins the summary with a puzzle that is solved.
func newResult(p puzzle) *Result {
	r := &Result{Maze: p.maze, Design: p.design, Seed: p.carving.Seed, Solvable: p.solvable, Moves: p.moves, puzzle: p}
	if p.source != nil {
		r.Warnings, r.Notes = p.remarksOnSource(p.source)
	}
	r.warn(p.design.Warnings...)
	r.warn(p.warnings...)

	r.addFact(p.maze.Grid().String() + " maze")
	if p.usesChance() {
		r.addFact(fmt.Sprint("seed ", r.Seed))
	}
	if p.solvable {
		r.addFact("solvable in " + phrase.Plural(p.moves, "move"))
	} else {
		r.addFact("no solution, as asked")
	}
	if p.Difficulty != "" && p.solvable {
		r.addFact(fmt.Sprint("effort ", p.measure().Effort))
		r.addFact(phrase.Plural(p.measure().Decoys, "decoy"))
	}
	return r
}

func (r *Result) addFact(fact string) { r.facts = append(r.facts, fact) }

// warn gives each warning once, though a series may raise it for every maze.
func (r *Result) warn(warnings ...string) {
	for _, warning := range warnings {
		if !slices.Contains(r.Warnings, warning) {
			r.Warnings = append(r.Warnings, warning)
		}
	}
}

// Summary describes the result in one line. For a large OpenSCAD file it takes a while,
// since the volume is worked out from the maze.
func (r *Result) Summary() string {
	summary := strings.Join(r.facts, ", ")
	if r.Object != nil && r.Design.NeedsSupport {
		summary += ", needs support"
	}
	switch {
	case r.Object == nil:
		return summary
	case len(r.Plates) > 1:
		volume := 0.0
		for _, plate := range r.Plates {
			volume += plate.Mesh.Volume
		}
		return summary + ", " + object.DescribeVolume(volume)
	case r.Report.Mesh != nil:
		return summary + ", " + object.DescribeSolid(r.Report.Mesh.Size, r.Report.Mesh.Volume)
	case r.Report.Live:
		return summary + ", " + r.Object.Describe() + "; " + LiveNote
	}
	return summary + ", " + r.Object.Describe()
}

// Squares returns the maze as the stepper sees it, with a block for each character of its text.
func (r *Result) Squares() (*blocks.Maze, error) {
	layout, err := r.puzzle.textLayout()
	if err != nil {
		return nil, err
	}
	if source := r.puzzle.source; source != nil && source.Layout == text.Borderless {
		layout = text.Borderless
	}
	return text.Expand(r.Maze, layout)
}
