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

// Cut writes SVG for a laser, in true millimetres, with the walls, the floor and any cover
// side by side. Blue lines are scored, green ones are the inner cuts, and red ones free the
// pieces. They come in that order. Each cut lies half the kerf outside its piece.
func Cut(w io.Writer, m *blocks.Maze, o CutOptions) error {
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
	const gap = 5 // millimetres between two pieces
	pitch := s.Frame.Size().X + gap + o.Kerf
	pieces := laserPieces(flat, o)
	paths := inCuttingOrder(s, flat, pieces, pitch)

	// The page grows to hold the row of pieces, with a margin all round.
	margin := geom.XY{X: 1 + o.Kerf, Y: 1 + o.Kerf}
	s.Frame.Min = s.Frame.Min.Sub(margin)
	s.Frame.Max = s.Frame.Max.Add(margin)
	s.Frame.Max.X += float64(len(pieces)-1) * pitch

	svg := beginSVG(w, s, o.Recipe)
	for _, path := range paths {
		svg.writeHairlines(path.id, path.color, path.shape)
	}
	return svg.end()
}

// A laserPath is some lines that the laser cuts or scores.
type laserPath struct {
	id, color string
	shape     geom.Shape
}

const scoreColor, innerColor, outerColor = "#0000ff", "#00e000", "#ff0000"

// laserPieces returns the walls, the floor, any cover and any more walls, all in one place.
func laserPieces(flat *plan.Plan, o CutOptions) []laserPath {
	walls := outline.Grow(flat.WallShape(), o.Kerf/2)
	cover := flat.Silhouette().WallShape()
	floor := cover
	if flat.Ball > 0 {
		hole := geom.Shape{flat.Hollow(flat.Maze.Goal().Block)}.Reversed()
		floor = slices.Concat(cover, hole)
	}
	pieces := []laserPath{{"walls", outerColor, walls}, {"floor", outerColor, outline.Grow(floor, o.Kerf/2)}}
	if o.Cover {
		pieces = append(pieces, laserPath{"cover", outerColor, outline.Grow(cover, o.Kerf/2)})
	}
	for layer := 2; layer <= o.Layers; layer++ {
		pieces = append(pieces, laserPath{fmt.Sprint("walls", layer), outerColor, walls})
	}
	return pieces
}

// inCuttingOrder lays the pieces in a row. The scores and the inner cuts come first, while
// each piece is still held by the sheet.
func inCuttingOrder(s *drawing, flat *plan.Plan, pieces []laserPath, pitch float64) []laserPath {
	toFloor := geom.XY{X: pitch}
	goal := star(s.Goals[0], 0.46*s.Corridor())
	paths := []laserPath{
		{"score", scoreColor, flat.WallShape().Map(toFloor.Add)},
		{"ends", scoreColor, geom.Shape{s.starts[0], goal}.Map(toFloor.Add)},
	}
	inner := laserPath{id: "inner", color: innerColor}
	for column := range pieces {
		piece := &pieces[column]
		placed := piece.shape.Map(geom.XY{X: float64(column) * pitch}.Add)
		_, holes := placed.Split()
		piece.shape = nil
		for _, line := range placed {
			if line.Area() < 0 || slices.ContainsFunc(holes, func(hole geom.Polygon) bool { return hole.Encloses(line[0]) }) {
				inner.shape = append(inner.shape, line)
			} else {
				piece.shape = append(piece.shape, line)
			}
		}
	}
	// What lies within a hole is smaller than it, and must be cut before the hole drops out.
	slices.SortStableFunc(inner.shape, func(a, b geom.Polygon) int { return cmp.Compare(math.Abs(a.Area()), math.Abs(b.Area())) })
	if inner.shape != nil {
		paths = append(paths, inner)
	}
	return append(paths, pieces...)
}

func (w svgWriter) writeHairlines(id, color string, shape geom.Shape) {
	fmt.Fprintf(w.out, `<path id="%s" fill="none" stroke="%s" stroke-width="0.025" d="`, id, color)
	for _, polygon := range shape {
		w.writeOutline(polygon)
	}
	w.out.WriteString(endPath)
}
