package recipe

// formatOptions are the rows of the table that belong to one format or a few.
var formatOptions = []Option{
	{
		Name: "simple", Label: "Short file to learn from", Formats: []Format{SCAD},
		Help:  "write the shortest file to learn from, for the square grid",
		field: switchField(func(r *Recipe) *bool { return &r.Simple }),
	},
	{
		Name: "fast", Label: "Quick to export", Formats: []Format{SCAD},
		Help:  "draw one polyhedron, as for over 900 blocks; it exports sooner, and is harder to read",
		field: switchField(func(r *Recipe) *bool { return &r.Fast }),
	},
	{
		Name: "live", Label: "Sliders in OpenSCAD", Formats: []Format{SCAD},
		Help:  "write code that carves the maze inside OpenSCAD, with controls for its grid, size, seed, ball and label",
		field: switchField(func(r *Recipe) *bool { return &r.Live }),
	},
	{
		Name: "ascii", Label: "ASCII STL", Formats: []Format{STL},
		Help:  "write ASCII instead of binary",
		field: switchField(func(r *Recipe) *bool { return &r.ASCII }),
	},
	{
		Name: "two-color", Label: "Two filaments at once", Formats: []Format{ThreeMF},
		Help:  "make floor and walls two volumes, for two filaments",
		field: switchField(func(r *Recipe) *bool { return &r.TwoColor }),
	},
	{
		Name: "color-change", Label: "Change filament above the floor", Formats: []Format{ThreeMF},
		Help:  "have a printer with one nozzle stop for another filament above the floor",
		field: switchField(func(r *Recipe) *bool { return &r.ColorChange }),
	},
	{
		Name: "no-border", Label: "No outer wall", Formats: []Format{Text},
		Help:  "leave the outer wall off",
		field: switchField(func(r *Recipe) *bool { return &r.NoBorder }),
	},
	{
		Name: "names", Label: "Names", Value: "FILE", Formats: []Format{STL, ThreeMF, PDF},
		Help:   "make a maze for each name in FILE, or - for stdin: one on each line, or a spreadsheet's CSV",
		field:  fileField(func(r *Recipe) *File { return &r.Names }),
		record: never,
	},
	{
		Name: "column", Label: "Column with the names", Value: "NAME", Formats: []Format{STL, ThreeMF, PDF},
		Help:    "take the names from the column of this NAME or number; 2+1 joins two, and all takes whole lines",
		Example: "2+1",
		field:   wordsField{find: func(r *Recipe) *string { return &r.Column }},
		record:  never,
	},
	{
		Name: "count", Label: "Number of mazes", Value: "N", Formats: meshes,
		Help:    "make N different mazes that are about equally hard",
		Default: "1", Min: 1, Max: maxMazes,
		field:  wholeField(func(r *Recipe) *int { return &r.Count }),
		record: never,
	},
	{
		Name: "bed", Label: "Printer's bed", Value: "WxD", Formats: meshes,
		Help: "lay the parts out on a bed of WxD, such as 250x210 or 220, with a numbered file for each plate",
		Unit: "mm", Max: 5000, Example: "220x220",
		field: pairField{find: func(r *Recipe) *Pair { return &r.Bed }, oneForBoth: true, wanted: "a width and a depth of more than 0"},
	},
	{
		Name: "count", Label: "Number of mazes", Value: "N", Formats: pictures,
		Help:    "make N mazes from the seeds that follow; pdf takes those that are about equally hard",
		Default: "1", Min: 1, Max: maxMazes,
		field:  wholeField(func(r *Recipe) *int { return &r.Count }),
		record: never,
	},
	{
		Name: "grow-to", Label: "Rows and columns of the last maze", Value: "RxC", Formats: pictures,
		Help: "let the mazes grow to RxC rows and columns, or to so many rings",
		Max:  1e9, Example: "30x20",
		field:  pairField{find: func(r *Recipe) *Pair { return &r.GrowTo }, oneForBoth: true, wanted: "rows and columns"},
		record: never,
	},
	{
		Name: "per-page", Label: "Mazes on a page", Value: "N", Formats: []Format{PDF},
		Help:    "put N mazes on a page: 1, 2, 4 or 6; the answers come up to 4 or 6 to a page",
		Choices: []string{"1", "2", "4", "6"},
		field:   choiceField(func(r *Recipe) *string { return &r.PerPage }),
		record:  never,
	},
	{
		Name: "landscape", Label: "Paper on its side", Formats: []Format{PDF},
		Help:  "turn the paper on its side",
		field: switchField(func(r *Recipe) *bool { return &r.Landscape }),
	},
	{
		Name: "paper", Label: "Paper", Value: "SIZE", Formats: []Format{PDF},
		Help:    "the paper SIZE: a4, a5, letter, WxH in mm, or WxHin",
		Default: "a4", Choices: []string{"a4", "a5", "letter", "6x9in", "8x10in"}, Example: "6x9in",
		field: wordsField{find: func(r *Recipe) *string { return &r.Paper }, tidy: tidyPaper},
	},
	{
		Name: "title", Label: "Title", Value: "TEXT", Formats: []Format{PDF},
		Help:   "head each page with TEXT",
		field:  titleField{},
		record: never,
	},
	{
		Name: "author", Label: "Author", Value: "TEXT", Formats: []Format{PDF},
		Help:   "name TEXT as the author in the file's properties",
		field:  wordsField{find: func(r *Recipe) *string { return &r.Author }},
		record: never,
	},
	{
		Name: "caption", Label: "Line for the child", Value: "TEXT", Formats: []Format{PDF},
		Help:   "put TEXT above each maze",
		field:  wordsField{find: func(r *Recipe) *string { return &r.Caption }},
		record: never,
	},
	{
		Name: "start-picture", Label: "Picture at the start", Value: "FILE", Formats: []Format{PDF},
		Help:   "put a PNG, JPEG, GIF or BMP FILE by the way in",
		field:  fileField(func(r *Recipe) *File { return &r.StartPicture }),
		record: never,
	},
	{
		Name: "goal-picture", Label: "Picture at the goal", Value: "FILE", Formats: []Format{PDF},
		Help:   "put a PNG, JPEG, GIF or BMP FILE by the way out",
		field:  fileField(func(r *Recipe) *File { return &r.GoalPicture }),
		record: never,
	},
	{
		Name: "ink", Label: "Ink", Value: "INK", Formats: []Format{PDF},
		Help:    "print with INK: color, or black for a file that is all in grey",
		Default: "color", Choices: []string{"color", "black"},
		field:  choiceField(func(r *Recipe) *string { return &r.Ink }),
		record: never,
	},
	{
		Name: "solution", Label: "Answer pages", Formats: []Format{PDF},
		Help:  "add the answer pages after the mazes",
		field: switchField(func(r *Recipe) *bool { return &r.Solution }),
	},
	{
		Name: "solution", Label: "Draw the route", Formats: []Format{SVG, PNG},
		Help:  "draw the shortest route",
		field: switchField(func(r *Recipe) *bool { return &r.Solution }),
	},
	{
		Name: "cut", Label: "Lay out for a laser", Formats: []Format{SVG},
		Help:  "lay out the walls and the floor as hairlines for a laser",
		field: switchField(func(r *Recipe) *bool { return &r.Cut }),
	},
	{
		Name: "kerf", Label: "Width of the laser's cut", Value: "MM", Formats: []Format{SVG},
		Help: "with --cut, allow for a beam MM wide",
		Unit: "mm", Max: 5,
		field: numberField(func(r *Recipe) *float64 { return &r.Kerf }),
	},
	{
		Name: "layers", Label: "Layers of walls", Value: "N", Formats: []Format{SVG},
		Help:    "with --cut, lay out the walls N times, to be stacked",
		Default: "1", Min: 1, Max: 10,
		field: wholeField(func(r *Recipe) *int { return &r.Layers }),
	},
	{
		Name: "cover", Label: "Clear cover", Value: "MM", Formats: []Format{SVG},
		Help: "with --cut, add a cover, to be cut from a clear sheet MM thick",
		Unit: "mm", Min: 0.1, Max: 20,
		field: numberField(func(r *Recipe) *float64 { return &r.Cover }),
	},
	{
		Name: "show", Label: "What to animate", Value: "WHAT", Formats: []Format{GIF},
		Help:    "animate WHAT: carving, stack, queue, or both side by side",
		Default: "carving", Choices: []string{"carving", "stack", "queue", "both"},
		field: choiceField(func(r *Recipe) *string { return &r.Show }),
	},
}
