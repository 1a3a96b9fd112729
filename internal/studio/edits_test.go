package studio_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// onRoute is a script for the wall across the second move of the route.
const onRoute = `(({rooms, start, walls}) => {
	const room = rooms[rooms[start].next];
	return walls.find((wall) => wall.name === room.ways.find((way) => way.to === room.next).wall).at;
})(made.boards[0])`

func TestARouteIsCutAndMendedOnEveryGrid(t *testing.T) {
	inBothStudios(t, func(b *tab) {
		for _, grid := range []string{"rows=6&cols=7", "grid=hex&rows=6&cols=7", "grid=triangle&rows=6&cols=9", "grid=circle&rings=4"} {
			b.mode("mode=edit&format=stl&seed=3&" + grid)
			b.clickInPicture(onRoute)
			b.shows("#verdict", "^No solution$")
			b.until(`document.getElementById("reached") && !document.querySelector("#downloads button")`)
			b.press("Undo")
			b.shows("#verdict", "Solvable")
			b.press("Redo")
			b.press("Keep it without a solution")
			b.shows("#verdict", "as asked")
			b.downloadsAsCommand("#download-stl")
			b.clickInPicture(onRoute)
			b.shows("#verdict", "Solvable")
		}
	})
}

func TestEditsByKeyboardReachTheFileAndAreNotDroppedUnasked(t *testing.T) {
	b := openTab(t, served(t))
	b.mode("mode=edit&format=scad&rows=6&cols=7&seed=3&loops=100")
	b.key("ArrowUp", "")
	b.key("ArrowRight", "")
	b.key("ArrowRight", "shiftKey: true")
	b.key("ArrowUp", "shiftKey: true")
	b.key("KeyS", "")
	b.shows("#command", "--move-start 2,2 --toggle 2,2,right --toggle 2,2,up")
	b.downloadsAsCommand("#download-scad")
	b.save("edit")
	b.key("KeyZ", "ctrlKey: true")
	b.shows("#command", "100 --toggle")

	for _, leave := range []string{"#another", "#start-box"} {
		b.click(leave)
		b.press("Keep my edits")
		b.shows("#command", "--seed 3 .*--toggle")
	}
	b.upload("#picker", "other.txt", b.written("text --seed 1"))
	b.shows("#drop-question", "dropped")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.shows("#command", "--seed 3 .*--toggle")

	// A question that is asked again at once must not get the earlier answer.
	b.press("Another maze")
	eval[bool](b, `
		document.querySelector("#drop-edits [value=keep]").click();
		document.querySelector("#another").click();
		true`)
	b.waitForFrame()
	b.press("Drop them")
	b.until(`!location.search.includes("toggle")`)
}

func TestEditsWaitForTheirMazeAndUndoFollowsBack(t *testing.T) {
	b := openTab(t, served(t))
	b.mode("mode=edit&format=scad&rows=6&cols=7&seed=3&loops=100")
	b.key("ArrowUp", "")
	b.key("ArrowRight", "shiftKey: true")
	b.key("ArrowUp", "shiftKey: true")
	const both = "--toggle 1,2,right --toggle 1,2,up "

	b.retype("rows", "15")
	b.shows("#edits-aside", "another maze")
	b.save("edits-aside")
	b.shows("#command", "100 --rows 15")
	b.retype("rows", "6")
	b.retype("wall-height", "9")
	b.shows("#command", both)
	b.press("Undo")
	b.shows("#command", "1,2,right --rows 6 .*--wall-height 9")

	b.back()
	b.shows("#command", both)
	b.reload()
	b.press("Undo")
	b.press("Undo")
	b.shows("#command", "100 --rows")
	b.until(`document.getElementById("undo").disabled`)
}

func TestMovingAnEndMovesNoWall(t *testing.T) {
	b := openTab(t, served(t))
	for _, design := range []string{"difficulty=hard", "min-moves=70", "unsolvable=true"} {
		b.mode("mode=edit&format=text&rows=10&cols=10&seed=3&" + design)
		unmarked := strings.NewReplacer("o", ".", "*", ".")
		before := b.text("#text")
		b.press("Goal")
		b.clickInPicture(`made.boards[0].rooms[55].at`)
		b.until(`location.search.includes("move-goal")`)
		if after := b.text("#text"); after == before || unmarked.Replace(after) != unmarked.Replace(before) {
			t.Errorf("with %s,\n%s\nbecame\n%s", design, before, after)
		}
	}
}

func TestAnUnsolvableMazeIsEditedAsItIsShown(t *testing.T) {
	b := openTab(t, served(t))
	b.mode("mode=edit&format=text&rows=6&cols=7&seed=3&unsolvable=true")
	b.clickInPicture(`made.boards[0].walls.find((wall) => wall.name === made.boards[0].cuts).at`)
	b.shows("#verdict", "Solvable")
}
