package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/solve"
)

// startGUI runs the program, which then serves until the tests end, and returns its address.
func startGUI(t *testing.T, args string) string {
	out, stdout := io.Pipe()
	go func() {
		run(split(args+" --gui --no-open"), console{screen: screen{out: stdout}, stderr: io.Discard})
		stdout.Close()
	}()
	address, _ := bufio.NewReader(out).ReadString('\n')
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\n$`).MatchString(address) {
		t.Fatalf("the address is %q", address)
	}
	return strings.TrimSpace(address)
}

func TestAPortInUseIsAnError(t *testing.T) {
	port := strings.Trim(strings.TrimPrefix(startGUI(t, ""), "http://127.0.0.1:"), "/")
	if got := watersort("", "--gui --no-open --port "+port); got.status != 2 || got.stdout != "" || !strings.Contains(got.stderr, "give another --port") {
		t.Errorf("%+v", got)
	}
}

func TestNumbersJoinedToTheirNames(t *testing.T) {
	want := watersort("", "--tubes 12 --colors 10 --size 5 --seed 1 --json")
	for _, args := range []string{"tubes-12 colors-10 size-5 seed-1 --json", "--json size-5 --seed 1 colors-10 tubes-12"} {
		if got := watersort("", args); got != want {
			t.Errorf("%s: %+v", args, got)
		}
	}
}

func TestServer(t *testing.T) {
	site := newSite(newAPI(settings{search: solve.Options{MaxStates: 50}}))
	const small, hard = `"puzzle":"AB BA -","size":2`, `"puzzle":"ABCD BCDE CDEA DEAB EABC - -","size":4`
	for _, c := range []struct {
		host, from, path, body string
		status                 int
		says                   string
	}{
		{"localhost:1", "", "pour", `{` + small + `,"from":0,"to":2}`, 200, `"puzzle":"A BA B"`},
		{"example.test:1", "", "pour", `{}`, 403, "only to 127.0.0.1"},
		{"127.0.0.1.example.test", "", "pour", `{}`, 403, "only to 127.0.0.1"},
		{"127.0.0.1:1", "cross-site", "pour", `{}`, 403, "cross-origin"},
		{"127.0.0.1:1", "", "pour", `{}` + strings.Repeat(" ", maxRequest), 413, "over 4 KiB"},
		{"127.0.0.1:1", "", "pour", `[`, 400, "not one that the page makes"},
		{"127.0.0.1:1", "", "pour", `{"puzzle":"A"}`, 200, "cannot hold 0 units"},
		{"127.0.0.1:1", "", "pour", `{` + small + `,"from":-1}`, 200, "no such tube"},
		{"127.0.0.1:1", "", "pour", `{` + small + `,"to":1}`, 200, "tube 2 is full"},
		{"127.0.0.1:1", "", "deal", `{"form":{"colors":"17"}}`, 200, `1 to 16","field":"colors"`},
		{"127.0.0.1:1", "", "deal", `{"form":{"puzzle":"AAAAA B"}}`, 200, `raise size","field":"puzzle"`},
		{"127.0.0.1:1", "", "deal", `{"form":{"puzzle":"ABAB BABA - -","size":"5"}}`, 200, `"size":"4"`},
		{"127.0.0.1:1", "", "solve", `{` + small + `,"strategy":"luck"}`, 200, `"problem"`},
		{"127.0.0.1:1", "", "solve", `{` + hard + `,"strategy":"bfs"}`, 200, "gave up after"},
	} {
		r, w := httptest.NewRequest(http.MethodPost, "/api/"+c.path, strings.NewReader(c.body)), httptest.NewRecorder()
		r.Host = c.host
		r.Header.Set("Sec-Fetch-Site", c.from)
		if site.ServeHTTP(w, r); w.Code != c.status || !strings.Contains(w.Body.String(), c.says) {
			t.Errorf("%s %.60s: %d %s", c.host, c.body, w.Code, w.Body)
		}
	}
}

func TestASearchStopsWhenItsRequestHasGone(t *testing.T) {
	a := newAPI(settings{})
	ctx, leave := context.WithCancel(t.Context())
	leaving := func(r rack) solve.Puzzle[state] { leave(); return r.puzzle() }
	_, err := a.find(ctx, request{Puzzle: deal(18, 16, 4, 1).String(), Size: 4}, leaving, solve.Options{Strategy: solve.BFS})
	if !errors.Is(err, context.Canceled) || len(a.busy) != 0 {
		t.Errorf("%v, with %d searches running", err, len(a.busy))
	}
}

func TestAdviceSettlesForAnySolution(t *testing.T) {
	a := newAPI(settings{search: solve.Options{MaxStates: 5000}})
	got, err := a.advise(t.Context(), request{Puzzle: deal(24, 16, 6, 1).String(), Size: 6})
	if err != nil || got.Shortest || !got.Steps[len(got.Steps)-1].After.Solved {
		t.Errorf("%v: shortest %v in %d steps", err, got.Shortest, len(got.Steps))
	}
}
