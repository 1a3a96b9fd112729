package draw

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// CutOptions say how to lay a maze out for a laser.
type CutOptions struct {
	Sizes  blocks.Sizes // the heights do not matter; zero means the defaults
	Recipe string       // how to make the file again
	Kerf   float64      // the width in millimetres that the beam burns away
	Cover  bool         // add a sheet to lie on the walls
	Layers int          // how many times the walls are laid out, to be stacked: up to 10, and 0 means 1
}

// Cut writes SVG for a laser, in true millimetres, with the walls, the floor and any cover in a
// block that is about square. Each piece is a group. Its blue lines are scored, its green ones are
// the inner cuts, and its red ones free it. They come in that order. Each cut lies half the kerf
// outside its piece.
func Cut(w io.Writer, m *blocks.Maze, o CutOptions) error {
	var job CutJob
	if err := job.Add(m, o); err != nil {
		return err
	}
	return job.block().Write(w)
}

// A CutJob gathers the pieces of some mazes, to be cut from sheets of one size. Its zero value is empty.
type CutJob struct{ mazes [][]laserPiece }

// A laserPiece has its lines in the order of cutting.
type laserPiece struct {
	name   string
	paths  []laserPath
	bounds geom.Rect

	grid   blocks.Grid // of its maze
	recipe string
}

// A laserPath is some lines that the laser cuts or scores.
type laserPath struct {
	id, color string
	shape     geom.Shape
}

const scoreColor, innerColor, outerColor = "#0000ff", "#00e000", "#ff0000"

// Add takes the walls of a maze, its floor, any cover and any more walls.
func (j *CutJob) Add(m *blocks.Maze, o CutOptions) error {
	if err := limit.Cut(m.Grid()); err != nil {
		return err
	}
	s, err := newDrawing(m, Options{Sizes: o.Sizes})
	if err != nil {
		return err
	}
	flat, isFlat := s.Ink.(*plan.Plan)
	if !isFlat {
		return fmt.Errorf("a %v maze cannot be cut from a sheet; use a flat one", m.Grid())
	}
	widestKerf := min(flat.WallThickness, flat.Clearance()/2)
	if !(o.Kerf >= 0 && o.Kerf < widestKerf) { // which also refuses NaN
		return fmt.Errorf("a kerf of %v mm does not suit these walls; give 0 to under %.3g", o.Kerf, widestKerf)
	}
	if o.Layers < 0 || o.Layers > 10 {
		return fmt.Errorf("the walls cannot be laid out %d times; give 1 to 10", o.Layers)
	}

	var pieces []laserPiece
	add := func(name string, cuts geom.Shape, scores ...laserPath) {
		inner, outer := splitCuts(cuts)
		paths := append(scores, laserPath{name + "-inner", innerColor, inner}, laserPath{name, outerColor, outer})
		pieces = append(pieces, laserPiece{name, paths, cuts.Bounds(), m.Grid(), o.Recipe})
	}
	walls := outline.Grow(flat.WallShape(), o.Kerf/2)
	cover := flat.Silhouette().WallShape()
	floor := cover
	if flat.Ball > 0 {
		hole := geom.Shape{flat.Hollow(m.Goal().Block)}.Reversed()
		floor = slices.Concat(cover, hole)
	}
	ends := geom.Shape{s.starts[0], star(s.Goals[0], 0.46*s.Corridor())}
	add("walls", walls)
	add("floor", outline.Grow(floor, o.Kerf/2), laserPath{"score", scoreColor, flat.WallShape()}, laserPath{"ends", scoreColor, ends})
	if o.Cover {
		add("cover", outline.Grow(cover, o.Kerf/2))
	}
	for layer := 2; layer <= o.Layers; layer++ {
		add(fmt.Sprint("walls", layer), walls)
	}
	j.mazes = append(j.mazes, pieces)
	return nil
}

// splitCuts tells the lines that must be cut while the sheet still holds a piece from those that free it.
func splitCuts(cuts geom.Shape) (inner, outer geom.Shape) {
	_, holes := cuts.Split()
	for _, line := range cuts {
		if line.Area() < 0 || slices.ContainsFunc(holes, func(hole geom.Polygon) bool { return hole.Encloses(line[0]) }) {
			inner = append(inner, line)
		} else {
			outer = append(outer, line)
		}
	}
	// What lies within a hole is smaller than it, and must be cut before the hole drops out.
	slices.SortStableFunc(inner, func(a, b geom.Polygon) int { return cmp.Compare(math.Abs(a.Area()), math.Abs(b.Area())) })
	return inner, outer
}
