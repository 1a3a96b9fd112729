package stlfile

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/mazetest"
)

func boxes(n int) (all []tri.Triangle) {
	for i := range n {
		all = append(all, mazetest.Box(float32(i)/3, -1e-7, 0, 2e6, 0.1, 7)...)
	}
	return all
}

func TestStreamsEqualTheLibrary(t *testing.T) {
	want := boxes(200)
	var library, binary, libraryASCII, ascii bytes.Buffer
	mesh := tri.Held(want)
	err := errors.Join(Write(&library, mesh, "name", false), streamBinary(&binary, mesh, "name"),
		Write(&libraryASCII, mesh, "name", true), streamASCII(&ascii, mesh, "name"))
	if err != nil || !bytes.Equal(library.Bytes(), binary.Bytes()) {
		t.Fatalf("the binary files differ, or %v", err)
	}
	if s, err := stl.ReadAll(bytes.NewReader(ascii.Bytes())); err != nil || len(s.Triangles) != len(want) {
		t.Errorf("the library does not read the streamed ASCII: %v", err)
	}
	// The library refuses a file with a line end after it, which our reader then takes.
	for i, file := range []string{binary.String(), binary.String() + "\r\n", libraryASCII.String(), ascii.String()} {
		var got []tri.Triangle
		err := Read(strings.NewReader(file), 0, func(label string, _ int64) (tri.Sink, error) {
			if strings.TrimSpace(label) != "name" {
				t.Errorf("file %d has the label %q", i, label)
			}
			return func(batch []tri.Triangle) error { got = append(got, batch...); return nil }, nil
		})
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("file %d: %d of %d triangles, %v", i, len(got), len(want), err)
		}
	}
}
