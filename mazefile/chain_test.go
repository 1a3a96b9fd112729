package mazefile_test

import (
	"bytes"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/mazefile"
)

func TestAChainOfFormatsKeepsTheMazeOrSaysWhatIsLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := mazetest.Options(t)
		o.Ends = rapid.SampledFrom([]gen.Ends{nil, gen.Center}).Draw(t, "ends")
		m, err := gen.Carve(o)
		if err != nil || m.IsGoal(m.Start().Block) {
			t.Skip()
		}
		formats := []mazefile.Format{mazefile.SCAD, mazefile.STL, mazefile.ThreeMF}
		if o.Grid.Shape == blocks.Square {
			formats = append(formats, mazefile.Text, mazefile.Text)
		}
		for _, format := range rapid.SliceOfN(rapid.SampledFrom(formats), 2, 4).Draw(t, "chain") {
			var file bytes.Buffer
			written, err := mazefile.Write(&file, m, mazefile.Options{Format: format})
			if err != nil {
				t.Fatal(format, err)
			}
			read, err := mazefile.Read(&file, mazefile.ReadOptions{})
			if err != nil {
				t.Fatal(format, err)
			}
			if written.Lost == nil {
				mazetest.Same(t, m, read.Maze)
			} else if diff := m.Diff(read.Maze); format != mazefile.Text || diff != "" {
				t.Fatal(format, written.Lost, diff)
			}
			m = read.Maze
		}
	})
}
