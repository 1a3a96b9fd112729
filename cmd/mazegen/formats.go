package main

import "github.com/mazegen/mazegen/internal/recipe"

// leadingForMeshes are the same for stl and 3mf.
var leadingForMeshes = []string{"output", "ball", "fit", "label", "keyring", "box", "names", "bed", "difficulty", "seed"}

// provedCommands write the formats that are read back and proved.
func provedCommands() []command {
	return []command{
		writing(recipe.SCAD, command{
			usage:   "write a maze as an OpenSCAD file that needs no library",
			about:   "In Windows PowerShell use -o: its > writes UTF-16, which OpenSCAD cannot open.",
			leading: []string{"output", "rows", "cols", "grid", "ball", "simple", "live", "seed"},
			examples: []string{
				"scad --rows 10 --cols 10 > maze.scad",
				"scad --simple -o maze.scad",
				"scad --live --render -o live.scad",
				"scad --grid hex --seed 7 -o hex.scad",
			},
			options: grouped(recipe.FormatGroup,
				option{name: "render", usage: "have OpenSCAD export the file, and prove that mesh too"},
				timeLimitOption),
		}),
		writing(recipe.STL, command{
			usage:   "write a maze as a watertight STL for a slicer",
			leading: leadingForMeshes,
			examples: []string{
				"stl --ball 12 --fit 180x120 -o marble.stl",
				"stl --box 30x50 --label Ada -o box.stl",
				"stl --names class.txt --keyring --ball 4 --bed 220 --seed 7 -o party.stl",
				"stl --rows 5 --cols 5 --levels 4 --ball 8 -o cube.stl",
				"stl --on cup -o cup.stl",
			},
		}),
		writing(recipe.ThreeMF, command{
			usage:   "write a maze as 3MF for a slicer, in one colour or two",
			leading: leadingForMeshes,
			examples: []string{
				"3mf --ball 12 --fit 180x120 --two-color -o marble.3mf",
				"3mf --shape heart --ball 6 --fit 120 --color-change -o heart.3mf",
				"3mf --names class.txt --keyring --ball 4 --bed 220 --seed 7 -o party.3mf",
			},
		}),
		writing(recipe.Text, command{
			usage:    "write a maze as # walls and . squares, from o to *",
			leading:  []string{"output", "rows", "cols", "loops", "seed"},
			examples: []string{"text --rows 5 --cols 8 > maze.txt", "text --loops 50 --no-border", "text --unsolvable"},
		}),
	}
}

// drawingCommands write pictures.
func drawingCommands() []command {
	return []command{
		writing(recipe.SVG, command{
			usage:   "draw a maze as SVG, at its true size, or lay it out for a laser cutter",
			leading: []string{"output", "rows", "cols", "grid", "shape", "difficulty", "solution", "seed"},
			examples: []string{
				"svg --grid circle --rings 8 -o maze.svg",
				"svg --from maze.stl --solution -o answer.svg",
				"svg --cut --ball 8 --fit 150 --wall-thickness 3 --kerf 0.15 --bed 400x300 -o cut.svg",
			},
		}),
		writing(recipe.PNG, command{
			usage:    "draw a maze as a PNG picture",
			leading:  []string{"output", "rows", "cols", "grid", "shape", "difficulty", "solution", "seed"},
			examples: []string{"png --grid hex --solution -o maze.png", "png --shape heart --cols 20 -o heart.png"},
		}),
		writing(recipe.PDF, command{
			usage:   "make worksheets, or the card that says how to open a box",
			about:   "Seeds are passed over, so that the mazes are about equally hard. Each can be made again from its own.",
			leading: []string{"output", "rows", "cols", "difficulty", "count", "names", "solution", "title", "paper", "seed"},
			examples: []string{
				`pdf --rows 20 --cols 15 --count 25 --title "Room 4" --solution -o sheets.pdf`,
				"pdf --rows 6 --cols 6 --grow-to 20x20 --count 40 --per-page 2 --solution -o book.pdf",
				"pdf --names class.txt --solution -o class.pdf",
				"pdf --from box.stl --solution --paper a5 -o card.pdf",
			},
		}),
		bookCommand(),
		writing(recipe.GIF, command{
			usage:   "animate the carving of a maze, or its search with a stack or a queue",
			leading: []string{"output", "show", "algorithm", "rows", "cols", "seed"},
			examples: []string{
				"gif --show carving --algorithm prim --grid hex -o prim.gif",
				"gif --show both --from maze.txt -o search.gif",
			},
		}),
	}
}
