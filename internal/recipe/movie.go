package recipe

import (
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/format/movie"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

func (j *job) writeMovie() error {
	w, err := j.create(1, 1)
	if err != nil {
		return err
	}
	p, err := j.solvedMaze()
	if err != nil {
		return err
	}
	j.phase("drawing", 0)
	if j.searches() != nil {
		return j.filmSearches(w, p.maze)
	}
	j.record(p.maze, p.route.Solvable(), p.route.Moves())
	_, opened, err := gen.CarveSteps(j.carving) // This carves the same maze again.
	if err != nil {
		return err
	}
	return movie.Carving(j.ctx, w, p.maze, opened)
}

func (j *job) filmSearches(w io.Writer, m *blocks.Maze) (err error) {
	filmed := m
	if j.source != nil && (j.source.Format == mazefile.Text || j.source.InSquares()) {
		filmed, err = text.Expand(m, j.source.Layout) // The steps then count squares, as the stepper's do.
		if err != nil {
			return err
		}
	}
	moves, solvable := solve.Moves(filmed)
	j.record(m, solvable, moves)
	steps, err := movie.Search(j.ctx, w, filmed, j.searches()...)
	if err != nil {
		return err
	}
	holders := map[solve.Strategy]string{solve.DFS: "stack", solve.BFS: "queue"}
	for i, strategy := range j.searches() {
		j.addFact(phrase.Plural(steps[i], "step") + " with a " + holders[strategy])
	}
	return nil
}
