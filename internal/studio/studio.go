// Package studio is the page for designing a maze in a browser, and the one handler behind it.
//
// The page knows no rule of mazes. It sends the options in its address, and shows what comes
// back. The handler runs in mazegen's server, or as WebAssembly beside a static copy of the page.
package studio

import (
	"embed"
	"io/fs"
	"net/http"

	"github.com/mazegen/mazegen/internal/recipe"
)

//go:embed web
var web embed.FS

// Page returns the files of the page.
func Page() fs.FS {
	page, _ := fs.Sub(web, "web") // The name is valid.
	return page
}

// The limits of the studio. The command has far higher ones.
const (
	maxUpload  = 32 << 20 // bytes in one request
	maxBlocks  = 50_000
	maxWorking = 2  // requests at once
	maxWaiting = 30 // behind those
)

// Handler answers the page's questions. docs/studio.md lists its routes.
func Handler() http.Handler {
	routes := http.NewServeMux()
	work := newQueue()
	for _, format := range recipe.Formats() {
		handler := work.serve(func(w http.ResponseWriter, r *http.Request) { serveFile(w, r, format) })
		routes.Handle("GET /maze."+string(format), handler)
		routes.Handle("POST /maze."+string(format), handler)
	}
	routes.Handle("POST /page/design", work.serve(serveDesign))
	return http.MaxBytesHandler(routes, maxUpload)
}

// A queue lets only a few requests work at once.
type queue struct{ working, admitted chan struct{} }

func newQueue() queue {
	return queue{make(chan struct{}, maxWorking), make(chan struct{}, maxWorking+maxWaiting)}
}

func (q queue) serve(handle http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		select {
		case q.admitted <- struct{}{}:
			defer func() { <-q.admitted }()
		default:
			http.Error(w, "too many requests are waiting; try again, or run the command", http.StatusTooManyRequests)
			return
		}
		select {
		case q.working <- struct{}{}:
			defer func() { <-q.working }()
			handle(w, r)
		case <-r.Context().Done():
		}
	}
}
