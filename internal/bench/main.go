//go:build unix

// Bench prints the table of docs/performance.md, with both sides of each ratio
// measured in this one run. Run it from the top of the repository:
//
//	go run ./internal/bench
//
// MAZEGEN_DAEDALUS is the path of a Daedalus program, MAZEGEN_PUZZLEBOX that of a
// PuzzleBox program, and MAZEGEN_DOTSCAD that of dotSCAD's src folder.
// A row whose peer or OpenSCAD is missing is left out.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
)

func main() {
	log.SetFlags(0)
	dir, err := os.MkdirTemp("", "mazegen-bench")
	if err != nil {
		log.Fatal(err)
	}
	b := &bench{dir: dir}
	if out, err := exec.Command("go", "build", "-o", dir, "./cmd/mazegen").CombinedOutput(); err != nil {
		b.err = fmt.Errorf("building mazegen: %w\n%s", err, out)
	}
	fmt.Println("| Whole command, check included | Result | Measured |\n| --- | --- | --- |")
	b.againstDaedalus()
	b.againstAPipe()
	b.againstOpenSCAD()
	b.foreign()
	b.memory()
	b.scaling()
	if os.RemoveAll(dir); b.err != nil {
		log.Fatal(b.err)
	}
}

func size(side int) string { return fmt.Sprintf(" --quiet --seed 1 --rows %d --cols %[1]d", side) }

func (b *bench) row(what, result string, times ...time.Duration) {
	var measured []string
	for _, t := range times {
		measured = append(measured, fmt.Sprintf("%.0f ms", t.Seconds()*1000))
	}
	if b.err == nil {
		fmt.Printf("| %s | %s | %s |\n", what, result, strings.Join(measured, " and "))
	}
}

func (b *bench) faster(what string, ours, theirs time.Duration) {
	b.row(what, fmt.Sprintf("%.1f× faster", theirs.Seconds()/ours.Seconds()), ours, theirs)
}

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

func (b *bench) againstAPipe() {
	b.run("./mazegen stl -o maze.stl" + size(1000))
	info, err := os.Stat(filepath.Join(b.dir, "maze.stl"))
	if err != nil {
		return
	}
	b.run("rm maze.stl")
	t := b.time(11, "./mazegen stl"+size(1000)+" | cat >/dev/null",
		fmt.Sprintf("dd if=/dev/zero bs=1048576 count=%d 2>/dev/null | cat >/dev/null", info.Size()>>20))
	b.row("`stl`, 1000×1000, into a pipe, against `dd`", fmt.Sprintf("%.2f× its time", t[0].Seconds()/t[1].Seconds()), t...)
}

func (b *bench) againstOpenSCAD() {
	if _, err := exec.LookPath("openscad"); err != nil {
		log.Print("openscad is not installed, so its rows are left out")
		return
	}
	b.writeUnion(50)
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

// foreign checks a mesh with its label, and with the label's first word spoilt.
func (b *bench) foreign() {
	for _, side := range []int{425, 850} { // one and four million triangles
		b.run("./mazegen stl -o own" + size(side) + " && cp own other && printf x | dd of=other conv=notrunc 2>/dev/null")
		t := b.time(3, "./mazegen check other >/dev/null", "./mazegen check own >/dev/null")
		b.row(fmt.Sprintf("`check` of a foreign STL, %d×%[1]d, against our own", side), fmt.Sprintf("%.1f× its time", t[0].Seconds()/t[1].Seconds()), t...)
	}
}

func (b *bench) memory() {
	for _, c := range []struct {
		format string
		side   int
	}{{"text", 10_000}, {"stl", 2000}} {
		took, peak := b.run("exec ./mazegen " + c.format + size(c.side) + " >/dev/null")
		b.row(fmt.Sprintf("peak memory, `%s` at %d×%[2]d", c.format, c.side), fmt.Sprintf("%.0f MB", float64(peak)/1e6), took)
	}
}

// scaling starts each format at a size where starting the program no longer counts.
func (b *bench) scaling() {
	for _, c := range []struct {
		format       string
		small, large int
		readBack     bool
	}{
		{"text", 1000, 3162, true}, {"scad", 632, 2000, true}, {"stl", 316, 1000, true}, {"stl --ascii", 158, 500, true},
		{"3mf", 158, 500, true}, {"svg", 316, 1000, false}, {"png", 316, 1000, false}, {"pdf", 316, 1000, false},
	} {
		growth := func(what string, t []time.Duration) {
			perBlock := t[1].Seconds() / float64(c.large*c.large) / (t[0].Seconds() / float64(c.small*c.small))
			b.row(fmt.Sprintf("time for a block, %s, from %d×%[2]d to %d×%[3]d", what, c.small, c.large), fmt.Sprintf("%.2f×", perBlock), t...)
		}
		write := func(side int, to string) string { return "./mazegen " + c.format + size(side) + " >" + to }
		const discard = "/dev/null 2>&1" // a PDF of this size warns of its thin walls
		growth("`"+c.format+"`", b.time(5, write(c.small, discard), write(c.large, discard)))
		if c.readBack {
			b.run(write(c.small, "small") + " && " + write(c.large, "large"))
			growth("`check` of `"+c.format+"`", b.time(5, "./mazegen check small >/dev/null", "./mazegen check large >/dev/null"))
		}
	}
}
