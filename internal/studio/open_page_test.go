package studio_test

import (
	"encoding/binary"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestFilesAreOpenedAndJudged(t *testing.T) {
	inBothStudios(t, func(b *tab) {
		b.press("Open")
		b.shows("#opener", "paste")
		b.save("open-empty")
		b.do(chromedp.SendKeys(chromedp.CSS("#pasted"), "#####\n#o..#\n###.#\n#*..#\n#####"))
		b.press("Open this text")
		b.shows("#verdict", "Solvable in 6 moves")

		b.upload("#picker", "drawn.png", b.written("png --rows 6 --cols 8 --seed 1"))
		b.shows("#facts", "drawn.png.*6x8")
		b.press("Size, edit or download it")
		b.fill("block-width", "7")
		b.downloadsAsCommand("#download-3mf")

		b.upload("#picker", "blocked.stl", withoutHeader(b.written("stl --rows 6 --cols 8 --seed 1 --unsolvable")))
		b.shows("#verdict", "No solution")
		b.shows("#solid", "")
		b.save("open-blocked")
		b.mode(strings.TrimPrefix(eval[string](b, "location.search"), "?"))
		b.until(`made.scene.marks.length === 1 && made.reached`)

		whole := withoutHeader(b.written("stl --rows 6 --cols 8 --seed 1"))
		b.upload("#picker", "whole.stl", whole)
		b.shows("#verdict", "Solvable")
		b.save("open-whole")
		holed := whole[:len(whole)-50]
		binary.LittleEndian.PutUint32(holed[80:], binary.LittleEndian.Uint32(holed[80:])-1)
		b.upload("#picker", "holed.stl", holed)
		b.shows("#verdict", "not watertight")
		b.mode(strings.TrimPrefix(eval[string](b, "location.search"), "?"))
		b.until(`made.scene.marks.length === 1 && made.scene.route.length > 5`)
	})
}

func withoutHeader(stl []byte) []byte {
	clear(stl[:80])
	return stl
}

func TestThePageAsksForTheEndsByClicks(t *testing.T) {
	b := openTab(t, served(t))
	unmarked := strings.NewReplacer("o", ".", "*", ".").Replace(string(b.written("text --rows 4 --cols 5 --seed 1")))
	b.upload("#picker", "bare.txt", []byte(unmarked))
	b.shows("#say", "where the maze starts")
	b.save("open-ends")
	b.press("Text")
	b.shows("#say", "Choose the view “Flat”")
	b.press("Flat")
	b.clickInPicture("[5, 5]")
	b.clickInPicture("[6, 5]") // The start cannot be the goal too.
	b.shows("#say", "its goal")
	b.clickInPicture("[45, 35]")
	b.shows("#verdict", "Solvable")

	// Ends that will not do are asked for again, in the view that can be clicked.
	b.press("Text")
	b.fill("ends", "2,2:2,2")
	b.shows("#say", "where the maze starts")
	b.shows("#flat", "")
	b.save("open-again")

	b.upload("#picker", "shut.stl", withoutHeader(b.written("stl --grid circle --rings 3 --seed 1 --ends 1,0:2,2")))
	b.shows("#facts", "shut.stl")
	b.shows("#say", "where the maze starts")
	box := `document.getElementById("solid").getBoundingClientRect()`
	x, y := eval[float64](b, box+".x + "+box+".width / 2"), eval[float64](b, box+".y + "+box+".height / 2")
	b.mouse(x, y-25)
	b.do(chromedp.MouseClickXY(x+2, y-25, chromedp.ClickCount(2)))
	b.until(`!location.search.includes("goal=")`)
	b.shows("#say", "its goal")
	b.save("open-start")
	b.mouse(x+50, y-25)
	b.until(`location.search.includes("goal=")`)
}

// followHints presses the key for each move of the shortest route.
const followHints = `made.boards.every(({rooms, start}) => {
	const codes = {"1,0,0": "ArrowRight", "-1,0,0": "ArrowLeft", "0,1,0": "ArrowUp", "0,-1,0": "ArrowDown", "0,0,1": "PageUp", "0,0,-1": "PageDown"};
	for (let room = rooms[start]; room.next >= 0; room = rooms[room.next]) {
		dispatchEvent(new KeyboardEvent("keydown", {code: codes[room.ways.find((way) => way.to === room.next).toward]}));
	}
	return true;
})`
