//go:build js && wasm

// Command wasm is the studio's handler as WebAssembly. It gives the worker that runs it a
// function serve(path, contentType, body, done), and calls done(status, contentType, body).
package main

import (
	"bytes"
	"net/http"
	"syscall/js"

	"github.com/mazegen/mazegen/internal/studio"
)

func main() {
	handler := studio.Handler()
	js.Global().Set("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go serve(handler, args[0].String(), args[1].String(), args[2], args[3]) // A callback may not block.
		return nil
	}))
	select {}
}

func serve(handler http.Handler, path, contentType string, body, done js.Value) {
	sent := make([]byte, body.Length())
	js.CopyBytesToGo(sent, body)
	answer := &response{header: http.Header{}, status: http.StatusOK}
	if request, err := http.NewRequest(http.MethodPost, path, bytes.NewReader(sent)); err != nil {
		http.Error(answer, err.Error(), http.StatusBadRequest)
	} else {
		request.Header.Set("Content-Type", contentType)
		handler.ServeHTTP(answer, request)
	}
	content := js.Global().Get("Uint8Array").New(answer.Len())
	js.CopyBytesToJS(content, answer.Bytes())
	done.Invoke(answer.status, answer.header.Get("Content-Type"), content)
}

// A response is an http.ResponseWriter in memory. That of httptest would link package testing.
type response struct {
	bytes.Buffer
	header http.Header
	status int
}

func (r *response) Header() http.Header    { return r.header }
func (r *response) WriteHeader(status int) { r.status = status }
