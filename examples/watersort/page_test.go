package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/solve"
)

var screenshots = flag.String("screenshots", "", "a folder to save pictures of the page in")

// A tab is the page in Chromium. Anything in its console fails the test.
type tab struct {
	*testing.T
	ctx context.Context
}

func openTab(t *testing.T, args string) tab { return openAddress(t, startGUI(t, args)) }

func openAddress(t *testing.T, address string) tab {
	mazetest.Need(t, "chromium")
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stop := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.NoSandbox)...)
	ctx, closeTab := chromedp.NewContext(ctx)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err == nil && !strings.Contains(fmt.Sprint(m), "net::ERR_") { // The browser says so itself of a server that is down.
				t.Errorf("in the console: %v", m)
			}
		}
	}()
	t.Cleanup(func() { chromedp.Cancel(ctx); closeTab(); stop(); cancel(); <-done })
	b := tab{t, ctx}
	b.do(chromedp.EmulateViewport(1100, 640), chromedp.Navigate(address))
	b.shows("#status", "pick a tube")
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func eval[T any](b tab, script string) T {
	b.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.Fatal(err)
	}
	return result
}

func (b tab) until(condition string) {
	b.Helper()
	if _, err := chromedp.Run(b.ctx, chromedp.Poll[bool](condition, chromedp.WithPollingTimeout(time.Minute/3))); err != nil {
		b.Fatalf("%s: %v, with the page saying\n%s", condition, err, eval[string](b, "document.body.innerText"))
	}
}

func (b tab) shows(selector, pattern string) {
	b.Helper()
	b.until(fmt.Sprintf("new RegExp(%q).test(document.querySelector(%q)?.textContent)", pattern, selector))
}

func (b tab) click(selectors ...string) {
	b.Helper()
	for _, s := range selectors {
		b.do(chromedp.Click(chromedp.CSS(s)))
	}
}

func tube(n int) string { return fmt.Sprintf("#tubes button:nth-child(%d)", n) }

func (b tab) deal(fields ...string) {
	b.Helper()
	for i := 0; i < len(fields); i += 2 {
		field := chromedp.CSS("[name=" + fields[i] + "]")
		eval[string](b, fmt.Sprintf("document.querySelector(%q).value = ''", field))
		b.do(chromedp.SendKeys(field, fields[i+1]))
	}
	b.click("#deal")
}

func (b tab) reduceMotion() {
	features := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}); err != nil {
		b.Fatal(err)
	}
}

func (b tab) save(name string) {
	if *screenshots == "" {
		return
	}
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o666)
	}
	if err != nil {
		b.Fatal(err)
	}
}

func TestAGameInChromium(t *testing.T) {
	b := openTab(t, "seed-1")
	b.deal("colors", "17")
	b.shows("#colors-problem", "from 1 to 16")
	b.deal("tubes", "5", "colors", "3", "size", "3", "seed", "7")
	b.shows("#dealt", "seed 7")
	start := deal(5, 3, 3, 7)
	best, _ := search(start, solve.Options{Strategy: solve.AStar})
	b.shows("#fewest", fmt.Sprintf("^%d$", len(best.moves)))
	b.shows("#colors-problem", "^$")

	b.click(tube(5))
	b.shows("#status", "tube 5 is empty")
	b.click(tube(1), tube(2))
	b.shows("#status", "not allowed: tube 2 is full")
	b.click(tube(1), tube(4))
	b.shows("#moves", "^1$")
	b.do(chromedp.Reload())
	b.shows("#moves", "^1$")
	b.until(fmt.Sprintf("document.querySelector(%q).ariaLabel.startsWith('Tube 4: %c')", tube(4), start.tubes[0][2]))
	b.click("#undo")
	b.shows("#moves", "^0$")

	for made := 1; made <= len(best.moves); made++ {
		b.click("#hint")
		b.shows("#status", "to go")
		var from, to int
		fmt.Sscanf(eval[string](b, "document.querySelector('#status').textContent"), "pour %d into %d", &from, &to)
		b.click(tube(from), tube(to))
		b.shows("#moves", fmt.Sprintf("^%d$", made))
	}
	b.shows("#status.good", "the fewest possible")

	b.click("#restart", "#solve")
	b.shows("#play", "Pause")
	b.click("#play", "#back", "#back", "#back")
	b.shows("#moves", "^0$")
	b.click(tube(1), tube(1), "#step") // which makes no move, and so keeps the solution
	b.shows("#moves", "^1$")
	eval[int](b, "document.querySelector('#speed').value = 3")
	for _, strategy := range []string{"dfs", "bfs"} {
		b.shows("#"+strategy+" td:last-child", `^\d+$`)
		eval[int](b, `["`+strategy+`", "astar", "`+strategy+`"].map((s) => document.querySelector("[value=" + s + "]").click()).length`)
		b.shows("#play", "Pause")
		b.shows("#status.good", "solved in")
	}
}

