package mask

import (
	"image"
	"slices"

	"golang.org/x/image/vector"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/letters"
)

// Word returns a picture of a line of text, with no margin.
func Word(l blocks.Lettering) (*Picture, error) {
	const height, spacing = 200, 7 // pixels; hundredths of an em between letters, so that they do not run together
	glyphs, err := letters.Each(l)
	if err != nil {
		return nil, err
	}
	var line geom.Shape
	for i, glyph := range glyphs {
		line = append(line, glyph.Map(geom.XY{X: float64(i * spacing)}.Add)...)
	}
	box := line.Bounds()
	scale := height / max(box.Size().Y, box.Size().X/100)
	size := image.Pt(int(box.Size().X*scale)+1, int(box.Size().Y*scale)+1)
	raster := vector.NewRasterizer(size.X, size.Y)
	for _, loop := range line {
		pen := raster.MoveTo
		for _, p := range loop {
			pen(float32((p.X-box.Min.X)*scale), float32((box.Max.Y-p.Y)*scale))
			pen = raster.LineTo
		}
		raster.ClosePath()
	}
	ink := image.NewNRGBA(image.Rectangle{Max: size})
	raster.Draw(ink, ink.Rect, image.Black, image.Point{})
	return &Picture{image: ink, size: size, word: true}, nil
}

// IsWord reports whether Word made the picture.
func (p *Picture) IsWord() bool { return p.word }

// joinIslands adds the shortest bridges that make one piece of what is inside,
// the lowest where there is a choice.
func joinIslands(g blocks.Grid, inside []bool) {
	for {
		joined, islands := LargestIsland(g, inside)
		if islands < 2 {
			return
		}
		var queue []int
		cameFrom := slices.Repeat([]int{-1}, len(inside))
		for b := range joined {
			if joined[b] {
				queue, cameFrom[b] = append(queue, b), b
			}
		}
		for ; joined[queue[0]] || !inside[queue[0]]; queue = queue[1:] {
			at := g.Point(queue[0])
			for side := range g.Sides(at).All() {
				if next, _ := g.Across(at, side); g.Contains(next) && cameFrom[g.Index(next)] < 0 {
					queue, cameFrom[g.Index(next)] = append(queue, g.Index(next)), queue[0]
				}
			}
		}
		for b := queue[0]; !joined[b]; b = cameFrom[b] {
			inside[b] = true
		}
	}
}
