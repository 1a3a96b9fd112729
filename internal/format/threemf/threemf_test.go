package threemf

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/mazetest"
)

func TestTrianglesComeBack(t *testing.T) {
	floor, walls := mazetest.Box(0, 0, 0, 9.1, 9, 1), mazetest.Box(0, 0, 1, 9.1, 1e-3, 5)
	var file bytes.Buffer
	if err := Write(&file, File{Description: "<a> & b", Parts: []tri.Part{{Volumes: []tri.Mesh{tri.Held(floor), tri.Held(walls)}}}}); err != nil {
		t.Fatal(err)
	}
	var got []tri.Triangle
	var text string
	contents, err := Read(bytes.NewReader(file.Bytes()), int64(file.Len()), func(label string, _ int64) (tri.Sink, error) {
		text = label
		return func(batch []tri.Triangle) error { got = append(got, batch...); return nil }, nil
	})
	if err != nil || !contents.Joined || text != "<a> & b" || !slices.Equal(got, append(floor, walls...)) {
		t.Errorf("%q, joined %v, %v: %v", text, contents.Joined, err, got)
	}
}

func TestTooManyTrianglesWriteNothing(t *testing.T) {
	var file bytes.Buffer
	if err := Write(&file, File{Parts: []tri.Part{{Volumes: []tri.Mesh{{Count: MaxTriangles + 1}}}}}); err == nil || file.Len() > 0 {
		t.Errorf("%d bytes, %v", file.Len(), err)
	}
}

// A space before the end of each element keeps it off the fast path.
func Benchmark3MF(b *testing.B) {
	for name, end := range map[string]string{"plain": "/>", "xml": " />"} {
		model := `<model><object id="1">` + strings.Repeat(`<vertex x="1.5" y="22.5" z="8"`+end, 10_000) + "</object></model>"
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				parseModel(strings.NewReader(model))
			}
		})
	}
}
