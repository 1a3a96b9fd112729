package tri

import (
	"math"
	"math/bits"
)

// A scrambled vertex is a random-looking point in a plane of 64-bit integers.
type scrambled struct{ u, v uint64 }

func (v *Vec) scramble() scrambled {
	return scramble(uint64(math.Float32bits(v.X))|uint64(math.Float32bits(v.Y))<<32, math.Float32bits(v.Z))
}

func scramble(xy uint64, z uint32) scrambled {
	hi, lo := bits.Mul64(xy^0xA0761D6478BD642F, uint64(z)<<16^0xE7037ED1A0B428DB)
	hi, lo = bits.Mul64(hi^0x8EBC6AF09C88C6E3, lo^0x589965CC75374CC3)
	return scrambled{hi, hi ^ lo}
}

// Hash stands for a vertex. Adding zero turns -0 into 0.
func (v Vec) Hash() uint64 {
	var zero float32
	return scramble(uint64(math.Float32bits(v.X+zero))<<32|uint64(math.Float32bits(v.Y+zero)), math.Float32bits(v.Z+zero)).v
}

// A Checksum adds up the cross product of each edge's scrambled ends, whose sign
// changes with the edge's direction. So the sum of a closed mesh is 0, and that
// of any other is not, bar a chance of about one in 2^60.
type Checksum uint64

func edges(a, b, c scrambled) Checksum { return Checksum((b.u-a.u)*(c.v-a.v) - (c.u-a.u)*(b.v-a.v)) }

// AddAll adds triangles by their coordinates.
func (s *Checksum) AddAll(batch []Triangle) {
	sum := *s
	for i := range batch {
		v := &batch[i].V
		sum += edges(v[0].scramble(), v[1].scramble(), v[2].scramble())
	}
	*s = sum
}

// AddIndexed adds a triangle by the numbers of its vertices.
func (s *Checksum) AddIndexed(ids [3]uint32) {
	*s += edges(scramble(uint64(ids[0]), 0), scramble(uint64(ids[1]), 0), scramble(uint64(ids[2]), 0))
}
