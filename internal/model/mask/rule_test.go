package mask

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
)

func TestEachRuleFindsItsShape(t *testing.T) {
	yellow, pink := color.RGBA{255, 220, 0, 255}, color.RGBA{255, 182, 193, 255}
	for name, c := range map[string]struct {
		ground, ink color.Color
		by          []Rule
		doubted     bool
	}{
		"black on white":  {color.White, color.Black, []Rule{Dark, Shape}, false},
		"white on black":  {color.Black, color.White, []Rule{Light, Shape}, true},
		"pink on white":   {color.White, pink, []Rule{Shape}, true},
		"yellow on clear": {color.Transparent, yellow, []Rule{Light, Shape}, true},
	} {
		drawn := image.NewRGBA(image.Rect(0, 0, 40, 40))
		draw.Draw(drawn, drawn.Rect, image.NewUniform(c.ground), image.Point{}, draw.Src)
		draw.Draw(drawn, image.Rect(10, 10, 30, 30), image.NewUniform(c.ink), image.Point{}, draw.Src)
		p := &Picture{image: drawn, size: drawn.Rect.Size()}
		if doubt := p.Doubt(); (doubt != "") != c.doubted {
			t.Errorf("%s: the doubt is %q", name, doubt)
		}
		for _, p.By = range c.by {
			m, err := p.Lay(blocks.Grid{Cols: 4})
			if got := strings.Count(fmt.Sprint(m.Inside), "true"); err != nil || got != 4 || !m.Inside[5] {
				t.Errorf("%s, by rule %d: got %v, %v", name, p.By, m.Inside, err)
			}
		}
	}
}
