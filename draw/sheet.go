package draw

import (
	"cmp"
	"math"

	"codeberg.org/go-pdf/fpdf"

	"github.com/mazegen/mazegen/internal/geom"
)

func (w Worksheet) blank() *fpdf.Fpdf {
	orientation := "P"
	if w.Landscape {
		orientation = "L"
	}
	return fpdf.New(orientation, "mm", string(cmp.Or(w.Paper, A4)), "")
}

// A cell is a maze's share of a side of paper, in millimetres from the top left.
type cell struct {
	geom.Rect
	first bool // on its side
}

// cells returns one for each page. Answers begin a side of their own.
func (w Worksheet) cells() (all []cell) {
	const gutter = 8
	width, height := w.blank().GetPageSize()
	place := 0
	for i, page := range w.Pages {
		answer, n := len(page.Route) > 0, max(w.PerPage, 1)
		if answer {
			n = max(w.AnswersPerPage, 1)
		}
		if place++; i == 0 || place >= n || answer != (len(w.Pages[i-1].Route) > 0) {
			place = 0
		}
		cols := 1 + n/4
		if w.Landscape {
			cols = n / cols
		}
		pitch := geom.XY{X: (width - 2*pageMargin + gutter) / float64(cols), Y: (height - mazeTop - pageMargin + gutter) / float64(n/cols)}
		corner := geom.XY{X: pageMargin + float64(place%cols)*pitch.X, Y: mazeTop + float64(place/cols)*pitch.Y}
		all = append(all, cell{geom.Rect{Min: corner, Max: corner.Add(pitch).Sub(geom.XY{X: gutter, Y: gutter})}, place == 0})
	}
	return all
}

// fit returns the scale and the top left corner of a scene in a cell, with room for a caption.
func (s *scene) fit(cell geom.Rect) (scale float64, corner geom.XY) {
	const widestBlock, caption = 25, 10 // millimetres
	size, room := s.box.Size(), cell.Size().Sub(geom.XY{Y: caption})
	scale = min(room.X/size.X, room.Y/size.Y, widestBlock/s.BlockWidth)
	return scale, cell.Min.Add(room.Sub(size.Times(scale)).Times(0.5))
}

// ThinnestWall returns the least that a wall measures on paper, in millimetres.
func (w Worksheet) ThinnestWall() float64 {
	thinnest := math.Inf(1)
	for i, c := range w.cells() {
		if s, err := newScene(w.Pages[i].Maze, Options{Sizes: w.Pages[i].Sizes}); err == nil {
			scale, _ := s.fit(c.Rect)
			thinnest = min(thinnest, scale*s.WallThickness)
		}
	}
	return thinnest
}
