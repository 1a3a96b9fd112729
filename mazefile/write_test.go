package mazefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/mazetest"
)

var formats = []Format{SCAD, STL, ThreeMF, Text}

func encoder(format Format, m *blocks.Maze) func(io.Writer) error {
	return func(w io.Writer) error { return Options{Format: format}.encode(w, m) }
}

// A claim is what a file is meant to hold.
type claim struct {
	format     Format
	maze       *blocks.Maze
	unsolvable bool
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
			proved, err := Write(&file, m, Options{Format: format, Unsolvable: o.Unsolvable})
			if err != nil {
				t.Fatalf("%s: %v", format, err)
			}
			read, err := Read(&file, ReadOptions{})
			if err != nil || read.Format != format || (read.Err() != nil) != o.Unsolvable || read.Moves != proved.Moves {
				t.Fatalf("%s reads as %+v, %v", format, read, err)
			}
			mazetest.Same(t, m, read.Maze)
		}
	})
}

func wantRefutation(t *testing.T, c claim, encode func(io.Writer) error, want string) {
	t.Helper()
	_, err := prove(t.Context(), io.Discard, c.maze, Options{Format: c.format, Unsolvable: c.unsolvable}, encode)
	if !errors.Is(err, ErrRefuted) || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want a refutation with %q", c.format, err, want)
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
		wantRefutation(t, claim{format, m, false}, encoder(format, edited(3, blocks.Up, true)), "the wall between blocks (4, 1) and (4, 2)")
		wantRefutation(t, claim{format, m, false}, encoder(format, edited(0, blocks.Up, false)), "the wall between blocks (1, 1) and (1, 2)")
		wantRefutation(t, claim{format, shut, false}, encoder(format, shut), "no solution")
		wantRefutation(t, claim{format, m, true}, encoder(format, m), "should have none")
		if format != Text {
			wantRefutation(t, claim{format, m, false}, encoder(format, edited(12, blocks.Up, false)), "other gaps")
			taller := Options{Format: format, Sizes: blocks.Sizes{BlockWidth: 10, WallThickness: 1.6, WallHeight: 7, FloorThickness: 2}}
			wantRefutation(t, claim{format, m, false}, func(w io.Writer) error { return taller.encode(w, m) }, "walls of 1.6x7 mm")
		}
		var whole bytes.Buffer
		encoder(format, m)(&whole)
		wantRefutation(t, claim{format, m, false}, writing(whole.Bytes()[:whole.Len()/2]), "cannot be read back")
		if format == STL {
			last := whole.Bytes()[whole.Len()-50:]
			copy(last[12:36], slices.Concat(last[24:36], last[12:24]))
			wantRefutation(t, claim{format, m, false}, writing(whole.Bytes()), "flipped")
		}
	}
}

func writing(data []byte) func(io.Writer) error {
	return func(w io.Writer) error { _, err := w.Write(data); return err }
}

func TestAReaderThatGivesUpDoesNotBlockTheWriter(t *testing.T) {
	wantRefutation(t, claim{format: SCAD}, writing(bytes.Repeat([]byte(")"), 3<<20)), "cannot be read back")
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
		for _, room := range []int{0, 256 << 10} {
			if _, err := Write(&fullDisk{room}, m, Options{Format: format}); !errors.Is(err, errFull) {
				t.Errorf("%s with room for %d bytes: %v", format, room, err)
			}
		}
	}
}

func TestFurtherGoalsAreKeptOrRefused(t *testing.T) {
	m := mazetest.Reference(t)
	m.SetEnds(m.Start(), m.Goal(), 3)
	if report, err := Write(io.Discard, m, Options{Format: Text}); err != nil || len(report.Maze.OtherGoals()) != 1 {
		t.Errorf("text: %+v, %v", report, err)
	}
	wantRefutation(t, claim{Text, m, false}, encoder(Text, mazetest.Reference(t)), "other goals")
	if _, err := Write(io.Discard, m, Options{Format: STL}); !strings.Contains(fmt.Sprint(err), "holds one goal") {
		t.Errorf("stl: %v", err)
	}
}

func TestWhatOpenSCADDrawsMustBeTheMaze(t *testing.T) {
	m, other := mazetest.Reference(t), mazetest.Reference(t)
	other.SetWall(0, blocks.Up, false)
	for drawn, passes := range map[*blocks.Maze]bool{m: true, other: false} {
		var stl, file bytes.Buffer
		encoder(STL, drawn)(&stl)
		_, err := Write(&file, m, Options{Format: SCAD, Render: func([]byte) ([]byte, error) { return stl.Bytes(), nil }})
		if errors.Is(err, ErrRefuted) == passes || (file.Len() > 0) != passes {
			t.Errorf("passes should be %v: %d bytes, %v", passes, file.Len(), err)
		}
	}
}
