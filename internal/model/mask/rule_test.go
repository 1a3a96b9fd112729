package mask

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/islands"
)

func TestEachRuleFindsItsShape(t *testing.T) {
	yellow, pink := color.RGBA{255, 220, 0, 255}, color.RGBA{255, 182, 193, 255}
	for name, c := range map[string]struct {
		ground, ink color.Color
		by          []Rule
	}{
		"black on white":  {color.White, color.Black, []Rule{Dark, Shape}},
		"white on black":  {color.Black, color.White, []Rule{Light, Shape}},
		"pink on white":   {color.White, pink, []Rule{Shape}},
		"yellow on clear": {color.Transparent, yellow, []Rule{Light, Shape}},
	} {
		drawn := image.NewRGBA(image.Rect(0, 0, 40, 40))
		draw.Draw(drawn, drawn.Rect, image.NewUniform(c.ground), image.Point{}, draw.Src)
		draw.Draw(drawn, image.Rect(10, 10, 30, 30), image.NewUniform(c.ink), image.Point{}, draw.Src)
		p := &Picture{image: drawn, size: drawn.Rect.Size()}
		likely, err := p.LikelyRule()
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
		for _, p.By = range append(c.by, likely) {
			m, err := p.Lay(blocks.Grid{Cols: 4})
			if got := strings.Count(fmt.Sprint(m.Inside), "true"); err != nil || got != 4 || !m.Inside[5] {
				t.Errorf("%s, by rule %d: got %v, %v", name, p.By, m.Inside, err)
			}
		}
	}
}

// drawing has a pixel for each mark, which is black for a #.
func drawing(rows ...string) *Picture {
	drawn := image.NewGray(image.Rect(0, 0, len(rows[0]), len(rows)))
	for i, mark := range strings.Join(rows, "") {
		if mark != '#' {
			drawn.Pix[i] = 255
		}
	}
	return &Picture{image: drawn, size: drawn.Rect.Size()}
}

func TestADarkShapeThatIsCroppedCloselyIsNoGround(t *testing.T) {
	if rule, err := drawing("..##..", ".####.", "######", "######").LikelyRule(); rule != Dark || err != nil {
		t.Errorf("a house gets rule %d, %v", rule, err)
	}
	if _, err := drawing("##..##", "##..##", "##..##", "######").LikelyRule(); err != ErrGroundInDoubt {
		t.Errorf("a U gets %v", err)
	}
}

func TestIslandsAreJoinedAndSpecksLeftOut(t *testing.T) {
	rows := slices.Repeat([]string{"##########......"}, 10)
	rows[0] = "##########.....#"
	rows[8], rows[9] = "##########...###", "##########...###"
	m, err := drawing(rows...).Lay(blocks.Grid{Cols: 16})
	if err != nil {
		t.Fatal(err)
	}
	const island, speck, bridge = 15, 159, 3
	inside := strings.Count(fmt.Sprint(m.Inside), "true")
	if _, pieces := islands.Largest(m.Grid, m.Inside); pieces != 1 || !m.Inside[island] || m.Inside[speck] || inside != 100+6+bridge {
		t.Errorf("%d blocks in %d pieces: %v", inside, pieces, m.Inside)
	}
}

func TestAPictureOfTooManyPiecesIsRefused(t *testing.T) {
	dots := slices.Repeat([]string{strings.Repeat("#.", 20), strings.Repeat(".", 40)}, 20)
	if _, err := drawing(dots...).Lay(blocks.Grid{Cols: 40}); err == nil || !strings.Contains(err.Error(), "400 pieces") {
		t.Error(err)
	}
}
