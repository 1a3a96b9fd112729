package text_test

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
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

func encode(t mazetest.T, m *blocks.Maze, layout text.Layout) string {
	t.Helper()
	var buf strings.Builder
	if err := text.Encode(&buf, m, layout); err != nil {
		t.Fatalf("Encode: %v", err)
	}
	return buf.String()
}

func squareMaze(t *rapid.T) (*blocks.Maze, text.Layout) {
	m := mazetest.Carve(t, mazetest.Options(t, blocks.Square))
	if m.Start().Block == m.Goal().Block {
		t.Skip("a single block")
	}
	return m, rapid.SampledFrom([]text.Layout{text.Bordered, text.Borderless}).Draw(t, "layout")
}

// plainText draws a maze one square at a time.
func plainText(m *blocks.Maze, layout text.Layout) string {
	g := m.Grid()
	rows := make([][]byte, 2*g.Rows+1)
	for i := range rows {
		rows[i] = bytes.Repeat([]byte("#"), 2*g.Cols+1)
	}
	var to blocks.Neighbors
	for b := range g.Len() {
		r, c := 2*(g.Rows-g.Point(b).Y)+1, 2*g.Point(b).X-1
		if m.Kind(b) == blocks.Open {
			rows[r][c] = map[int]byte{m.Start().Block: 'o' - '.', m.Goal().Block: 256 + '*' - '.'}[b] + '.'
		}
		if m.Passages(b, &to).Has(blocks.Up) {
			rows[r-1][c] = '.'
		}
		if m.Passages(b, &to).Has(blocks.Right) {
			rows[r][c+1] = '.'
		}
	}
	for r := 2; r < 2*g.Rows; r += 2 {
		for c := 2; c < 2*g.Cols; c += 2 {
			if string([]byte{rows[r-1][c], rows[r+1][c], rows[r][c-1], rows[r][c+1]}) == "...." {
				rows[r][c] = '.'
			}
		}
	}
	if layout == text.Borderless {
		rows = rows[1 : len(rows)-1]
		for i, row := range rows {
			rows[i] = row[1 : len(row)-1]
		}
	}
	return fmt.Sprintf("%d %d\n%s\n", len(rows), len(rows[0]), bytes.Join(rows, []byte("\n")))
}

func TestEncodeEqualsPlainDrawing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, layout := squareMaze(t)
		if got, want := encode(t, m, layout), plainText(m, layout); got != want {
			t.Fatalf("got\n%s\nwant\n%s", got, want)
		}
	})
}

func TestACarvedMazeComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, layout := squareMaze(t)
		file := encode(t, m, layout)
		for _, decode := range []func(io.Reader) (*blocks.Maze, text.Layout, error){text.Decode, text.DecodeAny} {
			got, gotLayout, err := decode(strings.NewReader(file))
			if err != nil || gotLayout != layout || m.Diff(got) != "" {
				t.Fatalf("layout %d, error %v from\n%s", gotLayout, err, file)
			}
			if m.Full() {
				mazetest.Same(t, m, got)
			}
		}
		squares, err := text.Expand(m, layout)
		if err != nil || encode(t, squares, text.Squares) != file {
			t.Fatalf("expanding changes the text, or fails: %v", err)
		}
		inBlocks, _ := solve.Moves(m)
		if inSquares, _ := solve.Moves(squares); inSquares != inBlocks*layout.Stride() {
			t.Fatalf("%d moves in squares and %d in blocks", inSquares, inBlocks)
		}
	})
}

// sameBothWays checks the streaming reader against the general one.
func sameBothWays(t mazetest.T, file []byte) {
	fast, fastLayout, fastErr := text.Decode(bytes.NewReader(file))
	plain, plainLayout, plainErr := text.DecodeAny(bytes.NewReader(file))
	if fmt.Sprint(fastErr) != fmt.Sprint(plainErr) || fastLayout != plainLayout {
		t.Fatalf("streamed: layout %d, %v; plain: layout %d, %v; from\n%s", fastLayout, fastErr, plainLayout, plainErr, file)
	}
	if fastErr == nil {
		mazetest.Same(t, plain, fast)
	}
}

func TestStreamingEqualsThePlainReaderOnDamagedFiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, layout := squareMaze(t)
		file := []byte(encode(t, m, layout))
		for range 20 {
			at := rapid.IntRange(0, len(file)-1).Draw(t, "at")
			damaged := slices.Clone(file)
			damaged[at] = rapid.SampledFrom([]byte("##..o*@ \n")).Draw(t, "symbol")
			sameBothWays(t, damaged)
			sameBothWays(t, file[:at])
		}
	})
}

func TestEncodeRefusals(t *testing.T) {
	for want, c := range map[string]struct {
		grid   blocks.Grid
		layout text.Layout
	}{
		"only square grids": {mazetest.Hex(2, 2), text.Bordered},
		"cannot hold both":  {mazetest.Square(1, 1), text.Bordered},
		"no room for walls": {mazetest.Square(2, 2), text.Squares},
	} {
		var out bytes.Buffer
		if err := text.Encode(&out, mazetest.Carve(t, gen.Options{Grid: c.grid}), c.layout); !strings.Contains(fmt.Sprint(err), want) || out.Len() > 0 {
			t.Errorf("got %v and %d bytes, want %q", err, out.Len(), want)
		}
	}
}

func BenchmarkText(b *testing.B) {
	m := mazetest.Carve(b, gen.Options{Grid: mazetest.Square(1000, 1000), Seed: 1})
	file := encode(b, m, text.Bordered)
	mazetest.Bench(b, "encode", m, func() error { return text.Encode(io.Discard, m, text.Bordered) })
	for name, file := range map[string]string{"decode": file, "decode-crlf": strings.ReplaceAll(file, "\n", "\r\n")} {
		mazetest.Bench(b, name, m, func() error { _, _, err := text.Decode(strings.NewReader(file)); return err })
	}
}

func TestABrokenPrinterFailsTheWrite(t *testing.T) {
	m := mazetest.Carve(t, gen.Options{Grid: mazetest.Square(40, 40)})
	for name, flip := range map[string]int{"a wall": 1, "a corner": 2} {
		t.Run(name, func(t *testing.T) {
			text.BreakPrinter(t, 0xff, 0xff^flip)
			if _, err := mazefile.Write(io.Discard, m, mazefile.Options{Format: mazefile.Text}); !errors.Is(err, mazefile.ErrRefuted) {
				t.Errorf("got %v", err)
			}
		})
	}
}
