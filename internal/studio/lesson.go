package studio

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

const (
	maxLessonBlocks = 2_500
	shownWaiting    = 12 // squares of a stack or a queue
)

// A lesson is the two searches of mazegen step. Its squares count along each line of the
// text, from 0 at the top left.
type lesson struct {
	Lines    []string `json:"lines"`
	Searches []search `json:"searches"`
}

type search struct {
	Holder string  `json:"holder"`
	Frames []frame `json:"frames"` // The first is before any step.
	Route  []int   `json:"route"`
	Ending string  `json:"ending"`
}

// A frame is what one step has changed.
type frame struct {
	Taken int   `json:"taken"` // -1 before the first step
	Added []int `json:"added"` // These squares wait for the first time.
	Holds int   `json:"holds"`
	Next  []int `json:"next"` // These come off next, in this order.
}

func newLesson(ctx context.Context, result *recipe.Result, letters string) (*lesson, error) {
	order, err := recipe.ParseOrder(cmp.Or(letters, "URDL"))
	if err != nil {
		return nil, err
	}
	if isOnBody(result.Maze) {
		return nil, errors.New("the searches cannot be shown on a body; start from “Text for a class”")
	}
	if g := result.Maze.Grid(); g.Shape != blocks.Square || g.Len() > maxLessonBlocks {
		return nil, errors.New("the searches need a flat square maze of up to 2,500 blocks; start from “Text for a class”")
	}
	squares, err := withEveryGoal(ctx, result).Squares()
	if err != nil {
		return nil, err
	}
	var printed strings.Builder
	if err := text.Encode(&printed, squares, text.Squares); err != nil {
		return nil, err
	}
	lines := strings.Fields(printed.String())
	return &lesson{
		Lines:    lines[len(lines)-squares.Grid().Rows:], // The size stands before these.
		Searches: []search{newSearch("Stack", squares, solve.DFS, order), newSearch("Queue", squares, solve.BFS, order)},
	}, nil
}

// withEveryGoal reads a maze from its file again as text, the one format that keeps a second goal.
// Any other maze is returned as it is.
func withEveryGoal(ctx context.Context, result *recipe.Result) *recipe.Result {
	wanted := result.Recipes()[0]
	if wanted.From.Content == nil || wanted.Format == recipe.Text {
		return result
	}
	asText := recipe.Recipe{Format: recipe.Text}
	asText.From = wanted.From
	for _, o := range recipe.Text.Options() {
		if value, given := wanted.Get(o.Name); given && o.Kind() != recipe.Upload {
			asText.Set(o.Name, value) // It has been set once already.
		}
	}
	whole, err := draft(ctx, asText)
	if err != nil || len(whole.Maze.OtherGoals()) == 0 { // What cannot be text has one goal.
		return result
	}
	return whole
}

func newSearch(holder string, m *blocks.Maze, strategy solve.Strategy, order []blocks.Side) search {
	g := m.Grid()
	squareOf := func(b int) int { return (g.Rows-1-b/g.Cols)*g.Cols + b%g.Cols }
	stepper := solve.NewStepper(m, strategy, order)
	hasWaited := make([]bool, g.Len())
	frameAfter := func(taken int) frame {
		f := frame{Taken: taken, Added: []int{}}
		waiting := []int{}
		for b := range stepper.Waiting() {
			waiting = append(waiting, squareOf(b))
			if !hasWaited[b] {
				hasWaited[b] = true
				f.Added = append(f.Added, squareOf(b))
			}
		}
		if strategy == solve.DFS {
			slices.Reverse(waiting)
		}
		f.Holds = len(waiting)
		f.Next = slices.Clone(waiting[:min(len(waiting), shownWaiting)])
		return f
	}

	s := search{Holder: holder, Frames: []frame{frameAfter(-1)}, Route: []int{}, Ending: "Finished: no solution possible!"}
	for !stepper.Done() {
		s.Frames = append(s.Frames, frameAfter(squareOf(stepper.Step())))
	}
	for _, b := range stepper.Result().Path {
		s.Route = append(s.Route, squareOf(b))
		s.Ending = "Finished: goal reached!"
	}
	return s
}
