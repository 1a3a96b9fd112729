package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/safefile"
	"github.com/mazegen/mazegen/internal/base/phrase"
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
	switch isStream := path == "" || path == "-" || isStdout(path); {
	case isStream && file.Of > 1 && file.IsPlate:
		return nil, fmt.Errorf("the parts take %s, which are numbered files; add -o maze.%s", d.plates(file.Of), d.format)
	case isStream && file.Of > 1:
		return nil, fmt.Errorf("--count writes numbered files; add -o maze.%s", d.format)
	case !isStream && file.IsPlate && file.Number == 1:
		if err := d.refuseStalePlates(path, file.Of); err != nil {
			return nil, err
		}
	}
	if file.Of > 1 {
		path = recipe.Numbered(path, file.Number, file.Of)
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

// plates counts them in the word that their machine has for them.
func (d *destination) plates(n int) string {
	if d.format == recipe.SVG {
		return phrase.Plural(n, "sheet")
	}
	return phrase.Plural(n, "plate")
}

// refuseStalePlates looks for the files of an earlier run that this one would not replace. They would
// be taken for its plates, and yet they are the user's, and so are not deleted.
func (d *destination) refuseStalePlates(path string, of int) error {
	isFile := func(name string) bool {
		info, err := os.Stat(name)
		return err == nil && info.Mode().IsRegular()
	}
	var stale []string
	if of > 1 && isFile(path) {
		stale = append(stale, path)
	}
	for _, most := range []int{99, 999, 9999, 99999} {
		number := 1
		if of > 1 && recipe.Numbered(path, 1, most) == recipe.Numbered(path, 1, of) {
			number = of + 1
		}
		for ; number <= most && isFile(recipe.Numbered(path, number, most)); number++ {
			stale = append(stale, recipe.Numbered(path, number, most))
		}
	}
	if stale == nil {
		return nil
	}
	if len(stale) > 3 {
		stale = []string{stale[0], stale[1] + " to " + stale[len(stale)-1]}
	}
	return fmt.Errorf("this makes %s, and what an earlier run left would be taken for more; delete %s, or name another output",
		d.plates(of), strings.Join(stale, ", "))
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
	var files []*safefile.File
	names := map[*safefile.File]string{}
	for _, out := range d.outputs {
		if out.safe != nil {
			files, names[out.safe] = append(files, out.safe), out.name
		}
	}
	if failed, err := safefile.CommitAll(files); err != nil {
		return ioError("write", names[failed], err)
	}
	return nil
}

func (d *destination) abandon() {
	for _, out := range d.outputs {
		out.abandon()
	}
}
