package grade

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/classpack"
	"github.com/mazegen/mazegen/internal/model/sketch"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

// maxSquares keeps a transcript, which has a frame for each square, to some megabytes.
const maxSquares = 2500

// sides are up, right, down and left.
const sides = "URDL"

// A maze is one of a pack's. Its squares are numbered by their place in the first frame.
type maze struct {
	name, kind  string
	file        []byte
	squares     string // the first frame: its rows, each with a newline
	rows, cols  int
	start, goal int
	distance    []int // the number of moves from the start to each square, or -1
	tellsHolder bool  // A stack's search of it does not look like a queue's.
}

func readMaze(name string, data []byte) (maze, error) {
	decoded, layout, err := text.Decode(bytes.NewReader(data))
	if err != nil {
		return maze{}, err
	}
	squares, err := text.Expand(decoded, layout)
	if err != nil {
		return maze{}, err
	}
	grid := squares.Grid()
	if grid.Len() > maxSquares {
		return maze{}, fmt.Errorf("%d squares are past the limit of 2,500 for grading; move it out of the pack", grid.Len())
	}
	m := maze{name: name, file: data, squares: string(sketch.SquareRoute(squares, nil)), rows: grid.Rows, cols: grid.Cols}
	m.start = strings.IndexByte(m.squares, 'o')
	m.goal = strings.IndexByte(m.squares, '*')
	if m.start < 0 || m.goal < 0 {
		return maze{}, errors.New("its start is its goal, so there is nothing to search; move it out of the pack")
	}
	m.distance = m.flood(func(square int) bool { return m.squares[square] != '#' })
	m.kind = cmp.Or(classpack.KindOf(name), m.kindByShape(solve.Count(squares).Loops))

	var steps [][]int
	for fresh := range (stepper{stack: true, order: sides}).start(m).steps() {
		steps = append(steps, slices.Clone(fresh))
	}
	m.tellsHolder = !m.isBreadthFirst(steps)
	return m, nil
}

func (m maze) isSolvable() bool { return m.distance[m.goal] >= 0 }

// verdict returns the right one.
func (m maze) verdict() string {
	if m.isSolvable() {
		return reached
	}
	return impossible
}

func (m maze) kindByShape(loops int) string {
	rows := strings.Fields(m.squares)
	hasOpenSide := slices.ContainsFunc(rows, func(row string) bool { return row[0] != '#' || row[m.cols-1] != '#' })
	switch {
	case !m.isSolvable():
		return classpack.NoSolution
	case hasOpenSide || strings.Trim(rows[0]+rows[m.rows-1], "#") != "":
		return classpack.NoWalls
	case loops > 0:
		return classpack.Loops
	}
	return classpack.Walls
}

// square returns -1 for a place outside the maze.
func (m maze) square(row, col int) int {
	if row < 0 || row >= m.rows || col < 0 || col >= m.cols {
		return -1
	}
	return row*(m.cols+1) + col
}

// beside returns the place on one of the four sides of a square.
func (m maze) beside(square, side int) (row, col int) {
	row, col = square/(m.cols+1), square%(m.cols+1)
	return row + [4]int{-1, 0, 1, 0}[side], col + [4]int{0, 1, 0, -1}[side]
}

// flood returns the moves from the start to each square by way of passable ones, or -1.
func (m maze) flood(passable func(square int) bool) []int {
	distance := slices.Repeat([]int{-1}, len(m.squares))
	distance[m.start] = 0
	for queue := []int{m.start}; len(queue) > 0; queue = queue[1:] {
		for side := range len(sides) {
			next := m.square(m.beside(queue[0], side))
			if next >= 0 && distance[next] < 0 && passable(next) {
				distance[next] = distance[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distance
}

// layers returns how many squares that can be marked lie at each distance from the start.
func (m maze) layers() []int {
	counts := make([]int, slices.Max(m.distance)+1)
	for square, distance := range m.distance {
		if distance >= 0 && m.squares[square] == '.' {
			counts[distance]++
		}
	}
	return counts
}

// isBreadthFirst reports whether no step leaves a square unmarked that is nearer to
// the start than a marked one. All squares of the steps must be reachable.
func (m maze) isBreadthFirst(steps [][]int) bool {
	unmarked := m.layers()
	for _, squares := range steps {
		farthest := 0
		for _, square := range squares {
			unmarked[m.distance[square]]--
			farthest = max(farthest, m.distance[square])
		}
		if slices.ContainsFunc(unmarked[:farthest], func(count int) bool { return count > 0 }) {
			return false
		}
	}
	return true
}

// squared returns the maze with walls added, until it is as high as it is wide.
func (m maze) squared() (maze, error) {
	side := max(m.rows, m.cols)
	file := fmt.Sprintf("%d %d\n", side, side)
	rows := append(strings.Fields(m.squares), make([]string, side-m.rows)...)
	for _, row := range rows {
		file += row + strings.Repeat("#", side-len(row)) + "\n"
	}
	return readMaze(m.name, []byte(file))
}
