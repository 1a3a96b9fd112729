package tunnels

import (
	"cmp"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/object/cube"
)

// An axis is the way out through a side, with the two ways along its pane. They are
// right-handed: u cross v is out.
type axis struct{ out, u, v geom.XYZ }

var x, y, z = geom.XYZ{X: 1}, geom.XYZ{Y: 1}, geom.XYZ{Z: 1}

var axes = [blocks.MaxSides]axis{
	blocks.Right: {x, y, z}, blocks.Left: {x.Times(-1), z, y},
	blocks.Up: {y, z, x}, blocks.Down: {y.Times(-1), x, z},
	blocks.Above: {z, x, y}, blocks.Below: {z.Times(-1), y, x},
}

func axisOf(side blocks.Side) *axis { return &axes[side] }

func (a *axis) onPane(p geom.XYZ) geom.XY { return geom.XY{X: p.Dot(a.u), Y: p.Dot(a.v)} }

// cell returns the corners of the cell round a room. The top ones end within the lip of the slots.
func (c *lattice) cell(b int) (low, high geom.XYZ) {
	low = c.Room(b).Sub(geom.XYZ{X: c.BlockWidth / 2, Y: c.BlockWidth / 2, Z: c.FloorThickness / 2})
	high = low.Add(geom.XYZ{X: c.BlockWidth, Y: c.BlockWidth, Z: c.LevelHeight()})
	if c.Grid.Level(b) == c.Grid.Levels {
		high.Z = c.top - cube.Thinnest/2
	}
	return low, high
}

// paneOf returns how far out a pane lies along its axis, and its rectangle.
func (c *lattice) paneOf(pane blocks.Edge) (float64, geom.Rect) {
	a := axisOf(pane.Side)
	low, high := c.cell(pane.Block)
	return max(low.Dot(a.out), high.Dot(a.out)), geom.Rect{Min: a.onPane(low), Max: a.onPane(high)}
}

// sortIntoCells lists each triangle in every cell that its box meets. The outer faces meet none.
func (c *lattice) sortIntoCells() {
	g := c.Grid
	c.cells = make([][]int32, g.Len())
	lists := make([]int32, 96*g.Len()) // Most cells need no more room than this.
	for b := range c.cells {
		c.cells[b] = lists[96*b:][:0:96]
	}
	origin, _ := c.cell(0)
	_, end := c.cell(g.Len() - 1)
	low, high := tri.Round(origin), tri.Round(end)
	span := func(a, b, c float32, origin, pitch float64, count int) (first, last int) {
		place := func(v float32) int { return min(max(int((float64(v)-origin)/pitch), 0), count-1) }
		return place(min(a, b, c)), place(max(a, b, c))
	}
	for i := range c.mesh {
		if !c.mesh[i].MayMeet(low, high) {
			continue
		}
		v := &c.mesh[i].V
		left, right := span(v[0].X, v[1].X, v[2].X, origin.X, c.BlockWidth, g.Cols)
		front, back := span(v[0].Y, v[1].Y, v[2].Y, origin.Y, c.BlockWidth, g.LevelRows())
		bottom, top := span(v[0].Z, v[1].Z, v[2].Z, origin.Z, c.LevelHeight(), g.Levels)
		for level := bottom; level <= top; level++ {
			for row := front; row <= back; row++ {
				for b := (level*g.LevelRows()+row)*g.Cols + left; b <= (level*g.LevelRows()+row)*g.Cols+right; b++ {
					c.cells[b] = append(c.cells[b], int32(i))
				}
			}
		}
	}
}

