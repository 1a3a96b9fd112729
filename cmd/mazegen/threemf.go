package main

import (
	"github.com/mazegen/mazegen/mazefile"
)

func threeMFCommand() command {
	return command{
		name: "3mf", usage: "write a maze as 3MF for a slicer, in one colour or two",
		examples: []string{"3mf --ball 12 --fit 180x120 --two-color -o marble.3mf"},
		options: writeOptions(solidOptions(toyOptions...),
			option{name: "two-color", usage: "make floor and walls two volumes, for two filaments"},
			option{name: "color-change", usage: "have a printer with one nozzle stop for another filament above the floor"}),
		action: write3MF,
	}
}

func write3MF(f *flags) error {
	o := mazefile.Options{Format: mazefile.ThreeMF, TwoColor: f.on("two-color"), ColorChange: f.on("color-change")}
	if o.TwoColor {
		f.refuse("is for one nozzle, and --two-color for two", "color-change")
	}
	return write(f, writer{Options: o, binary: true, bytesPerBlock: 60})
}
