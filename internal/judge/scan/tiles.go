package scan

import (
	"cmp"
	"errors"
	"image"
	"maps"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/squares"
)

// tiles are squares of one colour each, parted by whole grid lines that are no walls.
//
//	+---+---+---+
//	|###| G |###|    Dark tiles are walls, and a green and a red one are the ends.
//	+---+---+---+
//	|###|   | R |
//	+---+---+---+
type tiles struct {
	rows, cols int
	colours    []colour      // in the order of a squares.Grid, with the bottom row first
	centres    []image.Point // in the same order
	line       colour
}

// sameColour is how far two pixels of one tile or one line may differ.
const sameColour = 16

// findTiles returns nil unless the picture is such tiles.
func findTiles(img image.Image) *tiles {
	box := withoutMargin(img)
	column := func(x int) image.Rectangle { return image.Rect(box.Min.X+x, box.Min.Y, box.Min.X+x+1, box.Max.Y) }
	row := func(y int) image.Rectangle { return image.Rect(box.Min.X, box.Min.Y+y, box.Max.X, box.Min.Y+y+1) }
	across := evenlySpaced(runs(box.Dx(), func(x int) bool { return !isPlain(img, column(x)) }))
	if across == nil {
		return nil
	}
	down := evenlySpaced(runs(box.Dy(), func(y int) bool { return !isPlain(img, row(y)) }))
	if down == nil {
		return nil
	}
	t := &tiles{rows: len(down), cols: len(across)}
	t.line = colourAt(img, box.Min.Add(image.Pt(across[0].to, down[0].to)))
	for _, y := range slices.Backward(down) {
		for _, x := range across {
			tile := image.Rect(x.from, y.from, x.to, y.to).Add(box.Min).Inset(1)
			if !isPlain(img, tile) {
				return nil
			}
			t.colours = append(t.colours, colourAt(img, tile.Min))
			t.centres = append(t.centres, tile.Min.Add(tile.Size().Div(2)))
		}
	}
	return t
}

// isPlain reports whether an area is all of one colour.
func isPlain(img image.Image, area image.Rectangle) bool {
	first := colourAt(img, area.Min)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if colourAt(img, image.Pt(x, y)).distance(first) > sameColour {
				return false
			}
		}
	}
	return true
}

// withoutMargin returns the bounds of a picture, less the plain rows and columns round it.
func withoutMargin(img image.Image) image.Rectangle {
	b := img.Bounds()
	for b.Dy() > 1 && isPlain(img, image.Rect(b.Min.X, b.Min.Y, b.Max.X, b.Min.Y+1)) {
		b.Min.Y++
	}
	for b.Dy() > 1 && isPlain(img, image.Rect(b.Min.X, b.Max.Y-1, b.Max.X, b.Max.Y)) {
		b.Max.Y--
	}
	for b.Dx() > 1 && isPlain(img, image.Rect(b.Min.X, b.Min.Y, b.Min.X+1, b.Max.Y)) {
		b.Min.X++
	}
	for b.Dx() > 1 && isPlain(img, image.Rect(b.Max.X-1, b.Min.Y, b.Max.X, b.Max.Y)) {
		b.Max.X--
	}
	return b
}

// evenlySpaced returns three or more bands if they are alike, with thin lines between
// them, and otherwise nil.
func evenlySpaced(bands []band) []band {
	if len(bands) < 3 || bands[0].len() < 3 {
		return nil
	}
	for i, b := range bands[1:] {
		if line := b.from - bands[i].to; abs(b.len()-bands[0].len()) > 1 || 3*line > b.len() {
			return nil
		}
	}
	return bands
}

var errTileColours = errors.New("this picture is tiles, but their colours do not show which are walls; " +
	"make the walls dark and the floor light")

// read takes the darkest colour that is common for the wall, and the lightest for the floor.
// Any other must be a mark, or spread from one as a route or a search does.
func (t *tiles) read() (reading, error) {
	counts := t.countColours()
	isRare := func(c colour) bool { return counts[c] < len(t.colours)/20+1 }
	common := slices.DeleteFunc(slices.Collect(maps.Keys(counts)), isRare)
	if len(counts) > 6 || len(common) < 2 {
		return reading{}, errTileColours
	}
	byBrightness := func(a, b colour) int { return cmp.Or(a.dot(a)-b.dot(b), slices.Compare(a[:], b[:])) }
	wall, floor := slices.MinFunc(common, byBrightness), slices.MaxFunc(common, byBrightness)

	g := squares.New(t.rows, t.cols)
	for line := range t.rows {
		for col := range t.cols {
			if t.colours[g.Index(line, col)] == wall {
				g.Line(line)[col] = blocks.Solid
			}
		}
	}
	g.Ends = t.marks(counts)
	_, openBorder := g.Gaps()
	mayBeInverted := openBorder > 0.99 && 3*counts[wall] > len(t.colours)
	lostItsBorder := wall.distance(t.line) <= sameColour && g.Ends == nil
	if wall.distance(floor) < 80 || mayBeInverted || lostItsBorder || !t.othersSpreadFrom(g.Ends, wall, floor) {
		return reading{}, errTileColours
	}
	return mazeOfSquares(g)
}

// countColours makes those that are nearly the same equal, and counts the tiles of each.
func (t *tiles) countColours() map[colour]int {
	var known []colour
	counts := map[colour]int{}
	for i, c := range t.colours {
		if k := slices.IndexFunc(known, func(other colour) bool { return c.distance(other) <= sameColour }); k >= 0 {
			t.colours[i] = known[k]
		} else {
			known = append(known, c)
		}
		counts[t.colours[i]]++
	}
	return counts
}

// marks returns the only tile of its green and the only one of its red, or else the only
// two that have either colour, the upper first. Otherwise it returns nil.
func (t *tiles) marks(counts map[colour]int) []int {
	var greens, reds, all []int
	for i, c := range t.colours {
		if c.isGreen() || c.isRed() {
			all = append(all, i)
		}
		if counts[c] == 1 && c.isGreen() {
			greens = append(greens, i)
		} else if counts[c] == 1 && c.isRed() {
			reds = append(reds, i)
		}
	}
	switch {
	case len(greens) == 1 && len(reds) == 1:
		return append(greens, reds...)
	case len(all) != 2:
		return nil
	case all[0]/t.cols != all[1]/t.cols:
		slices.Reverse(all)
	}
	return all
}

// othersSpreadFrom reports whether every tile that is neither wall nor floor is joined
// to a mark by others like it, and is not grey.
func (t *tiles) othersSpreadFrom(marks []int, wall, floor colour) bool {
	others := newBitmap(image.Pt(t.cols, t.rows))
	for i, c := range t.colours {
		others.has[i] = c != wall && c != floor
		if isGrey := slices.Max(c[:])-slices.Min(c[:]) < 40; others.has[i] && isGrey {
			return false
		}
	}
	return others.flood(marks...).count() == others.count()
}
