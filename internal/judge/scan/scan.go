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
	"github.com/mazegen/mazegen/internal/format/picture"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

// maxSide keeps the search for a lattice short.
const maxSide = 30_000

var (
	errPhoto     = errors.New("this picture has many shades, like a photo; give a clean one of a square maze, in two colours")
	errBlurred   = errors.New("the walls of this picture are too small and blurred to tell apart; give a larger one")
	errGrey      = errors.New("this picture has a shade between those of its walls and its floor; remove it, or give it a colour")
	errNoLattice = errors.New("this picture has no upright grid of squares with a wall round it, as a round or a tilted maze has none; give a clean one of a square maze, with no caption")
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
	if err != nil || !found.hasEnds && found.layout != text.LineArt { // light walls on a dark floor?
		if other, otherErr := find(img, light, dark); otherErr == nil && (err != nil || other.isConvincing()) {
			found, err = other, nil
		}
	}
	if err != nil {
		return nil, 0, err
	}
	if m := found.maze; m.Kind(m.Start().Block) != blocks.Open || m.Kind(m.Goal().Block) != blocks.Open {
		return nil, 0, errors.New("the green or the red mark lies on a wall; move it into a corridor")
	} else if needEnds && found.oddMarks {
		return nil, 0, errors.New("the picture has marks, but not one green and one red that can be told from its walls; give --ends")
	} else if needEnds && !found.hasEnds {
		return nil, 0, fmt.Errorf("the maze has %d gaps in its border rather than 2, and no green and red mark; give --ends corners", found.gaps)
	}
	return found.maze, found.layout, nil
}

// A finding is a maze that a picture shows.
type finding struct {
	maze              *blocks.Maze
	layout            text.Layout
	gaps              int
	hasEnds, oddMarks bool
}

// isConvincing is false for the corridors of a small closed maze, taken for walls.
func (f finding) isConvincing() bool {
	_, solvable := solve.Moves(f.maze)
	return f.hasEnds && (solvable || f.maze.Grid().Len() > 100)
}

func find(img image.Image, wall, floor colour) (finding, error) {
	k := newInk(img, wall, floor)
	found, err := k.find()
	if err != nil && k.mixed > 0.3 && !errors.Is(err, errBlurred) {
		err = errPhoto
	}
	return found, err
}

func (k *ink) find() (found finding, err error) {
	x, y, ok := k.axes()
	if !ok {
		return found, errNoLattice
	}
	wall := min(nearest(x.begins, x.ends), nearest(y.begins, y.ends))
	corridor := min(nearest(x.ends, x.begins), nearest(y.ends, y.begins))
	if corridor > maxPitch {
		return found, errNoLattice
	} else if k.grey > 0.02 {
		return found, errGrey
	}
	// Rounding moves a face by a pixel, and blur widens a wall.
	equal := corridor <= max(1.25*wall, min(1.7*wall, wall+1.3)) && wall <= max(1.25*corridor, min(2*corridor, corridor+2.5))
	p := &page{ink: k}
	fit := func(pitch, line float64) (ok bool) {
		p.across, ok = x.fit(pitch, line)
		if ok {
			p.down, ok = y.fit(pitch, line)
		}
		return ok
	}
	if !(equal && fit((wall+corridor)/2, 0)) && !fit(wall+corridor, wall) {
		return found, errNoLattice
	} else if wall+corridor < 7.5 && k.blur > 0.2 {
		return found, errBlurred
	}
	p.findMarks()
	switch {
	case p.across.line == 0:
		found, err = p.readSquares()
	case !equal && wall > corridor && (p.marks == nil || float64(x.origin) <= corridor+1): // unless we drew it, that wall is the floor
		err = errNoLattice
	default:
		found, err = p.readLines()
	}
	found.oddMarks = p.oddMarks
	return found, err
}
