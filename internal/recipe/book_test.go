package recipe

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"testing"
)

// bookSides returns the drawing commands of each side that has a maze.
func bookSides(t *testing.T, chapters ...Recipe) (sides []string) {
	var file bytes.Buffer
	book := Book{Whole: Recipe{Format: PDF, Seed: new(uint32(4))}, Chapters: chapters}
	if _, err := BuildBook(t.Context(), book, To(&file)); err != nil {
		t.Fatal(err)
	}
	for _, stream := range bytes.Split(file.Bytes(), []byte("stream\n")) {
		if r, err := zlib.NewReader(bytes.NewReader(stream)); err == nil {
			if commands, _ := io.ReadAll(r); bytes.Count(commands, []byte(" l\n")) > 100 {
				sides = append(sides, string(commands))
			}
		}
	}
	return sides[2:] // The title page has a maze too, and so has how to play.
}

func TestOnlyTheAnswersOfABookHaveRoutes(t *testing.T) {
	sides := bookSides(t, Recipe{Format: PDF, Count: 3})
	routeColor := regexp.MustCompile(`1\.000 0\.624 0\.110 RG\n[\d.]+ w\n1 j\n[\d. ]+ m\n`)
	for i, want := range []int{0, 0, 0, 3} {
		if got := len(routeColor.FindAllString(sides[i], -1)); got != want {
			t.Errorf("side %d has %d routes, and not %d", i+1, got, want)
		}
	}
}

func TestChaptersGoOnWithTheSeeds(t *testing.T) {
	corners := func(side string) int { return bytes.Count([]byte(side), []byte(" l\n")) }
	large := Recipe{Format: PDF, Count: 2, Rows: 40, Cols: 40}
	inTwo := bookSides(t, large, large)
	large.Count = 4
	inOne := bookSides(t, large)
	for i := range 4 {
		if corners(inTwo[i]) != corners(inOne[i]) || corners(inTwo[i]) == corners(inTwo[(i+2)%4]) {
			t.Errorf("maze %d is not that of the book's seed plus %d", i+1, i)
		}
	}
}
