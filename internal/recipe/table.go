package recipe

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/model/difficulty"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/model/shape"
	"github.com/mazegen/mazegen/internal/object/surface"
)

// table has every option, in the order in which a file records them. A name has several
// rows if it means something else in another format. Which options go together is in rules.
var table = withPrintOptions(slices.Concat(
	inGroup(CarvingGroup, carvingOptions),
	inGroup(EndsGroup, endsOptions),
	inGroup(ShapeGroup, shapeOptions),
	inGroup(ReadingGroup, readingOptions),
	inGroup(GridGroup, gridOptions),
	inGroup(FormatGroup, formatOptions),
	inGroup(SizeGroup, sizeOptions),
	inGroup(BoxGroup, boxOptions),
	inGroup(SurfaceGroup, surfaceOptions),
	inGroup(ExtrasGroup, extraOptions),
))

// withPrintOptions lets pdf take the flags of a print, so that they give the very same mazes on paper.
func withPrintOptions(options []Option) []Option {
	names := []string{
		"label", "side-label", "keyring", "captive", "press", "finish", "cover", "blind", "floor-thickness",
		"two-color", "color-change", "bed",
	}
	for _, o := range options {
		if o.isFor(ThreeMF) && slices.Contains(names, o.Name) {
			o.Formats, o.Group, o.Help = []Format{PDF}, PrintGroup, "as for 3mf"
			options = append(options, o)
		}
	}
	return options
}

func inGroup(group string, options []Option) []Option {
	for i := range options {
		options[i].Group = group
	}
	return options
}

var (
	algorithmNames = phrase.Names(gen.Algorithms())
	shapeNames     = phrase.Names(blocks.Shapes())
	usualSizes     = blocks.DefaultSizes()
	usualBox       = blocks.DefaultBox(0, 0)
)

// usualSide is the number of rows, columns or rings where nothing else decides it.
const usualSide = 10

var carvingOptions = []Option{
	{
		Name: "seed", Label: "Seed", Value: "N",
		Help:  "the same N, 0 to 4294967295, gives the same maze (default: the best of a few that are drawn)",
		Max:   math.MaxUint32,
		field: seedField{},
	},
	{
		Name: "algorithm", Label: "Algorithm", Value: "NAME",
		Help:    "carve with NAME; see mazegen algorithms",
		Default: algorithmNames[0], Choices: algorithmNames,
		field: choiceField(func(r *Recipe) *string { return &r.Algorithm }),
	},
	{
		Name: "difficulty", Label: "Difficulty", Value: "GRADE",
		Help:    "move walls until the maze is of this GRADE: easy, medium or hard",
		Choices: difficulty.Names,
		field:   choiceField(func(r *Recipe) *string { return &r.Difficulty }),
	},
	{
		Name: "loops", Label: "Dead ends opened into loops", Value: "PERCENT",
		Help: "open PERCENT of the dead ends",
		Unit: "%", Max: 100,
		field: numberField(func(r *Recipe) *float64 { return &r.Loops }),
	},
	{
		Name: "rooms", Label: "Open areas", Value: "N",
		Help:  "clear N open areas",
		Max:   blocks.MaxBlocks,
		field: wholeField(func(r *Recipe) *int { return &r.Rooms }),
	},
	{
		Name: "unsolvable", Label: "No solution",
		Help:  "cut the start off from the goal",
		field: switchField(func(r *Recipe) *bool { return &r.Unsolvable }),
	},
	{
		Name: "min-moves", Label: "Fewest moves", Value: "N",
		Help:  "keep carving until the solution is N blocks long or more",
		Max:   blocks.MaxBlocks,
		field: wholeField(func(r *Recipe) *int { return &r.MinMoves }),
	},
	{
		Name: "max-moves", Label: "Most moves", Value: "N",
		Help: "keep carving until the solution is N blocks long or less",
		Min:  1, Max: blocks.MaxBlocks,
		field: wholeField(func(r *Recipe) *int { return &r.MaxMoves }),
	},
}

