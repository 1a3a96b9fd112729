package scan

import (
	"fmt"
	"image"
	"strings"
)

// checkOuterWall doubts a picture that has a wall along some of its edges and none along
// the others, as when the last walls were drawn just off the canvas.
func (k *ink) checkOuterWall() error {
	width, height := k.Rect.Dx(), k.Rect.Dy()
	edges := []struct {
		name string
		line image.Rectangle
	}{
		{"left", image.Rect(0, 0, 1, height)},
		{"right", image.Rect(width-1, 0, width, height)},
		{"upper", image.Rect(0, 0, width, 1)},
		{"lower", image.Rect(0, height-1, width, height)},
	}
	var bare []string
	for _, edge := range edges {
		if k.inkedShare(edge.line) < 0.5 {
			bare = append(bare, edge.name)
		}
	}
	if len(bare) == 0 || len(bare) == len(edges) {
		return nil
	}
	return fmt.Errorf("the maze has no outer wall along the %s edge of the picture, which may be cut off; draw it in", strings.Join(bare, " or "))
}

func (k *ink) inkedShare(r image.Rectangle) float64 {
	count := 0
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if k.at(x, y) >= inked {
				count++
			}
		}
	}
	return float64(count) / float64(r.Dx()*r.Dy())
}
