package studio

import (
	"net/http"
	"net/url"

	"github.com/mazegen/mazegen/internal/recipe"
)

// Site is the page and its handler, for a server on this machine alone.
func Site() http.Handler {
	routes := http.NewServeMux()
	handler := Handler()
	routes.Handle("/page/", handler)
	for _, format := range recipe.Formats() {
		routes.Handle("/maze."+string(format), handler)
	}
	routes.Handle("/", http.FileServerFS(Page()))

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Another site can point its own name at this machine, and would then count as the page.
		if host := (&url.URL{Host: r.Host}).Hostname(); host != "127.0.0.1" && host != "localhost" {
			http.Error(w, "the studio answers only to 127.0.0.1 and localhost; use the address that it printed", http.StatusForbidden)
			return
		}
		if isFromAnotherSite(r) && !opensThePage(r) {
			http.Error(w, "the studio does not answer other sites; open its own address", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		routes.ServeHTTP(w, r)
	})
}

// isFromAnotherSite goes by what a browser says. http.CrossOriginProtection lets every GET
// pass, and here those do work too.
func isFromAnotherSite(r *http.Request) bool {
	site, origin := r.Header.Get("Sec-Fetch-Site"), r.Header.Get("Origin")
	return site == "cross-site" || site == "same-site" || origin != "" && origin != "http://"+r.Host
}

// opensThePage reports whether the user has followed a link to a design.
func opensThePage(r *http.Request) bool {
	return r.Method == http.MethodGet && r.URL.Path == "/" && r.Header.Get("Sec-Fetch-Dest") == "document"
}
