// Package grade runs students' steppers on the mazes of a class pack, and says
// where and why they differ from the rules in docs/teaching.md.
package grade

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/classpack"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/screen"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

// maxSquares keeps a transcript, which has a frame for each square, to some megabytes.
const maxSquares = 2500

// A Pack is the mazes to grade on. It needs no answers.
type Pack struct {
	mazes []maze
	order string // that --strict demands
}

type maze struct {
	name, kind string
	file       []byte
	squares    string // the first frame: its rows, each with a newline
	cols       int
	solvable   bool
	openEdge   bool // not walled all round
}

// ReadPack reads the text mazes of a folder. It returns nil if there are none.
func ReadPack(dir string) (*Pack, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	p := &Pack{order: classpack.UsualOrder}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if entry.Name() != classpack.OrderFile && (filepath.Ext(path) != ".txt" || strings.HasPrefix(entry.Name(), ".")) {
			continue
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if entry.Name() == classpack.OrderFile {
			p.order = strings.TrimSpace(string(data))
			if !slices.Contains(orders, p.order) {
				return nil, fmt.Errorf("%s holds no order; write one like URDL in it", path)
			}
			continue
		}
		m, err := readMaze(strings.TrimSuffix(entry.Name(), ".txt"), data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		p.mazes = append(p.mazes, m)
	}
	if p.mazes == nil {
		return nil, nil
	}
	return p, nil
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
	if n := squares.Grid().Len(); n > maxSquares {
		return maze{}, fmt.Errorf("%d squares are past the limit of 2,500 for grading; move it out of the pack", n)
	}
	m := maze{name: name, file: data, squares: string(screen.SquareRoute(squares, nil)), cols: squares.Grid().Cols}
	_, m.solvable = solve.Moves(squares)
	rows := strings.Fields(m.squares)
	m.openEdge = strings.Trim(rows[0]+rows[len(rows)-1], "#") != "" || slices.ContainsFunc(rows, func(row string) bool { return row[0] != '#' || row[m.cols-1] != '#' })
	m.kind = classpack.KindOf(name)
	switch {
	case m.kind != "":
	case !m.solvable:
		m.kind = classpack.NoSolution
	case m.openEdge:
		m.kind = classpack.NoWalls
	case solve.Count(squares).Loops > 0:
		m.kind = classpack.Loops
	default:
		m.kind = classpack.Walls
	}
	return m, nil
}
