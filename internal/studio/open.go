package studio

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/draw"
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

// readingOptions are the options of mazegen check.
var readingOptions = []string{"ends", "symbols", "start", "goal", "up", "ball"}

// open judges the file of the option "from", unless there is an error already.
func (files reply) open(ctx context.Context, asked request, v view, err error) design {
	maps.DeleteFunc(asked.query, func(name string, _ []string) bool { return name != "from" && !slices.Contains(readingOptions, name) })
	wanted, optionErr := asked.recipe(recipe.STL)
	d := design{Start: "file " + wanted.From.Name}
	if err = cmp.Or(err, optionErr); err == nil {
		d.Maze, err = files.check(ctx, wanted)
	}
	var wants []string
	if err != nil {
		d.Problem = problemOf(err, wanted)
		wants = flagsIn(err.Error())
	}
	for _, f := range formFor(&recipe.Recipe{Format: recipe.STL, From: wanted.From}, asked.query) {
		if slices.Contains(readingOptions, f.Name) {
			f.Featured = slices.Contains(wants, f.Name) || asked.query.Has(f.Name)
			f.Recarves = false
			d.Fields = append(d.Fields, f)
		}
	}
	d.Query = v.address(asked.query)
	return d
}

func flagsIn(message string) (names []string) {
	for _, flag := range flagPattern().FindAllString(message, -1) {
		names = append(names, strings.TrimPrefix(flag, "--"))
	}
	return names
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
	o.Ball = wanted.Ball
	if wanted.Ends != "" {
		o.Ends, _ = recipe.ParseEnds(wanted.Ends) // Set has checked it.
	}
	m := &made{Verdict: "Cannot tell", Facts: [][2]string{{"File", wanted.From.Name}}, Opened: &opened{}}
	report, err := mazefile.ReadContext(ctx, bytes.NewReader(content), o)
	if err == nil {
		err = m.addVerdict(report)
	}
	if err != nil {
		m.askForClicks(ctx, content, o, err, files)
	} else if canBeDrawn(report) {
		err = files.showReading(m, report)
	}
	files.showFile(ctx, m, content, report, o)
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
		return errors.New(report.Reason)
	default:
		verdict, reason, _ := strings.Cut(failure.Error(), ": ")
		m.Verdict = strings.TrimSuffix(inPlainWords(verdict, recipe.STL), ".")
		m.Proof = inPlainWords(reason, recipe.STL)
	}
	m.Opened.HasMaze = report.Maze != nil && !errors.Is(failure, mazefile.ErrUnsound)
	return nil
}

func (m *made) addFacts(report *mazefile.Report) {
	if report.Maze != nil {
		m.Facts = append(m.Facts, [2]string{"Maze", report.Maze.Grid().String()})
	}
	if report.Mesh != nil {
		m.Facts = append(m.Facts, [2]string{"Size", phrase.Millimetres(report.Mesh.Size[:]...)})
	}
	if report.Ball > 0 {
		m.Facts = append(m.Facts, [2]string{"Ball", phrase.Millimetres(report.Ball)})
	}
	for _, one := range report.Mazes {
		m.Facts = append(m.Facts, [2]string{"At " + one.Place, string(one.Verdict)})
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
	if report.Solvable {
		o.Route = solve.Maze(report.Maze, solve.BFS).Path
	}
	m.Reached = reachedIn(report.Maze, report.Sizes)
	return files.addPicture(report.Maze, o)
}

// askForClicks lets the user point at the ends, where the doubt is about those.
func (m *made) askForClicks(ctx context.Context, content []byte, o mazefile.ReadOptions, doubt error, files reply) {
	wants := flagsIn(doubt.Error())
	if slices.Contains(wants, "start") || o.Start != nil {
		m.Opened.Click = "start"
	}
	if !slices.Contains(wants, "ends") {
		return
	}
	o.MayLackEnds = true
	report, err := mazefile.ReadContext(ctx, bytes.NewReader(content), o)
	if err != nil || report.Maze == nil || report.Maze.Grid().Len() > maxBoardBlocks {
		return
	}
	if s := newSheet(report.Maze, report.Sizes); s != nil && files.addPicture(report.Maze, draw.Options{Sizes: report.Sizes}) == nil {
		m.Opened.Click = "ends"
		m.Boards = []*board{s.board()}
	}
}
