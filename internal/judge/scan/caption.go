package scan

import (
	"image"
	"slices"
)

// rowsWithoutCaptions returns the picture's bounds, less any lines of text that blank
// rows part from the maze, above it or below.
func (s sheet) rowsWithoutCaptions() image.Rectangle {
	box := s.Bounds()
	wall, floor := s.dark, s.light
	if corner := colourAt(s, box.Min); corner.distance(wall) < corner.distance(floor) {
		wall, floor = floor, wall
	}
	k := newInk(s.Image, wall, floor)
	bands := runs(box.Dy(), func(y int) bool { return slices.Max(k.Pix[y*k.Stride:][:box.Dx()]) >= inked })
	if len(bands) < 2 {
		return box
	}
	maze := slices.MaxFunc(bands, func(a, b band) int { return a.len() - b.len() })
	isCaption := func(b band) bool { return b.len() < maze.len()/3 && k.widestShape(b) < k.widestShape(maze)/2 }

	top, bottom := 0, box.Dy()
	for i := 0; isCaption(bands[i]); i++ {
		top = (bands[i].to + bands[i+1].from) / 2
	}
	for i := len(bands) - 1; isCaption(bands[i]); i-- {
		bottom = (bands[i-1].to + bands[i].from) / 2
	}
	return image.Rect(0, top, box.Dx(), bottom).Add(box.Min)
}

// widestShape returns the most columns side by side that have ink within some rows. That
// is a letter or a word in a caption, and in a maze it is the whole width.
func (k *ink) widestShape(rows band) (widest int) {
	hasInk := func(x int) bool {
		for y := rows.from; y < rows.to; y++ {
			if k.at(x, y) >= inked {
				return true
			}
		}
		return false
	}
	for _, shape := range runs(k.Rect.Dx(), hasInk) {
		widest = max(widest, shape.len())
	}
	return widest
}

// runs returns the stretches of the numbers below n that pass a test.
func runs(n int, test func(i int) bool) (all []band) {
	for i := range n {
		last := len(all) - 1
		switch {
		case !test(i):
		case last >= 0 && all[last].to == i:
			all[last].to++
		default:
			all = append(all, band{i, i + 1})
		}
	}
	return all
}
