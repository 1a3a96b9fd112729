package main

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/model/mask/word"
	"github.com/mazegen/mazegen/internal/recipe/design"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
)

// A job is a request with its files opened and its sizes settled, ready to carve.
type job struct {
	request
	design design.Design
	source *mazefile.Report // with --from
	out    *output          // for the caller to commit or abandon
}

// startJob does all that can fail on bad flags, before any long work.
func startJob(f *flags, binary bool) (*job, error) {
	j, err := settleJob(f)
	if err == nil {
		j.out, err = openOutput(j.output, j.command, binary)
	}
	return j, err
}

// settleJob is startJob without an output.
func settleJob(f *flags) (*job, error) {
	r, err := readRequest(f)
	j := &job{request: r}
	if err == nil {
		j.label.Font, err = loadFont(r.font)
	}
	if err == nil && r.from != "" {
		err = j.loadMaze()
	} else if err == nil && r.mask != "" {
		err = j.loadMask()
	} else if err == nil && r.word != "" {
		j.want.Picture, err = word.Picture(blocks.Lettering{Text: r.word, Font: j.label.Font})
	}
	if err != nil {
		return nil, err
	}
	meter.Phase("planning", 0)
	if j.design, err = j.want.Settle(); errors.As(err, &design.PictureError{}) {
		return nil, fmt.Errorf("%s: %w", cmp.Or(r.mask, r.word), err)
	} else if err != nil {
		return nil, err
	}
	if j.Grid, j.Mask = j.design.Grid, j.design.Inside; j.design.Islands > 1 {
		warn("%s has %d islands at this size, and only the largest is kept; more columns may join them", r.mask, j.design.Islands)
	}
	if err := j.checkOutputName(); err != nil {
		return nil, err
	}
	if err := j.admit(f, j.Grid); err != nil {
		return nil, err
	}
	if r.word != "" && j.Grid.Rows < 9 {
		warn("letters %d blocks high are hard to read; use a shorter word, smaller blocks or a larger bed", j.Grid.Rows)
	}
	if r.command == "scad" && j.label.Text != "" && j.design.Box == (blocks.Box{}) {
		return nil, errors.New("--label on a flat maze is for stl and 3mf; leave it out")
	}
	return j, nil
}

// seedFacts is empty if chance has no part in the maze.
func (j *job) seedFacts(prefix string) []string {
	if j.source != nil && j.Loops == 0 && j.Rooms == 0 && !j.Unsolvable {
		return nil
	}
	return []string{fmt.Sprint(prefix, j.Seed)}
}

// recipe returns the command line that makes the file again. The seed comes
// first, since a binary STL has room for only the beginning.
func (j *job) recipe() string {
	return strings.Join(slices.Concat([]string{"mazegen", j.command}, j.seedFacts("--seed "), j.recipeFlags), " ")
}

// maze returns the maze to write, with one goal unless it is for text. It may change the seed.
func (j *job) maze() (*blocks.Maze, error) {
	m, err := j.carve()
	if err != nil || j.command == "text" {
		return m, err
	}
	keepNearestGoal(m)
	return j.playable(m), nil
}

// carve makes the maze, or changes the one from a file.
func (j *job) carve() (*blocks.Maze, error) {
	meter.Phase("carving", 0)
	if j.source == nil {
		m, err := gen.Carve(j.Options)
		if short, ok := errors.AsType[*gen.TooShortError](err); ok {
			err = exit{exitFailed, "--min-moves: " + short.Error()}
		} else if errors.Is(err, gen.ErrTooLong) {
			err = exit{exitFailed, "--max-moves: " + err.Error()}
		}
		if j.Grid.Len() > 2_000_000 { // or the carver's scratch would add to the peak of the check
			debug.FreeOSMemory()
		}
		return m, err
	}
	m := j.source.Maze
	if j.Ends != nil {
		if err := j.Ends(m); err != nil {
			return nil, fmt.Errorf("--ends: %w", err)
		}
	}
	if err := j.Apply(m, j.Seed); err != nil {
		return nil, err
	}
	if j.Unsolvable || j.source.Solvable && j.Ends == nil && j.Changes == (gen.Changes{}) { // reading it has solved it
		return m, nil
	}
	if _, solvable := solve.Moves(m); !solvable {
		return nil, exit{exitFailed, "the maze has no solution, so nothing was written; mend it, or add --unsolvable"}
	}
	return m, nil
}

// keepNearestGoal suits a maze to the formats that have only one.
func keepNearestGoal(m *blocks.Maze) {
	if len(m.OtherGoals()) == 0 {
		return
	}
	warn("this format has one goal, so of %d only the nearest is kept", 1+len(m.OtherGoals()))
	goal := m.Goal()
	if path := solve.Maze(m, solve.BFS).Path; path != nil && path[len(path)-1] != goal.Block {
		goal.Block = path[len(path)-1]
		goal.Side = m.Grid().Rim(goal.Block).From(blocks.Right)
	}
	m.SetEnds(m.Start(), goal)
}

func (j *job) summary(solvable bool, moves int) []string {
	facts := append([]string{j.Grid.String() + " maze"}, j.seedFacts("seed ")...)
	if !solvable {
		return append(facts, "no solution, as asked")
	}
	return append(facts, "solvable in "+plural(moves, "move"))
}

// finish puts the output in its place, and sums it up.
func (j *job) finish(facts []string) error {
	err := j.out.commit()
	if meter.Clear(); err == nil && !j.quiet {
		note(strings.Join(facts, ", "))
	}
	return err
}
