package studio_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func (b *tab) toggled() []string {
	return strings.Fields(eval[string](b, `new URLSearchParams(location.search).get("toggle") ?? ""`))
}

// dragInPicture presses at one point of the flat picture and lets go at another. Scripts give both.
func (b *tab) dragInPicture(from, to string) {
	b.Helper()
	at := func(point string) (x, y float64) {
		onScreen := `new DOMPoint(...` + point + `).matrixTransform(document.querySelector("#flat svg").getScreenCTM())`
		return eval[float64](b, onScreen+".x"), eval[float64](b, onScreen+".y")
	}
	x0, y0 := at(from)
	x1, y1 := at(to)
	b.do(chromedp.MouseEvent("mousePressed", x0, y0, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent("mouseMoved", x1, y1, chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", x1, y1, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	b.settled()
}

func TestEveryWallOfEveryGridIsToggledByAClick(t *testing.T) {
	b := openTab(t, served(t))
	for _, grid := range []string{
		"rows=3&cols=3", "grid=hex&rows=3&cols=3", "grid=triangle&rows=3&cols=4", "grid=circle&rings=2", "word=L",
		"shape=heart&cols=6", "shape=egg&grid=hex&cols=4",
	} {
		query := "format=svg&seed=3&" + grid
		board := boardOf(t, query, "")
		b.visit("?mode=edit&" + query)
		var clicked []string
		pairs := map[[2]int]bool{}
		for _, wall := range board.Walls {
			b.clickInPicture(fmt.Sprintf("[%g, %g]", wall.At[0], wall.At[1]))
			clicked = append(clicked, wall.Name)
			if got := b.toggled(); !slices.Equal(got, clicked) {
				t.Fatalf("%s: after a click on %s, the toggles are %v", grid, wall.Name, got)
			}
			changed := boardOf(t, query, wall.Name).changedFrom(board)
			if len(changed) != 1 {
				t.Fatalf("%s: %s changes the walls between %v", grid, wall.Name, changed)
			}
			pairs[changed[0]] = true
			from, to := board.Rooms[changed[0][0]].At, board.Rooms[changed[0][1]].At
			most := 3.0
			if strings.HasPrefix(grid, "shape") { // A bent wall is not halfway between its rooms.
				most = 6
			}
			if off := math.Hypot((from[0]+to[0])/2-wall.At[0], (from[1]+to[1])/2-wall.At[1]); off > most {
				t.Errorf("%s: %s changes a wall that is %.1f mm away", grid, wall.Name, off)
			}
		}
		ways := 0
		for _, room := range board.Rooms {
			ways += len(room.Ways)
		}
		if len(pairs) != ways/2 {
			t.Errorf("%s: clicks reach %d of %d walls", grid, len(pairs), ways/2)
		}
	}
}

func TestThePointerChangesOnlyWhatItIsOn(t *testing.T) {
	b := openTab(t, served(t))
	b.mode("mode=edit&format=stl&rows=4&cols=4&seed=3&ball=8")
	const room, wall = "made.boards[0].rooms[%d].at", "made.boards[0].walls[%d].at"
	before := eval[string](b, "location.search")
	b.clickInPicture(fmt.Sprintf("[0.3, "+room+"[1] - 3]", 4)) // the outer wall
	b.clickInPicture(fmt.Sprintf("["+room+"[0] + 3, 0.3]", 13))
	b.dragInPicture(fmt.Sprintf(wall, 2), fmt.Sprintf(wall, 9))
	b.dragInPicture("[-20, 5]", fmt.Sprintf(wall, 9))
	b.dragInPicture(fmt.Sprintf(room, 0), "[-40, 5]")
	if after := eval[string](b, "location.search"); after != before {
		t.Fatalf("the design became %s", after)
	}

	const ring = `((box) => [box.x + 0.1, box.y + box.height / 2])(document.querySelector("#flat #goal").getBBox())`
	b.dragInPicture(ring, fmt.Sprintf(room, 6))
	b.shows("#command", "[ :]3,2")
	if got := b.toggled(); len(got) > 0 {
		t.Errorf("dragging the goal toggles %v", got)
	}
	b.save("edit-ring")
}

func TestASolidSquareIsOpenedAndFilledAgain(t *testing.T) {
	b := openTab(t, served(t))
	b.upload("#picker", "free.txt", []byte(freeForm))
	b.shows("#verdict", "No solution")
	b.press("Edit")
	b.save("edit-solid")
	const square = "[35.5, 15.5]"
	b.clickInPicture(square)
	b.shows("#verdict", "Solvable in 5 moves")
	b.shows("#command", "--toggle 4,3,block")
	b.save("edit-opened")
	b.clickInPicture(square)
	b.shows("#verdict", "No solution")

	b.key("ArrowRight", "")
	b.key("ArrowRight", "shiftKey: true")
	b.shows("#verdict", "Solvable in 5 moves")
}
