package blocks

// Sizes are the measures of a maze as a solid, in millimetres.
type Sizes struct {
	BlockWidth     float64 // from the middle of one wall to the middle of the next
	WallThickness  float64
	WallHeight     float64 // above the floor
	FloorThickness float64 // 0 for walls alone

	// Ball, unless 0, makes a marble maze for a ball of this diameter: the
	// outer wall is closed, the start is sunk a little, and the goal is a hole.
	Ball float64
}

// DefaultSizes returns sizes that suit a common filament printer.
func DefaultSizes() Sizes {
	return Sizes{BlockWidth: 10, WallThickness: 1.6, WallHeight: 6, FloorThickness: 2}
}

// Lettering is text on a model. It may have up to three lines.
type Lettering struct {
	Text string
	Font string // the content of a TrueType or OpenType file, or "" for the built-in font
	Side string // more text, which runs along the side of a box's lid

	// ExtraDepth, in millimetres, makes the plate before a flat maze deeper, and so its letters larger.
	ExtraDepth float64
}

// Extras make a flat maze a toy. With any of them, or a label, its floor has a
// narrow rim and a marble maze has a round start and goal.
type Extras struct {
	Finish  Finish
	Captive bool    // the walls flare over the ball, and the finish is a cup; square grid only
	Cover   float64 // unless 0, a ledge holds a clear sheet this many millimetres thick
	Keyring bool

	// Press is how much narrower than the ball the way into a captive maze is, in
	// millimetres. 0 means a fortieth of the ball, and at least 0.1.
	Press float64

	Blind bool // the one extra of a cube, which then has no slots and no windows
}

// A Finish is the goal of a marble maze. The zero value opens its whole room.
type Finish string

// The round finishes.
const (
	Hole Finish = "hole"
	Cup  Finish = "cup" // which keeps the ball
)
