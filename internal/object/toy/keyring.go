package toy

import (
	"cmp"
	"errors"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/mask"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/flat"
)

// A keyring's sizes are in millimetres. The blocks and the walls are those of one with no ball.
const (
	keyringSide          = 50
	keyringWallHeight    = 3
	widestKeyringBlock   = 6
	smallestKeyringBlock = 4

	fewestKeyringRows = 5 // and columns
)

// settleKeyring fills the smallest square bed, from keyringSide up, that holds enough blocks
// for a puzzle, or the bed that is given. Without a ball it first tries narrower blocks.
func settleKeyring(r object.Request, e extras) (object.Design, error) {
	hasBall, hasBed := r.Sizes.Ball > 0, r.Bed != geom.XY{}
	if hasBed && (r.Word != nil || r.Inlay != nil) {
		return settleWithPlate(r, e)
	}
	narrowest := max(smallestKeyringBlock, 2*r.Sizes.WallThickness)
	if !hasBall {
		r.Base.WallHeight = keyringWallHeight
		r.Sizes.BlockWidth = narrowest // A shape shows best in many blocks.
		if r.Picture == nil && r.Word == nil && r.Inlay == nil {
			r.Sizes.BlockWidth = max(widestKeyringBlock, narrowest)
		}
	}
	if r.Word != nil || r.Inlay != nil { // The letters decide how many blocks there are.
		return settleWithPlate(r, e)
	}
	largest := keyringSide + 30*(r.Sizes.BlockWidth+2*r.Sizes.Ball)
	for r.Bed = cmp.Or(r.Bed, geom.XY{X: keyringSide, Y: keyringSide}); ; {
		d, err := settleWithPlate(r, e)
		isTooSmall := err == nil && !isEnoughForKeyring(d) || errors.Is(err, flat.ErrNoRoom) || errors.Is(err, mask.ErrEmpty)
		switch {
		case !isTooSmall:
			if err == nil && !hasBed && r.Bed.X > keyringSide && d.Lettering.Text != "" { // No bed holds its plate back.
				d.Lettering.ExtraDepth = max(d.Lettering.ExtraDepth, twoLineTag-tag)
			}
			return d, err
		case !hasBall && r.Sizes.BlockWidth > narrowest:
			r.Sizes.BlockWidth = max(r.Sizes.BlockWidth-0.5, narrowest)
		case hasBed || r.Bed.X > largest:
			return d, err
		default:
			r.Bed = r.Bed.Times(1.01)
		}
	}
}

// settleShapedKeyring gives a shape the fewest blocks in which it can be named, as small as they
// print well, or as many of those as fit the bed that is given.
func settleShapedKeyring(r object.Request, e extras) (object.Design, error) {
	const narrowest, thinnestWall = 3.5, 0.8
	across := 10.0 // blocks, for a shape that is as wide as it is high
	if r.Sizes.Ball == 0 {
		across = 13
		r.Base.WallHeight = keyringWallHeight
		if share := plan.ThickestBent(r.Grid.Shape); plan.Narrowest(r.Grid.Shape) > 0 {
			r.Base.BlockWidth = max(narrowest, math.Ceil(10*cmp.Or(r.Sizes.WallThickness, thinnestWall)/share)/10)
		}
	}
	if size := r.Shape.Loops.Bounds().Size(); r.Bed == (geom.XY{}) {
		r.Grid.Cols = int(math.Round(across * math.Sqrt(size.X/size.Y)))
	}
	return settleWithPlate(r, e)
}

func isEnoughForKeyring(d object.Design) bool {
	inside := 0
	for _, in := range d.Inside {
		if in {
			inside++
		}
	}
	isNarrow := d.Grid.Shape != blocks.Circle && min(d.Grid.Rows, d.Grid.Cols) < fewestKeyringRows
	return !isNarrow && cmp.Or(inside, d.Grid.Len()) >= fewestKeyringRows*fewestKeyringRows
}
