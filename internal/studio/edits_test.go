package studio_test

import (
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
	b.shows("#command", "--ends 2,2:7,6 --toggle 2,2,right --toggle 2,2,up")
	b.downloadsAsCommand("#download-scad")
	b.save("edit")
	b.key("KeyZ", "ctrlKey: true")
	b.shows("#command", "100 --toggle")

	b.press("Another maze")
	b.press("Keep my edits")
	b.shows("#command", "--seed 3 .*--toggle")

	// Escape keeps the edits too, and the field gets its old value back.
	b.do(chromedp.SendKeys(chromedp.CSS("#option-rows"), "1"))
	b.shows("#drop-question", "dropped")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.until(`document.getElementById("option-rows").value === "6"`)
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

func TestAnUnsolvableMazeIsEditedAsItIsShown(t *testing.T) {
	b := openTab(t, served(t))
	b.mode("mode=edit&format=text&rows=6&cols=7&seed=3&unsolvable=true")
	b.clickInPicture(`made.boards[0].walls.find((wall) => wall.name === made.boards[0].cuts).at`)
	b.shows("#verdict", "Solvable")
}
