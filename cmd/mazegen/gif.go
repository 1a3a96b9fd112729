package main

import (
	"context"
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/format/movie"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

const maxMovieBlocks = 4_000_000

func gifCommand() command {
	return command{
		name: "gif", usage: "animate the carving of a maze, or its search with a stack or a queue",
		examples: []string{"gif --show carving --algorithm prim --grid hex -o prim.gif", "gif --show both --from maze.txt -o search.gif"},
		options: writeOptions(nil, option{
			name: "show", value: "WHAT", usage: "WHAT to animate: carving, stack, queue, or both side by side", preset: "carving",
			choices: []string{"carving", "stack", "queue", "both"},
		}),
		action: writeGIF,
	}
}

func writeGIF(f *flags) error {
	strategies := [][]solve.Strategy{nil, {solve.DFS}, {solve.BFS}, {solve.DFS, solve.BFS}}[f.choice("show")]
	if strategies == nil && f.given("from") {
		f.failf("a file does not say how it was carved; add --show stack, queue or both")
	}
	j, err := startJob(f, true)
	if err != nil {
		return err
	}
	defer j.out.abandon()
	if j.Grid.Len() > maxMovieBlocks || j.Grid.Shape == blocks.Tube {
		return fmt.Errorf("a %v maze cannot be animated; use a flat one of at most 4,000,000 blocks", j.Grid)
	}
	m, route, err := checkedMaze(j)
	if err != nil {
		return err
	}
	facts := j.summary(route.Solvable(), route.Moves())
	if j.source != nil && (j.source.Format == mazefile.Text || j.source.InSquares()) { // so that steps count squares, as the stepper's do
		if m, err = text.Expand(m, j.source.Layout); err != nil {
			return err
		}
	}
	meter.Phase("drawing", 0)
	var steps []int
	if strategies == nil {
		_, opened, _ := gen.CarveSteps(j.Options) // the same maze again
		err = movie.Carving(context.Background(), j.out, m, opened)
	} else {
		steps, err = movie.Search(context.Background(), j.out, m, strategies...)
	}
	if err != nil {
		return err
	}
	for i, n := range steps {
		facts = append(facts, plural(n, "step")+map[solve.Strategy]string{solve.DFS: " with a stack", solve.BFS: " with a queue"}[strategies[i]])
	}
	return j.finish(facts)
}
