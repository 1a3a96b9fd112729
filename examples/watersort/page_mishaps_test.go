package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// troubledServer serves the page, but first asks trouble whether to drop a request. That may also hang.
func troubledServer(t *testing.T, trouble func(r *http.Request, body string) bool) string {
	behind, _ := url.Parse(startGUI(t, "seed-1"))
	proxy := httputil.NewSingleHostReverseProxy(behind)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		if trouble(r, string(body)) {
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestTheGameOutlivesAServerThatStopsOrHangs(t *testing.T) {
	var isDown, hangs atomic.Bool
	address := troubledServer(t, func(r *http.Request, _ string) bool {
		if hangs.Load() {
			<-r.Context().Done()
		}
		return isDown.Load()
	})
	b := openAddress(t, address)
	advice := "does not answer.*--port " + address[strings.LastIndex(address, ":")+1:]
	isDown.Store(true)
	b.click("#undo", "#hint")
	b.shows("#status", advice)
	isDown.Store(false)
	b.click("#hint")
	b.shows("#status", "to go")
	hangs.Store(true)
	b.click(tube(1), tube(7))
	b.shows("#status", advice)
}

func TestChoosingDFSDoesNotWaitForBFS(t *testing.T) {
	b := openAddress(t, troubledServer(t, func(r *http.Request, body string) bool {
		if strings.Contains(body, "bfs") {
			<-r.Context().Done()
		}
		return false
	}))
	b.click("#solve")
	b.shows("#astar td", `\d`)
	b.click("[value=dfs]")
	b.shows("#dfs td", `\d`)
	b.shows("#play", "Pause")
}

func TestATypedPuzzleIsKeptAndPlayedByKeys(t *testing.T) {
	b := openTab(t, "size-5")
	b.reduceMotion()
	b.do(chromedp.SendKeys(chromedp.CSS("[name=puzzle]"), "AB BA - -"))
	b.deal("tubes", "9", "seed", "2")
	b.shows("#dealt", "seed 2")
	b.until("document.activeElement.parentElement.id === 'tubes'")
	b.click("#use")
	b.shows("#fewest", "^3$")

	b.do(chromedp.KeyEvent("h"))
	b.shows("#status", "pour 1 into 3")
	b.click(tube(1))
	b.until(fmt.Sprintf("document.querySelector('[aria-pressed=true]') && document.querySelector(%q).matches('.hinted')", tube(3)))
	b.click(tube(3), tube(3), tube(1)) // The second pour is not allowed.
	b.shows("#status", "not allowed")
	b.do(chromedp.KeyEvent("r"))
	b.shows("#status", "brings your 1 move back")
	b.do(chromedp.KeyEvent("u"))
	b.shows("#moves", "^1$")

	b.click(tube(3), tube(4), tube(2), tube(1), tube(2), tube(4))
	b.shows("#status.good", "solved in 4 moves; it can be done in 3")
}

func TestTheWholeGameFitsASmallScreen(t *testing.T) {
	b := openTab(t, "tubes-14 colors-12 seed-1")
	b.click("#solve")
	b.shows("#play", "Pause")
	b.click("#play")
	b.shows("#moves", "^1$")
	for _, size := range [][2]int64{{375, 553}, {1366, 650}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		b.until(`[...document.querySelectorAll("main button, #speed")].every((control) => {
			const box = control.getBoundingClientRect();
			return scrollY === 0 && box.bottom <= innerHeight && document.elementFromPoint(box.x + box.width / 2, box.bottom - 3) === control;
		})`)
		b.save(fmt.Sprint("fit-", size[0]))
	}
}

func TestAPhoneShowsTheCurrentMove(t *testing.T) {
	b := openTab(t, "tubes-14 colors-12 seed-1")
	b.do(chromedp.EmulateViewport(375, 667))
	b.reduceMotion()
	b.click("#solve")
	b.shows("#play", "Pause")
	b.click("#play")
	for range 20 {
		before := eval[string](b, `document.getElementById("moves").textContent`)
		b.click("#step")
		b.until(fmt.Sprintf(`document.getElementById("moves").textContent !== %q`, before))
		b.until(`(() => {
			const [list, move] = ["#steps", "#steps [aria-current]"].map((s) => document.querySelector(s).getBoundingClientRect());
			return move.top >= list.top - 1 && move.bottom <= list.bottom + 1;
		})()`)
	}
	b.save("current-move")
}

func TestUndoStopsAtARestartOnceAMoveIsMade(t *testing.T) {
	b := openTab(t, "seed-1")
	b.reduceMotion()
	for _, button := range []string{"#restart", "#undo"} {
		b.click(tube(1), tube(7))
		b.shows("#moves", "^1$")
		b.click(button)
		b.shows("#moves", "^0$")
	}
	b.click("#undo", "#hint")
	b.shows("#status", "to go")
	b.shows("#moves", "^0$")
}
