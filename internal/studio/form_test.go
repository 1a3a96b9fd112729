package studio_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// empty puts the cursor in a field, and deletes what is there.
func (b *tab) empty(option string) {
	b.Helper()
	eval[bool](b, fmt.Sprintf(`((field) => {
		if (field.closest("#more")) field.closest("#more").open = true;
		field.focus();
		field.select();
		return true;
	})(document.getElementById("option-%s"))`, option))
	b.do(chromedp.KeyEvent(kb.Backspace))
}

// retype waits for the answer to each key, as a slow typist does.
func (b *tab) retype(option, text string) {
	b.Helper()
	b.empty(option)
	b.settled()
	for _, key := range text {
		b.do(chromedp.KeyEvent(string(key)))
		b.settled()
	}
}

func (b *tab) holds(option, text string) {
	b.Helper()
	b.until(fmt.Sprintf(`((field) => field?.checkVisibility() && (field.type === "checkbox" ? String(field.checked) : field.value) === %q)(document.getElementById("option-%s"))`, text, option))
}

func (b *tab) back() {
	b.Helper()
	eval[bool](b, `new Promise((done) => { addEventListener("popstate", () => done(true), {once: true}); history.back(); })`)
	b.settled()
}

func (b *tab) reload() {
	b.Helper()
	b.do(chromedp.Reload())
	b.settled()
}

func TestAHalfTypedValueTakesNothingAway(t *testing.T) {
	b := openTab(t, served(t))
	b.click("#start-box")
	b.retype("nest", "2")
	b.retype("box", "40x60")
	b.click("#start-box")
	b.shows("#command", "--box 40x60 --nest 2")

	b.click("#start-cube")
	b.retype("levels", "10")
	b.shows("#command", "--levels 10")

	b.click("#start-keyring")
	b.retype("ball", "")
	b.holds("captive", "true")
	b.shows("#no-pictures", "No SVG or PNG")
	b.shows("#note-captive", "not used for now")
	b.save("aside")
	b.retype("ball", "4")
	b.shows("#command", "--ball 4 .*--captive")

	b.click("#start-scad")
	b.do(chromedp.SendKeys(chromedp.CSS("#option-grid"), "c"))
	b.shows("#facts", "10-ring circle")
	b.holds("rows", "10")
	b.until(`document.getElementById("option-rings").checkVisibility() && document.getElementById("option-nubs").closest("[hidden]")`)
}

func TestNumbersAreReadAsTheyAreTyped(t *testing.T) {
	b := openTab(t, served(t))
	b.retype("wall-thickness", "1,2")
	b.holds("wall-thickness", "1,2")
	b.shows("#command", "--wall-thickness 1.2 ")
	b.retype("ball", "12-")
	b.shows("#problem-ball", "not a number")

	b.visit("?format=stl&box=100x30&seed=1")
	b.until(`document.getElementById("option-wall-thickness").placeholder > 2`)
	b.empty("clearance")
	b.do(chromedp.KeyEvent(kb.ArrowUp))
	b.holds("clearance", "0.35")
}

func TestARefusalIsInViewAtItsField(t *testing.T) {
	b := openTab(t, served(t))
	const inView = `((box) => box.height > 0 && box.top >= 0 && box.bottom <= innerHeight + 1)(document.getElementById("problem-%s").getBoundingClientRect())`
	for query, option := range map[string]string{
		"label=☃": "label", "box=30x50&side-label=☃": "side-label", "levels=3&label=☃": "label", "ball=8&cover=99": "cover",
	} {
		b.visit("?format=stl&" + query)
		b.until(fmt.Sprintf(inView, option))
		b.shows("#verdict", "No maze yet")
	}
}

func TestALinkMayHaveOtherKeys(t *testing.T) {
	b := openTab(t, served(t))
	for _, link := range []string{"?fbclid=x", "?format=text&rows=4&utm_source=y"} {
		b.visit(link)
		b.shows("#verdict", "Solvable")
		b.until(`!document.getElementById("warnings").textContent`)
	}
	b.visit("?format=text&rwos=4")
	b.shows("#warnings", "rwos")
}

func TestOnlyAnotherMazeDrawsASeed(t *testing.T) {
	b := openTab(t, served(t))
	b.visit("?format=stl&box=30x50&seed=2")
	b.retype("label", "Bo")
	b.retype("clearance", "0.25")
	b.shows("#command", "--seed 2 ")
	b.retype("seed", "")
	b.shows("#problem-seed", "Another maze")
	b.press("Another maze")
	b.shows("#command", `--seed \d+ `)
}

func TestFilesOfOneNameAreKeptApartAndOffered(t *testing.T) {
	inBothStudios(t, func(b *tab) {
		b.upload("#picker", "maze.txt", b.written("text --rows 3 --cols 4 --seed 1"))
		b.shows("#facts", "3x4")
		b.upload("#picker", "maze.txt", b.written("text --rows 5 --cols 6 --seed 1"))
		b.shows("#facts", "5x6")
		b.back()
		b.reload()
		b.shows("#facts", "3x4")

		b.shows("#facts", "one square of the text")
		b.press("Size, edit or download it")
		b.until(`document.getElementById("another").hidden`)
		saved := filepath.Join(b.folder, "maze.txt")
		must(b.T, os.Remove(saved))
		b.press("Save maze.txt")
		for _, err := os.Stat(saved); err != nil && b.ctx.Err() == nil; _, err = os.Stat(saved) {
			time.Sleep(20 * time.Millisecond)
		}
		b.downloadsAsCommand("#download-text")
		b.shows("#command", "-o new-maze.txt")
	})
}

func TestAFileWithNoVerdictIsNotSwappedForAnotherMaze(t *testing.T) {
	b := openTab(t, served(t))
	b.upload("#picker", "notes.txt", []byte("no maze here\n"))
	b.shows("#verdict", "Cannot tell")
	b.press("Edit")
	b.shows("#option-from", "notes.txt")
	b.until(`document.body.classList.contains("stale") && document.getElementById("edit-tools").hidden`)
}

func TestADownloadHasWhatWasJustTypedAndBackReturnsToIt(t *testing.T) {
	b := openTab(t, served(t))
	b.click("#start-box")
	b.empty("label")
	b.do(chromedp.KeyEvent("Ada"))
	b.downloadsAsCommand("#download-stl")
	b.shows("#command", "--label Ada ")
	b.retype("label", "Bo")
	b.back()
	b.holds("label", "Ada")
}

func TestPicturesHaveTheRouteThatIsShown(t *testing.T) {
	b := openTab(t, served(t))
	b.click("#start-box")
	b.downloadsAsCommand("#download-pdf")
	b.shows("#command", "--solution")
	b.click("#start-cube")
	b.downloadsAsCommand("#download-svg")
	b.shows("#command", "^(?!.*--solution)")
	b.click("#show-route")
	b.shows("#command", "--solution")
	b.downloadsAsCommand("#download-png")
}

func TestTheCommandIsQuotedForWindows(t *testing.T) {
	b := openTab(t, served(t))
	_, err := chromedp.Call(b.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Mozilla/5.0 (Windows NT 10.0; Win64; x64)"})
	must(t, err)
	b.visit("?format=stl&label=Ann's&toggle=1,1,up&seed=1&loops=100")
	b.shows("#command", `--toggle "1,1,up" .*--label "Ann's"`)
	b.retype("label", "Ann's $5")
	b.shows("#command", `--label 'Ann''s \$5'`)
}
