package screen

import (
	"strings"
	"testing"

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
