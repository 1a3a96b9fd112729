package main

import (
	"errors"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/model/difficulty"
	"github.com/mazegen/mazegen/internal/model/sketch"
	"github.com/mazegen/mazegen/internal/object/kinds"
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

func solveCommand() command {
	strategies := phrase.Names([]solve.Strategy{solve.BFS, solve.DFS, solve.AStar})
	return command{
		name: "solve", usage: "print a maze with its route marked", operands: "FILE",
		about: "It takes every file that check does. The exit code is 1 if there is no route.\n" +
			"The path in JSON is [row, column] from 0 at the top left for a text maze of squares,\n" +
			"and otherwise [x, y] of blocks from 1 at the lower left.",
		examples: []string{"solve maze.txt", "solve maze.stl --strategy astar --json"},
		options: append([]option{
			{name: "strategy", value: "NAME", usage: "search by NAME: bfs, dfs or astar", preset: strategies[0], choices: strategies},
			jsonOption,
		}, fileOptions()...),
		action: solveFile,
	}
}

// A solution is the output of solve --json.
type solution struct {
	Solvable  bool     `json:"solvable"`
	Moves     *int     `json:"moves"`
	Visited   int      `json:"visited"`
	DeadEnds  *int     `json:"dead_ends"`
	Junctions *int     `json:"junctions"`
	Loops     *int     `json:"loops"`
	Path      [][2]int `json:"path"`

	Verdict mazefile.Outcome `json:"verdict"`
	Forks   *int             `json:"forks"`
	Decoys  *int             `json:"decoys"`
	Effort  *int             `json:"effort"`
	Levels  []int            `json:"levels,omitempty"`
}

func solveFile(f *flags) error {
	strategy := solve.Strategy(f.choice("strategy"))
	o := readFileOptions(f)
	asJSON := f.given("json")
	switch files := f.operands(); {
	case f.err != nil:
		return f.err
	case len(files) == 0:
		return errors.New("solve needs a file; name one, or - for stdin")
	case len(files) > 1:
		return f.stray(files[1])
	}
	file, err := readSoundFile(f.operands()[0], o)
	if err != nil {
		return err
	}
	if file.Live {
		note(recipe.LiveNote)
	}
	if file.Unread != nil {
		warn("only OpenSCAD can work out %s, so just the blocks are solved", strings.Join(file.Unread, " and "))
	}

	meter.Phase("solving", 0)
	s, err := newSearch(file, strategy)
	if err != nil {
		return err
	}
	if asJSON {
		err = printJSON(s.solution())
	} else {
		err = s.print()
	}
	if err == nil && file.Outcome != mazefile.Solvable {
		return exit{code: exitFailed}
	}
	return err
}

// A search is a file with the route through it.
type search struct {
	*mazefile.Report
	maze      *blocks.Maze // as searched; nil for a mesh on no grid
	inSquares bool         // of text, rather than in blocks
	result    solve.Result[int]
}

func newSearch(file *mazefile.Report, strategy solve.Strategy) (s *search, err error) {
	s = &search{Report: file, maze: file.Maze, inSquares: file.InSquares()}
	if s.inSquares {
		s.maze, err = text.Expand(file.Maze, file.Layout)
		if err != nil {
			return nil, err
		}
	}
	if s.maze == nil || file.Mesh != nil && file.Barrier != nil && !file.Barrier.InMaze {
		return s, nil
	}
	s.result = solve.Maze(s.maze, strategy)
	if s.result.Solvable() && file.Outcome != mazefile.Solvable { // The ball cannot follow that route.
		s.result = solve.Result[int]{}
	}
	return s, nil
}

func (s *search) solution() solution {
	out := solution{Solvable: s.Outcome == mazefile.Solvable, Verdict: s.Outcome, Visited: s.result.Visited, Path: [][2]int{}}
	if s.maze == nil {
		return out
	}
	features := solve.Count(s.Maze)
	out.DeadEnds = &features.DeadEnds
	out.Junctions = &features.Junctions
	out.Loops = &features.Loops
	if out.Solvable {
		out.Moves = new(s.result.Moves())
		turns := difficulty.Of(s.Maze)
		out.Forks = &turns.Forks
		out.Decoys = &turns.Decoys
		out.Effort = &turns.Effort
	}
	for _, b := range s.result.Path {
		p, level := s.maze.Grid().InLevel(b)
		if s.inSquares {
			p.X, p.Y = s.maze.Grid().Rows-p.Y, p.X-1 // row and column, as a student's program has them
		}
		if level > 0 {
			out.Levels = append(out.Levels, level)
		}
		out.Path = append(out.Path, [2]int{p.X, p.Y})
	}
	return out
}

func (s *search) print() error {
	verdict := phrase.Plural(s.result.Moves(), "move")
	if s.Outcome != mazefile.Solvable {
		verdict = "no solution: " + s.Reason()
	}
	var picture []byte
	var err error
	switch {
	case s.Mazes != nil:
		return printLines(describeRoute(s.Verdict))
	case s.WhyNoMaze != nil && s.Outcome == mazefile.Solvable:
		return printLines("solvable, but there are no moves to count or draw: " + recipe.WithFlags(s.WhyNoMaze).Error())
	case s.maze == nil && s.Outcome == mazefile.Solvable:
		return printLines("solvable, but no square grid of thin walls was found, so there are no moves to count or draw")
	case s.maze == nil:
		return printLines(verdict)
	case s.inSquares:
		picture = sketch.SquareRoute(s.maze, s.result.Path)
	default:
		if picture, err = kinds.OfGrid(s.maze.Grid()).Sketch(s.maze, s.result.Path); err != nil {
			return err
		}
	}
	_, err = standardOutput().Write(append(picture, "\n"+verdict+"\n"...))
	return err
}
