package toy

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
	"github.com/mazegen/mazegen/internal/object"
)

// addsToShape is Adds for a maze within an outline.
func addsToShape(e blocks.Extras, labelled bool, mazeWidth float64) geom.XY {
	all := 2*margin(e)*1.06 + 0.01 // The corners of a curve move a little farther than its sides.
	size := geom.XY{X: all, Y: all}
	if hasTag(e, labelled, mazeWidth) {
		size.Y += tag
	} else if labelled {
		size.Y += plate
	}
	if e.Keyring {
		size.Y += ring + ringHole
	}
	return size
}

// addShapedFloor is addFloor for a maze within an outline, which may have no straight side to join things to.
func (l *Layout) addShapedFloor(edge, holes geom.Shape, label blocks.Lettering) error {
	const finestHole = 0.4 // mm in radius; a nozzle would close a finer one
	holes = outline.Round(holes.Reversed(), finestHole).Reversed()
	floor := slices.Clone(edge)
	if l.Keyring {
		at := hangingPlace(edge)
		stem := geom.Rect{Min: at.Sub(geom.XY{X: 0.6 * ring, Y: 1.6 * ring}), Max: at.Add(geom.XY{X: 0.6 * ring})}
		stem.Min.Y = max(stem.Min.Y, edge.Bounds().Min.Y)
		floor = append(floor, geom.Disc(at, ring), stem.Polygon())
		holes = append(holes, geom.Disc(at, ringHole).Reversed())
	}
	if label.Text != "" {
		base, err := l.addBase(edge, label)
		if err != nil {
			return object.Refuse(err, "label")
		}
		floor = append(floor, base...)
	}
	l.Floor = append(outline.Grow(floor, 0.001), holes...)
	return nil
}

// hangingPlace lowers a loop onto a shape above its centre of mass, so that it hangs upright.
func hangingPlace(edge geom.Shape) geom.XY {
	box, sides := edge.Bounds(), edge.Segments()
	index := geom.NewIndex(sides)
	at := geom.XY{X: min(max(centreOfMass(sides).X, box.Min.X+ring), box.Max.X-ring), Y: box.Max.Y + ringHole}
	for step := (geom.XY{Y: 0.05}); at.Y > box.Min.Y && !index.Reaches(at.Sub(step), ringHole); {
		at = at.Sub(step)
	}
	return at
}

func centreOfMass(sides []geom.Segment) (centre geom.XY) {
	area := geom.Area(sides)
	for _, s := range sides {
		centre = centre.Add(s.A.Add(s.B).Times(s.A.Cross(s.B) / (6 * area)))
	}
	return centre
}

// addBase adds the letters, and returns a plate for the shape to stand in. That is as wide as
// the letters or as the shape's feet, and reaches up until it has a good hold of them.
func (l *Layout) addBase(edge geom.Shape, label blocks.Lettering) (geom.Shape, error) {
	box := edge.Bounds()
	width := box.Size().X
	depth, inset := l.plateFor(label)
	top := box.Min.Y + 2
	for top < box.Min.Y+box.Size().Y/4 && widthAt(edge, top) < min(width/5, 20) {
		top += 0.2
	}
	feet := geom.EmptyRect()
	for _, side := range edge.Segments() {
		for _, part := range side.AppendParts(nil, 0.5) {
			if part.A.Y < top {
				feet.Include(part.A)
			}
		}
	}
	// under returns a plate of some width, as nearly under the feet as the shape's own width allows.
	under := func(wide float64) geom.Rect {
		wide = min(wide, width)
		left := min(max((feet.Min.X+feet.Max.X-wide)/2, box.Min.X), box.Max.X-wide)
		return geom.Rect{Min: geom.XY{X: left, Y: box.Min.Y - depth}, Max: geom.XY{X: left + wide, Y: box.Min.Y}}
	}
	least := feet.Size().X + 4*inset
	if err := l.addLetters(label, under(width), inset); err != nil {
		return nil, err
	}
	letters := l.Letters.Bounds()
	base := under(max(least, letters.Size().X+4*inset))
	l.Letters = l.Letters.Map(geom.XY{X: (base.Min.X + base.Max.X - letters.Min.X - letters.Max.X) / 2}.Add)
	base.Max.Y = top
	return outline.Round(geom.Shape{base.Polygon()}, 1.5*inset), nil
}

// widthAt returns how much of a level line lies in a shape.
func widthAt(s geom.Shape, y float64) (width float64) {
	for _, side := range s.Segments() {
		if a, b := side.A, side.B; (a.Y < y) != (b.Y < y) {
			width += math.Copysign(1, b.Y-a.Y) * a.Toward(b, (y-a.Y)/(b.Y-a.Y)).X
		}
	}
	return width
}
