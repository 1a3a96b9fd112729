package tri

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
)

// AppendCut appends where a batch crosses the height z, with the solid on the left.
// The two triangles of an upright face make one segment if they come together.
func AppendCut(segments []geom.Segment, batch []Triangle, z float32) []geom.Segment {
	// Whether a triangle crosses cannot be predicted, so sort them out unbranched.
	var crossing [BatchSize]struct {
		index uint16
		above uint8 // bit i for vertex i
	}
	n := 0
	for i := range batch {
		above := batch[i].Above(z)
		crossing[n].index, crossing[n].above = uint16(i), uint8(above)
		n += 0b0111_1110 >> (above & 7) & 1
	}

	var a, b Vec // the segment so far
	for _, c := range crossing[:n] {
		f, ends := &batch[int(c.index)], &CrossedEdges[c.above&7]
		from := between(f.V[int(ends[0]&3)], f.V[int(ends[1]&3)], z)
		to := between(f.V[int(ends[2]&3)], f.V[int(ends[3]&3)], z)
		if to != a || (to.X-from.X)*(b.Y-a.Y) != (to.Y-from.Y)*(b.X-a.X) || a == b {
			segments = appendSegment(segments, a, b)
			b = to
		}
		a = from
	}
	return appendSegment(segments, a, b)
}

// Above has bit i set if vertex i is higher than z.
func (t *Triangle) Above(z float32) uint32 {
	return math.Float32bits(z-t.V[0].Z)>>31 | math.Float32bits(z-t.V[1].Z)>>31<<1 | math.Float32bits(z-t.V[2].Z)>>31<<2
}

// Cut returns the outlines of a mesh at a height, with the solid on the left.
func Cut(mesh []Triangle, z float64) []geom.Segment {
	segments := make([]geom.Segment, 0, len(mesh)/3)
	for batch := range slices.Chunk(mesh, BatchSize) {
		segments = AppendCut(segments, batch, float32(z))
	}
	return segments
}

// Between returns the part of a triangle that lies between two heights, as seen from above.
func (t *Triangle) Between(low, high float64) geom.Polygon {
	part := make(geom.Polygon, 0, 6)
	for i, a := range t.V {
		b := t.V[(i+1)%3]
		switch za, zb := float64(a.Z), float64(b.Z); {
		case max(za, zb) < low || min(za, zb) > high:
		case za == zb:
			part = append(part, a.XY(), b.XY())
		default:
			at := func(z float64) geom.XY { return a.XY().Toward(b.XY(), (min(max(z, low), high)-za)/(zb-za)) }
			part = append(part, at(za), at(zb))
		}
	}
	return part
}

// Slice returns all of a triangle that lies at a height within its own, if only a corner.
func (t *Triangle) Slice(z float64) geom.Segment {
	points := make([]geom.XY, 0, 3)
	for i, a := range t.V {
		b := t.V[(i+1)%3]
		if za, zb := float64(a.Z)-z, float64(b.Z)-z; za == 0 {
			points = append(points, a.XY())
		} else if za*zb < 0 {
			points = append(points, a.XY().Toward(b.XY(), za/(za-zb)))
		}
	}
	return geom.Segment{A: points[0], B: points[len(points)-1]}
}

func appendSegment(segments []geom.Segment, a, b Vec) []geom.Segment {
	if a == b {
		return segments
	}
	return append(segments, geom.Segment{A: a.XY(), B: b.XY()})
}

// CrossedEdges holds, for each set of vertices above the cut, the edge where the
// outline goes down through it and the edge where it comes up, lower end first.
var CrossedEdges = [8][4]uint8{
	0b001: {1, 0, 2, 0}, 0b010: {2, 1, 0, 1}, 0b100: {0, 2, 1, 2},
	0b110: {0, 2, 0, 1}, 0b101: {1, 0, 1, 2}, 0b011: {2, 1, 2, 0},
}

// between starts from the lower end, so that both triangles of an edge agree to the bit.
func between(low, high Vec, z float32) Vec {
	share := (z - low.Z) / (high.Z - low.Z)
	return At(low.X+(high.X-low.X)*share, low.Y+(high.Y-low.Y)*share, 0)
}