// cutOf returns where triangles cross a pane, with the solid on the left.
func (c *lattice) cutOf(pane blocks.Edge) (cut []geom.Segment) {
	a := axisOf(pane.Side)
	distance, bounds := c.paneOf(pane)
	for _, i := range c.cells[pane.Block] {
		t := &c.mesh[i]
		corners := [4]geom.XYZ{t.V[0].XYZ(), t.V[1].XYZ(), t.V[2].XYZ(), t.V[0].XYZ()}
		var s geom.Segment
		crosses := false
		for k := range 3 {
			from, to := corners[k].Dot(a.out)-distance, corners[k+1].Dot(a.out)-distance
			if from > 0 == (to > 0) {
				continue
			}
			crosses = true
			if at := a.onPane(corners[k].Toward(corners[k+1], from/(from-to))); from > 0 {
				s.A = at
			} else {
				s.B = at
			}
		}
		if crosses && s.A != s.B && geom.Bounds([]geom.Segment{s}).Overlaps(bounds) {
			cut = append(cut, s)
		}
	}
	return cut
}

// isWhole reports whether a pane lies wholly in the solid. That is so if no triangle crosses
// it, and the last face on the way there from the centre of the room looks back.
func (c *lattice) isWhole(pane blocks.Edge) bool {
	if c.cutOf(pane) != nil {
		return false
	}
	a := axisOf(pane.Side)
	distance, _ := c.paneOf(pane)
	from := c.Centre(pane.Block).Add(a.u.Times(0.0137)).Add(a.v.Times(0.0291)) // This misses the edges between faces.
	farthest, looksBack := 0.0, false
	for _, i := range c.cells[pane.Block] {
		t := &c.mesh[i]
		normal := t.Facing()
		if normal.Dot(a.out) == 0 {
			continue
		}
		way := t.V[0].XYZ().Sub(from).Dot(normal) / normal.Dot(a.out)
		if way <= farthest || way >= distance-from.Dot(a.out) {
			continue
		}
		if (geom.Triangle{a.onPane(t.V[0].XYZ()), a.onPane(t.V[1].XYZ()), a.onPane(t.V[2].XYZ())}).Contains(a.onPane(from)) {
			farthest, looksBack = way, normal.Dot(a.out) < 0
		}
	}
	return looksBack
}

// stopsBall reports whether the ball's centre can be nowhere on a pane. It halves the pane
// until each piece lies in the solid, or within the ball's radius of a face.
func (c *lattice) stopsBall(pane blocks.Edge, nearby ...[]int32) bool {
	a, cut := axisOf(pane.Side), c.cutOf(pane)
	distance, whole := c.paneOf(pane)
	for pieces := []geom.Rect{whole}; len(pieces) > 0; {
		piece := pieces[len(pieces)-1]
		pieces = pieces[:len(pieces)-1]
		middle, size := piece.Min.Toward(piece.Max, 0.5), piece.Size().Len()/2
		room, inSolid := nearestEdge(cut, middle)
		if inSolid && room > size || room+size < c.radius {
			continue
		}
		if !inSolid && room >= c.radius { // Only something beside the pane could stop it here.
			at := a.out.Times(distance).Add(a.u.Times(middle.X)).Add(a.v.Times(middle.Y))
			if c.distance(at, nearby)+size < c.radius {
				continue
			}
		}
		if size < c.radius/50 {
			return false
		}
		first, second := piece.Halves()
		pieces = append(pieces, first, second)
	}
	return true
}

// nearestEdge returns how far a point is from a cut, and whether it is on the solid side.
func nearestEdge(cut []geom.Segment, p geom.XY) (distance float64, inSolid bool) {
	if cut == nil {
		return math.Inf(1), false
	}
	nearest := slices.MinFunc(cut, func(a, b geom.Segment) int { return cmp.Compare(a.Distance(p), b.Distance(p)) })
	// Near a corner the nearest edge may not show the side, but the first one on the way to its middle does.
	sight, first := geom.Segment{A: p, B: nearest.Middle()}, nearest
	for _, edge := range cut {
		if at, crosses := sight.Crossing(edge); crosses {
			sight.B, first = at, edge
		}
	}
	return nearest.Distance(p), first.B.Sub(first.A).Cross(p.Sub(first.A)) > 0
}

func (c *lattice) distance(p geom.XYZ, lists [][]int32) float64 {
	nearest := math.Inf(1)
	for _, list := range lists {
		for _, i := range list {
			nearest = min(nearest, c.mesh[i].Distance(p))
		}
	}
	return nearest
}
