package studio

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
)

// opened says what the page can do next with a file that the user has opened.
type opened struct {
	// Click is "ends" or "start" if the user should click where the maze starts and ends.
	// The first wants two rooms of the board, and the second two places in the mesh.
	Click string `json:"click"`
	Level [2]int `json:"level"` // A place in the mesh is given by these two of x, y and z.

	HasMaze bool `json:"hasMaze"` // The file's maze can be edited and converted.
}

// settingFor returns the one that would mend an error, or "".
func settingFor(err error) mend.Setting {
	if e, ok := errors.AsType[*mend.Error](err); ok {
		return e.Setting
	}
	return ""
}

// check returns what can be shown of a file, with the error if there is no verdict on it.
func (files reply) check(ctx context.Context, wanted recipe.Recipe) (*made, error) {
	content := wanted.From.Content
	if content == nil {
		return nil, fmt.Errorf("%s is named, but its content is missing; pick the file again", wanted.From.Name)
	}
	o, err := wanted.ReadOptions()
	if err != nil {
		return nil, err
	}
	if wanted.Given("on") {
		if o.Model, err = recipe.ReadModel(wanted.On, recipe.Front{}); err != nil {
			return nil, &recipe.OptionError{Option: "on", Err: err}
		}
	}
	o.Ball, o.Route, o.Context = wanted.Ball, true, ctx
	if wanted.Ends != "" {
		o.Ends, _ = recipe.ParseEnds(wanted.Ends) // Set has checked it.
	}
	m := &made{Verdict: "Cannot tell", Facts: [][2]string{{"File", wanted.From.Name}}, Opened: &opened{}}
	report, err := mazefile.Read(bytes.NewReader(content), o)
	if err == nil {
		err = m.addVerdict(report)
	}
	if err != nil {
		m.askForClicks(content, o, err, files)
	} else if canBeDrawn(report) {
		err = files.showReading(m, report)
	}
	files.showFile(m, content, report, o.Up)
	return m, err
}

// addVerdict returns the reason if there is none.
func (m *made) addVerdict(report *mazefile.Report) error {
	m.addFacts(report)
	failure := report.Err()
	switch {
	case failure == nil:
		m.Solvable = true
		m.Verdict = "Solvable"
		if report.Maze != nil {
			m.Verdict += " in " + phrase.Plural(report.Moves, "move")
		}
		m.Proof = "Proved from the file’s own bytes."
	case errors.Is(failure, mazefile.ErrUnknown):
		return report.Undecided
	case errors.Is(failure, mazefile.ErrUnsound):
		m.Verdict, m.Proof = "The mesh is not watertight", inPlainWords(report.Mesh.Fault, recipe.STL)
	case report.Escape != "":
		m.Verdict, m.Proof = "The maze is not captive", inPlainWords(report.Escape, recipe.STL)
	default:
		m.Verdict, m.Proof = "No solution", inPlainWords(report.Reason(), recipe.STL)
	}
	m.Opened.HasMaze = report.Maze != nil && !errors.Is(failure, mazefile.ErrUnsound)
	return nil
}

func (m *made) addFacts(report *mazefile.Report) {
	if report.Maze != nil {
		m.Facts = append(m.Facts, [2]string{"Maze", report.Maze.Grid().String()})
	}
	m.addUnitOfMoves(report)
	if report.Mesh != nil {
		m.Facts = append(m.Facts, [2]string{"Size", phrase.Millimetres(report.Mesh.Size[:]...)})
	}
	if report.Ball > 0 {
		m.Facts = append(m.Facts, [2]string{"Ball", phrase.Millimetres(report.Ball)})
	}
	for _, one := range report.Mazes {
		m.Facts = append(m.Facts, [2]string{"At " + one.Place, string(one.Outcome)})
	}
	if report.Warning != "" {
		m.Warnings = append(m.Warnings, inPlainWords(report.Warning, recipe.STL))
	}
}

func canBeDrawn(report *mazefile.Report) bool {
	return report.Maze != nil && report.Maze.Grid().Len() <= maxBlocks
}

// showReading draws the maze that was read, with its route or with what its start reaches.
func (files reply) showReading(m *made, report *mazefile.Report) error {
	o := draw.Options{Sizes: report.Sizes, Box: report.Box}
	if report.Outcome == mazefile.Solvable {
		o.Route = solve.Maze(report.Maze, solve.BFS).Path
	}
	m.Reached = reachedIn(report.Maze, report.Sizes)
	return files.addPicture(report.Maze, o)
}

// askForClicks lets the user point at the ends, where the doubt is about those.
func (m *made) askForClicks(content []byte, o mazefile.ReadOptions, doubt error, files reply) {
	wanted := settingFor(doubt)
	if wanted == mend.Points || o.Start != nil {
		m.Opened.Click = "start"
	}
	if wanted != mend.Ends && o.Ends == nil { // Ends that were given may be the fault.
		return
	}
	o.Ends, o.MayLackEnds = nil, true
	report, err := mazefile.Read(bytes.NewReader(content), o)
	if err != nil || report.Maze == nil || report.Maze.Grid().Len() > maxBoardBlocks {
		return
	}
	if s := newSheet(report.Maze, report.Sizes); s != nil && files.addPicture(report.Maze, draw.Options{Sizes: report.Sizes}) == nil {
		m.Opened.Click = "ends"
		m.Boards = []*board{s.board()}
	}
}
