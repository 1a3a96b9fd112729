package mazefile

import (
	"bytes"
	"crypto/sha256"
	"io"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/object/kinds"
)

// Keep reports whether a file with these options would keep all that an old one holds, but
// for the walls, the ends and the sizes that it changes. It takes the report on the old file
// with its maze as it was read, and that file's bytes.
//
// The test is that writing the old maze again gives those bytes. So no comment, code, label
// or slicer's setting can be overlooked.
func (o Options) Keep(old *Report, content io.Reader) bool {
	if o.Format != old.Format || old.Maze == nil || old.Live || o.Part != blocks.AllParts || o.Box.Part != old.Box.Part {
		return false
	}
	want, err := digest(old.Format, func(w io.Writer) error {
		_, err := io.Copy(w, content)
		return err
	})
	if err != nil {
		return false
	}
	plain := Options{Format: old.Format, Sizes: old.Sizes, Box: old.Box, Recipe: old.Recipe, Layout: old.Layout}
	o.Sizes, o.Box, o.Recipe, o.Layout = plain.Sizes, plain.Box, plain.Recipe, plain.Layout
	if o.Label.Text != "" && old.Mesh != nil {
		o.Label.ExtraDepth = o.extraDepthIn(old)
	}
	respelt := plain // This differs only in how the same thing is written down.
	respelt.ASCII, respelt.Simple = true, true
	fast := plain
	fast.Fast = true
	for _, again := range []Options{o, plain, respelt, fast} {
		if got, err := digest(old.Format, again.encoder(old.Maze)); err == nil && bytes.Equal(got, want) {
			return true
		}
	}
	return false
}

// extraDepthIn works out that of an old mesh's label, which went by a bed that is no longer known.
func (o Options) extraDepthIn(old *Report) float64 {
	o.Label = blocks.Lettering{Text: "I"} // This fits the least plate.
	made, err := kinds.New(old.Maze, o.spec())
	if err != nil {
		return 0
	}
	volumes, err := made.Parts()[0].Volumes()
	if err != nil {
		return 0
	}
	low, high := tri.Bounds(volumes[0].All())
	return max(0, math.Round(10*(old.Mesh.Size[1]-float64(high.Y-low.Y)))/10)
}

// digest leaves out the carriage returns that Windows adds to text.
func digest(format Format, write func(io.Writer) error) ([]byte, error) {
	sum := sha256.New()
	var w io.Writer = sum
	if format == Text || format == SCAD {
		w = withoutCR{sum}
	}
	err := write(w)
	return sum.Sum(nil), err
}

type withoutCR struct{ io.Writer }

func (w withoutCR) Write(p []byte) (int, error) {
	_, err := w.Writer.Write(bytes.ReplaceAll(p, []byte("\r"), nil))
	return len(p), err
}
