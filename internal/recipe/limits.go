package recipe

import (
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/format/threemf"
	"github.com/mazegen/mazegen/internal/model/difficulty"
	"github.com/mazegen/mazegen/internal/object"
)

// admit refuses a grid that the format cannot hold, before any carving. A maze from
// a file is there already, and is left to the encoder.
func (o order) admit(g blocks.Grid) error {
	switch {
	case o.Difficulty != "" && g.Len() > difficulty.MaxBlocks:
		return refusal("difficulty", "is for mazes of up to 250,000 blocks, and this has %d; use fewer", g.Len())
	case o.Format == GIF:
		return o.blame(limit.Movie(g), object.SideOptions...)
	case o.Format == Text:
		return o.blame(o.admitText(g), "grid", "from", "rows")
	case o.Format == SCAD && limit.Script(g) != nil:
		return o.blame(limit.Script(g), "block-width", "size", "on", "from")
	case o.Format == SCAD && o.design.Outline != nil:
		return o.blame(limit.ShapedScript(g), object.SideOptions...)
	case o.source != nil:
		return nil
	case o.Simple && limit.Simple(g) != nil:
		return o.blame(limit.Simple(g), "simple")
	case o.Live:
		return o.blame(limit.Live(g), "live")
	case o.Cut:
		return o.blame(limit.Cut(g), "cut")
	case o.flatPart() != blocks.AllParts:
		return o.blame(limit.Parts(g), "part")
	case o.Format == PNG:
		return o.blame(o.admitPNG(g), object.SideOptions...)
	case o.Format == ThreeMF:
		return o.blame(o.admit3MF(g), object.SideOptions...)
	}
	return nil
}

// admitText has a lower limit for a mask, whose text cannot be read as it streams by.
func (o order) admitText(g blocks.Grid) error {
	switch {
	case o.carving.Mask == nil && o.carving.Solid == nil || g.Shape != blocks.Square:
		return limit.Text(g)
	case o.NoBorder:
		return limit.Squares(2*g.Rows-1, 2*g.Cols-1)
	default:
		return limit.Squares(2*g.Rows+1, 2*g.Cols+1)
	}
}

func (o order) admitPNG(g blocks.Grid) error {
	if o.kind.Extent == nil {
		return nil
	}
	d := o.design
	d.Grid = g
	_, _, _, err := limit.Pixels(g, o.kind.Extent(d))
	return err
}

func (o order) admit3MF(g blocks.Grid) error {
	if o.kind.FewestTriangles == nil {
		return nil
	}
	n := o.kind.FewestTriangles(o.carving, o.design.Sizes)
	if n > threemf.MaxTriangles {
		return fmt.Errorf("a %v maze takes over %d triangles, past the limit of 5,600,000 for 3MF; use a smaller maze, or write STL", g, n/100_000*100_000)
	}
	return nil
}

// ErrTooLargeHere is wrapped by the error for a recipe past the limit of its front.
var ErrTooLargeHere = object.ErrTooLargeHere

func (o order) admitToFront(most int) error {
	s, err := o.series()
	if err != nil || most == 0 {
		return err
	}
	if n := s.largest().Len(); n > most || n*s.count > 10*most {
		return o.blame(object.TooLarge(most), append([]string{"names", "count"}, object.SideOptions...)...)
	}
	return nil
}
