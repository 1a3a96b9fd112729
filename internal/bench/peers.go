//go:build unix

package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
)

// peer returns the path in an environment variable, in single quotes, or "".
func peer(variable string) string {
	if os.Getenv(variable) == "" {
		log.Printf("%s is not set, so its rows are left out", variable)
		return ""
	}
	path, _ := filepath.Abs(os.Getenv(variable))
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

func (b *bench) againstDaedalus() {
	daedalus := peer("MAZEGEN_DAEDALUS")
	for _, side := range []int{1000, 3000} {
		if daedalus != "" {
			t := b.time(11, "./mazegen text -o out.txt"+size(side),
				fmt.Sprintf(`%s "nRandomSeed 1 Size %d %[2]d 0 0 Recursive SaveText 'out.txt'" </dev/null >/dev/null; test -s out.txt`, daedalus, 2*side+2))
			b.faster(fmt.Sprintf("`text`, %d×%[1]d, against Daedalus", side), t[0], t[1])
		}
	}
}

func hasOpenSCAD() bool {
	_, err := exec.LookPath("openscad")
	if err != nil {
		log.Print("openscad is not installed, so its rows are left out")
	}
	return err == nil
}

func (b *bench) againstOpenSCAD() {
	if !hasOpenSCAD() {
		return
	}
	b.writeUnion(50 / *shrink)
	b.run("./mazegen scad -o plain.scad" + size(50))
	t := b.time(3, "./mazegen stl -o out.stl"+size(50), "openscad -q -o out.stl plain.scad", "openscad -q -o out.stl union.scad")
	b.faster("`stl`, 50×50, against OpenSCAD joining the walls to a floor", t[0], t[2])
	b.faster("OpenSCAD exporting `scad`, 50×50, against the same", t[1], t[2])

	if puzzleBox := peer("MAZEGEN_PUZZLEBOX"); puzzleBox != "" {
		t := b.time(3, "./mazegen stl --quiet --box 30x50 -o out.stl", puzzleBox+" > box.scad && openscad -q -o out.stl box.scad")
		b.faster("`stl --box 30x50`, against PuzzleBox's default box through OpenSCAD", t[0], t[1])
	}
	if dotSCAD := peer("MAZEGEN_DOTSCAD"); dotSCAD != "" {
		b.run("./mazegen scad --live -o live.scad" + size(100))
		b.run("echo 'use <maze/mz_square.scad> echo(len(mz_square(100, 100, seed = 1)));' > dot.scad")
		t := b.time(3, "openscad -o out.echo live.scad", "OPENSCADPATH="+dotSCAD+" openscad -o out.echo dot.scad && grep -q 'ECHO: 100' out.echo")
		b.faster("OpenSCAD carving, solving and meshing `scad --live`, 100×100, against dotSCAD carving", t[0], t[1])
	}
}

// writeUnion writes a maze the usual way: walls extruded and joined to a cube.
func (b *bench) writeUnion(side int) {
	m, err := gen.Carve(gen.Options{Grid: blocks.Grid{Rows: side, Cols: side}, Seed: 1})
	if err != nil {
		b.err = err
		return
	}
	var walls strings.Builder
	wall := func(x, y, across, up int) {
		fmt.Fprintf(&walls, "translate([%d, %d]) square([%d + 1.6, %d + 1.6]);\n", 10*x, 10*y, 10*across, 10*up)
	}
	wall(0, 0, side, 0)
	wall(0, 1, 0, side-1)
	for block := range m.Blocks() {
		if block.Type&blocks.UpWall != 0 {
			wall(block.X-1, block.Y, 1, 0)
		}
		if block.Type&blocks.RightWall != 0 {
			wall(block.X, block.Y-1, 0, 1)
		}
	}
	file := fmt.Appendf(nil, "cube([%d + 1.6, %[1]d + 1.6, 2]);\ntranslate([0, 0, 2]) linear_extrude(6) {\n%s}\n", 10*side, &walls)
	if err := os.WriteFile(filepath.Join(b.dir, "union.scad"), file, 0o666); err != nil {
		b.err = err
	}
}
