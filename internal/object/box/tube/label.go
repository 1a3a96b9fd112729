package tube

import (
	"errors"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/letters"
	"github.com/mazegen/mazegen/internal/object"
)

// The labels are sunk this deep, in millimetres.
const (
	LabelDepth = 0.6
	SideDepth  = 0.4
	SideDrop   = 0.5 // The letters on the side slant down by this much, so that nothing overhangs.
)

// Labels are the outlines of the lettering on a lid, which stands on its end.
type Labels struct {
	End  geom.Shape // seen from above, and so is mirrored
	Side geom.Shape // seen from outside the panel, with x going up the lid
}

// Panel returns how far the flat face for a side label is from the lid's axis, and half its
// width. It lies opposite the mark, and its edges stand out no farther.
func (l *Layout) Panel() (distance, halfWidth float64) {
	grip := l.Lid().Grip
	distance = grip + SideDepth
	return distance, math.Sqrt((grip+Mark)*(grip+Mark) - distance*distance)
}

// Labels lays out the lettering of a lid.
func (l *Layout) Labels(text blocks.Lettering) (labels Labels, err error) {
	if !l.Closed() && text.Text+text.Side != "" {
		return labels, object.Refuse(errors.New("test rings have no room for a label; leave it out"), "label", "side-label")
	}
	if text.Text != "" {
		labels.End, err = l.endLabel(text)
	}
	if text.Side != "" && err == nil {
		labels.Side, err = l.sideLabel(blocks.Lettering{Text: text.Side, Font: text.Font})
	}
	return labels, err
}

func (l *Layout) endLabel(text blocks.Lettering) (geom.Shape, error) {
	const margin = 1.5
	shape, err := letters.Fit(text, func(size geom.XY) float64 { return 2 * (l.Lid().Grip - margin) / size.Len() })
	return shape.Map(func(p geom.XY) geom.XY { return geom.XY{X: -p.X, Y: p.Y} }).Reversed(), object.Refuse(err, "label")
}

func (l *Layout) sideLabel(text blocks.Lettering) (geom.Shape, error) {
	const endMargin, sideMargin = 2.5, 0.2
	lid := l.Lid()
	_, halfWidth := l.Panel()
	halfWidth -= l.LongestFace(lid)*(lid.Grip+Mark) + sideMargin // The panel ends where a face does.
	shape, err := letters.Fit(text, func(size geom.XY) float64 { return min((lid.Height-2*endMargin)/size.X, 2*halfWidth/size.Y) })
	return shape.Map(geom.XY{X: lid.Height / 2}.Add), object.Refuse(err, "side-label")
}
