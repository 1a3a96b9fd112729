// Package scan judges the maze in a picture.
//
// It first looks for a square grid: coloured tiles (tiles.go), or walls on a lattice
// (page.go). Such a reading is only a guess until it has been held against the pixels
// (verify.go), and its route too (route.go). A clean picture with no grid is judged by
// its pixels alone (pixels.go). Places are pixels from the top left.
package scan

import (
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/disintegration/imaging"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/format/picture"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

// maxSide keeps the search for a lattice short.
const maxSide = 30_000

var (
	errPhoto   = errors.New("this picture has many shades, like a photo; give a clean one in two colours")
	errFaint   = errors.New("this picture has no walls that stand out from its floor; give a clean one in two colours")
	errBlurred = errors.New("the walls of this picture are too small and blurred to tell apart; give a larger one")
	errGrey    = errors.New("this picture has a shade between those of its walls and its floor; remove it, or give it a colour")

	errOnSurface = errors.New("this picture shows a maze on a surface, which goes on past its edges; give the body's own file")

	errNoLattice = fmt.Errorf("%w, and mark the ends in green and red", mend.LeaveOut(mend.Ends,
		errors.New("no upright grid of squares with a wall round it was found, so blocks cannot be counted")))
	errOddMarks = fmt.Errorf("%w if it is a square maze, or mark the ends so", &mend.Error{
		Setting: mend.Ends, Value: "corners",
		Cause: errors.New("the picture has marks, but not one green and one red, or two of one colour, apart from its walls"),
	})
)

// Read gives the verdict on a picture, and says how its maze would be laid out as text,
// which is LineArt if its walls are thin. An error means that it is no picture.
//
// The ends are a green and a red mark, two marks of one of those colours, or else two gaps
// in the border. Unless setEnds is nil, it moves them, and the picture need have none.
func Read(r io.Reader, setEnds func(*blocks.Maze) error) (judge.Verdict, text.Layout, error) {
	img, size, err := picture.Read(r)
	if err != nil {
		return judge.Verdict{}, 0, err
	}
	if max(size.X, size.Y) > maxSide {
		err := fmt.Errorf("the picture is %dx%d pixels, and a side may have 30,000; scale it", size.X, size.Y)
		return judge.Verdict{}, 0, err
	}
	if picture.HasGuides(img) {
		return judge.CannotTell(errOnSurface), text.LineArt, nil
	}
	s := newSheet(img)
	found, doubt := s.findGrid()
	if doubt != nil && setEnds == nil && found.tiles == nil {
		return s.judgeWithoutGrid(doubt), text.LineArt, nil
	}
	if doubt == nil {
		doubt = found.checkEnds(setEnds == nil)
	}
	if doubt != nil {
		return judge.CannotTell(doubt), text.LineArt, nil
	}
	start, goal := found.maze.Start(), found.maze.Goal()
	if setEnds != nil {
		if err := setEnds(found.maze); err != nil {
			return judge.Verdict{}, 0, err
		}
	}
	ownEnds := found.hasEnds && found.maze.Start() == start && found.maze.Goal() == goal
	route, doubt := found.findRoute(ownEnds)
	if doubt != nil {
		return judge.CannotTell(doubt), text.LineArt, nil
	}
	return judge.Verdict{Maze: found.maze, Route: corners(route)}, found.layout, nil
}

// A sheet is a picture without its captions, with its two main colours.
type sheet struct {
	image.Image
	dark, light colour
}

func newSheet(img image.Image) sheet {
	s := sheet{Image: img}
	s.dark, s.light = mainColours(img)
	if rows := s.rowsWithoutCaptions(); rows != img.Bounds() {
		cropped := imaging.Crop(img, rows)
		cropped.Rect = rows // so that a pixel keeps its place in the file
		s.Image = cropped
		s.dark, s.light = mainColours(s.Image)
	}
	return s
}

// A reading is a maze on a square grid that a picture shows.
type reading struct {
	maze              *blocks.Maze
	layout            text.Layout
	gaps              int
	hasEnds, oddMarks bool
	wraps             []blocks.Edge // gaps on the right that face others on the left

	// It was read from one of these, and the other is nil.
	tiles *tiles
	page  *page
}

// findGrid tries tiles, then dark walls on a light floor, and then the other way round.
func (s sheet) findGrid() (reading, error) {
	if tiles := findTiles(s.Image); tiles != nil {
		found, err := tiles.read()
		found.tiles = tiles
		return found, err
	}
	found, err := readLattice(newInk(s.Image, s.dark, s.light))
	if err == nil && (found.hasEnds || found.layout == text.LineArt) {
		return found, nil
	}
	other, otherErr := readLattice(newInk(s.Image, s.light, s.dark))
	if otherErr == nil && (err == errNoLattice && other.hasWallsRound() || other.isConvincing()) {
		return other, nil
	}
	return found, err
}

// isConvincing is false for the corridors of a small closed maze, taken for walls.
func (f reading) isConvincing() bool {
	_, solvable := solve.Moves(f.maze)
	return f.hasEnds && (solvable || f.maze.Grid().Len() > 100)
}

// hasWallsRound reports whether the outer wall is open in two places at most.
func (f reading) hasWallsRound() bool { return f.gaps <= 2 }

// checkEnds doubts a maze whose own ends are needed and unclear.
func (f reading) checkEnds(needed bool) error {
	m := f.maze
	switch {
	case m.Kind(m.Start().Block) != blocks.Open || m.Kind(m.Goal().Block) != blocks.Open:
		return errMarkOnWall
	case needed && f.oddMarks:
		return errOddMarks
	case needed && !f.hasEnds:
		cause := fmt.Errorf("the maze has %s in its border rather than 2, and no green and red mark", phrase.Plural(f.gaps, "gap"))
		return &mend.Error{Cause: cause, Setting: mend.Ends, Value: "corners"}
	}
	return nil
}

// judgeWithoutGrid goes by the pixels alone. If they do not tell either, the better of the
// two doubts is given.
func (s sheet) judgeWithoutGrid(gridDoubt error) judge.Verdict {
	v := s.judgePixels()
	if v.Undecided != nil && v.Undecided != errSeveralMazes && gridDoubt != errNoLattice {
		v.Undecided = gridDoubt
	}
	return v
}
