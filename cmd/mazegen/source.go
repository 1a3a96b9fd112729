package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/mask"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/text"
)

// checkOutputName keeps an input from being lost, and points out a misleading extension.
func (j *job) checkOutputName() error {
	inputs := map[string]string{"mask": j.mask, "font": j.font}
	if j.source != nil && string(j.source.Format) != j.command {
		inputs["from"] = j.from
	}
	for flag, path := range inputs {
		in, inErr := os.Stat(path)
		if out, err := os.Stat(j.output); err == nil && inErr == nil && in.Mode().IsRegular() && os.SameFile(in, out) {
			return fmt.Errorf("-o %s would overwrite the --%s file; name another", j.output, flag)
		}
	}
	ext := strings.ToLower(strings.TrimPrefix(filepath.Ext(j.output), "."))
	if ext = strings.Replace(ext, "txt", "text", 1); ext != j.command && slices.Contains(strings.Fields("scad stl 3mf text svg png pdf gif"), ext) {
		warn("%s will hold %s, whatever its name says; for %s use mazegen %[3]s", j.output, j.command, ext)
	}
	return nil
}

func (j *job) loadMaze() (err error) {
	if j.source, err = readSoundFile(j.from, mazefile.ReadOptions{Symbols: j.symbols, MayLackEnds: j.Ends != nil || j.FarthestEnds}); err != nil {
		return err
	}
	file, base := j.source, &j.want.Base
	if file.Mazes != nil {
		return fmt.Errorf("%s: this plate holds %d mazes; export the one to convert alone", j.from, len(file.Mazes))
	} else if file.Box.Part == blocks.Lid && file.Maze == nil {
		return fmt.Errorf("%s: the lid of a box has no maze; give the file of its core", j.from)
	} else if file.Maze == nil {
		return fmt.Errorf("%s: no square grid of thin walls was found in this mesh, so it can be checked but not converted", j.from)
	}
	if file.Layout == text.Squares && (j.Loops > 0 || j.Rooms > 0) {
		return fmt.Errorf("%s: --loops and --rooms remove thin walls, and the walls of this maze are whole squares; edit its text instead", j.from)
	}
	if file.Live && !j.quiet {
		note(j.from + ": " + liveNote)
	}
	if j.want.BaseBox = file.Box; file.Box != (blocks.Box{}) && len(j.flatFlags) > 0 {
		return fmt.Errorf("--%s does not go with %s, which is a box; leave it out", j.flatFlags[0], j.from)
	}
	if j.want.Maze = file.Maze; file.Box != (blocks.Box{}) || file.Format == mazefile.Text || file.Format == mazefile.Picture || *base == (blocks.Sizes{}) {
		return nil
	}
	if base.BlockWidth, base.WallThickness = file.Sizes.BlockWidth, file.Sizes.WallThickness; j.solid {
		*base = file.Sizes
	} else if given := j.want.Given; given.BlockWidth == 0 && given.WallThickness == 0 { // or its ball might not fit the picture
		base.Ball = file.Sizes.Ball
	}
	for _, name := range file.Unread {
		if flag := "--" + strings.ReplaceAll(strings.TrimSuffix(name, "_diameter"), "_", "-"); !slices.Contains(j.recipeFlags, flag) {
			warn("in %s only OpenSCAD can work out %s, so the default is used; give %s", j.from, name, flag)
		}
	}
	return nil
}

func (j *job) loadMask() error {
	meter.Phase("reading "+oneLine(j.mask), 0)
	file, done, err := openInput(j.mask)
	if err != nil {
		return err
	}
	defer done()
	if j.want.Picture, err = mask.Read(file); err != nil {
		return fmt.Errorf("%s: %w", j.mask, err)
	}
	if j.want.Picture.By = j.maskBy; !j.trustMask {
		if doubt := j.want.Picture.Doubt(); doubt != "" {
			warn("%s: %s; try --mask-by shape, or give --mask-by dark if that is meant", j.mask, doubt)
		}
	}
	return nil
}
