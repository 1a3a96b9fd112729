//go:build unix

package main

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"time"

	"github.com/mazegen/mazegen/internal/studio"
)

// studio times the page's own request, which also brings the form and the flat picture.
func (b *bench) studio() {
	server := httptest.NewServer(studio.Site())
	defer server.Close()
	var answers []time.Duration
	for range 11 {
		began := time.Now()
		response, err := http.Post(server.URL+"/page/design?format=stl&ball=8&rows=20&cols=20&seed=1", "", nil)
		if err != nil {
			b.err = cmp.Or(b.err, err)
			return
		}
		io.Copy(io.Discard, response.Body)
		response.Body.Close()
		answers = append(answers, time.Since(began))
	}
	slices.Sort(answers)
	answer := answers[len(answers)/2]
	command := b.time(11, "exec ./mazegen stl --ball 8 --rows 20 --cols 20 --seed 1 >/dev/null 2>&1")[0]
	b.row("the studio's answer for a 20×20 marble maze, against the command", fmt.Sprintf("%.1f× its time", answer.Seconds()/command.Seconds()), answer, command)
}
