package difficulty

import (
	"math"

	"github.com/mazegen/mazegen/blocks"
)

// A Grade is how hard a maze is for its size.
type Grade uint8

// The grades. The zero value is none.
const (
	Easy Grade = 1 + iota
	Medium
	Hard
)

// Names are those of the grades, from the easiest.
var Names = []string{"easy", "medium", "hard"}

func (g Grade) String() string { return Names[g-1] }

// MaxBlocks bounds a maze that is graded, which then takes a few seconds at most.
const MaxBlocks = 250_000

// A span is the whole numbers from least to most.
type span struct{ least, most int }

// miss returns how far n is from the span.
func (s span) miss(n int) int { return max(s.least-n, n-s.most, 0) }

// An aim is what a grade asks of a maze of some size.
type aim struct {
	decoys, moves span
	deep          int // So many of the decoys are deep, which keeps the maze from being a comb.
}

// aimFor scales the figures for 20x20 blocks. They grow more slowly than a larger maze
// does, which leaves room for its decoys to be deeper.
func aimFor(g Grade, m *blocks.Maze) aim {
	size := float64(countOpen(m)) / 400
	scale := min(size, math.Sqrt(size*math.Sqrt(size)))
	up := func(at400 float64) int { return int(math.Ceil(at400 * scale)) }
	down := func(at400 float64) int { return int(at400 * scale) }

	grid := m.Grid()
	direct := grid.Distance(grid.Point(m.Start().Block), grid.Point(m.Goal().Block))

	var a aim
	switch g {
	case Easy:
		a = aim{decoys: span{down(2), up(4)}, moves: span{0, max(up(64), 3*direct/2)}}
	case Medium:
		least := max(up(12), up(4)+1)
		a = aim{decoys: span{least, max(up(16), least)}, moves: span{up(75), max(up(95), 2*direct)}, deep: down(4)}
	default:
		a = aim{decoys: span{max(up(30), up(4)+2), math.MaxInt}, moves: span{up(120), math.MaxInt}, deep: down(8)}
	}
	if grid.Shape == blocks.Tube && g != Easy { // A box winds twice as far as a straight pull.
		a.moves = span{max(a.moves.least, 2*grid.Rows), max(a.moves.most, 2*grid.Rows)}
	}
	return a
}

func countOpen(m *blocks.Maze) (n int) {
	for b := range m.Grid().Len() {
		if m.Kind(b) == blocks.Open {
			n++
		}
	}
	return n
}

// GradeOf returns the hardest grade that a maze reaches. That takes five sixths of the
// decoys which Reshape aims for, and for a hard one as large a share of the moves.
func GradeOf(m *blocks.Maze) Grade {
	found := Of(m)
	reaches := func(n, aim int) bool { return 6*n >= 5*aim }
	hard := aimFor(Hard, m)
	switch {
	case reaches(found.Decoys, hard.decoys.least) && reaches(found.Moves, hard.moves.least):
		return Hard
	case reaches(found.Decoys, aimFor(Medium, m).decoys.least):
		return Medium
	default:
		return Easy
	}
}
