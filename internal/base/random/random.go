// Package random is the one source of chance in mazegen.
//
// A seed must keep its maze for good, on every platform and inside OpenSCAD,
// which has only doubles. So this is a 48-bit linear congruential generator
// (with drand48's constants), which internal/object/flat/scad/carve.scad repeats in two limbs.
package random

import "math/bits"

const (
	multiplier = 0x5DEECE66D
	increment  = 11
	mask       = 1<<48 - 1
)

// A Source is the state of the generator.
type Source uint64

// New returns the source for a seed. Seeds 1, 2 and 3 start at unrelated states.
func New(seed uint32) Source { return Source(seed).Scrambled() }

// Scrambled returns a state far from s: stepping is linear, and swapping the
// halves is not.
func (s Source) Scrambled() Source {
	for range 4 {
		s = s.Next()
		s = s>>24 | s<<24&mask
	}
	return s
}

// Next returns the state after s.
func (s Source) Next() Source { return (s*multiplier + increment) & mask }

// Scale maps the state to 0..n-1 by its high bits, which are the random ones.
func (s Source) Scale(n int) int {
	hi, _ := bits.Mul64(uint64(s)<<16, uint64(n))
	return int(hi)
}

// Intn advances the source and returns a number from 0 to n-1.
func (s *Source) Intn(n int) int {
	*s = s.Next()
	return s.Scale(n)
}
