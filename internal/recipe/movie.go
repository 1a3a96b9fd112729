package recipe

import (
	"context"
	"io"

	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/format/movie"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

func writeMovie(ctx context.Context, o order, front Front) (*Result, error) {
	w, err := front.create(ctx, o, 1, 1)
	if err != nil {
		return nil, err
	}
	p, err := carveForPicture(ctx, o, front)
	if err != nil {
		return nil, err
	}
	front.phase("drawing", 0)
	if o.searches() != nil {
		return filmSearches(ctx, w, p)
	}
	_, opened, err := gen.CarveSteps(p.carving) // This carves the same maze again.
	if err != nil {
		return nil, err
	}
	return newResult(p), movie.Carving(ctx, w, p.maze, opened)
}

func filmSearches(ctx context.Context, w io.Writer, p puzzle) (_ *Result, err error) {
	filmed := p.maze
	if p.source != nil && (p.source.Format == mazefile.Text || p.source.InSquares()) {
		filmed, err = text.Expand(p.maze, p.source.Layout) // The steps then count squares, as the stepper's do.
		if err != nil {
			return nil, err
		}
	}
	p.moves, p.solvable = solve.Moves(filmed)
	steps, err := movie.Search(ctx, w, filmed, p.searches()...)
	if err != nil {
		return nil, err
	}
	result := newResult(p)
	holders := map[solve.Strategy]string{solve.DFS: "stack", solve.BFS: "queue"}
	for i, strategy := range p.searches() {
		result.addFact(phrase.Plural(steps[i], "step") + " with a " + holders[strategy])
	}
	return result, nil
}
