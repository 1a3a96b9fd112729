package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
)

const liveNote = "a live file carves its maze inside OpenSCAD, so this is the maze that its parameters give"

// openInput opens a file, or stdin for "-". The caller calls done when it has read it.
func openInput(path string) (in *os.File, done func() error, err error) {
	if path == "-" {
		return os.Stdin, func() error { return nil }, nil
	}
	if in, err = os.Open(path); err != nil {
		return nil, nil, ioError("read", path, err)
	}
	return in, in.Close, nil
}

// readFile reads a maze file of any format.
func readFile(path string, o mazefile.ReadOptions) (*mazefile.Report, error) {
	in, done, err := openInput(path)
	if err != nil {
		return nil, err
	}
	defer done()
	name := path
	if path == "-" {
		name = "stdin"
	}
	if info, err := in.Stat(); err == nil && !isTerminal(in) {
		meter.Phase("reading "+oneLine(name), info.Size())
		defer meter.Clear()
	}
	o.Path = path
	file, err := mazefile.Read(meteredFile{in}, o)
	if _, fromSystem := errors.AsType[*fs.PathError](err); fromSystem {
		return nil, ioError("read", name, err)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if file.Warning != "" {
		warn("%s: %s", name, file.Warning)
	}
	return file, nil
}

// readSoundFile is readFile for commands that would go on to trust the walls of
// a broken mesh, or need a verdict.
func readSoundFile(path string, o mazefile.ReadOptions) (*mazefile.Report, error) {
	file, err := readFile(path, o)
	switch {
	case err != nil:
		return nil, err
	case errors.Is(file.Err(), mazefile.ErrUnsound):
		return nil, exit{exitFailed, fmt.Sprintf("%s: %s; repair the mesh first", path, file.Mesh.Fault)}
	case file.Verdict == mazefile.Unknown && file.Format == mazefile.SCAD: // whose blocks are known all the same
		if file.Unread == nil {
			warn("%s: %s", path, file.Reason)
		}
		if file.Moves, file.Solvable = solve.Moves(file.Maze); file.Solvable {
			file.Verdict = mazefile.Solvable
		} else {
			file.Verdict, file.Reason = mazefile.NoSolution, "walls shut the start in"
		}
	case file.Verdict == mazefile.Unknown:
		return nil, fmt.Errorf("%s: %w", path, file.Err())
	}
	return file, nil
}

// A meteredFile counts what is read as progress.
type meteredFile struct{ *os.File }

func (m meteredFile) Read(p []byte) (int, error) {
	n, err := m.File.Read(p)
	meter.Add(n)
	return n, err
}

func (m meteredFile) ReadAt(p []byte, offset int64) (int, error) {
	n, err := m.File.ReadAt(p, offset)
	meter.Add(n)
	return n, err
}

// fileOptions are those of the commands that judge a file.
func fileOptions() []option {
	return append(grouped(textGroup, symbolsOption, endsOption), grouped(meshGroup, []option{
		{name: "ball", value: "MM", usage: "a ball MM across must get through"},
		{name: "start", value: "X,Y", usage: "start at X,Y in mm, in a mesh without exactly two openings"},
		{name: "goal", value: "X,Y", usage: "end at X,Y in mm"},
		{name: "up", value: "AXIS", usage: "the walls rise along AXIS: x, y, z, -x, -y or -z (default: found from the mesh)", choices: []string{"x", "y", "z", "-x", "-y", "-z"}},
	}...)...)
}

func readFileOptions(f *flags) mazefile.ReadOptions {
	o := mazefile.ReadOptions{Ball: f.number("ball", "mm", plan.MinSize, plan.MaxSize), Start: f.pair("start", ",", "5,5"), Goal: f.pair("goal", ",", "95,95")}
	o.Symbols = readSymbols(f)
	o.Ends = readEnds(f)
	if f.given("up") {
		f.choice("up")
		o.Up = f.used["up"]
	}
	if (o.Start == nil) != (o.Goal == nil) {
		f.failf("--start and --goal go together; give both")
	}
	return o
}
