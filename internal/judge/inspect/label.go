package inspect

import (
	"fmt"
	"math"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// A label tells a reader where to look for the walls of a mesh, and never what
// it will find there. docs/formats.md has its grammar:
//
//	mazegen/1 hex20x30 10/1.6/6/2 ball=3 ends=0.3,17.6 shaped | mazegen stl --seed 7
type label struct {
	plan.Layout
	start, goal       blocks.Edge
	shaped            bool    // some blocks are solid or absent
	toy, cup, captive bool    // each implies those before it
	part              string  // "floor" or "walls", if the mesh is only that
	origin            geom.XY // where the file has the layout's origin
}

// parseLabel returns nil unless text is a sound label. The file is then judged
// like one from another program.
func parseLabel(text string) *label {
	text, _, _ = strings.Cut(text, "|")
	fields := strings.Fields(strings.TrimRight(text, "\x00"))
	if len(fields) < 3 || fields[0] != "mazegen/1" {
		return nil
	}
	var l label
	g := &l.Grid
	scanned := func(_ int, err error) bool { return err == nil }
	for _, shape := range blocks.Shapes() {
		if size, ok := strings.CutPrefix(fields[1], shape.String()); ok {
			g.Shape, fields[1] = shape, size
		}
	}
	if !scanned(fmt.Sscanf(fields[1], "%dx%d\n", &g.Rows, &g.Cols)) && !scanned(fmt.Sscanf(fields[1], "%d\n", &g.Rows)) {
		return nil
	}
	if g.Validate() != nil || !scanned(fmt.Sscanf(fields[2], "%g/%g/%g/%g\n", &l.BlockWidth, &l.WallThickness, &l.WallHeight, &l.FloorThickness)) {
		return nil
	}
	l.start, l.goal = g.Ends()
	for _, field := range fields[3:] {
		switch {
		case field == "shaped":
			l.shaped = true
		case field == "toy", field == "cup", field == "captive":
			l.toy, l.cup, l.captive = true, field != "toy", field == "captive"
		case field == "floor", field == "walls":
			l.part = field
		case scanned(fmt.Sscanf(field, "at=%g,%g\n", &l.origin.X, &l.origin.Y)) && l.origin.Len() < 2*plan.MaxSize:
		case scanned(fmt.Sscanf(field, "ball=%g\n", &l.Ball)):
		case scanned(fmt.Sscanf(field, "ends=%d.%d,%d.%d\n", &l.start.Block, &l.start.Side, &l.goal.Block, &l.goal.Side)):
		default:
			return nil
		}
	}
	for _, end := range []blocks.Edge{l.start, l.goal} {
		if end.Block < 0 || end.Block >= g.Len() || end.Side != blocks.NoSide && !g.Sides(g.Point(end.Block)).Has(end.Side) {
			return nil
		}
	}
	if l.Validate() != nil {
		return nil
	}
	return &l
}

func (l *label) center(end blocks.Edge) geom.XY { return l.Center(l.Grid.Point(end.Block)) }

// bounds reports whether a box is about that of the maze which the label describes.
func (l *label) bounds(low, top tri.Vec) bool {
	size := flatten(top).Sub(flatten(low))
	if l.toy {
		return low.Z == 0 && float64(top.Z) > l.FloorThickness+0.999*l.WallHeight && float64(top.Z) < l.FloorThickness+l.WallHeight+21 && size.X < l.Extent().X+6
	}
	if l.shaped { // it need not fill its grid, so go by its height
		off := math.Abs(float64(low.Z)) + math.Abs(float64(top.Z)-l.FloorThickness-l.WallHeight)
		return off < l.WallHeight/1000 && float64(min(low.X, low.Y)) > -2*l.WallThickness &&
			float64(top.X) < l.Extent().X+l.WallThickness && float64(top.Y) < l.Extent().Y+l.WallThickness
	}
	return size.Sub(l.Extent()).Len() < l.WallThickness && flatten(low).Len() < 2*l.WallThickness
}

// tight reports whether a ball may have to leave the spokes to get through. In
// few rings, or with thick walls, they pass closer to a wall than a route must.
func (l *label) tight(ball float64) bool {
	return ball > 0.91*l.Clearance() || ball > 0 && !l.Grid.Shape.HasColumns() && (l.WallThickness > l.BlockWidth/5 || l.Grid.Rows < 3)
}
