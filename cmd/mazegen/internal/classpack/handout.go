package classpack

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/screen"
	"github.com/mazegen/mazegen/internal/model/sketch"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

// HandoutFile is the page for students. It is no .txt file, which would be taken for a maze.
const HandoutFile = "handout.html"

//go:embed handout.html
var handoutPage string

// exampleMaze has a loop, so that a square waits twice and is then dropped.
const exampleMaze = "3 4\n..#*\no...\n#.##\n"

// A handout is what the page is filled in with.
type handout struct {
	Order    string
	Maze     string
	Examples []example
	Output   string
}

// An example is one search, step by step.
type example struct {
	Holder string
	Steps  []exampleStep
}

type exampleStep struct {
	Frame   string
	Taken   string   // "" before the first step
	Waiting []string // The first comes off next.
}

// Handout returns a page with the rules and a worked example, for a neighbour order such as URDL.
func Handout(order []blocks.Side, letters string) (File, error) {
	decoded, layout, err := text.Decode(strings.NewReader(exampleMaze))
	if err != nil {
		return File{}, err
	}
	squares, err := text.Expand(decoded, layout)
	if err != nil {
		return File{}, err
	}
	var output, page bytes.Buffer
	if _, err := (screen.Run{Name: "example", Maze: squares, Strategy: solve.DFS, Order: order}).Show(&output); err != nil {
		return File{}, err
	}
	words := strings.NewReplacer("U", "up, ", "R", "right, ", "D", "down, ", "L", "left, ")
	err = template.Must(template.New("").Parse(handoutPage)).Execute(&page, handout{
		Order:  strings.TrimSuffix(words.Replace(letters), ", "),
		Maze:   exampleMaze,
		Output: output.String(),
		Examples: []example{
			{"stack", workThrough(squares, solve.DFS, order)},
			{"queue", workThrough(squares, solve.BFS, order)},
		},
	})
	return File{HandoutFile, page.Bytes()}, err
}

func workThrough(m *blocks.Maze, strategy solve.Strategy, order []blocks.Side) []exampleStep {
	grid, search := m.Grid(), solve.NewStepper(m, strategy, order)
	place := func(b int) string { return fmt.Sprintf("(%d,%d)", grid.Rows-1-b/grid.Cols, b%grid.Cols) }
	var steps []exampleStep
	var marked []int
	for taken := ""; ; taken = place(marked[len(marked)-1]) {
		step := exampleStep{Frame: string(sketch.SquareRoute(m, marked)), Taken: taken}
		if search.Done() {
			return append(steps, step)
		}
		for b := range search.Waiting() {
			step.Waiting = append(step.Waiting, place(b))
		}
		if strategy == solve.DFS {
			slices.Reverse(step.Waiting)
		}
		steps = append(steps, step)
		marked = append(marked, search.Step())
	}
}
