// Package classpack makes a set of text mazes, with their answers, for grading
// a stack-and-queue stepper.
package classpack

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/mazefile"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/screen"
	"github.com/mazegen/mazegen/internal/random"
	"github.com/mazegen/mazegen/mesh"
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

// Make returns the pack for a seed. Every answer is worked out from the bytes
// of its maze's file.
func Make(seed uint32) ([]File, error) {
	rng := random.New(seed)
	var files []File
	table := [][]string{{"file", "kind", "solvable", "shortest_moves", "stack_steps", "queue_steps"}}
	for _, e := range exercises {
		data, err := e.make(&rng)
		if err != nil {
			return nil, err
		}
		f, err := mazefile.Read(bytes.NewReader(data), mesh.DecodeOptions{})
		if err != nil {
			return nil, err
		}
		if f.Solvable != (e.kind != noSolution) {
			return nil, mazefile.Refutation(fmt.Sprintf("%s is not a maze of the kind %s", e.name, e.kind))
		}
		squares, err := text.Expand(f.Maze, f.Layout)
		if err != nil {
			return nil, err
		}
		files = append(files, File{e.name + ".txt", data})

		row := []string{e.name + ".txt", e.kind, strconv.FormatBool(f.Solvable), "none"}
		if f.Solvable {
			row[3] = strconv.Itoa(f.Moves)
		}
		for _, holder := range []struct {
			name     string
			strategy solve.Strategy
		}{{"stack", solve.DFS}, {"queue", solve.BFS}} {
			var transcript bytes.Buffer
			steps, err := screen.Run{Name: e.name, Maze: squares, Strategy: holder.strategy}.Show(&transcript)
			if err != nil {
				return nil, err
			}
			files = append(files, File{"answers/" + e.name + "." + holder.name + ".out", transcript.Bytes()})
			row = append(row, strconv.Itoa(steps))
		}
		table = append(table, row)
	}
	var answers bytes.Buffer
	err := csv.NewWriter(&answers).WriteAll(table)
	return append(files, File{"answers/answers.csv", answers.Bytes()}), err
}
