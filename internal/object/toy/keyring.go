package toy

import (
	"cmp"
	"errors"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/mask"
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
		return flat.Settle(r, e)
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
		return flat.Settle(r, e)
	}
	largest := keyringSide + 30*(r.Sizes.BlockWidth+2*r.Sizes.Ball)
	for r.Bed = cmp.Or(r.Bed, geom.XY{X: keyringSide, Y: keyringSide}); ; {
		d, err := flat.Settle(r, e)
		isTooSmall := err == nil && !isEnoughForKeyring(d) || errors.Is(err, flat.ErrNoRoom) || errors.Is(err, mask.ErrEmpty)
		switch {
		case !isTooSmall:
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
