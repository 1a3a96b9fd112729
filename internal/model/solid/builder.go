package solid

import (
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// A builder raises a flat plan into triangles.
type builder struct {
	tri.Batcher
	z      [4]float32 // of each level
	levels levelSet   // all that the plan uses
}

// A levelSet has bit l for plan.Level l.
type levelSet uint8

func (s levelSet) has(l plan.Level) bool { return s>>l&1 != 0 }

// A point is a place in the plan, rounded as the file will have it.
type point struct{ x, y float32 }

func round(p geom.XY) point          { return point{float32(p.X), float32(p.Y)} }
func (p point) xy() geom.XY          { return geom.XY{X: float64(p.x), Y: float64(p.y)} }
func (p point) at(z float32) tri.Vec { return tri.At(p.x, p.y, z) }

func newBuilder(p *plan.Plan, sink tri.Sink) *builder {
	b := &builder{levels: levelSet(p.Levels())}
	b.Sink = sink
	for l, z := range p.Z {
		b.z[l] = float32(z)
	}
	return b
}

// flat adds the top of a triangle that runs anticlockwise, or its underside.
func (b *builder) flat(p, q, r point, level plan.Level, underside bool) {
	switch z, base := b.z[level&3], b.z[plan.Void]; {
	case level == plan.Void:
	case underside:
		b.Add(tri.At(0, 0, -1), tri.At(p.x, p.y, base), tri.At(r.x, r.y, base), tri.At(q.x, q.y, base))
	case level != plan.Start:
		b.Add(tri.At(0, 0, 1), tri.At(p.x, p.y, z), tri.At(q.x, q.y, z), tri.At(r.x, r.y, z))
	}
}

// A column is one end of a side, with the levels that meet there.
type column struct {
	point
	levels levelSet
}

// side adds the upright face that has the high level on its left, going from p
// to q. Each end is split at every level that meets it, or the mesh would leak.
func (b *builder) side(p, q column, low, high plan.Level, normal tri.Vec) {
	pz, qz := b.z[low&3], b.z[low&3]
	for l := low.AtSide() + 1; l <= high; l++ {
		z := b.z[l&3]
		if q.levels.has(l) {
			b.Add(normal, p.at(pz), q.at(qz), q.at(z))
			qz = z
		}
		if p.levels.has(l) {
			b.Add(normal, p.at(pz), q.at(qz), p.at(z))
			pz = z
		}
	}
}

// Flat implements plan.Surface, as do the methods after it.
func (b *builder) Flat(p, q, r geom.XY, level plan.Level) {
	b.flat(round(p), round(q), round(r), level, false)
}

func (b *builder) Under(p, q, r geom.XY) { b.flat(round(p), round(q), round(r), plan.Floor, true) }

func (b *builder) Done() bool { return b.Err != nil }

func (b *builder) Step(from, to geom.XY, low, high plan.Level) {
	p, q := round(from), round(to)
	along := q.xy().Sub(p.xy())
	normal := round(geom.XY{X: along.Y, Y: -along.X}.Times(1 / along.Len()))
	b.side(column{p, b.levels}, column{q, b.levels}, low, high, normal.at(0))
}
