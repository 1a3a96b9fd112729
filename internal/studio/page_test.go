package studio_test

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/studio"
)

var startIDs = []string{"scad", "marble", "keyring", "party", "box", "cube", "cup", "worksheet", "text"}

func TestEachStartLeadsToTheCommandsBytes(t *testing.T) {
	inBothStudios(t, func(b *tab) {
		for _, id := range startIDs {
			b.click("#start-" + id)
			b.shows("#verdict", "^Solvable")
			b.downloadsAsCommand("#downloads .primary")
			b.downloadsAsCommand("#downloads :nth-child(2)")
		}
	})
}

// WebAssembly has none of the processor's vector instructions.
func TestAPictureHasTheSameBytesInTheBrowser(t *testing.T) {
	b := openTab(t, static(t))
	for _, design := range []string{"seed=7064&rows=5&cols=5&levels=4&ball=8", "seed=1&grid=circle&rings=9&solution", "seed=1&box=30x50&solution"} {
		b.visit("?format=png&" + design)
		b.downloadsAsCommand("#download-png")
	}
}

func TestEachStartFitsEachScreen(t *testing.T) {
	b := openTab(t, served(t))
	for _, size := range [][2]int64{{1600, 950}, {1366, 650}, {1100, 650}, {375, 667}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		for i, id := range startIDs {
			b.prefer("prefers-color-scheme", []string{"light", "dark"}[i%2])
			b.click("#start-" + id)
			b.save(fmt.Sprint(id, "-", size[0]))
			b.until("document.documentElement.scrollWidth <= innerWidth")
			b.until(`((row) => innerWidth < 900 || row.scrollWidth <= row.clientWidth)(document.getElementById("starts"))`)
			b.until(`document.querySelector("#downloads .primary").getBoundingClientRect().bottom <= innerHeight`)
			b.until(`[...document.querySelectorAll("input, select")].every((input) => input.hidden || input.labels.length || input.ariaLabel)`)
		}
	}
}

func TestTheSolidIsDrawnAndFollowsTheDesign(t *testing.T) {
	inBothStudios(t, func(b *tab) {
		b.visit("?format=stl&box=20x30&seed=1")
		before, _ := b.screen()
		for name, step := range []func(){
			func() { b.click("#show-route") },
			func() { b.press("Shut") },
			func() { b.press("Cut open"); b.save("box-cut") },
			func() { b.do(chromedp.SendKeys(chromedp.CSS("#solid"), kb.ArrowLeft)) },
			func() { b.fill("box", "25x30") },
		} {
			step()
			after, colours := b.screen()
			if bytes.Equal(before, after) || colours < 50 {
				b.Errorf("step %d left the view as it was, or with %d colours", name, colours)
			}
			before = after
		}
	})
}

func TestACubeIsCutOpenAndShowsItsRoute(t *testing.T) {
	b := openTab(t, served(t))
	b.click("#start-cube")
	seen := map[string]bool{}
	for i, step := range []func(){
		func() {},
		func() { b.click("#show-route") },
		func() { b.press("Cut open") },
		func() { b.do(chromedp.SendKeys(chromedp.CSS("#level"), kb.ArrowLeft)) },
	} {
		step()
		picture, _ := b.screen()
		if b.save(fmt.Sprint("cube-", i)); seen[string(picture)] {
			t.Errorf("step %d changed nothing", i)
		}
		seen[string(picture)] = true
	}
}

func TestWithoutWebGLThePictureIsFlat(t *testing.T) {
	b := openTab(t, served(t), chromedp.Flag("disable-3d-apis", true))
	b.shows("#flat", "maze")
	b.until(`document.getElementById("solid").hidden && !document.getElementById("views").textContent.includes("3D")`)
}

func TestARefusalStandsAtItsFieldAndBackUndoesIt(t *testing.T) {
	inBothStudios(t, func(b *tab) {
		verdict := b.text("#verdict")
		b.fill("ball", "500")
		b.shows("#problem-fit", "^Nothing fits")
		b.shows("#stale", "Out of date")
		b.until(`document.getElementById("downloads").ariaDisabled === "true"`)
		b.save("refusal")
		eval[bool](b, "(history.back(), true)")
		b.until(`document.getElementById("option-ball").value === "8" && document.getElementById("stale").hidden`)
		b.shows("#verdict", verdict)
	})
}

func TestAMaskIsUploadedAndOutlivesAReload(t *testing.T) {
	heart, err := os.ReadFile("../../examples/gallery/heart-mask.png")
	must(t, err)
	inBothStudios(t, func(b *tab) {
		b.click("summary")
		b.upload("#picker-mask", "<b>heart.png", heart)
		b.shows("#command", "--mask '<b>heart.png'")
		b.downloadsAsCommand("#download-stl")
		b.save("mask")
		b.visit(eval[string](b, "location.search"))
		b.downloadsAsCommand("#download-3mf")
	})
}

func TestALateAnswerNeverReplacesANewerOne(t *testing.T) {
	inBothStudios(t, func(b *tab) {
		b.visit("?format=stl&rows=9&cols=200&algorithm=aldous-broder&seed=1")
		eval[bool](b, `(async () => {
			const input = document.getElementById("option-rows");
			for (const rows of [240, 3]) {
				input.value = rows;
				input.oninput();
				await new Promise((done) => setTimeout(done, 220));
			}
			return true;
		})()`)
		b.settled()
		time.Sleep(2 * time.Second)
		b.shows("#facts", "Maze3x200")
	})
}

func TestThePageCarriesOnWhenTheServerIsBack(t *testing.T) {
	address, stop := serve(t, "0")
	port := strings.Trim(address[strings.LastIndex(address, ":"):], ":/")
	b := openTab(t, address)
	b.excused.Store(true) // Chromium logs each request that fails.
	stop()
	b.click("#start-text")
	b.shows("#notice", "mazegen studio --port "+port)
	serve(t, port)
	b.shows("#text", "#o")
	b.until(`document.getElementById("notice").hidden`)
}

var changes = flag.Int("changes", 60, "how many changes TestMemoryStaysLevel makes")

// Run with -changes 1000 -v to see the figures for a long sitting.
func TestMemoryStaysLevel(t *testing.T) {
	mazetest.Need(t, "chromium")
	server := httptest.NewServer(studio.Site())
	defer server.Close()
	b := openTab(t, server.URL+"/", chromedp.Flag("js-flags", "--expose-gc"), chromedp.Flag("enable-precise-memory-info", true))
	after := func(n int) (pageMB, serverMB float64) {
		pageMB = eval[float64](b, fmt.Sprintf(`(async () => {
			for (let i = 0; i < %d; i++) {
				document.getElementById("another").click();
				do await new Promise((done) => setTimeout(done, 110)); while (document.body.classList.contains("busy"));
			}
			await gc({type: "major", execution: "async"});
			return performance.memory.usedJSHeapSize / 1e6;
		})()`, n))
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return pageMB, float64(stats.HeapAlloc) / 1e6
	}
	page, served := after(10)
	laterPage, laterServed := after(*changes)
	t.Logf("the page went from %.1f to %.1f MB, and the server from %.1f to %.1f", page, laterPage, served, laterServed)
	if laterPage > page+2 || laterServed > served+2 {
		t.Error("memory grew")
	}
}

func TestTheStaticSiteIsUnder7MB(t *testing.T) {
	static(t)
	var size int64
	filepath.Walk(filepath.Join(scratch, "site"), func(_ string, info fs.FileInfo, _ error) error {
		size += info.Size()
		return nil
	})
	if t.Logf("%d bytes", size); size > 7e6 {
		t.Error("it is too large")
	}
}
