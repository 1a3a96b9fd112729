package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"
	"text/tabwriter"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/grade"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/mazefile"
)

var jsonOption = option{name: "json", usage: "print JSON, one object to a line"}

func checkCommand() command {
	return command{
		name: "check", usage: "prove that scad, stl, 3mf, text and picture files are solvable", operands: "FILE...",
		about: "The format is recognised by content, and - is stdin. A mesh must also be watertight,\n" +
			"and may come from any program. The exit code is 1 if a file fails, and 2 if one cannot be read\nor there is no telling whether it has a route.",
		examples: []string{"check maze.scad maze.stl maze.txt", "check --json *.txt", "check --render theirs.scad", "check download.stl --ball 12 --start 8,8 --goal 90,90"},
		options: append(fileOptions(),
			option{name: "render", usage: "have OpenSCAD export each scad file, and judge that mesh"}, timeLimitOption, jsonOption),
		action: check,
	}
}

func check(f *flags) error {
	o, asJSON, limit := readFileOptions(f), f.given("json"), readRender(f)
	if f.err != nil {
		return f.err
	}
	if len(f.operands()) == 0 {
		return errors.New("check needs a file; name one or more, or - for stdin")
	}
	worst := 0
	for _, path := range f.operands() {
		o.Render = renderer(path, limit)
		file, err := readFile(path, o)
		if err != nil {
			worst = report(err)
			continue
		}
		unknown := errors.Is(file.Err(), mazefile.ErrUnknown)
		if unknown {
			worst = report(fmt.Errorf("%s: %s", path, describe(file)))
		} else if file.Err() != nil {
			worst = max(worst, exitFailed)
		}
		if asJSON {
			err = printJSON(newVerdict(path, file))
		} else if unknown {
			err = printLines(listMazes(file.Mazes)...)
		} else {
			err = printLines(append([]string{phrase.OneLine(path) + ": " + describe(file)}, listMazes(file.Mazes)...)...)
		}
		if err != nil {
			return err
		}
	}
	if worst != 0 {
		return exit{code: worst}
	}
	return nil
}

// A verdict is a line of check --json.
type verdict struct {
	File   string          `json:"file"`
	Format mazefile.Format `json:"format"`
	Name   string          `json:"name,omitempty"`
	routeVerdict
	*meshVerdict
	Live    bool           `json:"live,omitempty"`
	Problem string         `json:"problem,omitempty"`
	Mazes   []plateVerdict `json:"mazes,omitempty"`
}

type routeVerdict struct {
	Solvable bool             `json:"solvable"`
	Moves    *int             `json:"moves"`
	Verdict  mazefile.Outcome `json:"verdict"`
}

type meshVerdict struct {
	Watertight bool       `json:"watertight"`
	Triangles  int64      `json:"triangles"`
	Shells     int        `json:"shells"`
	Size       [3]float64 `json:"size"`
}

type plateVerdict struct {
	Name  string `json:"name,omitempty"`
	Place string `json:"place"`
	routeVerdict
	Problem string `json:"problem,omitempty"`
}

func newRouteVerdict(r mazefile.Verdict) routeVerdict {
	v := routeVerdict{Solvable: r.Outcome == mazefile.Solvable, Verdict: r.Outcome}
	if v.Solvable && r.Maze != nil {
		v.Moves = &r.Moves
	}
	return v
}

func newVerdict(path string, file *mazefile.Report) verdict {
	v := verdict{File: path, Format: file.Format, Name: file.Name, routeVerdict: newRouteVerdict(file.Verdict), Live: file.Live}
	v.Problem = recipe.Reason(file.Verdict)
	if m := file.Mesh; m != nil {
		v.Problem = cmp.Or(m.Fault, v.Problem, file.Escape)
		v.meshVerdict = &meshVerdict{Watertight: m.Fault == "", Triangles: m.Triangles, Shells: m.Shells}
		for i, mm := range m.Size {
			v.Size[i] = math.Round(mm*1000) / 1000
		}
	}
	for _, one := range file.Mazes {
		v.Mazes = append(v.Mazes, plateVerdict{one.Name, one.Place, newRouteVerdict(one), cmp.Or(recipe.Reason(one), one.Escape)})
	}
	return v
}

func printJSON[T verdict | solution | grade.Result | grade.GradescopeResults](object T) error {
	out := json.NewEncoder(standardOutput())
	out.SetEscapeHTML(false)
	return out.Encode(object)
}

func describe(file *mazefile.Report) string {
	facts := []string{string(file.Format)}
	if m := file.Mesh; m != nil {
		closed := "watertight"
		if m.Fault != "" {
			closed = "NOT watertight: " + m.Fault
		}
		facts = append(facts, phrase.Millimetres(m.Size[:]...), phrase.Plural(m.Triangles, "triangle"), phrase.Plural(m.Shells, "shell"), closed)
	}
	route := describeRoute(file.Verdict)
	if errors.Is(file.Err(), mazefile.ErrUnsound) && file.Outcome == mazefile.Unknown && file.Mazes == nil {
		route = "the route was not judged: " + recipe.Reason(file.Verdict)
	}
	if file.Name != "" {
		route = phrase.OneLine(file.Name) + ": " + route
	}
	line := strings.Join(append(facts, route), ", ")
	if file.Escape != "" {
		line += ", but NOT captive: " + file.Escape
	}
	if file.Live {
		line += "; " + recipe.LiveNote
	}
	return line
}

// listMazes returns a line for each maze of a plate, in columns.
func listMazes(mazes []mazefile.Verdict) (lines []string) {
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 1, ' ', tabwriter.DiscardEmptyColumns)
	for _, one := range mazes {
		route := describeRoute(one)
		if one.Escape != "" {
			route += ", but NOT captive: " + one.Escape
		}
		fmt.Fprintf(columns, "%s\vat %s mm:\v%s\n", phrase.OneLine(one.Name), one.Place, route)
	}
	columns.Flush()
	for line := range strings.Lines(table.String()) {
		lines = append(lines, "  "+strings.TrimSuffix(line, "\n"))
	}
	return lines
}

func describeRoute(r mazefile.Verdict) string {
	route := "solvable"
	switch {
	case r.Mazes != nil && r.Outcome == mazefile.Solvable:
		return phrase.Plural(len(r.Mazes), "maze") + ", all solvable"
	case r.Mazes != nil:
		plate := r
		plate.Mazes = nil
		return phrase.Plural(len(r.Mazes), "maze") + ", " + describeRoute(plate)
	case r.Outcome == mazefile.NoSolution:
		return "no solution: " + r.Reason()
	case r.Outcome == mazefile.Unknown:
		return "cannot tell: " + recipe.Reason(r)
	case r.Maze != nil:
		route += " in " + phrase.Plural(r.Moves, "move")
	}
	if r.Assumes != "" {
		route += " " + r.Assumes
	}
	if r.Ball > 0 {
		route += " by a ball of " + phrase.Millimetres(r.Ball)
	}
	return route
}
