package classpack

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/base/random"
	"github.com/mazegen/mazegen/text"
)

// The kinds of maze that are graded apart, by their names in a rubric.
const (
	Walls      = "walls"
	NoWalls    = "no_walls"
	Loops      = "loops"
	NoSolution = "no_solution"
)

// exercises are the mazes of a pack. None is as wide as it is high, so each
// catches rows and columns swapped. Those that are not carved catch the other
// mistakes by their shape, whatever the seed.
var exercises = []struct {
	name, kind string
	make       func(*random.Source) ([]byte, error)
}{
	{"01-corridor", Walls, carved(1, 3, text.Bordered, gen.Options{})},
	{"02-winding", Walls, carved(4, 6, text.Bordered, gen.Options{})},
	{"03-branches", Walls, carved(6, 3, text.Bordered, gen.Options{Algorithm: gen.Prim})},
	{"04-crossroads", Walls, crossroads},
	{"05-no-border", NoWalls, carved(3, 5, text.Borderless, gen.Options{Algorithm: gen.Kruskal})},
	{"06-open-field", NoWalls, openField},
	{"07-one-row", NoWalls, oneRow},
	{"08-loops", Loops, carved(4, 6, text.Bordered, gen.Options{Algorithm: gen.Kruskal, Changes: gen.Changes{Loops: 60}})},
	{"09-rooms", Loops, carved(4, 6, text.Bordered, gen.Options{Changes: gen.Changes{Rooms: 2}})},
	{"10-cut-off", NoSolution, carved(4, 6, text.Bordered, gen.Options{Changes: gen.Changes{Loops: 50, Unsolvable: true}})},
	{"11-fenced-goal", NoSolution, fencedGoal},
	{"12-walled-in", NoSolution, walledIn},
	{"13-side-loops", Loops, sideLoops},
}

// KindOf returns that of a pack's maze by its name, or "" for another.
func KindOf(name string) string {
	for _, e := range exercises {
		if e.name == name {
			return e.kind
		}
	}
	return ""
}

// carved makes mazes of the given size or one column more.
func carved(rows, cols int, layout text.Layout, o gen.Options) func(*random.Source) ([]byte, error) {
	return func(rng *random.Source) ([]byte, error) {
		o := o
		o.Grid = blocks.Grid{Rows: rows, Cols: cols + rng.Intn(2)}
		o.Seed = uint32(rng.Intn(math.MaxInt32))
		m, err := gen.Carve(o)
		if err != nil {
			return nil, err
		}
		var file bytes.Buffer
		err = text.Encode(&file, m, layout)
		return file.Bytes(), err
	}
}

// crossroads starts where four arms meet, so a queue shows its whole neighbour
// order in the first steps, and a stack differs from it at once.
func crossroads(rng *random.Source) ([]byte, error) {
	s := newSquares(7, 9+2*rng.Intn(2), '#')
	row, col, goalArm := 3, len(s[0])/2, rng.Intn(4)
	for arm, step := range [][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}} {
		length := 2 + step[1]*step[1]*rng.Intn(2)
		for k := 1; k <= length; k++ {
			s[row+k*step[0]][col+k*step[1]] = '.'
		}
		if arm == goalArm {
			s[row+length*step[0]][col+length*step[1]] = '*'
		}
	}
	s[row][col] = 'o'
	return s.file(), nil
}

// openField starts in the lower right corner, where a search that wraps round
// the right or the bottom edge strays at once.
func openField(rng *random.Source) ([]byte, error) {
	s := newSquares(3+rng.Intn(2), 5+rng.Intn(3), '.')
	s[0][rng.Intn(3)], s[len(s)-1][len(s[0])-1] = '*', 'o'
	return s.file(), nil
}

// oneRow has the goal next to the start.
func oneRow(rng *random.Source) ([]byte, error) {
	s := newSquares(1, 5+rng.Intn(4), '.')
	copy(s[0][1+rng.Intn(len(s[0])-3):], "o*")
	return s.flipped(rng).file(), nil
}

// fencedGoal makes the search cover an open field. It meets all four edges, and
// Python's index of -1 would lead to the goal. It also reaches squares twice, so
// it shows whether they are added again and then dropped.
func fencedGoal(rng *random.Source) ([]byte, error) {
	s := newSquares(4+rng.Intn(2), 6+rng.Intn(2), '.')
	copy(s[len(s)-2][len(s[0])-2:], "##")
	copy(s[len(s)-1][len(s[0])-2:], "#*")
	s[1][1+rng.Intn(3)] = 'o'
	return s.file(), nil
}

// walledIn ends in its first step.
func walledIn(rng *random.Source) ([]byte, error) {
	s := newSquares(3, 6+rng.Intn(3), '#')
	copy(s[1][1:len(s[1])-1], "o#.....")
	s[1][len(s[1])-2] = '*'
	return s.flipped(rng).file(), nil
}

// sideLoops catches a stepper that throws away a waiting square along with a marked one.
// In each loop a square is added twice, while the only way on is waiting too. One fork has
// its loop above and the way on to the right, and the other has them the other way round.
// So in any neighbour order, a stack takes one of the loops first.
func sideLoops(rng *random.Source) ([]byte, error) {
	var s squares
	longer := rng.Intn(3)
	for row := range strings.FieldsSeq(`
		############
		######....*#
		#..###.#####
		#..###.##..#
		##.###.....#
		#o.....#####
		############`) {
		s = append(s, []byte(row[:4]+strings.Repeat(row[4:5], longer)+row[4:]))
	}
	return s.flipped(rng).file(), nil
}

// squares is a text maze being drawn, top row first.
type squares [][]byte

func newSquares(rows, cols int, fill byte) squares {
	s := make(squares, rows)
	for i := range s {
		s[i] = bytes.Repeat([]byte{fill}, cols)
	}
	return s
}

// flipped mirrors the maze at random, each way.
func (s squares) flipped(rng *random.Source) squares {
	if rng.Intn(2) == 0 {
		slices.Reverse(s)
	}
	if rng.Intn(2) == 0 {
		for _, row := range s {
			slices.Reverse(row)
		}
	}
	return s
}

func (s squares) file() []byte {
	return fmt.Appendf(nil, "%d %d\n%s\n", len(s), len(s[0]), bytes.Join(s, []byte("\n")))
}
