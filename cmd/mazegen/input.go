package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object/surface"
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/mazefile"
)

// openMetered opens a file, or stdin for "-", and shows the reading of it as progress.
func openMetered(path string) (io.ReadCloser, error) {
	in := os.Stdin
	if path != "-" {
		var err error
		in, err = os.Open(path)
		if err != nil {
			return nil, err
		}
	}
	if info, err := in.Stat(); err == nil && !isTerminal(in) {
		meter.Phase("reading "+phrase.OneLine(recipe.DisplayName(path)), info.Size())
	}
	return meteredFile{in}, nil
}

// wordReadError words a failure of the system to open or read a file, and returns
// any other error as it is.
func wordReadError(err error) error {
	pathErr, fromSystem := errors.AsType[*fs.PathError](err)
	if !fromSystem {
		return err
	}
	if pathErr.Path == os.Stdin.Name() {
		return ioError("read", "stdin", pathErr)
	}
	return ioError("read", pathErr.Path, pathErr)
}

// readFile reads a maze file of any format.
func readFile(path string, o mazefile.ReadOptions) (*mazefile.Report, error) {
	in, err := openMetered(path)
	if err != nil {
		return nil, wordReadError(err)
	}
	defer in.Close()
	name := recipe.DisplayName(path)
	o.Path = path
	file, err := mazefile.Read(in, o)
	if err != nil {
		return nil, wordReadError(fmt.Errorf("%s: %w", name, recipe.WithFlags(err)))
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
	if err != nil {
		return nil, err
	}
	if err := recipe.Trust(file); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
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

// Close ends the phase, and leaves stdin open for the next reader.
func (m meteredFile) Close() error {
	meter.Clear()
	if m.File == os.Stdin {
		return nil
	}
	return m.File.Close()
}

// fileOptions are those of the commands that judge a file.
func fileOptions() []option {
	return append(grouped(textGroup, symbolsOption, endsOption), grouped(meshGroup, []option{
		{name: "ball", value: "MM", usage: "demand that a ball MM across gets through"},
		borrowed("start"), borrowed("goal"), upOption,
		{name: "on", value: "OBJ", usage: "find a maze on the body in the file OBJ, which it was made on"},
		{name: "shape", value: "PICTURE", usage: "find the rooms of a mesh by the PICTURE that gave it its outline"},
		borrowed("mask-by"),
	}...)...)
}

var upOption = borrowed("up")

func readFileOptions(f *flags) mazefile.ReadOptions {
	o := mazefile.ReadOptions{
		Ball:    f.number("ball", "mm", plan.MinSize, plan.MaxSize),
		Start:   f.point("start", "5,5"),
		Goal:    f.point("goal", "95,95"),
		Symbols: f.symbols(),
		Ends:    f.ends(),
	}
	if f.given("up") {
		o.Up = upOption.choices[f.choice("up")]
	}
	if name := f.path("on"); slices.Contains(surface.Names, name) {
		f.failf("--on %s is not needed, as the file names its body; leave it out", name)
	} else if name != "" && f.err == nil {
		var err error
		o.Model, err = recipe.ReadModel(recipe.File{Name: name}, recipe.Front{Open: openMetered})
		f.fail(wordReadError(err))
	}
	o.Outline = readOutline(f)
	if (o.Start == nil) != (o.Goal == nil) {
		f.failf("--start and --goal go together; give both")
	}
	return o
}

func readOutline(f *flags) func(blocks.Grid) *blocks.Outline {
	r := recipe.Recipe{Format: recipe.Text, Shape: recipe.File{Name: f.path("shape")}}
	if f.given("mask-by") {
		r.MaskBy = borrowed("mask-by").choices[f.choice("mask-by")]
		if !f.given("shape") {
			f.failf("--mask-by is only for --shape; leave it out")
		}
	}
	if f.err != nil {
		return nil
	}
	lay, err := r.ReadOutline(recipe.Front{Open: openMetered})
	f.fail(wordReadError(err))
	return lay
}
