//go:build unix

package main

import "fmt"

// against times a command beside another, and gives the ratio.
func (b *bench) against(what, command, other string) {
	const quiet = " --seed 1 >/dev/null 2>&1"
	t := b.time(7, "exec ./mazegen "+command+quiet, "exec ./mazegen "+other+quiet)
	b.row(what, fmt.Sprintf("%.1f× its time", t[0].Seconds()/t[1].Seconds()), t...)
}

func (b *bench) cube() {
	b.against("a 10×10×10 cube, against a flat marble maze with as many triangles", "stl --levels 10", "stl --ball 8 --rows 77 --cols 77")
	b.against("a 30×30×30 cube, against one with an eighth of its blocks", fmt.Sprint("stl --levels ", max(30 / *shrink, 2)), fmt.Sprint("stl --levels ", max(15 / *shrink, 2)))
}

func (b *bench) toys() {
	marble := func(side int) string {
		return fmt.Sprintf("stl --ball 5 --rows %d --cols %[1]d", max(side / *shrink, 4))
	}
	b.against("a 70×70 marble maze with `--label`, against one without", marble(70)+" --label Ada", marble(70))
	b.against("the same with `--captive` too", marble(70)+" --label Ada --captive", marble(70))
	for _, extras := range []string{"--label Ada", "--captive"} {
		const quiet = " --seed 1 >/dev/null 2>&1"
		t := b.time(3, "./mazegen "+marble(100)+" "+extras+quiet, "./mazegen "+marble(500)+" "+extras+quiet)
		b.row(fmt.Sprintf("time for a block, `%s`, from 100×100 to 500×500", extras), fmt.Sprintf("%.2f×", t[1].Seconds()/t[0].Seconds()/25), t...)
	}
}

func (b *bench) sets() {
	const keyring = "./mazegen 3mf --keyring --ball 4 --quiet"
	few := max(25 / *shrink, 2)
	set := func(count int) string {
		return fmt.Sprintf("seq -f 'Mia %%g' %d | %s --names - --seed 1 --bed 220 -o out.3mf && rm out*.3mf", count, keyring)
	}
	singles := fmt.Sprintf(`for i in $(seq %d); do %s --label "Mia $i" --seed $i -o out.3mf; done`, few, keyring)
	t := b.time(5, set(few), singles, set(10*few))
	b.faster("a set of 25 keyrings on plates, against 25 single runs", t[0], t[1])
	b.row("a set of 250, against one of 25", fmt.Sprintf("%.1f× its time", t[2].Seconds()/t[0].Seconds()), t[2], t[0])
}

func (b *bench) surfaces() {
	if dotSCAD := peer("MAZEGEN_DOTSCAD"); dotSCAD != "" && hasOpenSCAD() {
		t := b.time(3, "./mazegen stl --quiet --on cup -o out.stl",
			"OPENSCADPATH="+dotSCAD+" openscad -q -o out.stl "+dotSCAD+"/../examples/maze/cylinder_maze.scad")
		b.faster("`stl --on cup`, against the export of dotSCAD's `cylinder_maze`", t[0], t[1])
	}
	// The large one has 100,000 blocks, and the small one a tenth of those.
	for body, sizes := range [][2]string{{"cup --size 395x405", "cup --size 1250x1260"}, {"sphere --size 369", "sphere --size 1160"}} {
		if *shrink > 1 {
			sizes = [2]string{"cup --size 30", "cup --size 40"}
		}
		small, large := "exec ./mazegen stl --seed 1 --on "+sizes[0]+" >/dev/null 2>&1", "exec ./mazegen stl --seed 1 --on "+sizes[1]+" >/dev/null 2>&1"
		t := b.time(3, small, large)
		_, smallPeak := b.run(small)
		_, largePeak := b.run(large)
		what := fmt.Sprintf("time and memory for a block, `--on %s`, from 10,000 blocks to 100,000", []string{"cup", "sphere"}[body])
		b.row(what, fmt.Sprintf("%.2f× and %.2f×; %.0f MB", t[1].Seconds()/t[0].Seconds()/10, float64(largePeak)/float64(smallPeak)/10, float64(largePeak)/1e6), t...)
	}
}
