package studio_test

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/internal/studio"
)

// ask sends a request straight to the site. The headers come in pairs.
func ask(method, target string, body io.Reader, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, "http://127.0.0.1:8080"+target, body)
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	request.Host = cmp.Or(request.Header.Get("Host"), request.Host)
	answer := httptest.NewRecorder()
	studio.Site().ServeHTTP(answer, request)
	return answer
}

func TestTheRouteGivesTheBytesOfTheRecipe(t *testing.T) {
	for _, format := range recipe.Formats() {
		var want bytes.Buffer
		_, err := recipe.Build(t.Context(), recipe.Recipe{Format: format, Rows: 4, Seed: new(uint32(5)), Unsolvable: true}, recipe.To(&want))
		must(t, err)
		if got := ask("GET", "/maze."+string(format)+"?rows=4&seed=5&unsolvable", nil); !bytes.Equal(got.Body.Bytes(), want.Bytes()) {
			t.Errorf("%s: %d %.80s", format, got.Code, got.Body)
		}
	}
}

func TestARefusalNamesItsOption(t *testing.T) {
	for target, want := range map[string]string{
		"/maze.stl?rows=0":                     "400 rows --rows 0 is out of range",
		"/maze.stl?rwos=3":                     "400 rwos .*did you mean rows",
		"/maze.stl?output=x":                   "400 output ",
		"/maze.text?grid=hex":                  "400 grid ",
		"/maze.stl?from=handler_test.go":       "400 from .*its content is missing",
		"/maze.stl?font=studio.go&label=A":     "400 font .*its content is missing",
		"/maze.stl?rows=300&cols=300":          "413 rows .*: mazegen stl --rows 300 --cols 300 -o maze.stl",
		"/maze.pdf?rows=200&count=1000":        "413 count ",
		"/maze.png?count=2":                    "413 count ",
		"/maze.png?word=A&rows=90000":          "413 rows ",
		"/maze.text?min-moves=9&rows=1&cols=2": "400 min-moves ",
	} {
		answer := ask("GET", target, nil)
		if got := fmt.Sprint(answer.Code, " ", answer.Header().Get("Mazegen-Option"), " ", answer.Body); !regexp.MustCompile("^" + want).MatchString(got) {
			t.Errorf("%s: %s", target, got)
		}
	}
}

func TestOtherHostsAndSitesAreRefused(t *testing.T) {
	for _, headers := range [][]string{{"Host", "maze.example"}, {"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"}, {"Origin", "http://maze.example"}} {
		if got := ask("GET", "/maze.text", nil, headers...); got.Code != http.StatusForbidden {
			t.Errorf("%v: %d", headers, got.Code)
		}
	}
	if link := ask("GET", "/?rows=5", nil, "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document"); link.Code != http.StatusOK {
		t.Errorf("a link to a design gets %d", link.Code)
	}
}

func postFile(target, option string, content []byte) *httptest.ResponseRecorder {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, _ := form.CreateFormFile(option, "file")
	part.Write(content)
	form.Close()
	return ask("POST", target, &body, "Content-Type", form.FormDataContentType())
}

func TestAnUploadIsLimitedAndIncludesNoOtherFile(t *testing.T) {
	if got := postFile("/maze.stl?mask=a.png", "mask", make([]byte, 33<<20)); got.Code != http.StatusRequestEntityTooLarge {
		t.Errorf("%d %s", got.Code, got.Body)
	}
	onDisk := mazetest.File(t, "maze.scad", ask("GET", "/maze.scad", nil).Body.Bytes())
	if got := postFile("/maze.text?from=a.scad", "from", []byte("include <"+onDisk+">\n")); !strings.Contains(got.Body.String(), "cannot be found") {
		t.Errorf("%d %s", got.Code, got.Body)
	}
}

// Each of these random walks would take hours, so the test ends only if they stop with their requests.
func TestWorkIsLimitedAndStopsWithItsRequest(t *testing.T) {
	handler := studio.Handler()
	ctx, cancel := context.WithCancel(t.Context())
	var requests sync.WaitGroup
	var turnedAway, served atomic.Int32
	for range 33 {
		requests.Go(func() {
			answer := httptest.NewRecorder()
			handler.ServeHTTP(answer, httptest.NewRequestWithContext(ctx, "GET", "/maze.text?rows=1&cols=50000&algorithm=aldous-broder", nil))
			if answer.Code == http.StatusTooManyRequests {
				turnedAway.Add(1)
				cancel()
			} else if answer.Header().Get("Mazegen-Seed") != "" {
				served.Add(1)
			}
		})
	}
	requests.Wait()
	cancel()
	after := httptest.NewRecorder()
	handler.ServeHTTP(after, httptest.NewRequest("GET", "/maze.text", nil))
	if turnedAway.Load() != 1 || served.Load() != 0 || after.Code != http.StatusOK {
		t.Errorf("%d were turned away and %d served, and the next gets %d", turnedAway.Load(), served.Load(), after.Code)
	}
}
