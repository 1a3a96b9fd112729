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
