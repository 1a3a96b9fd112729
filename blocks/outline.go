package blocks

import "github.com/mazegen/mazegen/internal/geom"

// An Outline gives a masked maze the smooth edge of its shape. The blocks keep their neighbours,
// and only their corners move. Nothing changes it once it is made.
type Outline struct {
	Name  string // of a built-in shape, or "" for a picture's
	Rooms []Room // for each block of the grid; zero for one that is absent

	Start, Goal Edge // where the shape has its ends, unless a maze has others
}

// A Room is where a block lies within an Outline. It is measured in block widths, to the middle of its walls.
type Room struct {
	Center geom.XY

	// Sides has a line for each side, anticlockwise round the room. One that is shared with
	// another block is straight, and has just its two ends.
	Sides [MaxSides][]geom.XY
}

// Outline returns nil for a maze whose blocks lie where its grid has them.
func (m *Maze) Outline() *Outline { return m.outline }

// SetOutline takes one that was made for the maze's grid and its mask, or nil.
func (m *Maze) SetOutline(o *Outline) { m.outline = o }
