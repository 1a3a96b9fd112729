package studio_test

import (
	"bytes"
	"fmt"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/mesh"
)

// answerAgain has the page ask for its address with more options, as a change in the form would.
func (b *tab) answerAgain(more string) {
	b.Helper()
	eval[bool](b, fmt.Sprintf(`history.pushState(null, "", location.search + %q), dispatchEvent(new PopStateEvent("popstate"))`, more))
	b.settled()
}

// pixels counts those of the view that pass a test, which gets values up to 255.
func (b *tab) pixels(passes func(red, green, blue uint32) bool) (count int) {
	b.Helper()
	file, _ := b.screen()
	img, err := png.Decode(bytes.NewReader(file))
	must(b.T, err)
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			if red, green, blue, _ := img.At(x, y).RGBA(); passes(red>>8, green>>8, blue>>8) {
				count++
			}
		}
	}
	return count
}

func TestAGameOrALessonCarriesOnWhileItsMazeIsTheSame(t *testing.T) {
	b := openTab(t, served(t))
	b.prefer("prefers-reduced-motion", "reduce")
	b.visit("?mode=play&format=pdf&rows=4&cols=4&seed=2")
	b.press("Show me")
	b.answerAgain("&title=Ann")
	b.shows("#say", "That is the way")
	b.answerAgain("&loops=100")
	b.shows("#say", "^0 moves")

	b.visit("?mode=play&ball=8&rows=2&cols=2&seed=2")
	b.press("Show me")
	b.shows("#say", "That is the way")
	b.press("Flat")
	b.shows("#say", "^0 moves")
	b.press("3D")
	b.shows("#say", "That is the way")

	b.visit("?mode=teach&format=text&rows=4&cols=4&seed=2")
	b.press("Step")
	b.answerAgain("")
	b.shows("#lesson", "Stack: step 1")
	b.answerAgain("&loops=100")
	b.shows("#lesson", "Stack: step 0")
}

func TestAGameCountsMovesAsItsVerdictDoes(t *testing.T) {
	b := openTab(t, served(t))
	for _, design := range []string{"box=20x30", "box=20x30&nest=3", "format=text&rows=4&cols=4", "rows=3&cols=3&levels=2"} {
		b.mode("mode=play&seed=2&" + design)
		eval[bool](b, followHints)
		want := strings.Replace(b.text("#verdict"), "Solvable", "You win", 1) + "! No one can do better."
		if said := b.text("#say"); said != want {
			t.Errorf("%s: the game says %q, want %q", design, said, want)
		}
	}
}

func TestPlayAndTeachKeepEveryGoal(t *testing.T) {
	b := openTab(t, served(t))
	b.upload("#picker", "two.txt", []byte("###########\n#*....o..*#\n#.#######.#\n#.#.......#\n###########\n"))
	b.shows("#facts", "two.txt")
	b.press("Teach")
	for i, holder := range []string{"--stack", "--queue"} {
		frames := regexp.MustCompile(`(?m)(^#.*\n)+`).FindAllString(string(b.written("step two.txt --no-pause "+holder)), -1)
		b.key("End", "")
		got := b.text(fmt.Sprintf("#lesson section:nth-child(%d) .squares", i+1))
		if want := strings.ReplaceAll(frames[len(frames)-1], "\n", ""); got != want {
			t.Errorf("%s ends with %s, want %s", holder, got, want)
		}
	}
	b.press("Play")
	b.shows(".other-goal", "")
	b.save("two-goals")
	for range 5 {
		b.key("ArrowLeft", "")
	}
	b.shows("#say", "You win in 5 moves! The fewest are 3")
}

func TestKeysGoToALessonUnlessAControlWasReachedByTab(t *testing.T) {
	b := openTab(t, served(t))
	b.visit("?mode=teach&format=text&rows=5&cols=5&seed=2")
	for i, id := range []string{"speed", "order", "step-back"} {
		eval[bool](b, fmt.Sprintf("document.getElementById(%q).focus(), true", id))
		b.do(chromedp.KeyEvent(kb.PageDown), chromedp.KeyEvent(kb.ArrowRight))
		b.shows("#lesson", fmt.Sprintf("Stack: step %d", 2*i+2))
	}
	b.until(`document.getElementById("speed").value === "2" && document.getElementById("order").value === "URDL"`)
	b.do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.ArrowRight))
	b.until(`document.getElementById("speed").value === "3"`)
}

