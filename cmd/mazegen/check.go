package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"strings"

	"github.com/mazegen/mazegen/mazefile"
)

var jsonOption = option{name: "json", usage: "print JSON, one object to a line"}

func checkCommand() command {
	return command{
		name: "check", usage: "prove that scad, stl, 3mf and text files are solvable", operands: "FILE...",
		about: "The format is recognised by content, and - is stdin. A mesh must also be watertight,\n" +
			"and may come from any program. The exit code is 1 if a file fails, and 2 if one cannot be read.",
		examples: []string{"check maze.scad maze.stl maze.txt", "check --json *.txt", "check download.stl --ball 12 --start 8,8 --goal 90,90"},
		options:  append(meshOptions(), jsonOption),
		action:   check,
	}
}

func check(f *flags) error {
	o, asJSON := readMeshOptions(f), f.on("json")
	if f.err != nil {
		return f.err
	}
	if len(f.operands()) == 0 {
		return errors.New("check needs a file; name one or more, or - for stdin")
	}
	worst := 0
	for _, path := range f.operands() {
		file, err := readFile(path, o)
		if err != nil {
			worst = report(err)
			continue
		}
		if file.Err() != nil {
			worst = max(worst, exitFailed)
		}
		if asJSON {
			err = printJSON(newVerdict(path, file))
		} else {
			err = printLines(oneLine(path) + ": " + describe(file, o.Ball))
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
	File     string          `json:"file"`
	Format   mazefile.Format `json:"format"`
	Solvable bool            `json:"solvable"`
	Moves    *int            `json:"moves"`
	*meshVerdict
	Live    bool   `json:"live,omitempty"`
	Problem string `json:"problem,omitempty"`
}

type meshVerdict struct {
	Watertight bool       `json:"watertight"`
	Triangles  int64      `json:"triangles"`
	Shells     int        `json:"shells"`
	Size       [3]float64 `json:"size"`
}

func newVerdict(path string, file *mazefile.Report) verdict {
	v := verdict{File: path, Format: file.Format, Solvable: file.Solvable, Live: file.Live, Problem: file.Blocked}
	if file.Solvable && file.Maze != nil {
		v.Moves = &file.Moves
	}
	if m := file.Mesh; m != nil {
		v.Problem = cmp.Or(m.Fault, v.Problem)
		v.meshVerdict = &meshVerdict{Watertight: m.Fault == "", Triangles: m.Triangles, Shells: m.Shells}
		for i, mm := range m.Size {
			v.Size[i] = math.Round(mm*1000) / 1000
		}
	}
	return v
}

func printJSON[T verdict | solution](object T) error {
	out := json.NewEncoder(standardOutput())
	out.SetEscapeHTML(false)
	return out.Encode(object)
}

func describe(file *mazefile.Report, ball float64) string {
	facts := []string{string(file.Format)}
	if m := file.Mesh; m != nil {
		closed := "watertight"
		if m.Fault != "" {
			closed = "NOT watertight: " + m.Fault
		}
		facts = append(facts, millimetres(m.Size[:]...), plural(m.Triangles, "triangle"), plural(m.Shells, "shell"), closed)
	}
	switch {
	case file.Blocked != "":
		facts = append(facts, "no solution: "+file.Blocked)
	case !file.Solvable:
		facts = append(facts, "no solution")
	case file.Maze == nil:
		facts = append(facts, "solvable")
	default:
		facts = append(facts, "solvable in "+plural(file.Moves, "move"))
	}
	line := strings.Join(facts, ", ")
	if ball = cmp.Or(ball, file.Sizes.Ball); ball > 0 && file.Solvable {
		line += " by a ball of " + millimetres(ball)
	}
	if file.Live {
		line += "; " + liveNote
	}
	return line
}
