package blocks

import (
	"iter"
	"math/bits"
)

// A Side is one side of a block. On every grid the sides are numbered
// anticlockwise, with gaps where a block has fewer than six:
//
//	square        hex         circle, outward to the right
//	  1          2   1            2
//	3   0       3     0         3   1
//	  4          4   5            5 0
type Side uint8

// The sides of square and hex blocks.
const (
	Right Side = 0
	Up    Side = 1
	Left  Side = 3
	Down  Side = 4

	UpRight   Side = 1
	UpLeft    Side = 2
	DownLeft  Side = 4
	DownRight Side = 5
)

// The sides of a block in a ring. It has a SecondOut where the next ring has
// twice as many blocks. All six sides of the centre lead outward.
const (
	Out           Side = 0
	SecondOut     Side = 1
	Anticlockwise Side = 2
	In            Side = 3
	Clockwise     Side = 5
)

const (
	// MaxSides is the most sides that a block has.
	MaxSides = 6
	// NoSide stands where there is no side, as for an end without a door.
	NoSide Side = MaxSides
)

// Sides is a set of sides, with bit s for Side s.
type Sides uint8

// Has reports whether s is in the set.
func (set Sides) Has(s Side) bool { return set>>s&1 != 0 }

// Len returns the number of sides in the set.
func (set Sides) Len() int { return bits.OnesCount8(uint8(set)) }

// All yields the sides in rising order.
func (set Sides) All() iter.Seq[Side] {
	return func(yield func(Side) bool) {
		for rest := uint8(set); rest != 0; rest &= rest - 1 {
			if !yield(Side(bits.TrailingZeros8(rest))) {
				return
			}
		}
	}
}

// From returns the first side in the set going anticlockwise from s, which
// may be s itself, or NoSide if the set is empty.
func (set Sides) From(s Side) Side {
	if later := set >> s << s; later != 0 {
		set = later
	}
	return min(Side(bits.TrailingZeros8(uint8(set))), NoSide)
}

// An Edge is one side of one block. As the start or goal of a maze its Side is
// the door in the outer wall, or NoSide.
type Edge struct {
	Block int
	Side  Side
}
