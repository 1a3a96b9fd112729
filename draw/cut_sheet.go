package draw

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/pack"
	"github.com/mazegen/mazegen/internal/object"
)

// These are in millimetres.
const (
	pieceGap    = 3
	sheetMargin = 1
)

// A CutSheet is one file for a laser.
type CutSheet struct {
	size   geom.XY
	pieces []placedPiece
}

type placedPiece struct {
	laserPiece
	prefix string     // of its ids, which tells its maze from the others
	place  pack.Place // from the top left, within the margin
}

func (j *CutJob) pieces() (pieces []placedPiece, sizes []geom.XY) {
	for i, maze := range j.mazes {
		prefix := ""
		if len(j.mazes) > 1 {
			prefix = fmt.Sprintf("maze%d-", i+1)
		}
		for _, piece := range maze {
			pieces, sizes = append(pieces, placedPiece{laserPiece: piece, prefix: prefix}), append(sizes, piece.bounds.Size())
		}
	}
	return pieces, sizes
}

var bothMargins = geom.XY{X: 2 * sheetMargin, Y: 2 * sheetMargin}

// block returns one sheet that is just large enough.
func (j *CutJob) block() CutSheet {
	pieces, sizes := j.pieces()
	places := pack.Block(sizes, pieceGap)
	for i := range pieces {
		pieces[i].place = places[i]
	}
	return CutSheet{pack.Bounds(places).Max.Add(bothMargins), pieces}
}

// Sheets lays the pieces on as few sheets as it can, and may turn them by a quarter.
// The width and the depth are in millimetres. It refuses a piece that is too large.
func (j *CutJob) Sheets(width, depth float64) ([]CutSheet, error) {
	size := geom.XY{X: width, Y: depth}
	room := pack.Sheet{Size: size.Sub(bothMargins), Gap: pieceGap, MayTurn: true}
	pieces, sizes := j.pieces()
	var largest geom.XY
	for _, size := range sizes {
		largest = geom.XY{X: max(largest.X, size.X), Y: max(largest.Y, size.Y)}
	}
	if slices.ContainsFunc(sizes, func(size geom.XY) bool { return !room.Fits(size) }) {
		need := largest.Add(bothMargins)
		const message = "a piece of %.1f x %.1f mm is too large for a sheet of %g x %g; use one of %gx%g, or make the maze smaller"
		return nil, fmt.Errorf(message, largest.X, largest.Y, width, depth, math.Ceil(need.X-1e-6), math.Ceil(need.Y-1e-6))
	}
	places := room.Pack(sizes)
	sheets := make([]CutSheet, pack.Sheets(places))
	for i, place := range places {
		pieces[i].place = place
		sheets[place.Sheet] = CutSheet{size, append(sheets[place.Sheet].pieces, pieces[i])}
	}
	return sheets, nil
}

// Write writes the sheet as SVG, in the way of Cut.
func (s CutSheet) Write(w io.Writer) error {
	page := &drawing{Picture: &object.Picture{Frame: geom.Rect{Min: geom.XY{Y: -s.size.Y}, Max: geom.XY{X: s.size.X}}}}
	var recipes []string
	for _, piece := range s.pieces {
		page.grid, recipes = piece.grid, append(recipes, piece.recipe)
	}
	svg := beginSVG(w, page, strings.Join(slices.Compact(recipes), "\n"))
	for _, piece := range s.pieces {
		fmt.Fprintf(svg.out, `<g id="%s%s-piece">`+"\n", piece.prefix, piece.name)
		for _, path := range piece.paths {
			svg.writeHairlines(piece.prefix+path.id, path.color, path.shape.Map(piece.onSheet))
		}
		svg.out.WriteString("</g>\n")
	}
	return svg.end()
}

// onSheet moves a point of the piece to a sheet whose top left is the origin, and whose y points up.
func (p placedPiece) onSheet(at geom.XY) geom.XY {
	right, down := at.X-p.bounds.Min.X, p.bounds.Max.Y-at.Y
	if p.place.Turned {
		right, down = p.bounds.Size().Y-down, right
	}
	corner := p.place.Rect.Min
	return geom.XY{X: sheetMargin + corner.X + right, Y: -(sheetMargin + corner.Y + down)}
}

func (w svgWriter) writeHairlines(id, color string, shape geom.Shape) {
	if len(shape) == 0 {
		return
	}
	fmt.Fprintf(w.out, `<path id="%s" fill="none" stroke="%s" stroke-width="0.025" d="`, id, color)
	for _, polygon := range shape {
		w.writeOutline(polygon)
	}
	w.out.WriteString(endPath)
}
