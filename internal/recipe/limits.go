package recipe

import (
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/format/threemf"
	"github.com/mazegen/mazegen/internal/model/difficulty"
	"github.com/mazegen/mazegen/internal/recipe/design"
)

// admit refuses a grid that the format cannot hold, before any carving. A maze from
// a file is there already, and is left to the encoder.
func (j *job) admit(g blocks.Grid) error {
	switch {
	case j.Difficulty != "" && g.Len() > difficulty.MaxBlocks:
		return refusal("difficulty", "is for mazes of up to 250,000 blocks, and this has %d; use fewer", g.Len())
	case j.Format == GIF:
		return j.blame(limit.Movie(g), sideOptions...)
	case j.Format == Text:
		return j.blame(j.admitText(g), "grid", "from", "rows")
	case j.source != nil:
		return nil
	case j.Live:
		return j.blame(limit.Live(g.Rows, g.Cols), "live")
	case j.Simple:
		return j.blame(limit.Simple(g), "simple")
	case j.Cut:
		return j.blame(limit.Cut(g), "cut")
	case j.flatPart() != blocks.AllParts:
		return j.blame(limit.Parts(g), "part")
	case j.Format == PNG:
		return j.blame(j.admitPNG(g), sideOptions...)
	case j.Format == ThreeMF:
		return j.blame(j.admit3MF(g), sideOptions...)
	}
	return nil
}

// admitText has a lower limit for a mask, whose text cannot be read as it streams by.
func (j *job) admitText(g blocks.Grid) error {
	switch {
	case j.carving.Mask == nil && j.carving.Solid == nil || g.Shape != blocks.Square:
		return limit.Text(g)
	case j.NoBorder:
		return limit.Squares(2*g.Rows-1, 2*g.Cols-1)
	default:
		return limit.Squares(2*g.Rows+1, 2*g.Cols+1)
	}
}

func (j *job) admitPNG(g blocks.Grid) error {
	d := j.design
	d.Grid = g
	_, _, _, err := limit.Pixels(g, d.Extent())
	return err
}

func (j *job) admit3MF(g blocks.Grid) error {
	n := design.FewestTriangles(j.carving, j.design.Sizes)
	if n > threemf.MaxTriangles {
		return fmt.Errorf("a %v maze takes over %d triangles, past the limit of 5,600,000 for 3MF; use a smaller maze, or write STL", g, n/100_000*100_000)
	}
	return nil
}

// ErrTooLargeHere is wrapped by the error for a recipe past the limit of its front.
var ErrTooLargeHere = design.ErrTooLargeHere

func (j *job) admitToFront() error {
	most := j.front.MaxBlocks
	s, err := j.series()
	if err != nil || most == 0 {
		return err
	}
	if n := s.largest().Len(); n > most || n*s.count > 10*most {
		return j.blame(design.TooLarge(most), append([]string{"count"}, sideOptions...)...)
	}
	return nil
}
