// Package classpack makes a set of text mazes, with their answers, for grading
// a stack-and-queue stepper.
package classpack

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/screen"
	"github.com/mazegen/mazegen/internal/base/random"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

// A File is one of a pack's, by a name with forward slashes.
type File struct {
	Name string
	Data []byte
}

// Size is the number of mazes in a pack.
func Size() int { return len(exercises) }

// OrderFile holds a pack's neighbour order, unless that is the UsualOrder.
const OrderFile, UsualOrder = "order", "URDL"

// Make returns the pack for a seed, with its answers under "answers/". Every answer is worked out from the bytes
// of its maze's file.
func Make(seed uint32, order []blocks.Side) ([]File, error) {
	rng := random.New(seed)
	var files []File
	table := [][]string{{"file", "kind", "solvable", "shortest_moves", "stack_steps", "queue_steps"}}
	for _, e := range exercises {
		data, err := e.make(&rng)
		if err != nil {
			return nil, err
		}
		f, err := mazefile.Read(bytes.NewReader(data), mazefile.ReadOptions{})
		if err != nil {
			return nil, err
		}
		isSolvable := f.Outcome == mazefile.Solvable
		if isSolvable != (e.kind != NoSolution) {
			return nil, fmt.Errorf("%w: %s is not a maze of the kind %s", mazefile.ErrRefuted, e.name, e.kind)
		}
		squares, err := text.Expand(f.Maze, f.Layout)
		if err != nil {
			return nil, err
		}
		files = append(files, File{e.name + ".txt", data})

		row := []string{e.name + ".txt", e.kind, strconv.FormatBool(isSolvable), "none"}
		if isSolvable {
			row[3] = strconv.Itoa(f.Moves)
		}
		for _, search := range []struct {
			name     string
			strategy solve.Strategy
		}{{"stack", solve.DFS}, {"queue", solve.BFS}} {
			var transcript bytes.Buffer
			steps, err := screen.Run{Name: e.name, Maze: squares, Strategy: search.strategy, Order: order}.Show(&transcript)
			if err != nil {
				return nil, err
			}
			files = append(files, File{"answers/" + e.name + "." + search.name + ".out", transcript.Bytes()})
			row = append(row, strconv.Itoa(steps))
		}
		table = append(table, row)
	}
	var answers bytes.Buffer
	err := csv.NewWriter(&answers).WriteAll(table)
	return append(files, File{"answers/answers.csv", answers.Bytes()}), err
}
