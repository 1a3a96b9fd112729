package toy

import (
	"errors"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
	"github.com/mazegen/mazegen/internal/model/letters"
	"github.com/mazegen/mazegen/internal/object"
)

// These are in millimetres.
const (
	plate        = 14 // deep, for a label, at least
	deepestPlate = 36
	ring         = 5.2 // the radii of a keyring's loop
	ringHole     = 2.5

	// A small keyring has a narrow plate, and its hole is in that. So the maze gets the room.
	smallKeyring = 60 // wide, at most
	tag          = 8  // deep, at least
	deepestTag   = 13
	twoLineTag   = 11 // the least that takes two lines
	tagHole      = 2  // in radius
)

// hasTag reports whether the label and the keyring's hole share one plate.
func hasTag(e blocks.Extras, labelled bool, mazeWidth float64) bool {
	return e.Keyring && labelled && mazeWidth < smallKeyring
}

// Adds returns how much wider and deeper a toy is than its plain maze, at most.
func Adds(e blocks.Extras, labelled bool, shape blocks.Shape, mazeWidth float64) geom.XY {
	all := 2 * margin(e)
	if shape != blocks.Square { // Its corners move farther than its sides.
		all *= 1.2
	}
	size := geom.XY{X: all + 0.01, Y: all + 0.01}
	if hasTag(e, labelled, mazeWidth) {
		return size.Add(geom.XY{Y: tag})
	}
	if labelled {
		size.Y += plate
	}
	if e.Keyring {
		size.Y += ring + ringHole
	}
	return size
}

// addFloor joins the plate and the loop to the floor's edge, and keeps its holes open.
func (l *Layout) addFloor(edge, holes geom.Shape, label blocks.Lettering) error {
	box := edge.Bounds()
	if l.Keyring && box.Size().X < 2*ring {
		return errors.New("this maze is narrower than a keyring's loop; make it 11 mm or more")
	}
	depth, inset := l.plateFor(label)
	room := geom.Rect{Min: box.Min.Sub(geom.XY{Y: depth}), Max: geom.XY{X: box.Max.X, Y: box.Min.Y}}
	if hasTag(l.Extras, label.Text != "", l.Bounds().Size().X) {
		holes = append(holes, geom.Shape{geom.Disc(room.Min.Add(geom.XY{X: tag / 2, Y: depth / 2}), tagHole)}.Reversed()...)
		room.Min.X += tag - tagHole
	} else if l.Keyring {
		at := loopPlace(edge)
		edge = append(edge, geom.Disc(at, ring))
		holes = append(holes, geom.Shape{geom.Disc(at, ringHole)}.Reversed()...)
	}
	if label.Text != "" {
		if err := l.addLetters(label, room, inset); err != nil {
			return object.Refuse(err, "label")
		}
		joint := 1 + box.Size().Y/10 // The plate reaches so far under the maze, whose edge may be ragged.
		edge = append(edge, geom.Rect{Min: geom.XY{X: box.Min.X, Y: room.Min.Y}, Max: room.Max.Add(geom.XY{Y: joint})}.Polygon())
	}
	l.Floor = append(l.forPocket(outline.Grow(edge, 0.001)), holes...)
	return nil
}

// plateFor returns how deep a label's plate is, and how far the letters keep from its edges.
func (l *Layout) plateFor(label blocks.Lettering) (depth, inset float64) {
	if hasTag(l.Extras, true, l.Bounds().Size().X) {
		return tag + label.ExtraDepth, 1
	}
	depth = plate + label.ExtraDepth
	return depth, depth / 9
}

// loopPlace returns the middle of a loop at the back, as near the middle as the shape allows.
func loopPlace(edge geom.Shape) geom.XY {
	box := edge.Bounds()
	middle := box.Min.Toward(box.Max, 0.5).X
	at := geom.XY{X: middle, Y: box.Max.Y + ringHole}
	for off := 0.0; !edge.Contains(geom.XY{X: at.X, Y: box.Max.Y - 0.5}) && off < box.Size().X; off += 0.1 {
		at.X = 2*middle - at.X + math.Copysign(0.1, middle-at.X) // It tries either side by turns.
	}
	at.X = min(max(at.X, box.Min.X+ring), box.Max.X-ring)
	return at
}

func (l *Layout) addLetters(label blocks.Lettering, room geom.Rect, inset float64) error {
	room.Min = room.Min.Add(geom.XY{X: inset, Y: 0.75 * inset})
	room.Max = room.Max.Sub(geom.XY{X: inset, Y: max(0.1, 0.75*inset-rim)}) // The floor's rim lies beyond.
	text, err := letters.Fit(label, func(size geom.XY) float64 {
		return min(room.Size().X/size.X, room.Size().Y/size.Y)
	})
	l.Letters = text.Map(room.Min.Toward(room.Max, 0.5).Add)
	l.LetterZ = l.FloorThickness + min(1, l.WallHeight/3)
	return err
}

// forPocket rounds the corners of a keyring's floor, and of its outer wall if that is closed.
func (l *Layout) forPocket(floor geom.Shape) geom.Shape {
	if !l.Keyring || l.Grid.Shape != blocks.Square || !l.Maze.Full() {
		return floor
	}
	if l.Ball == 0 || l.Cover > 0 {
		return outline.Round(floor, 2*rim) // This keeps clear of the sharp corner of a wall.
	}
	radius := min(l.WallThickness, 2)
	l.Outside = outline.Round(l.Outside, radius)
	return outline.Round(floor, radius+rim)
}
