package main

import (
	"fmt"
	"math"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/pkg/browser"

	"github.com/mazegen/mazegen/internal/studio"
)

func studioCommand() command {
	return command{
		name: "studio", usage: "design a maze in a browser, see it in 3D and download it",
		about:    "It prints its address, and runs until Ctrl-C. Only this computer can reach it.",
		examples: []string{"studio", "studio --port 8080 --no-open"},
		options: []option{
			{name: "port", value: "N", usage: "listen on port N (default: a free one)"},
			{name: "no-open", usage: "do not open the browser"},
		},
		action: serveStudio,
	}
}

func serveStudio(f *flags) error {
	port := f.whole("port", 0, math.MaxUint16)
	if f.err != nil {
		return f.err
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return fmt.Errorf("%w; give another --port, or none", err)
	}
	defer listener.Close()
	address := "http://" + listener.Addr().String() + "/"
	if err := printLines(address); err != nil {
		return err
	}
	note("Press Ctrl-C to stop.")
	if !f.given("no-open") {
		go openBrowser(address) // Some browsers return only when they are closed.
	}
	server := http.Server{Handler: studio.Site(), ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}

func openBrowser(address string) {
	browser.Stdout = os.Stderr
	if err := browser.OpenURL(address); err != nil {
		warn("cannot open a browser (%v); open the address yourself", err)
	}
}
