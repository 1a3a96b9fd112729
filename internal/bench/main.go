//go:build unix

// Bench prints the table of docs/performance.md, with both sides of each ratio
// measured in this one run. Run it from the top of the repository:
//
//	go run ./internal/bench
//
// Arguments, such as "toys surfaces", name the groups of rows to measure.
// MAZEGEN_DAEDALUS is the path of a Daedalus program, MAZEGEN_PUZZLEBOX that of a
// PuzzleBox program, and MAZEGEN_DOTSCAD that of dotSCAD's src folder.
// A row whose peer or OpenSCAD is missing is left out.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	dir, err := os.MkdirTemp("", "mazegen-bench")
	if err != nil {
		log.Fatal(err)
	}
	b := &bench{dir: dir}
	if out, err := exec.Command("go", "build", "-o", dir, "./cmd/mazegen").CombinedOutput(); err != nil {
		b.err = fmt.Errorf("building mazegen: %w\n%s", err, out)
	}
	fmt.Println("| Whole command, check included | Result | Measured |\n| --- | --- | --- |")
	for _, group := range []struct {
		name string
		run  func()
	}{
		{"daedalus", b.againstDaedalus}, {"pipe", b.againstAPipe}, {"formats", b.againstThePlainSTL}, {"openscad", b.againstOpenSCAD},
		{"studio", b.studio}, {"toys", b.toys}, {"sets", b.sets}, {"cube", b.cube}, {"surfaces", b.surfaces},
		{"foreign", b.foreign}, {"memory", b.memory}, {"scaling", b.scaling},
	} {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), group.name) {
			group.run()
		}
	}
	os.RemoveAll(dir)
	if b.err != nil {
		log.Fatal(b.err)
	}
}

var shrink = flag.Int("shrink", 1, "divide every side by this, only to see that the rows run")

func size(side int) string {
	return fmt.Sprintf(" --quiet --seed 1 --rows %d --cols %[1]d", side / *shrink)
}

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

func (b *bench) againstAPipe() {
	for _, grid := range []struct{ name, flags string }{
		{"1000×1000", size(1000)}, {"1000×1000 hex", size(1000) + " --grid hex"}, {"1000×1000 triangle", size(1000) + " --grid triangle"},
		{"560 rings", fmt.Sprint(" --quiet --seed 1 --grid circle --rings ", 560 / *shrink)},
	} {
		b.run("./mazegen stl" + grid.flags + " | wc -c > bytes")
		count, _ := os.ReadFile(filepath.Join(b.dir, "bytes"))
		bytes, _ := strconv.Atoi(strings.TrimSpace(string(count)))
		t := b.time(7, "./mazegen stl"+grid.flags+" | cat >/dev/null", fmt.Sprintf("dd if=/dev/zero bs=1048576 count=%d 2>/dev/null | cat >/dev/null", bytes>>20))
		b.row(fmt.Sprintf("`stl`, %s, into a pipe, against `dd`", grid.name), fmt.Sprintf("%.1f× its time", t[0].Seconds()/t[1].Seconds()), t...)
	}
}

func (b *bench) againstThePlainSTL() {
	commands := []string{"stl", "stl --ball 5", "png", "3mf"}
	var scripts []string
	for _, command := range commands {
		scripts = append(scripts, "./mazegen "+command+size(1000)+" 2>/dev/null | cat >/dev/null")
	}
	t := b.time(7, scripts...)
	for i := 1; i < len(commands); i++ {
		_, peak := b.run("exec ./mazegen " + commands[i] + size(1000) + " >/dev/null 2>&1")
		b.row(fmt.Sprintf("`%s`, 1000×1000, against the plain `stl`; its peak memory", commands[i]), fmt.Sprintf("%.1f× its time; %.0f MB", t[i].Seconds()/t[0].Seconds(), float64(peak)/1e6), t[i], t[0])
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
		{"3mf", 158, 500, true}, {"svg", 316, 1000, false}, {"png", 316, 1000, false}, {"pdf --paper 500x500", 316, 1000, false},
	} {
		growth := func(what string, t []time.Duration) {
			perBlock := t[1].Seconds() / float64(c.large*c.large) / (t[0].Seconds() / float64(c.small*c.small))
			b.row(fmt.Sprintf("time for a block, %s, from %d×%[2]d to %d×%[3]d", what, c.small, c.large), fmt.Sprintf("%.2f×", perBlock), t...)
		}
		write := func(side int, to string) string { return "./mazegen " + c.format + size(side) + " >" + to }
		const discard = "/dev/null 2>&1"
		growth("`"+c.format+"`", b.time(5, write(c.small, discard), write(c.large, discard)))
		if c.readBack {
			b.run(write(c.small, "small") + " && " + write(c.large, "large"))
			growth("`check` of `"+c.format+"`", b.time(5, "./mazegen check small >/dev/null", "./mazegen check large >/dev/null"))
		}
	}
}
