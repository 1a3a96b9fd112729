package mesh

import (
	"math"

	"github.com/mazegen/mazegen/internal/section"
)

// cut appends where a batch crosses the height z, with the solid on the left.
// The two triangles of an upright face make one segment if they come together.
func cut(segments []section.Segment, batch facets, z float32) []section.Segment {
	// Whether a facet crosses cannot be predicted, so sort them out unbranched.
	var crossing [batchSize]struct {
		index uint16
		above uint8 // bit i for vertex i
	}
	n := 0
	for i := range batch.len() {
		f := (*facet)(batch[i*facetSize:])
		above := math.Float32bits(z-f.vertex(0).z)>>31 | math.Float32bits(z-f.vertex(1).z)>>31<<1 | math.Float32bits(z-f.vertex(2).z)>>31<<2
		crossing[n].index, crossing[n].above = uint16(i), uint8(above)
		n += 0b0111_1110 >> (above & 7) & 1
	}

	var a, b point // the segment so far
	for _, c := range crossing[:n] {
		f, ends := (*facet)(batch[int(c.index)*facetSize:]), &crossedEdges[c.above&7]
		from, to := between(f.vertex(int(ends[0]&3)), f.vertex(int(ends[1]&3)), z), between(f.vertex(int(ends[2]&3)), f.vertex(int(ends[3]&3)), z)
		if to != a || (to.x-from.x)*(b.y-a.y) != (to.y-from.y)*(b.x-a.x) || a == b {
			segments, b = appendSegment(segments, a, b), to
		}
		a = from
	}
	return appendSegment(segments, a, b)
}

func appendSegment(segments []section.Segment, a, b point) []section.Segment {
	if a == b {
		return segments
	}
	return append(segments, section.Segment{A: a.xy(), B: b.xy()})
}

// crossedEdges holds, for each set of vertices above the cut, the edge where the
// outline goes down through it and the edge where it comes up, lower end first.
var crossedEdges = [8][4]uint8{
	0b001: {1, 0, 2, 0}, 0b010: {2, 1, 0, 1}, 0b100: {0, 2, 1, 2},
	0b110: {0, 2, 0, 1}, 0b101: {1, 0, 1, 2}, 0b011: {2, 1, 2, 0},
}

// between starts from the lower end, so that both facets of an edge agree to the bit.
func between(low, high vec, z float32) point {
	share := (z - low.z) / (high.z - low.z)
	return point{low.x + (high.x-low.x)*share, low.y + (high.y-low.y)*share}
}