func TestAPhoneShowsALessonAndTheFieldInUse(t *testing.T) {
	b := openTab(t, served(t))
	for _, size := range [][2]int64{{375, 667}, {667, 375}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		b.visit("?mode=teach&format=text&rows=10&cols=10&seed=2")
		b.key("End", "")
		b.save(fmt.Sprint("phone-teach-", size[0]))
		b.shows(".key", "Waiting.*Visited")
		box := eval[string](b, `JSON.stringify(document.querySelector(".squares").getBoundingClientRect())`)
		if !eval[bool](b, "("+box+").width >= 180 && ("+box+").bottom <= innerHeight") {
			t.Errorf("on a screen of %v a lesson's maze is at %s", size, box)
		}

		b.visit("?mode=play&levels=3&rows=3&cols=3&seed=2")
		b.shows("#say", "^Level [13] of 3, 0 moves")
		b.save(fmt.Sprint("phone-cube-", size[0]))

		b.visit("?rows=5&cols=5&seed=2")
		if !eval[bool](b, `(() => {
			const field = document.getElementById("option-rows");
			field.scrollIntoView({block: "center"});
			const {x, y} = field.getBoundingClientRect();
			return document.elementFromPoint(x + 9, y + 9) === field;
		})()`) {
			t.Errorf("on a screen of %v the field is covered", size)
		}
		b.save(fmt.Sprint("phone-field-", size[0]))
	}
}

func TestTheLabelsOfABoxCanBeRead(t *testing.T) {
	b := openTab(t, served(t))
	b.prefer("prefers-color-scheme", "light")
	for i, label := range []string{"&label=Ann", "&side-label=Robin", "&nest=2&label=Ann&side-label=Robin", "&part=lid&label=Ann"} {
		b.visit("?box=30x50&seed=2")
		b.answerAgain(label)
		b.save(fmt.Sprint("label-", i))
		if ink := b.pixels(func(red, green, blue uint32) bool { return max(red, green, blue) < 100 && red == green }); ink < 300 {
			t.Errorf("%s shows %d pixels of ink", label, ink)
		}
	}
}

func TestABarrierIsSeenIn3D(t *testing.T) {
	b := openTab(t, served(t))
	wantMark := func(name string) {
		b.shows("#verdict", "No solution")
		b.shows("#solid", "")
		b.save("barrier-" + name)
		if red := b.pixels(func(red, green, blue uint32) bool { return red > 120 && red > 2*green && red > 2*blue }); red < 60 {
			t.Errorf("%s: the barrier has %d red pixels", name, red)
		}
	}
	for name, design := range map[string]string{"flat": "rows=6&cols=8", "cube": "rows=4&cols=4&levels=4"} {
		b.mode("seed=2&unsolvable=true&" + design)
		wantMark(name)
		place := eval[string](b, "String(made.scene.marks)")
		b.upload("#picker", name+".stl", b.written("stl --seed 2 --unsolvable --"+strings.ReplaceAll(design, "&", " --")))
		b.shows("#facts", name+".stl")
		wantMark("opened-" + name)
		b.mode(strings.TrimPrefix(eval[string](b, "location.search"), "?"))
		if opened := eval[string](b, "String(made.scene.marks)"); opened != place {
			t.Errorf("%s: the design is marked at %s, and its file at %s", name, place, opened)
		}
	}

	box := blocks.Box{Diameter: 30, Depth: 50, Nubs: 1, Clearance: 0.3}
	grid, err := mesh.BoxGrid(box)
	must(t, err)
	m := mazetest.Carve(t, gen.Options{Grid: grid, Seed: 2})
	for col := range grid.Cols {
		m.SetWall(2*grid.Cols+col, blocks.Up, true)
	}
	var shut bytes.Buffer
	must(t, mesh.EncodeSTL(&shut, m, mesh.Options{Box: box}))
	b.upload("#picker", "box.stl", shut.Bytes())
	b.shows("#facts", "box.stl")
	wantMark("opened-box")
}
