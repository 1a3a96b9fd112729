package main

import (
	"fmt"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/blocks"
)

const maxSeries = 1000

var seriesOptions = []option{
	{name: "count", value: "N", usage: "N mazes, with consecutive seeds", preset: "1"},
	{name: "grow-to", value: "RxC", usage: "let the mazes grow to RxC rows and columns, or to so many rings"},
}

// A series is the mazes of a book, which may grow from the first to the last.
type series struct {
	flags       *flags
	count       int
	first, last blocks.Grid // last is zero if they do not grow
}

func readSeries(f *flags) *series {
	s := &series{flags: f, count: int(f.whole("count", 1, maxSeries))}
	if s.count > 1 && f.given("from") {
		f.refuse("does not go with --from, which gives one maze", "count")
	}
	if size := f.size("grow-to", "30x20"); size != nil {
		f.refuse("does not go with --grow-to, which sets the rows and columns", "from", "box", "fit", "mask", "word")
		if s.last.Rows, s.last.Cols = int(min(size[0], 1e9)), int(min(size[1], 1e9)); s.count == 1 || [2]float64{float64(s.last.Rows), float64(s.last.Cols)} != *size {
			f.failf("--grow-to needs whole numbers and several mazes; write it like --count 20 --grow-to 30x20")
		}
	}
	delete(f.used, "count") // a maze's recipe makes that maze
	delete(f.used, "grow-to")
	return s
}

// largest returns the grid with the most blocks, once the job has its first.
func (s *series) largest(j *job) (blocks.Grid, error) {
	if s.first = j.Grid; !s.flags.given("grow-to") {
		return s.first, nil
	}
	if s.last.Shape = s.first.Shape; !s.last.Shape.HasColumns() {
		s.last.Cols = 0
	}
	if err := s.last.Validate(); err != nil || s.last.Len() > s.first.Len() {
		return s.last, err
	}
	return s.first, nil
}

// advance moves a job on to maze i, counting from 0.
func (s *series) advance(j *job, i int) {
	if i == 0 {
		return
	}
	if j.Seed++; s.last == (blocks.Grid{}) {
		return
	}
	between := func(first, last int) int { return first + int(math.Round(float64((last-first)*i)/float64(s.count-1))) }
	j.Grid.Rows, j.Grid.Cols = between(s.first.Rows, s.last.Rows), between(s.first.Cols, s.last.Cols)
	for name, n := range map[string]int{"rows": j.Grid.Rows, "rings": j.Grid.Rows, "cols": j.Grid.Cols} {
		if _, used := s.flags.used[name]; used {
			s.flags.used[name] = strconv.Itoa(n)
		}
	}
	j.recipeFlags = s.flags.recipe()
}

// facts follow the summary of the first maze.
func (s *series) facts(j *job) []string {
	if s.count == 1 {
		return nil
	}
	return []string{fmt.Sprintf("and %d more up to seed %d", s.count-1, j.Seed)}
}

// numbered returns the name of file i: maze.png gives maze-01.png.
func (s *series) numbered(path string, i int) string {
	ext := filepath.Ext(path)
	return fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(path, ext), max(2, len(strconv.Itoa(s.count))), i+1, ext)
}
