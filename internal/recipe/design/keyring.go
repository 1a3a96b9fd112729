package design

import (
	"cmp"
	"errors"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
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
func (r Request) settleKeyring() (Design, error) {
	hasBall, hasBed := r.Given.Ball > 0, r.Bed != geom.XY{}
	if hasBed && (r.Word != nil || r.Inlay != nil) {
		return r.settleFlat()
	}
	narrowest := max(smallestKeyringBlock, 2*r.Given.WallThickness)
	if !hasBall {
		r.Base.WallHeight = keyringWallHeight
		r.Given.BlockWidth = narrowest // A shape shows best in many blocks.
		if r.Picture == nil && r.Inlay == nil {
			r.Given.BlockWidth = max(widestKeyringBlock, narrowest)
		}
	}
	if r.Word != nil || r.Inlay != nil { // The letters decide how many blocks there are.
		return r.settleFlat()
	}
	largest := keyringSide + 30*r.on(r.Grid).BlockWidth
	for r.Bed = cmp.Or(r.Bed, geom.XY{X: keyringSide, Y: keyringSide}); ; {
		d, err := r.settleFlat()
		fault, _ := errors.AsType[Error](err)
		isTooSmall := err == nil && !d.isEnoughForKeyring() || err != nil && (fault.Topic == AboutBed || fault.Topic == AboutPicture)
		switch {
		case !isTooSmall:
			return d, err
		case !hasBall && r.Given.BlockWidth > narrowest:
			r.Given.BlockWidth = max(r.Given.BlockWidth-0.5, narrowest)
		case hasBed || r.Bed.X > largest:
			return d, err
		default:
			r.Bed = r.Bed.Times(1.01)
		}
	}
}

func (d Design) isEnoughForKeyring() bool {
	inside := 0
	for _, in := range d.Inside {
		if in {
			inside++
		}
	}
	isNarrow := d.Grid.Shape != blocks.Circle && min(d.Grid.Rows, d.Grid.Cols) < fewestKeyringRows
	return !isNarrow && cmp.Or(inside, d.Grid.Len()) >= fewestKeyringRows*fewestKeyringRows
}
