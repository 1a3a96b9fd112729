// Package tri is the stream of triangles that passes between the mesher, the
// file formats and the judge, with one plane cut and one index of them in space.
package tri

import (
	"fmt"
	"math"
	"slices"
	"strconv"
)

// A Vec is a point or a step, rounded as a file has it.
type Vec struct{ X, Y, Z float32 }

// At returns the Vec with these coordinates.
func At(x, y, z float32) Vec { return Vec{x, y, z} }

func (v Vec) Add(w Vec) Vec     { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }
func (v Vec) Sub(w Vec) Vec     { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }
func (v Vec) Cross(w Vec) Vec   { return Vec{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X} }
func (v Vec) Array() [3]float32 { return [3]float32{v.X, v.Y, v.Z} }
func (v Vec) String() string    { return fmt.Sprintf("(%.6g, %.6g, %.6g)", v.X, v.Y, v.Z) }

// A Triangle's vertices run anticlockwise seen from outside. Its normal may be zero.
type Triangle struct {
	Normal Vec
	V      [3]Vec
}

// BatchSize is the most triangles in a batch, which then fits a processor's second-level cache.
const BatchSize = 2048

// A Sink takes a batch of triangles, which is valid until it returns.
type Sink func([]Triangle) error

// A Mesh is triangles that are counted first, and made as often as they are asked for.
type Mesh struct {
	Count int64
	Each  func(Sink) error
}

// Held returns the mesh of triangles that are in memory.
func Held(all []Triangle) Mesh {
	return Mesh{Count: int64(len(all)), Each: func(sink Sink) error {
		for batch := range slices.Chunk(all, BatchSize) {
			if err := sink(batch); err != nil {
				return err
			}
		}
		return nil
	}}
}

// All is the inverse of Held.
func (m Mesh) All() []Triangle {
	all := make([]Triangle, 0, m.Count)
	m.Each(func(batch []Triangle) error { all = append(all, batch...); return nil })
	return all
}

// A Part is a named, closed solid of a model.
type Part struct {
	Name    string
	Volumes []Mesh // one, or a floor and walls for two filaments
}

// Joined returns all the parts as one mesh.
func Joined(parts []Part) (whole Mesh) {
	var volumes []Mesh
	for _, part := range parts {
		volumes = append(volumes, part.Volumes...)
	}
	for _, v := range volumes {
		whole.Count += v.Count
	}
	whole.Each = func(sink Sink) (err error) {
		for i := 0; i < len(volumes) && err == nil; i++ {
			err = volumes[i].Each(sink)
		}
		return err
	}
	return whole
}

// An Opener is told what a file says of its mesh before the triangles come. The
// count is 0 where the format gives none.
type Opener func(label string, count int64) (Sink, error)

// A Batcher gathers triangles for a Sink.
type Batcher struct {
	Sink Sink
	Err  error // the first from Sink, after which triangles are dropped

	used int
	buf  [BatchSize]Triangle
}

// Add appends a triangle.
func (b *Batcher) Add(normal, p, q, r Vec) {
	t := &b.buf[b.used%BatchSize]
	t.Normal, t.V[0], t.V[1], t.V[2] = normal, p, q, r
	b.used++
	if b.used == BatchSize {
		b.Flush()
	}
}

// Flush hands on what is left.
func (b *Batcher) Flush() error {
	if b.Err == nil && b.used > 0 {
		b.Err = b.Sink(b.buf[:b.used])
	}
	b.used = 0
	return b.Err
}

// Decimals formats numbers in the fewest digits that read back exactly. It
// remembers the latest ones, since neighbouring triangles repeat them.
type Decimals [4096]struct {
	bits uint32
	text []byte
}

// Append appends v to text.
func (d *Decimals) Append(text []byte, v float32) []byte {
	bits := math.Float32bits(v)
	known := &d[bits*0x9E3779B1>>20]
	if known.text == nil || known.bits != bits {
		known.bits = bits
		known.text = strconv.AppendFloat(known.text[:0], float64(v), 'f', -1, 32)
	}
	return append(text, known.text...)
}
