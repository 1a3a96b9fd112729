package main

import (
	"os"
	"time"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/openscad"
	"github.com/mazegen/mazegen/mazefile"
)

var timeLimitOption = option{name: "time-limit", value: "SECONDS", usage: "end OpenSCAD after SECONDS", preset: "300"}

// readRender returns the time limit for OpenSCAD, or 0 without --render.
func readRender(f *flags) time.Duration {
	if !f.given("render") {
		f.refuse("is only for --render", "time-limit")
		return 0
	}
	return f.seconds("time-limit")
}

// renderer returns nil for a limit of 0. The path may be "" or "-".
func renderer(path string, limit time.Duration) mazefile.Renderer {
	if limit == 0 {
		return nil
	}
	if info, err := os.Stat(path); err != nil || path == "-" || !info.Mode().IsRegular() { // a pipe has been read
		path = ""
	}
	return func(source []byte) ([]byte, error) {
		meter.Phase("exporting with OpenSCAD", 0)
		return openscad.Export(path, source, limit)
	}
}
