package mazefile

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/mesh"
	"github.com/mazegen/mazegen/scad"
	"github.com/mazegen/mazegen/text"
)

var formats = []Format{SCAD, STL, ThreeMF, Text}

func encoder(format Format, m *blocks.Maze) func(io.Writer) error {
	return func(w io.Writer) error {
		switch format {
		case SCAD:
			return scad.Encode(w, m, scad.Options{})
		case STL:
			return mesh.EncodeSTL(w, m, mesh.Options{})
		case ThreeMF:
			return mesh.Encode3MF(w, m, mesh.Options{})
		}
		return text.Encode(w, m, text.Bordered)
	}
}

func TestEveryFormatHoldsTheSameWalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := mazetest.Options(t)
		o.Grid.Cols, o.Mask, o.Unsolvable = min(o.Grid.Cols+1, 9)*min(o.Grid.Cols, 1), nil, rapid.Bool().Draw(t, "unsolvable")
		m := mazetest.Carve(t, o)
		for _, format := range formats {
			if format == Text && o.Grid.Shape != blocks.Square {
				continue
			}
			var file bytes.Buffer
			proved, err := Prove(&file, Claim{format, m, o.Unsolvable}, encoder(format, m))
			if err != nil {
				t.Fatalf("%s: %v", format, err)
			}
			read, err := Read(&file, mesh.DecodeOptions{})
			if err != nil || read.Format != format || read.Solvable == o.Unsolvable || read.Moves != proved.Moves {
				t.Fatalf("%s reads as %+v, %v", format, read, err)
			}
			mazetest.Same(t, m, read.Maze)
		}
	})
}

func wantRefutation(t *testing.T, claim Claim, encode func(io.Writer) error, want string) {
	t.Helper()
	_, err := Prove(io.Discard, claim, encode)
	if flaw, ok := errors.AsType[Refutation](err); !ok || !strings.Contains(string(flaw), want) {
		t.Errorf("%s: got %v, want a refutation with %q", claim.Format, err, want)
	}
}

func TestAFaultyWriterIsCaught(t *testing.T) {
	edited := func(b int, s blocks.Side, wall bool) *blocks.Maze {
		m := mazetest.Reference(t)
		m.SetWall(b, s, wall)
		return m
	}
	m, shut := mazetest.Reference(t), edited(0, blocks.Right, true)
	for _, format := range formats {
		wantRefutation(t, Claim{format, m, false}, encoder(format, edited(3, blocks.Up, true)), "the wall between blocks (4, 1) and (4, 2)")
		wantRefutation(t, Claim{format, m, false}, encoder(format, edited(0, blocks.Up, false)), "the wall between blocks (1, 1) and (1, 2)")
		wantRefutation(t, Claim{format, shut, false}, encoder(format, shut), "it has no route")
		wantRefutation(t, Claim{format, m, true}, encoder(format, m), "should have none")
		if format != Text {
			wantRefutation(t, Claim{format, m, false}, encoder(format, edited(12, blocks.Up, false)), "other gaps")
		}
		var whole bytes.Buffer
		encoder(format, m)(&whole)
		wantRefutation(t, Claim{format, m, false}, writing(whole.Bytes()[:whole.Len()/2]), "cannot be read back")
		if format == STL {
			last := whole.Bytes()[whole.Len()-50:]
			copy(last[12:36], slices.Concat(last[24:36], last[12:24]))
			wantRefutation(t, Claim{format, m, false}, writing(whole.Bytes()), "flipped")
		}
	}
}

func writing(data []byte) func(io.Writer) error {
	return func(w io.Writer) error { _, err := w.Write(data); return err }
}

func TestAReaderThatGivesUpDoesNotBlockTheWriter(t *testing.T) {
	wantRefutation(t, Claim{Format: SCAD}, writing(bytes.Repeat([]byte(")"), 3*chunks*chunkSize)), "cannot be read back")
}

type fullDisk struct{ room int }

var errFull = errors.New("disk full")

func (d *fullDisk) Write(p []byte) (int, error) {
	if d.room -= len(p); d.room < 0 {
		return 0, errFull
	}
	return len(p), nil
}

func TestAWriteErrorIsNotARefutation(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(300, 300)})
	for _, format := range formats {
		for _, room := range []int{0, chunkSize} {
			if _, err := Prove(&fullDisk{room}, Claim{format, m, false}, encoder(format, m)); !errors.Is(err, errFull) {
				t.Errorf("%s with room for %d bytes: %v", format, room, err)
			}
		}
	}
}
