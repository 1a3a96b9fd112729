package movie

import (
	"context"
	"fmt"
	"image/gif"
	"io"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/solve"
)

const rest = 300 // hundredths of a second, at the last frame

// Carving shows walls being opened in order, and then the finished maze.
// It stops with the context's error soon after the context ends.
func Carving(ctx context.Context, w io.Writer, m *blocks.Maze, opened []blocks.Edge) error {
	panels, err := newFilm(m, 1, 0, 0)
	if err != nil {
		return err
	}
	p := panels[0]
	open := func(doors []blocks.Edge, ink uint8) {
		var to blocks.Neighbors
		for _, e := range doors {
			m.Neighbors(e.Block, &to)
			p.room(e.Block, ink)
			p.room(to[e.Side], ink)
			p.door(e.Block, e.Side, ink)
		}
	}
	perFrame, delay := pace(len(opened))
	p.paint(wall, p.Silhouette().WallShape()...)
	p.take(delay)
	for doors := range slices.Chunk(opened, perFrame) {
		if err := ctx.Err(); err != nil {
			return err
		}
		open(doors, route)
		p.take(delay)
		open(doors, paper)
	}
	p.maze()
	p.ends()
	p.take(rest)
	return gif.EncodeAll(w, &p.GIF)
}

// Search shows steppers side by side, step for step, and returns how many each took.
// It stops with the context's error soon after the context ends.
func Search(ctx context.Context, w io.Writer, m *blocks.Maze, strategies ...solve.Strategy) (steps []int, err error) {
	panels, err := newFilm(m, len(strategies), headline, holderHeight)
	if err != nil {
		return nil, err
	}
	var searches []*search
	for i, strategy := range strategies {
		steps = append(steps, solve.Maze(m, strategy).Visited)
		name := map[solve.Strategy]string{solve.DFS: "Stack", solve.BFS: "Queue"}[strategy]
		searches = append(searches, &search{
			panel:    panels[i],
			Stepper:  solve.NewStepper(m, strategy, nil),
			name:     name,
			strategy: strategy,
			marked:   make([]bool, m.Grid().Len()),
		})
		panels[i].maze()
	}
	perFrame, delay := pace(slices.Max(steps))
	for done := 0; done < slices.Max(steps)+perFrame; done += perFrame {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, s := range searches {
			s.advance(min(done, perFrame))
		}
		panels[0].take(delay)
	}
	f := panels[0].film
	f.Delay[len(f.Delay)-1] = rest
	return steps, gif.EncodeAll(w, &f.GIF)
}

type search struct {
	panel
	*solve.Stepper
	name     string
	strategy solve.Strategy
	marked   []bool
	steps    int
}

func (s *search) advance(steps int) {
	if s.Done() {
		return
	}
	var to blocks.Neighbors
	for ; steps > 0 && !s.Done(); steps-- {
		b := s.Step()
		s.marked[b], s.steps = true, s.steps+1
		s.room(b, visited)
		for side := range s.Plan.Maze.Passages(b, &to).All() {
			if s.marked[to[side]] {
				s.door(b, side, visited)
			} else if !s.Done() {
				s.room(to[side], fresh)
			}
		}
	}
	text, result := fmt.Sprintf("%s: step %d", s.name, s.steps), s.Result()
	for i, b := range result.Path {
		s.room(b, route)
		for side := range s.Plan.Maze.Passages(b, &to).All() {
			if i > 0 && to[side] == result.Path[i-1] {
				s.door(b, side, route)
			}
		}
	}
	if result.Solvable() {
		text += fmt.Sprintf(", %d moves", result.Moves())
	} else if s.Done() {
		text += ", no way"
	}
	s.ends()
	s.caption(text)
	s.showHolder()
}
