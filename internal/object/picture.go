package object

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// A Picture is a maze on paper, as every format draws it. It is in millimetres, and y points up.
type Picture struct {
	Ink   Ink
	Frame geom.Rect // round the ink and the text

	// Pitch is from one block to the next, and Stroke is the width of a wall.
	Pitch, Stroke float64

	Starts, Goals []geom.XY    // where each end is seen
	Hole          geom.Polygon // round the goal, if a ball drops out there
	Lines         [][]geom.XY  // of the route, which breaks where the maze was cut open
	Guides        [][]geom.XY  // thin lines that are no walls: cuts, folds and the outline of a body
	Arrows        geom.Shape   // where a passage leads out of the plane
	Text          []TextLine

	Entrance, Exit *Door // nil for an end that has no gap in the outer wall

	Card *Card // if this is the picture of one, for a format that sets it anew to suit its paper

	paragraphs []string
	bare       *Picture // as it was before those were added
}

// A Door has the middle of its gap, and the unit step that leads out of the maze.
type Door struct{ At, Outward geom.XY }

// Ink is what has the colour of the walls. It comes a piece at a time, since there may be millions.
type Ink interface {
	// Outlines are filled where they wind round a point. Each may be overwritten by the next.
	Outlines() iter.Seq[geom.Polygon]

	// SteepEdges are theirs in any order, and may leave out the level ones.
	SteepEdges() iter.Seq[geom.Segment]
}

// Shapes is the Ink of outlines that are held in memory.
type Shapes geom.Shape

func (s Shapes) Outlines() iter.Seq[geom.Polygon] { return slices.Values(s) }

func (s Shapes) SteepEdges() iter.Seq[geom.Segment] { return slices.Values(geom.Shape(s).Segments()) }

// A TextLine has the left end of its baseline, and the size of its font.
type TextLine struct {
	Text string
	At   geom.XY
	Size float64
}

// Corridor returns the width of a room.
func (p *Picture) Corridor() float64 { return p.Pitch - p.Stroke }

// FromTopLeft returns where a point is on a page, whose y points down.
func (p *Picture) FromTopLeft(at geom.XY) geom.XY {
	return geom.XY{X: at.X - p.Frame.Min.X, Y: p.Frame.Max.Y - at.Y}
}

// These are in ems.
const (
	letterWidth  = 0.53 // with room to spare
	lineSpacing  = 1.4
	paragraphGap = 0.6
)

// AddParagraphs sets them under all else, and extends the frame to hold them.
func (p *Picture) AddParagraphs(paragraphs ...string) {
	const lineLength = 64 // in letters
	p.bare, _ = p.WithoutParagraphs()
	p.paragraphs = append(p.paragraphs, paragraphs...)

	// Under a tall and narrow map the text is wider than the map, or it would be too small to read.
	width := max(p.Frame.Size().X, 1.1*p.Frame.Size().Y)
	spare := (width - p.Frame.Size().X) / 2
	p.Frame.Min.X -= spare
	p.Frame.Max.X += spare
	size := width / (letterWidth * lineLength)
	pen := p.Frame.Min
	for _, paragraph := range paragraphs {
		pen.Y -= paragraphGap * size
		for _, text := range wrap(paragraph, lineLength) {
			pen.Y -= lineSpacing * size
			p.Text = append(p.Text, TextLine{text, pen, size})
		}
	}
	p.Frame.Min.Y = pen.Y - size/2
}

// WithoutParagraphs is for a format that sets them itself, in a size that suits its paper.
func (p *Picture) WithoutParagraphs() (*Picture, []string) {
	bare := *cmp.Or(p.bare, p)
	return &bare, p.paragraphs
}

// wrap breaks a paragraph into lines between words, but never before a number.
func wrap(paragraph string, lineLength int) []string {
	var lines []string
	for word := range strings.FieldsSeq(paragraph) {
		last := len(lines) - 1
		if last >= 0 && (len(lines[last])+len(word) < lineLength || unicode.IsDigit(rune(word[0]))) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// A FlatPicture shows a plan.
type FlatPicture struct {
	*Picture
	*plan.Plan
}

// NewFlatPicture takes only the widths from the given sizes.
func NewFlatPicture(m *blocks.Maze, given blocks.Sizes) (FlatPicture, error) {
	sizes := blocks.DefaultSizes()
	if given != (blocks.Sizes{}) {
		sizes.BlockWidth = given.BlockWidth
		sizes.WallThickness = given.WallThickness
	}
	flat, err := plan.New(m, sizes)
	if err != nil {
		return FlatPicture{}, err
	}
	p := FlatPicture{&Picture{Ink: flat, Frame: flat.Bounds(), Pitch: sizes.BlockWidth, Stroke: sizes.WallThickness}, flat}
	p.Starts, p.Goals = []geom.XY{p.CenterOf(m.Start().Block)}, []geom.XY{p.CenterOf(m.Goal().Block)}
	return p, nil
}

// DoorOf returns nil for an end that has none.
func (p FlatPicture) DoorOf(end blocks.Edge) *Door {
	if end.Side == blocks.NoSide || p.Ball > 0 {
		return nil
	}
	block := p.Grid.Point(end.Block)
	if p.Outline != nil {
		way := p.Doorway(block, end.Side)
		return &Door{way.Middle(), way.Outward()}
	}
	spoke := p.Spoke(nil, block, end.Side)
	at := spoke[len(spoke)-1]
	step := at.Sub(spoke[len(spoke)-2])
	return &Door{at, step.Times(1 / step.Len())}
}

// CenterOf takes a block of the flat maze.
func (p FlatPicture) CenterOf(block int) geom.XY { return p.Center(p.Grid.Point(block)) }