var endsOptions = []Option{
	{
		Name: "ends", Label: "Start and goal", Value: "WHERE",
		Help:    "put the start and the goal WHERE: corners, center, farthest, or two blocks X,Y:X,Y counted from the lower left",
		Choices: namedEnds, Example: "1,1:10,10",
		field: wordsField{find: func(r *Recipe) *string { return &r.Ends }, tidy: tidyEnds},
	},
	{
		Name: "move-start", Label: "Start moved to", Value: "X,Y",
		Help:    "move the start of the finished maze to block X,Y, and change nothing else",
		Example: "1,2",
		field:   wordsField{find: func(r *Recipe) *string { return &r.MoveStart }, tidy: tidyBlock},
	},
	{
		Name: "move-goal", Label: "Goal moved to", Value: "X,Y",
		Help:    "move the goal of the finished maze to block X,Y, and change nothing else",
		Example: "3,2",
		field:   wordsField{find: func(r *Recipe) *string { return &r.MoveGoal }, tidy: tidyBlock},
	},
	{
		Name: "toggle", Label: "Walls opened or closed", Value: "X,Y,SIDE",
		Help:    "open or close the wall at X,Y,SIDE, such as 3,4,right; may be repeated",
		Example: "3,4,right", Repeats: true,
		field: wordsField{find: func(r *Recipe) *string { return &r.Toggles }, tidy: tidyToggles},
	},
}

var shapeOptions = []Option{
	{
		Name: "shape", Label: "Shape", Value: "SHAPE",
		Help:    "give the maze the smooth outline of a SHAPE: one that mazegen shapes lists, or a picture file",
		Choices: shape.Names, Example: shape.Names[0],
		field: fileField(func(r *Recipe) *File { return &r.Shape }),
	},
	{
		Name: "mask", Label: "Shape from a picture", Value: "FILE",
		Help:  "carve inside the shape in a PNG, JPEG, GIF or BMP FILE, in whole blocks",
		field: fileField(func(r *Recipe) *File { return &r.Mask }),
	},
	{
		Name: "mask-by", Label: "Part of the picture to fill", Value: "RULE",
		Help:    "say which pixels of a mask are inside; RULE is dark, light, or shape for all but the background (default: found from the picture)",
		Choices: maskRules,
		field:   choiceField(func(r *Recipe) *string { return &r.MaskBy }),
	},
	{
		Name: "word", Label: "Shape from a word", Value: "TEXT",
		Help:  "carve inside the letters of TEXT, joined into one piece",
		field: wordsField{find: func(r *Recipe) *string { return &r.Word }},
	},
	{
		Name: "inlay", Label: "Name in the maze", Value: "TEXT",
		Help:  "set TEXT into a full maze as solid letters",
		field: wordsField{find: func(r *Recipe) *string { return &r.Inlay }},
	},
	{
		Name: "font", Label: "Font", Value: "FILE",
		Help:  "take all letters from a TrueType or OpenType FILE",
		field: fileField(func(r *Recipe) *File { return &r.Font }),
	},
}

var readingOptions = []Option{
	{
		Name: "from", Label: "Maze from a file", Value: "FILE",
		Help:  "take the maze from a scad, stl, 3mf, text or picture FILE, or - for stdin",
		field: fileField(func(r *Recipe) *File { return &r.From }),
	},
	{
		Name: "symbols", Label: "Symbols of that file", Value: "LIST",
		Help:    "say what the symbols of a text maze mean, in a LIST like wall=1,open=0,start=A,goal=B",
		Example: "wall=1,open=0,start=A,goal=B",
		field:   wordsField{find: func(r *Recipe) *string { return &r.Symbols }, tidy: tidySymbols},
	},
	{
		Name: "start", Label: "Start in that mesh", Value: "X,Y",
		Help:    "start at X,Y in mm, in a mesh without exactly two openings",
		Example: "5,5",
		field:   wordsField{find: func(r *Recipe) *string { return &r.Start }, tidy: tidyPlace},
	},
	{
		Name: "goal", Label: "Goal in that mesh", Value: "X,Y",
		Help:    "end at X,Y in mm, in such a mesh",
		Example: "95,95",
		field:   wordsField{find: func(r *Recipe) *string { return &r.Goal }, tidy: tidyPlace},
	},
	{
		Name: "up", Label: "Way up of that mesh", Value: "AXIS",
		Help:    "the walls rise along AXIS: x, y, z, -x, -y or -z (default: found from the mesh)",
		Choices: []string{"x", "y", "z", "-x", "-y", "-z"},
		field:   choiceField(func(r *Recipe) *string { return &r.Up }),
	},
}

