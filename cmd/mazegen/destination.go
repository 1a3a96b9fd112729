package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/recipe"
)

// A destination is where the files of one recipe go. None is kept unless all are.
type destination struct {
	path    string // This is the value of -o, if it is given.
	recipe  *recipe.Recipe
	outputs []*output
}

func (d *destination) create(file recipe.Output) (io.Writer, error) {
	path := d.path
	if file.Of > 1 {
		if path == "" || path == "-" {
			return nil, fmt.Errorf("--count writes numbered files; add -o maze.%s", d.recipe.Format)
		}
		path = numbered(path, file.Number, file.Of)
	}
	if err := d.protectInputs(path, file.Converted); err != nil {
		return nil, err
	}
	if file.Number == 1 {
		d.warnOfExtension()
	}
	out, err := openOutput(path, string(d.recipe.Format), file.Binary)
	if err != nil {
		return nil, err
	}
	d.outputs = append(d.outputs, out)
	return out, nil
}

// numbered returns the name of one file of a series: maze.png gives maze-01.png.
func numbered(path string, number, of int) string {
	ext := filepath.Ext(path)
	digits := max(2, len(strconv.Itoa(of)))
	return fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(path, ext), digits, number, ext)
}

// protectInputs keeps an input from being lost. A maze may be rewritten in place, but
// not as another format.
func (d *destination) protectInputs(path string, converted bool) error {
	inputs := []string{"mask", "font"}
	if converted {
		inputs = append(inputs, "from")
	}
	for _, flag := range inputs {
		if input, given := d.recipe.Get(flag); given && isSameFile(input, path) {
			return fmt.Errorf("-o %s would overwrite the --%s file; name another", path, flag)
		}
	}
	return nil
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && infoA.Mode().IsRegular() && os.SameFile(infoA, infoB)
}

// warnOfExtension points out a name that promises another format.
func (d *destination) warnOfExtension() {
	named := recipe.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(d.path), ".")))
	if named == "txt" {
		named = recipe.Text
	}
	notWritten := []recipe.Format{"obj", "dxf", "ply", "amf", "step", "stp", "gcode", "jpg", "jpeg", "bmp", "webp", "eps", "json"}
	switch {
	case named == d.recipe.Format:
	case slices.Contains(recipe.Formats(), named):
		warn("%s will hold %s, whatever its name says; for %s use mazegen %[3]s", d.path, d.recipe.Format, named)
	case slices.Contains(notWritten, named):
		warn("%s will hold %s, whatever its name says; mazegen does not write %s", d.path, d.recipe.Format, named)
	}
}

func (d *destination) commit() error {
	for _, out := range d.outputs {
		if err := out.commit(); err != nil {
			return err
		}
	}
	return nil
}

func (d *destination) abandon() {
	for _, out := range d.outputs {
		out.abandon()
	}
}
