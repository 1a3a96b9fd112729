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
	const gap = 5
	if err := limit.Cut(m.Grid()); err != nil {
		return err
	}
	s, err := newScene(m, Options{Sizes: o.Sizes})
	if err != nil {
		return err
	}
	if most := min(s.WallThickness, s.Clearance()/2); !(o.Kerf >= 0 && o.Kerf < most) {
		return fmt.Errorf("a kerf of %v mm does not suit these walls; give 0 to under %.3g", o.Kerf, most)
	}
	walls, cover := s.WallShape(), s.Silhouette().WallShape()
	floor := cover
	if s.Ball > 0 {
		floor = slices.Concat(cover, geom.Shape{toy.Hollow(s.Plan, m.Goal().Block)}.Reversed())
	}
	type path struct {
		id, color string
		shape     geom.Shape
		place     float64
	}
	// Scores come first, while the floor is still held by the sheet.
	paths := []path{{"score", "#0000ff", walls, 1}, {"walls", "#ff0000", outline.Grow(walls, o.Kerf/2), 0}, {"floor", "#ff0000", outline.Grow(floor, o.Kerf/2), 1}}
	if o.Cover {
		paths = append(paths, path{"cover", "#ff0000", outline.Grow(cover, o.Kerf/2), 2})
	}
	margin := geom.XY{X: 1 + o.Kerf, Y: 1 + o.Kerf}
	pitch := s.box.Size().X + gap + o.Kerf
	s.box = geom.Rect{Min: s.box.Min.Sub(margin), Max: s.box.Max.Add(margin).Add(geom.XY{X: paths[len(paths)-1].place * pitch})}

	out := s.beginSVG(w, m, o.Recipe)
	for _, p := range paths {
		fmt.Fprintf(out, `<path id="%s" fill="none" stroke="%s" stroke-width="0.025" d="`, p.id, p.color)
		for _, loop := range p.shape.Map(geom.XY{X: p.place * pitch}.Add) {
			s.writeLine(out, loop, "Z\n")
		}
		out.WriteString("\"/>\n")
	}
	out.WriteString("</svg>\n")
	return out.Flush()
}
