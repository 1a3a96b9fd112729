package stlfile

import (
	"encoding/binary"
	"math"

	"github.com/mazegen/mazegen/internal/geom/tri"
)

// A record is a triangle as binary STL stores it: a normal, three vertices and
// two unused bytes.
type record [recordSize]byte

func (r *record) set(t *tri.Triangle) {
	put := func(b []byte, v *tri.Vec) {
		binary.LittleEndian.PutUint32(b[0:], math.Float32bits(v.X))
		binary.LittleEndian.PutUint32(b[4:], math.Float32bits(v.Y))
		binary.LittleEndian.PutUint32(b[8:], math.Float32bits(v.Z))
	}
	put(r[0:], &t.Normal)
	put(r[12:], &t.V[0])
	put(r[24:], &t.V[1])
	put(r[36:], &t.V[2])
}

func (r *record) get(t *tri.Triangle) {
	take := func(b []byte, v *tri.Vec) {
		v.X = math.Float32frombits(binary.LittleEndian.Uint32(b[0:]))
		v.Y = math.Float32frombits(binary.LittleEndian.Uint32(b[4:]))
		v.Z = math.Float32frombits(binary.LittleEndian.Uint32(b[8:]))
	}
	take(r[0:], &t.Normal)
	take(r[12:], &t.V[0])
	take(r[24:], &t.V[1])
	take(r[36:], &t.V[2])
}
