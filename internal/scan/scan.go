// Package scan reads the maze in a clean, upright picture of a square grid. It
// parts wall from floor by colour, finds the lattice that the walls' faces lie on,
// and looks at each place of it. One that is neither wall nor open is an error.
package scan

import (
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/picture"
	"github.com/mazegen/mazegen/text"
)

// maxSide keeps the search for a lattice short.
const maxSide = 30_000

var (
	errPhoto     = errors.New("this picture has many shades, like a photo; give a clean one of a square maze, in two colours")
	errBlurred   = errors.New("the walls of this picture are too small and blurred to tell apart; give a larger one")
	errNoLattice = errors.New("this picture has no upright grid of squares with a wall round it, as a round or a tilted maze has none; give a clean one of a square maze alone")
)

// Read returns the maze, and how it would be laid out as text: LineArt if its walls
// are thin. Its ends are a green and a red mark, or else two gaps in the border. Unless
// needEnds, it may have neither.
func Read(r io.Reader, needEnds bool) (*blocks.Maze, text.Layout, error) {
	img, size, err := picture.Read(r)
	if err != nil {
		return nil, 0, err
	} else if max(size.X, size.Y) > maxSide {
		return nil, 0, fmt.Errorf("the picture is %dx%d pixels, and a side may have 30,000; scale it", size.X, size.Y)
	}
	dark, light := mainColours(img)
	found, err := find(img, dark, light)
	if err != nil { // light walls on a dark floor?
		if other, otherErr := find(img, light, dark); otherErr == nil {
			found, err = other, nil
		}
	}
	if err != nil {
		return nil, 0, err
	}
	if m := found.maze; m.Kind(m.Start().Block) != blocks.Open || m.Kind(m.Goal().Block) != blocks.Open {
		return nil, 0, errors.New("the green or the red mark lies on a wall; move it into a corridor")
	} else if needEnds && !found.hasEnds {
		return nil, 0, fmt.Errorf("the maze has %d gaps in its border rather than 2, and no green and red mark; give --ends corners", found.gaps)
	}
	return found.maze, found.layout, nil
}

// A finding is a maze that a picture shows.
type finding struct {
	maze    *blocks.Maze
	layout  text.Layout
	gaps    int
	hasEnds bool
}

func find(img image.Image, wall, floor colour) (finding, error) {
	k := newInk(img, wall, floor)
	found, err := k.find()
	if err != nil && k.mixed > 0.3 && !errors.Is(err, errBlurred) {
		err = errPhoto
	}
	return found, err
}

func (k *ink) find() (finding, error) {
	x, y, ok := k.axes()
	if !ok {
		return finding{}, errNoLattice
	}
	wall := min(nearest(x.begins, x.ends), nearest(y.begins, y.ends))
	corridor := min(nearest(x.ends, x.begins), nearest(y.ends, y.begins))
	// Rounding moves a face by a pixel, and blur widens a wall.
	equal := corridor <= max(1.25*wall, min(1.7*wall, wall+1.3)) && wall <= max(1.25*corridor, min(2*corridor, corridor+2.5))
	if corridor > maxPitch || !equal && wall > corridor && (k.start.Empty() || float64(x.origin) <= corridor+1) { // unless we drew it, that wall is the floor
		return finding{}, errNoLattice
	}
	pitch, line := wall+corridor, wall
	if equal {
		pitch, line = pitch/2, 0
	}
	p := &page{ink: k}
	if p.across, ok = x.fit(pitch, line); ok {
		p.down, ok = y.fit(pitch, line)
	}
	switch {
	case !ok:
		return finding{}, errNoLattice
	case wall+corridor < 7.5 && k.blur > 0.2:
		return finding{}, errBlurred
	case line == 0:
		return p.readSquares()
	}
	return p.readLines()
}
