package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"os"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/solve"
)

func TestFramesShowEachPosition(t *testing.T) {
	found := mustSearch(t, deal(6, 4, 4, 1), solve.AStar)
	data, err := animation(found)
	if err != nil {
		t.Fatal(err)
	}
	g, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if len(g.Image) != len(found.moves)+1 {
		t.Fatalf("%d frames for %d moves", len(g.Image), len(found.moves))
	}
	seen, position := image.NewRGBA(g.Image[0].Rect), found.start.String()
	for n, img := range g.Image {
		draw.Draw(seen, img.Rect, img, img.Rect.Min, draw.Over)
		if n > 0 {
			m := found.moves[n-1]
			position, _ = plainPour(position, 4, m.from+1, m.to+1)
		}
		for i, tube := range plainTubes(position) {
			for level := range 4 {
				want := color.RGBA{255, 255, 255, 255}
				if level < len(tube) {
					want = palette[tube[level]-'A'].rgb()
				}
				if at := unitBox(4, i, level).Min; seen.RGBAAt(at.X, at.Y) != want {
					t.Fatalf("frame %d, tube %d, level %d does not show %s", n, i+1, level, position)
				}
			}
		}
	}
}

func TestTooManyFrames(t *testing.T) {
	if _, err := animation(solution{moves: make([]move, maxFrames)}); err == nil || !strings.Contains(err.Error(), "too many") {
		t.Errorf("got %v", err)
	}
}

func TestGIFFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a.gif", []byte("old"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args           string
		status         int
		stdout, starts string
	}{
		{"--puzzle ABAB_BABA", 1, "No solution", "old"},
		{"--seed 1 --max-states 2", 2, "", "old"},
		{"--puzzle AAAA", 0, "Solved in 0 moves", "GIF89a"},
		{"--seed 1 --json", 0, `"solvable":true`, "GIF89a"},
	} {
		got := watersort("", "--gif a.gif "+c.args)
		data, _ := os.ReadFile("a.gif")
		files, _ := os.ReadDir(".")
		if got.status != c.status || !strings.Contains(got.stdout, c.stdout) || !bytes.HasPrefix(data, []byte(c.starts)) || len(files) != 1 {
			t.Errorf("%s: got %+v and %v, starting %.6q", c.args, got, files, data)
		}
	}
}

func TestWriteFileKeepsALink(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Symlink("target", "link"); err != nil {
		t.Skip(err)
	}
	for _, name := range []string{"target", "link"} {
		if err := writeFile(name, []byte(name)); err != nil {
			t.Fatal(err)
		}
	}
	if data, _ := os.ReadFile("target"); string(data) != "link" {
		t.Errorf("the target holds %q", data)
	}
}
