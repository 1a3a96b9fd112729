package main

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/pkg/browser"
)

//go:embed web
var web embed.FS

// maxRequest is several times the largest puzzle, in bytes.
const maxRequest = 4 << 10

// serve shows the page until the program is stopped.
func serve(s settings, c console) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(s.port)))
	if err != nil {
		return fmt.Errorf("cannot serve on port %d: %w; give another --port, or none", s.port, cause(err))
	}
	defer listener.Close()
	address := "http://" + listener.Addr().String() + "/"
	if err := c.screen.print(address + "\n"); err != nil {
		return err
	}
	fmt.Fprintln(c.stderr, "Press Ctrl-C to stop.")
	if !s.noOpen {
		browser.Stdout = c.stderr
		browser.Stderr = c.stderr
		go func() { // some browsers return only when they are closed
			if err := browser.OpenURL(address); err != nil {
				fmt.Fprintf(c.stderr, "watersort: cannot open a browser (%v); open the address yourself\n", err)
			}
		}()
	}
	server := http.Server{Handler: newSite(newAPI(s)), ReadTimeout: time.Minute}
	return server.Serve(listener)
}

func newSite(a *api) http.Handler {
	page, _ := fs.Sub(web, "web") // the name is valid
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(page))
	routes.Handle("POST /api/setup", answer(a.setup))
	routes.Handle("POST /api/deal", answer(a.deal))
	routes.Handle("POST /api/pour", answer(a.pour))
	routes.Handle("POST /api/advise", answer(a.advise))
	routes.Handle("POST /api/solve", answer(a.solve))
	guarded := http.NewCrossOriginProtection().Handler(http.MaxBytesHandler(routes, maxRequest))

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Another site can point its own name at this machine, and would then count as the page.
		if host := (&url.URL{Host: r.Host}).Hostname(); host != "127.0.0.1" && host != "localhost" {
			http.Error(w, "this server answers only to 127.0.0.1 and localhost; use the address that it printed", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'")
		guarded.ServeHTTP(w, r)
	})
}

// answer speaks JSON for a handler. What a player did wrong is an answer like any other.
func answer(handle func(context.Context, request) (reply, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var asked request
		body, err := io.ReadAll(r.Body)
		if err != nil {
			http.Error(w, "the request is cut short or over 4 KiB; send one puzzle", http.StatusRequestEntityTooLarge)
			return
		} else if err := json.Unmarshal(body, &asked); err != nil {
			http.Error(w, "the request is not one that the page makes: "+err.Error(), http.StatusBadRequest)
			return
		}
		result, err := handle(r.Context(), asked)
		if bad, ok := errors.AsType[fieldError](err); ok {
			result = reply{Field: bad.field, Problem: strings.ReplaceAll(bad.err.Error(), " --", " ")}
		} else if err != nil {
			result = reply{Problem: err.Error()}
		}
		w.Header().Set("Content-Type", "application/json")
		json.NewEncoder(w).Encode(result) // fails only if the page has gone
	})
}
