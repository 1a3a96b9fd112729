package draw

import (
	"fmt"
	"io"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
	"github.com/mazegen/mazegen/internal/model/toy"
)

// CutOptions say how to lay a maze out for a laser.
type CutOptions struct {
	Sizes  blocks.Sizes // the heights do not matter; zero means the defaults
	Recipe string       // how to make the file again
	Kerf   float64      // the width in millimetres that the beam burns away
	Cover  bool         // add a sheet to lie on the walls
}

// Cut writes SVG for a laser, in true millimetres: the walls, the floor and any
// cover side by side as red hairlines, and the walls' places on the floor in blue,
// to be scored. Each cut lies half the kerf outside its piece.
func Cut(w io.Writer, m *blocks.Maze, o CutOptions) error {
	if err := limit.Cut(m.Grid()); err != nil {
		return err
	}
	s, err := newScene(m, Options{Sizes: o.Sizes})
	if err != nil {
		return err
	}
	widestKerf := min(s.WallThickness, s.Clearance()/2)
	if !(o.Kerf >= 0 && o.Kerf < widestKerf) { // which also refuses NaN
		return fmt.Errorf("a kerf of %v mm does not suit these walls; give 0 to under %.3g", o.Kerf, widestKerf)
	}
	paths := laserPaths(s, o)

	// The page grows to hold the row of pieces, with a margin all round.
	const gap = 5 // millimetres between two pieces
	pitch := s.bounds.Size().X + gap + o.Kerf
	margin := geom.XY{X: 1 + o.Kerf, Y: 1 + o.Kerf}
	s.bounds.Min = s.bounds.Min.Sub(margin)
	s.bounds.Max = s.bounds.Max.Add(margin)
	s.bounds.Max.X += float64(paths[len(paths)-1].column) * pitch

	svg := beginSVG(w, s, m.Grid(), o.Recipe)
	for _, path := range paths {
		shift := geom.XY{X: float64(path.column) * pitch}
		svg.writeHairlines(path.id, path.color, path.shape.Map(shift.Add))
	}
	return svg.end()
}

// A laserPath is what the laser cuts or scores for one piece. The pieces lie in a row:
//
//	column 0     column 1     column 2
//	+-------+    +-------+    +-------+
//	| walls |    | floor |    | cover |
//	|       |    | score |    |       |
//	+-------+    +-------+    +-------+
type laserPath struct {
	id, color string
	shape     geom.Shape
	column    int
}

// laserPaths returns the paths in the order that the laser should follow them. The
// scores come first, while the floor is still held by the sheet.
func laserPaths(s *scene, o CutOptions) []laserPath {
	const cut, score = "#ff0000", "#0000ff"
	walls := s.WallShape()
	cover := s.Silhouette().WallShape()
	floor := cover
	if s.Ball > 0 {
		hole := geom.Shape{toy.Hollow(s.Plan, s.Maze.Goal().Block)}.Reversed()
		floor = slices.Concat(cover, hole)
	}
	paths := []laserPath{
		{"score", score, walls, 1},
		{"walls", cut, outline.Grow(walls, o.Kerf/2), 0},
		{"floor", cut, outline.Grow(floor, o.Kerf/2), 1},
	}
	if o.Cover {
		paths = append(paths, laserPath{"cover", cut, outline.Grow(cover, o.Kerf/2), 2})
	}
	return paths
}

func (w svgWriter) writeHairlines(id, color string, shape geom.Shape) {
	fmt.Fprintf(w.out, `<path id="%s" fill="none" stroke="%s" stroke-width="0.025" d="`, id, color)
	for _, polygon := range shape {
		w.writeOutline(polygon)
	}
	w.out.WriteString(endPath)
}