func TestKeysAndTouchOnAPhone(t *testing.T) {
	b := openTab(t, "--size 3 --puzzle ABC_BAC_CAB_-")
	b.reduceMotion()
	eval[bool](b, "new MutationObserver(() => window.animated ||= document.querySelector('#tubes').ariaBusy === 'true').observe(document.body, {attributes: true, subtree: true}), true")
	b.do(chromedp.Focus(chromedp.CSS(tube(2))), chromedp.KeyEvent(kb.ArrowRight+kb.Enter+kb.ArrowRight+kb.Enter))
	b.shows("#status.bad", "can no longer be solved")
	b.do(chromedp.KeyEvent("u"))
	b.shows("#moves", "^0$")
	b.until("!window.animated")

	b.deal("tubes", "24", "colors", "16", "size", "5", "seed", "1")
	b.shows(tube(24), "24")
	b.save("24-tubes")
	b.do(chromedp.EmulateViewport(360, 800, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Tap(chromedp.CSS(tube(1))), chromedp.Tap(chromedp.CSS(tube(17))))
	b.shows("#moves", "^1$")
	b.until("document.documentElement.scrollWidth <= 360")
	b.save("phone")
}

func TestAPourKeepsItsVolumeAndLiesLevel(t *testing.T) {
	b := openTab(t, "tubes-12 colors-10 size-5 seed-1")
	got := eval[struct{ Error, Tilt, Streams float64 }](b, `import("./liquid.js").then(({area, pouring, unitOf}) => {
		const box = (x) => ({x, y: 80, width: 40, height: 200}), got = {error: 0, tilt: 0, streams: 0};
		for (const side of [1, -1]) for (let t = 0; t <= 1; t += 1 / 64) {
			const now = pouring({box: box(0), units: "ABCC"}, {box: box(300), units: "CCC", had: 1}, 4, side, t);
			const layers = [...now.source.layers, ...now.target.layers];
			got.error = Math.max(got.error, Math.abs(layers.reduce((sum, l) => sum + area(l.shape), 0) / unitOf(box(0), 4) - 5));
			const lips = [now.source.outline[0], now.source.outline.at(-1)], heights = now.source.layers.at(-1).shape.map((p) => p[1]).sort((a, b) => a - b);
			got.error = Math.max(got.error, heights[1] - heights[0], Math.max(lips[0][1], lips[1][1]) - heights[0]); // level, and not over the lip
			got.tilt = Math.max(got.tilt, Math.abs(lips[0][1] - lips[1][1]) / 40);
			got.streams += now.stream ? 1 : 0;
		}
		return got;
	})`)
	if got.Error > 0.01 || got.Tilt < 0.9 || got.Streams == 0 {
		t.Errorf("%+v", got)
	}
	if *screenshots != "" {
		b.click("#solve")
		b.shows("#moves", "^6$")
		eval[int](b, "document.querySelector('#speed').value = -2")
		b.do(chromedp.Sleep(2400 * time.Millisecond))
		b.save("window")
	}
}
