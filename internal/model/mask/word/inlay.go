package word

import (
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
	"github.com/mazegen/mazegen/internal/model/letters"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// An Inlay is a line of letters to set into a maze as solid blocks.
type Inlay struct{ glyphs []letters.Glyph }

// These are in blocks.
const (
	usualEm = 17 // At this size a bold stroke is two or three blocks wide.
	gap     = 2  // The maze winds through this between two letters.
	margin  = 4  // left round the line, where there is a choice
)

// NewInlay takes the letters from their font.
func NewInlay(l blocks.Lettering) (*Inlay, error) {
	glyphs, err := letters.Clusters(l)
	return &Inlay{glyphs}, err
}

// line sets the letters at so many blocks to the em. Each begins on a whole block, as does
// the baseline, so that its upright strokes come out even.
func (in *Inlay) line(em float64) (line geom.Shape) {
	scale := em / letters.Em
	pen, previousEnd := 0.0, in.glyphs[0].Bounds().Min.X
	for _, glyph := range in.glyphs {
		box := glyph.Bounds()
		if space := (box.Min.X - previousEnd) * scale; space > em/4 {
			pen += math.Round(space)
		}
		line = append(line, glyph.Map(func(p geom.XY) geom.XY { return geom.XY{X: pen + (p.X-box.Min.X)*scale, Y: p.Y * scale} })...)
		pen += math.Round(box.Size().X*scale) + gap
		previousEnd = box.Max.X
	}
	return line
}

func unitLayout(g blocks.Grid) *plan.Layout {
	return &plan.Layout{Grid: g, Sizes: blocks.Sizes{BlockWidth: 1}}
}

// UsualGrid gives the letters their usual size, or as much more as dots and holes need.
func (in *Inlay) UsualGrid(shape blocks.Shape) blocks.Grid {
	const largestEm = 80
	for em := float64(usualEm); ; em++ {
		if g := in.gridFor(shape, em); em == largestEm || in.Problem(g) == "" {
			return g
		}
	}
}

func (in *Inlay) gridFor(shape blocks.Shape, em float64) blocks.Grid {
	g := blocks.Grid{Shape: shape}
	size := in.line(em).Bounds().Size()
	if g.Shape == blocks.Circle || g.Shape == blocks.Triangle { // Their blocks follow a stroke less well.
		size = size.Times(1.5)
	}
	if g.Shape == blocks.Circle {
		g.Rows = int(size.Len()/2) + margin
		return g
	}
	pitch := unitLayout(blocks.Grid{Shape: g.Shape, Rows: 100, Cols: 100}).Extent().Times(1.0 / 100)
	g.Rows = int(math.Ceil((size.Y + 3*margin) / pitch.Y))
	g.Cols = int(math.Ceil((size.X + 2*margin) / pitch.X))
	return g
}

// Problem judges the letters as Lay would set them.
func (in *Inlay) Problem(g blocks.Grid) string {
	const smallestEm = 7 // Strokes under a block wide break up.
	em := in.largestEm(unitLayout(g))
	if em < smallestEm {
		return tooFewBlocks
	}
	return lostDetail(in.glyphs, letters.Em/em, 1)
}

// Lay returns the blocks that the letters fill in the middle of a grid.
func (in *Inlay) Lay(g blocks.Grid) (solid []bool) {
	l := unitLayout(g)
	line := in.line(in.largestEm(l))
	box := line.Bounds()
	middle := l.Extent().Times(0.5)
	if g.Shape == blocks.Circle {
		middle = l.Center(blocks.Point{X: 1})
	}
	corner := middle.Sub(box.Min.Toward(box.Max, 0.5))
	corner = geom.XY{X: math.Round(corner.X), Y: math.Round(corner.Y)}

	edges := line.Segments()
	solid = make([]bool, g.Len())
	for b := range solid {
		at := l.Center(g.Point(b)).Sub(corner)
		solid[b] = box.Contains(at) && geom.Winding(edges, at) != 0
	}
	return solid
}

// largestEm leaves a way round the letters, and more than that in a large maze.
func (in *Inlay) largestEm(l *plan.Layout) float64 {
	room := l.Extent()
	room = geom.XY{X: min(room.X-4, 0.88*room.X), Y: min(room.Y-4, 0.6*room.Y)}
	return float64(sort.Search(1000, func(n int) bool {
		size := in.line(float64(n + 1)).Bounds().Size()
		if l.Grid.Shape == blocks.Circle {
			return size.Len() > room.X
		}
		return size.X > room.X || size.Y > room.Y
	}))
}

// lostDetail names the letters that lose a hole or a dot in blocks of the given size, or returns "".
// A dot must be so many blocks across to stand out.
func lostDetail(glyphs []letters.Glyph, block, dot float64) string {
	var unclear []string
	isUnder := func(blocks float64) func(geom.Polygon) bool {
		return func(outline geom.Polygon) bool {
			size := geom.Shape{outline}.Bounds().Size()
			return min(size.X, size.Y) < blocks*block
		}
	}
	for _, glyph := range glyphs {
		pieces, holes := glyph.Split()
		losesDot := len(pieces) > 1 && (slices.ContainsFunc(pieces, isUnder(dot)) || mergesPieces(pieces, block))
		if (losesDot || slices.ContainsFunc(holes, isUnder(1.2))) && !slices.Contains(unclear, glyph.Text) {
			unclear = append(unclear, glyph.Text)
		}
	}
	if unclear == nil {
		return ""
	}
	return strings.Join(unclear, ", ") + " would lose a dot or a hole"
}

// mergesPieces reports whether any two pieces of a letter are under a block apart.
func mergesPieces(pieces geom.Shape, block float64) bool {
	return len(outline.Grow(pieces, 0.4*block)) < len(outline.Grow(pieces, 0.01))
}
