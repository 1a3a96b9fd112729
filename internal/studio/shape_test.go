package studio_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/model/shape"
)

func TestAShapeIsPickedByPointerKeyOrFile(t *testing.T) {
	inBothStudios(t, func(b *tab) {
		b.click("#start-worksheet")
		b.until(fmt.Sprint(`[...document.querySelectorAll("#featured .gallery path")].filter((p) => p.getBBox().width > 50).length === `, len(shape.Names)+1))
		b.click(`.gallery [value="fish"]`)
		b.shows("#command", "--shape fish")
		b.do(chromedp.KeyEvent(kb.ArrowRight))
		b.shows("#command", "--shape cat")
		b.save("shape-worksheet")
		b.upload("#picker-shape", "ring.png", mazetest.Figures["ring"].PNG(120))
		b.shows("#command", "--shape ring.png")
		b.until(`!document.querySelector(".gallery :checked")`)
		b.downloadsAsCommand("#download-svg")
		b.click(`.gallery [value=""]`)
		b.until(`!location.search.includes("shape")`)

		b.click("#start-marble")
		b.click(`#featured .gallery [value="heart"]`)
		b.shows("#verdict", "Solvable")
		b.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
		b.click(`.gallery [value="star"]`)
		b.until(`document.querySelector(".gallery input").offsetWidth >= 44 && document.documentElement.scrollWidth <= 390`)
		b.save("shape-phone")
	})
}

func TestAShapedMazeIsPlayed(t *testing.T) {
	b := openTab(t, served(t))
	b.prefer("prefers-reduced-motion", "reduce")
	b.mode("mode=play&format=svg&seed=2&shape=fish")
	eval[bool](b, followHints)
	b.shows("#say", strings.Replace(b.text("#verdict"), "Solvable", "You win", 1))

	b.mode("mode=play&format=svg&seed=2&shape=star&grid=hex&cols=8")
	for room := "made.boards[0].rooms[made.boards[0].start]"; eval[bool](b, "(window.room = "+room+").next >= 0"); {
		room = "made.boards[0].rooms[room.next]"
		b.clickInPicture(room + ".at")
	}
	b.shows("#say", "You win")
	b.until(`document.getElementById("trail").points.length === 2 * made.boards[0].fewest + 1`)
	b.save("shape-trace")

	b.mode("mode=play&ball=8&fit=120x120&seed=2&shape=heart")
	b.until("made.boards[0].marble.walls.length > 0")
	b.press("Show me")
	b.shows("#say", "That is the way")
	b.save("shape-marble")
}
