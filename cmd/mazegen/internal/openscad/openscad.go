// Package openscad has the installed OpenSCAD export a file.
package openscad

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/child"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/safefile"
)

// find goes by OPENSCAD, then the PATH, then where the installers put it.
func find() (string, error) {
	if named := os.Getenv("OPENSCAD"); named != "" {
		program, err := exec.LookPath(named)
		if err != nil {
			return "", fmt.Errorf("OPENSCAD is %q, which is no program; set it to OpenSCAD's path, or unset it", named)
		}
		return program, nil
	}
	places := []string{
		"openscad",
		"openscad-nightly",
		"/Applications/OpenSCAD.app/Contents/MacOS/OpenSCAD",
		"/Applications/OpenSCAD-2021.01.app/Contents/MacOS/OpenSCAD",
	}
	if folder := os.Getenv("ProgramFiles"); folder != "" {
		places = append(places,
			filepath.Join(folder, "OpenSCAD", "openscad.com"),
			filepath.Join(folder, "OpenSCAD (Nightly)", "openscad.com"))
	}
	for _, place := range places {
		if program, err := exec.LookPath(place); err == nil {
			return program, nil
		}
	}
	return "", errors.New("OpenSCAD is not installed; get it from openscad.org or your package manager, " +
		"or set OPENSCAD to its path")
}

// scratchParent returns "" for the system's temporary folder. A snap cannot see that, so it
// gets the folder that it has in the user's home.
func scratchParent(program string) (string, error) {
	if !strings.HasSuffix(filepath.ToSlash(filepath.Dir(program)), "/snap/bin") {
		return "", nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(home, "snap", filepath.Base(program), "common")
	return folder, os.MkdirAll(folder, 0o777)
}

func isUnderHome(path string) bool {
	home, _ := os.UserHomeDir() // scratchParent has found it.
	path, _ = filepath.Abs(path)
	rel, err := filepath.Rel(home, path)
	return err == nil && filepath.IsLocal(rel)
}

// Export returns the binary STL of the file at path, which may then include its
// neighbours. If path is "", it exports source. A 2D drawing is extruded.
func Export(path string, source []byte, limit time.Duration) ([]byte, error) {
	program, err := find()
	if err != nil {
		return nil, err
	}
	parent, err := scratchParent(program)
	if err != nil {
		return nil, err
	}
	if parent != "" && !isUnderHome(path) { // A snap could not read it where it is.
		path = ""
	}
	dir, done, err := safefile.Scratch(parent)
	if err != nil {
		return nil, err
	}
	defer done()
	if path == "" {
		path = filepath.Join(dir, "maze.scad")
		err = os.WriteFile(path, source, 0o666)
	} else {
		path, err = filepath.Abs(path) // or a name could pass for a flag
	}
	if err != nil {
		return nil, err
	}

	deadline := time.Now().Add(limit)
	export := func(from, format, to string) error {
		err := run(exec.Command(program, "--export-format", format, "-o", to, from), time.Until(deadline))
		if errors.Is(err, child.ErrTimeLimit) {
			return fmt.Errorf("OpenSCAD took over %v to export it; raise --time-limit", limit)
		}
		return err
	}
	solid := filepath.Join(dir, "maze.stl")
	if err := export(path, "binstl", solid); err == nil {
		return os.ReadFile(solid)
	} else if err != errFlat {
		return nil, err
	}

	if err := export(path, "dxf", filepath.Join(dir, "walls.dxf")); err != nil {
		return nil, err
	}
	extrusion := filepath.Join(dir, "extrusion.scad")
	if err := os.WriteFile(extrusion, []byte(`linear_extrude(1) import("walls.dxf");`), 0o666); err != nil {
		return nil, err
	}
	if err := export(extrusion, "binstl", solid); err != nil {
		return nil, err
	}
	return raiseWalls(solid)
}

// raiseWalls returns an extruded drawing with a height that suits it in any unit: low enough
// that it plainly lies flat, and above the middle of any ball that could turn in it.
func raiseWalls(path string) ([]byte, error) {
	walls, err := stl.ReadFile(path)
	if err != nil {
		return nil, err
	}
	size := walls.Measure().Len
	walls.Stretch(stl.Vec3{1, 1, min(size[0], size[1]) / 4})
	var file bytes.Buffer
	err = walls.WriteAll(&file)
	return file.Bytes(), err
}

var errFlat = errors.New("OpenSCAD makes only a 2D drawing of it")

// run goes by what OpenSCAD says, since after some errors, and without a file that it
// needs, it exports what it has and exits with 0.
func run(cmd *exec.Cmd, limit time.Duration) error {
	var said bytes.Buffer
	cmd.Stdout, cmd.Stderr = &said, &said
	err := child.Run(cmd, limit)
	missing := regexp.MustCompile(`(?m)^WARNING: Can't (?:open|find) (?:library|\w+ file) '(.*)'`).FindSubmatch(said.Bytes())
	complaint := regexp.MustCompile(`(?m)^(ERROR.*|Current top level object is .*?)\.?\r?$`).FindSubmatch(said.Bytes())
	switch {
	case errors.Is(err, child.ErrTimeLimit):
		return err
	case missing != nil:
		return fmt.Errorf("OpenSCAD cannot find %.300s, which it needs; "+
			"put that beside it, or in OpenSCAD's library folder", missing[1])
	case complaint != nil && bytes.HasSuffix(complaint[1], []byte("not a 3D object")):
		return errFlat
	case complaint != nil:
		return fmt.Errorf("OpenSCAD makes no solid of it (%.300s); open it there and mend that", complaint[1])
	case err != nil:
		return fmt.Errorf("OpenSCAD failed (%v); it must be 2021.01 or later", err)
	}
	return nil
}