var gridOptions = []Option{
	{
		Name: "grid", Label: "Grid", Value: "SHAPE",
		Help:    "give the blocks a SHAPE: " + strings.Join(shapeNames, ", "),
		Default: shapeNames[0], Choices: shapeNames,
		field: choiceField(func(r *Recipe) *string { return &r.Grid }),
	},
	{
		Name: "rows", Label: "Rows", Value: "N",
		Help:    "N blocks from bottom to top",
		Default: fmt.Sprint(usualSide), Min: 1, Max: blocks.MaxBlocks,
		field:  wholeField(func(r *Recipe) *int { return &r.Rows }),
		record: whenGiven,
	},
	{
		Name: "cols", Label: "Columns", Value: "N",
		Help:    "N blocks from left to right",
		Default: fmt.Sprint(usualSide), Min: 1, Max: blocks.MaxBlocks,
		field:  wholeField(func(r *Recipe) *int { return &r.Cols }),
		record: whenGiven,
	},
	{
		Name: "rings", Label: "Rings", Value: "N",
		Help:    "N rings round the centre of a circle",
		Default: fmt.Sprint(usualSide), Min: 1, Max: blocks.MaxBlocks,
		field:  wholeField(func(r *Recipe) *int { return &r.Rings }),
		record: whenGiven,
	},
	{
		Name: "levels", Label: "Levels", Value: "N",
		Help: "make a marble cube of N levels, each with those rows and columns",
		Min:  2, Max: 60,
		field: wholeField(func(r *Recipe) *int { return &r.Levels }),
	},
	{
		Name: "blind", Label: "No slots or windows", Formats: solids,
		Help:  "leave the slots and the windows out of a cube",
		field: switchField(func(r *Recipe) *bool { return &r.Blind }),
	},
}

var sizeOptions = []Option{
	{
		Name: "ball", Label: "Ball", Value: "MM", Formats: sized,
		Help: "make a marble maze for a ball MM across",
		Unit: "mm", Min: plan.MinSize, Max: plan.MaxSize,
		field: numberField(func(r *Recipe) *float64 { return &r.Ball }),
	},
	{
		Name: "fit", Label: "Size to fill", Value: "WxD", Formats: sized,
		Help: "make the maze fill WxD mm, such as 180x120, or 150 for a square",
		Unit: "mm", Max: plan.MaxSize, Example: "220x220",
		field: pairField{find: func(r *Recipe) *Pair { return &r.Fit }, oneForBoth: true, wanted: "a width and a depth of more than 0"},
	},
	{
		Name: "wall-height", Label: "Wall height", Value: "MM", Formats: sized,
		Help:    "let the walls rise MM above the floor",
		Default: phrase.Decimal(usualSizes.WallHeight), Unit: "mm", Min: plan.MinSize, Max: plan.MaxSize,
		field:  numberField(func(r *Recipe) *float64 { return &r.WallHeight }),
		record: whenGiven,
	},
	{
		Name: "floor-thickness", Label: "Floor thickness", Value: "MM", Formats: solids,
		Help:    "make the floor MM thick, or 0 for walls alone",
		Default: phrase.Decimal(usualSizes.FloorThickness), Unit: "mm", Max: plan.MaxSize,
		field:  floorField{},
		record: whenGiven,
	},
	{
		Name: "block-width", Label: "Block width", Value: "MM", Formats: sized,
		Help:    "make it MM from the middle of one wall to the next",
		Default: phrase.Decimal(usualSizes.BlockWidth), Unit: "mm", Min: plan.MinSize, Max: plan.MaxSize,
		field:  numberField(func(r *Recipe) *float64 { return &r.BlockWidth }),
		record: whenGiven,
	},
	{
		Name: "wall-thickness", Label: "Wall thickness", Value: "MM", Formats: sized,
		Help:    "make the walls MM thick",
		Default: phrase.Decimal(usualSizes.WallThickness), Unit: "mm", Min: plan.MinSize, Max: plan.MaxSize,
		field:  numberField(func(r *Recipe) *float64 { return &r.WallThickness }),
		record: whenGiven,
	},
}

