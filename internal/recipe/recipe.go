// Package recipe leads from what someone wants to a proved file.
//
// A front, such as the command or the studio, fills in a [Recipe] and calls [Build].
// Nothing here knows which front did, and nothing here touches a terminal or a disk.
package recipe

import "slices"

// A Recipe is what is wanted, as plain data. Only Format is required, and a field that
// is zero was not given. Each field has a row in the table of options, which says what
// it means. Lengths are in millimetres.
type Recipe struct {
	Format Format

	// These say how to carve. Build draws a seed if there is none.
	Seed               *uint32
	Algorithm          string
	Difficulty         string
	Loops              float64
	Rooms              int
	Unsolvable         bool
	MinMoves, MaxMoves int
	Ends               string

	// These edit the finished maze.
	MoveStart, MoveGoal string // such as 3,4
	Toggles             string // with spaces between them

	// These give the maze its shape, or give the maze itself.
	Mask            File
	Shape           File // or only the name of one
	MaskBy          string
	Word            string
	Inlay           string
	Font            File
	From            File
	Symbols         string
	Start, Goal, Up string

	Grid              string
	Rows, Cols, Rings int
	Levels            int
	Blind             bool

	// These size the object.
	Ball                      float64
	Fit                       Pair
	BlockWidth, WallThickness float64
	WallHeight                float64
	FloorThickness            *float64

	// These make it a puzzle box.
	Box       Pair
	Nubs      int
	Nest      int
	SideLabel string
	Clearance float64
	Part      string

	// These put it on a surface.
	On   File // or only the name of a body
	Size Pair // The second side may be 0.

	// These make it a toy.
	Finish           string
	Captive, Keyring bool
	Cover, Press     float64
	Label            string

	// These make a set, with a maze for each name.
	Names  File
	Column string

	// Bed is the printer's, on which the parts are laid out.
	Bed Pair

	// Each of the rest belongs to one format or a few.
	Simple, Fast, Live    bool
	ASCII                 bool
	TwoColor, ColorChange bool
	NoBorder              bool
	Count                 int
	GrowTo                Pair
	Solution              bool
	Cut                   bool
	Kerf                  float64
	Layers                int
	PerPage               string
	Landscape             bool
	Paper                 string
	Title                 *string
	Author, Caption       string
	StartPicture          File
	GoalPicture           File
	Ink                   string
	Show                  string
}

// A File is a mask, a font or a maze. Its Content may be left out if the front can
// open it by name.
type File struct {
	Name    string
	Content []byte
}

// A Pair is two sides, such as the width and the depth of a bed.
type Pair [2]float64

// A Format is a kind of file, by the name of the command that writes it.
type Format string

// The formats.
const (
	SCAD    Format = "scad"
	STL     Format = "stl"
	ThreeMF Format = "3mf"
	Text    Format = "text"
	SVG     Format = "svg"
	PNG     Format = "png"
	PDF     Format = "pdf"
	GIF     Format = "gif"
)

// These are the families of formats that share options.
var (
	meshes   = []Format{STL, ThreeMF}
	solids   = []Format{SCAD, STL, ThreeMF}
	pictures = []Format{SVG, PNG, PDF}
	sized    = slices.Concat(solids, pictures)
)

// Formats returns every format.
func Formats() []Format { return []Format{SCAD, STL, ThreeMF, Text, SVG, PNG, PDF, GIF} }

// Extension returns the end of a file's name, without the dot.
func (f Format) Extension() string {
	if f == Text {
		return "txt"
	}
	return string(f)
}

// IsSolid reports whether the format holds an object with heights.
func (f Format) IsSolid() bool { return slices.Contains(solids, f) }

// isBinary reports whether the file would garble a terminal.
func (r *Recipe) isBinary() bool {
	isText := r.Format == SCAD || r.Format == Text || r.Format == SVG || r.ASCII
	return !isText
}
