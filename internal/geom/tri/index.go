package tri

import (
	"iter"
	"math"

	"github.com/mazegen/mazegen/internal/geom"
)

// A Box has its sides along the axes.
type Box struct{ Min, Max Vec }

// BoxRound returns the least box that holds all within reach of some points.
func BoxRound(reach float64, points ...geom.XYZ) Box {
	x, y, z := geom.NoSpan(), geom.NoSpan(), geom.NoSpan()
	for _, p := range points {
		x.Include(p.X)
		y.Include(p.Y)
		z.Include(p.Z)
	}
	return Box{
		Min: Round(geom.XYZ{X: x.From - reach, Y: y.From - reach, Z: z.From - reach}),
		Max: Round(geom.XYZ{X: x.To + reach, Y: y.To + reach, Z: z.To + reach}),
	}
}

// Overlaps reports whether two boxes share a point.
func (b *Box) Overlaps(other *Box) bool {
	return b.Min.X <= other.Max.X && other.Min.X <= b.Max.X &&
		b.Min.Y <= other.Max.Y && other.Min.Y <= b.Max.Y &&
		b.Min.Z <= other.Max.Z && other.Min.Z <= b.Max.Z
}

// An Index finds the triangles near a place in space. It is a grid of cubic cells, each of
// which lists the triangles whose boxes reach into it. Several goroutines may ask it at once.
type Index struct {
	Mesh   []Triangle
	Boxes  []Box // one for each triangle
	Bounds Box   // round them all

	perCell float32 // cells to the millimetre
	cells   [3]int  // along each axis

	// Cell i lists entries[first[i]:first[i+1]]. An entry is a triangle's number, shifted left
	// by 3, with a bit for each axis along which this is the first of the triangle's cells.
	first   []int32
	entries []uint32
}

// NewIndex keeps the mesh. Its time and memory are in step with the number of triangles.
func NewIndex(mesh []Triangle) *Index {
	const trianglesPerCell, mostCellsPerTriangle = 16, 16
	in := &Index{Mesh: mesh, Boxes: make([]Box, len(mesh))}
	if len(mesh) > 0 {
		in.Bounds.Min, in.Bounds.Max = Bounds(mesh)
	}
	for i := range mesh {
		v, box := &mesh[i].V, &in.Boxes[i]
		box.Min.X, box.Max.X = extremes(v[0].X, v[1].X, v[2].X)
		box.Min.Y, box.Max.Y = extremes(v[0].Y, v[1].Y, v[2].Y)
		box.Min.Z, box.Max.Z = extremes(v[0].Z, v[1].Z, v[2].Z)
	}

	// The mesh may fill a volume, a sheet or a line. Long triangles need larger cells.
	size := in.Bounds.Max.XYZ().Sub(in.Bounds.Min.XYZ())
	wanted := float64(len(mesh)/trianglesPerCell + 1)
	sheet := max(size.X*size.Y, size.Y*size.Z, size.Z*size.X)
	cell := max(math.Cbrt(size.X*size.Y*size.Z/wanted), math.Sqrt(sheet/wanted), size.Len()/wanted, 1e-6)
	for ; ; cell *= 2 {
		in.perCell = float32(1 / cell)
		in.cells = [3]int{int(size.X/cell) + 1, int(size.Y/cell) + 1, int(size.Z/cell) + 1}
		if in.fill(mostCellsPerTriangle * len(mesh)) {
			return in
		}
	}
}

// fill lists the triangles in their cells, unless that takes more than so many entries.
func (in *Index) fill(most int) bool {
	// Each cell's count becomes the end of its list, and then the list is filled backwards.
	in.first = make([]int32, in.cells[0]*in.cells[1]*in.cells[2]+1)
	total := 0
	for i := range in.Boxes {
		for cell := range in.cellsOf(&in.Boxes[i]) {
			in.first[cell]++
			total++
		}
		if total > most {
			return false
		}
	}
	for i := range in.first[1:] {
		in.first[i+1] += in.first[i]
	}
	in.entries = make([]uint32, total)
	for i := range in.Boxes {
		for cell, firsts := range in.cellsOf(&in.Boxes[i]) {
			in.first[cell]--
			in.entries[in.first[cell]] = uint32(i)<<3 | firsts
		}
	}
	return true
}

// cellsOf yields the cells of a box, each with a bit for every axis along which it is the first.
func (in *Index) cellsOf(box *Box) iter.Seq2[int, uint32] {
	return func(yield func(int, uint32) bool) {
		origin := in.Bounds.Min
		x0, x1 := in.along(0, box.Min.X-origin.X), in.along(0, box.Max.X-origin.X)
		y0, y1 := in.along(1, box.Min.Y-origin.Y), in.along(1, box.Max.Y-origin.Y)
		z0, z1 := in.along(2, box.Min.Z-origin.Z), in.along(2, box.Max.Z-origin.Z)
		for z, firstZ := z0, uint32(4); z <= z1; z, firstZ = z+1, 0 {
			for y, firstY := y0, uint32(2); y <= y1; y, firstY = y+1, 0 {
				for x, firstX := x0, uint32(1); x <= x1; x, firstX = x+1, 0 {
					if !yield((z*in.cells[1]+y)*in.cells[0]+x, firstX|firstY|firstZ) {
						return
					}
				}
			}
		}
	}
}

// along returns the cell that lies so far along an axis, or the nearest one.
func (in *Index) along(axis int, mm float32) int {
	switch cell := mm * in.perCell; {
	case cell >= float32(in.cells[axis]):
		return in.cells[axis] - 1
	case cell > 0:
		return int(cell)
	}
	return 0
}

// AppendNear appends the number of each triangle whose own box meets a box, once.
func (in *Index) AppendNear(found []int32, box Box) []int32 {
	for cell, firsts := range in.cellsOf(&box) {
		for _, entry := range in.entries[in.first[cell]:in.first[cell+1]] {
			// Of the cells that the two share, just one is a first of either along every axis.
			if (entry|firsts)&7 == 7 && in.Boxes[entry>>3].Overlaps(&box) {
				found = append(found, int32(entry>>3))
			}
		}
	}
	return found
}

// AppendAlong appends the triangles that may be within reach of a line. Some may come twice.
func (in *Index) AppendAlong(found []int32, from, to geom.XYZ, reach float64) []int32 {
	// The box round a long slanted line would hold much that is far from it.
	step := max(2/float64(in.perCell), 2*reach)
	pieces := math.Floor(min(to.Sub(from).Len()/step, 1000)) + 1
	for i := 0.0; i < pieces; i++ {
		found = in.AppendNear(found, BoxRound(reach, from.Toward(to, i/pieces), from.Toward(to, (i+1)/pieces)))
	}
	return found
}
