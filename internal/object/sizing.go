package object

import (
	"errors"
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/mask"
	"github.com/mazegen/mazegen/internal/model/mask/word"
	"github.com/mazegen/mazegen/internal/model/shape"
)

// A Request is what is wanted, for a kind to work out. A given size beats one that follows
// from the ball or the bed, which beats the base.
type Request struct {
	// Spec has what is given, with 0 for what is left open. Its grid has the rows of one level,
	// and no rows or columns where the bed or the picture is to decide.
	Spec
	NoFloor bool

	Maze    *blocks.Maze  // unless nil, gives the grid
	Picture *mask.Picture // unless nil, gives the shape
	Shape   *shape.Shape  // unless nil, gives the shape and its outline
	Word    *word.Word    // unless nil, gives the shape
	Inlay   *word.Inlay   // unless nil, is set into the maze
	Bed     geom.XY       // to fit on, unless zero

	// On names the body of a surface, or else Model is the content of its file. Size is as it was given.
	On    string
	Model []byte
	Size  geom.XY

	Base    blocks.Sizes // the usual ones or a file's; zero for a format that has no sizes
	BaseBox blocks.Box   // a file's

	HasNoSize bool // Neither the number of blocks nor their width is given.
	MaxBlocks int  // Unless it is 0, a larger maze is refused.
}

// A Design is a request worked out.
type Design struct {
	Spec
	Inside []bool          // the blocks of a picture's shape, or nil for all
	Solid  []bool          // the blocks of an inlay
	Ends   *[2]blocks.Edge // those that suit its Outline, if it has one

	Wall float64 // the thickness of its walls in mm, for a kind that has no Sizes

	NeedsSupport bool // to be printed
	StopsAtGoal  bool // A ball cannot cross it.
	NeedsSeed    bool // a part from which the whole cannot be read back
	Warnings     []string
}

// A Refusal says why a request cannot be met. Options are those that may be at fault, the likeliest first.
type Refusal struct {
	Options []string
	Err     error
}

func (r Refusal) Error() string { return r.Err.Error() }
func (r Refusal) Unwrap() error { return r.Err }

// Refuse returns nil for nil.
func Refuse(err error, options ...string) error {
	if err == nil {
		return nil
	}
	return Refusal{options, err}
}

// SideOptions are those that decide how many blocks there are.
var SideOptions = []string{"grow-to", "rings", "rows", "cols", "fit", "box", "size", "word", "from", "grid"}

// ErrTooLargeHere is wrapped by the error of TooLarge.
var ErrTooLargeHere = errors.New("this is too large to make here")

// TooLarge returns the error for a request past a caller's own limit.
func TooLarge(maxBlocks int) error {
	return fmt.Errorf("%w, where a maze has at most %d blocks and a series %d; use fewer, or run the command", ErrTooLargeHere, maxBlocks, 10*maxBlocks)
}