var boxOptions = []Option{
	{
		Name: "box", Label: "Room inside the box, across and deep", Value: "DxH", Formats: sized,
		Help: "make a puzzle box whose cavity is DxH: mm across, and mm deep",
		Unit: "mm", Max: plan.MaxSize, Example: "30x50",
		field: pairField{find: func(r *Recipe) *Pair { return &r.Box }, wanted: "a diameter and a depth"},
	},
	{
		Name: "nest", Label: "Mazes, one inside another", Value: "N", Formats: sized,
		Help:    "nest N mazes, 1 to 3, with sleeves between the core and the lid",
		Default: "1", Min: 1, Max: 3,
		field: wholeField(func(r *Recipe) *int { return &r.Nest }),
	},
	{
		Name: "nubs", Label: "Nubs in the lid", Value: "N", Formats: sized,
		Help:    "give the lid N nubs that run in the maze, 1 to 3",
		Default: fmt.Sprint(usualBox.Nubs), Min: 1, Max: 3,
		field:  wholeField(func(r *Recipe) *int { return &r.Nubs }),
		record: whenGiven,
	},
	{
		Name: "clearance", Label: "Gap between the parts", Value: "MM", Formats: sized,
		Help:    "leave a gap of MM between the parts, 0.1 to 0.6",
		Default: phrase.Decimal(usualBox.Clearance), Unit: "mm", Min: 0.1, Max: 0.6,
		field:  numberField(func(r *Recipe) *float64 { return &r.Clearance }),
		record: whenGiven,
	},
	{
		Name: "part", Label: "Only one part", Value: "NAME", Formats: solids,
		Help:    "write only NAME: core, sleeve1, sleeve2, lid, or test for trying the fit; stl also takes floor or walls, of a flat maze",
		Choices: []string{"core", "sleeve1", "sleeve2", "lid", "test", "floor", "walls"},
		field:   choiceField(func(r *Recipe) *string { return &r.Part }),
	},
	{
		Name: "side-label", Label: "Label on the side", Value: "TEXT", Formats: solids,
		Help:  "sink TEXT into a flat panel along the lid",
		field: wordsField{find: func(r *Recipe) *string { return &r.SideLabel }},
	},
	{
		Name: "label", Label: "Label", Value: "TEXT", Formats: []Format{SCAD},
		Help:  "raise TEXT on a plate along the front, or sink it into a box's lid or under a cube, a cup or a vase",
		field: wordsField{find: func(r *Recipe) *string { return &r.Label }},
	},
}

var surfaceOptions = []Option{
	{
		Name: "on", Label: "Body", Value: "BODY", Formats: sized,
		Help:    "sink the maze into a BODY: " + strings.Join(surface.Names, ", ") + ", or the faces of an OBJ file",
		Choices: surface.Names, Example: surface.Names[0],
		field: fileField(func(r *Recipe) *File { return &r.On }),
	},
	{
		Name: "size", Label: "Size of the body", Value: "SIZE", Formats: sized,
		Help: "give the body a SIZE: across and high, such as 75x100; for a ring, inside and wide; one number for the others",
		Unit: "mm", Max: surface.MaxSize, Example: "75x100",
		field: pairField{find: func(r *Recipe) *Pair { return &r.Size }, mayBeOne: true, wanted: "one or two sizes of up to 2000 mm"},
	},
}

var extraOptions = []Option{
	{
		Name: "finish", Label: "Goal", Value: "KIND", Formats: solids,
		Help:    "give a marble maze a round goal; KIND is hole, or cup to keep the ball",
		Choices: []string{"hole", "cup"},
		field:   choiceField(func(r *Recipe) *string { return &r.Finish }),
	},
	{
		Name: "captive", Label: "Keep the ball in", Formats: meshes,
		Help:  "flare the walls over the ball, so that it cannot fall out",
		field: switchField(func(r *Recipe) *bool { return &r.Captive }),
	},
	{
		Name: "press", Label: "Tightness of the way in", Value: "MM", Formats: meshes,
		Help: "make the way into a captive maze MM narrower than the ball (default: a fortieth of it, and at least 0.1)",
		Unit: "mm", Min: 0.05, Max: 2, Example: "0.2",
		field: numberField(func(r *Recipe) *float64 { return &r.Press }),
	},
	{
		Name: "cover", Label: "Ledge for a clear cover", Value: "MM", Formats: meshes,
		Help: "add a ledge for a clear sheet MM thick, and end in a cup",
		Unit: "mm", Min: 0.1, Max: 20,
		field: numberField(func(r *Recipe) *float64 { return &r.Cover }),
	},
	{
		Name: "label", Label: "Label", Value: "TEXT", Formats: meshes,
		Help:  `raise TEXT on a plate along the front, or sink it into a box's lid or under a cube, a cup or a vase; \n begins a new line`,
		field: wordsField{find: func(r *Recipe) *string { return &r.Label }},
	},
	{
		Name: "keyring", Label: "Keyring loop", Formats: solids,
		Help:  "add a loop for a keyring",
		field: switchField(func(r *Recipe) *bool { return &r.Keyring }),
	},
}
