package screen

import (
	"image"
	"regexp"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

func TestAnimationShowsWaitingSquaresAndColorOnlyIfAsked(t *testing.T) {
	m, _, err := text.Decode(strings.NewReader(".o.#\n#..*\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, color := range []bool{false, true} {
		var out strings.Builder
		pauses := 0
		steps, err := Run{Maze: m, Strategy: solve.DFS, Animate: true, Color: color, Pause: func() bool { pauses++; return true }}.Show(&out)
		if homes := strings.Count(out.String(), "\x1b[H"); err != nil || homes != steps+1 || pauses != homes {
			t.Errorf("%d steps, %d redraws, %d pauses, %v", steps, homes, pauses, err)
		}
		if strings.Contains(out.String(), "\x1b[0m") != color || !color && !strings.Contains(out.String(), "+o+#\n#+.*\n\nStep 1: 3 waiting (+) on the stack; q quits\x1b[K\nNext (row,column): 0,0 1,1 0,2") {
			t.Errorf("with colour %v: %q", color, out.String())
		}
	}
}

func TestAnAnimationKeepsTheSearchOnASmallTerminal(t *testing.T) {
	squares, _ := text.Expand(mazetest.Carve(t, gen.Options{Grid: mazetest.Square(20, 50), Seed: 1}), text.Bordered)
	for _, strategy := range []solve.Strategy{solve.DFS, solve.BFS} {
		var out strings.Builder
		Run{Maze: squares, Strategy: strategy, Animate: true, Color: true, Terminal: image.Pt(80, 24)}.Show(&out)
		escapes := regexp.MustCompile("\x1b\\[[0-9;]*[a-zA-Z]")
		for i, frame := range strings.Split(out.String(), "\x1b[H")[2:] {
			lines := strings.Split(escapes.ReplaceAllString(frame, ""), "\n")
			if len(lines) > 24 || len(lines[2]) > 80 || !strings.Contains(frame, "\x1b[1;7m") {
				t.Fatalf("step %d is too large, or lacks the square that was taken:\n%s", i+1, frame)
			}
		}
	}
}
