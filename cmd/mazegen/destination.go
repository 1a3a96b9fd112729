package main

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/recipe"
)

// A destination is where the files of one recipe go. None is kept unless all are.
type destination struct {
	path    string // the value of -o, if it is given
	format  recipe.Format
	inputs  []string // The command read these itself, beside the recipe's.
	outputs []*output
}

func newDestination(f *flags, format recipe.Format) *destination {
	d := &destination{path: f.path("output"), format: format}
	f.fail(checkExtension(d.path, format))
	return d
}

func (d *destination) create(file recipe.Output) (io.Writer, error) {
	path := d.path
	if file.Of > 1 {
		if path == "" || path == "-" {
			return nil, fmt.Errorf("--count writes numbered files; add -o maze.%s", d.format)
		}
		path = numbered(path, file.Number, file.Of)
	}
	if err := protectInputs(path, slices.Concat(d.inputs, file.Inputs), file.Keeps); err != nil {
		return nil, err
	}
	out, err := openOutput(path, string(d.format), file.Binary)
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

// foreignExtensions are those of formats that mazegen does not write.
var foreignExtensions = strings.Fields(`obj dxf dwg ply amf off glb gltf step stp gcode bgcode
	jpg jpeg bmp webp tif tiff eps ps json csv xml html htm doc docx xlsx zip gz mp4`)

// checkExtension refuses a name that promises another format.
func checkExtension(path string, format recipe.Format) error {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	rightName := strings.TrimSuffix(path, filepath.Ext(path)) + "." + format.Extension()
	if slices.Contains(foreignExtensions, extension) {
		return fmt.Errorf("-o %s names a format that mazegen does not write; name it %s", path, rightName)
	}
	for _, other := range recipe.Formats() {
		if other != format && other.Extension() == extension {
			return fmt.Errorf("-o %s would hold %s, whatever its name says; name it %s, or use mazegen %s", path, format, rightName, other)
		}
	}
	return nil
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
