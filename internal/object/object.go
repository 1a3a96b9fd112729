// Package object says what a maze can be made into: the Object interface, and the Kind that
// makes one. Each kind has a folder here, and package kinds has the table of them.
//
// Other packages ask an object or its kind, and never which one it is.
package object

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
)

// A Spec says which object to make of a maze.
type Spec struct {
	Grid      blocks.Grid
	Sizes     blocks.Sizes // zero for the usual ones
	Box       blocks.Box   // set instead of Sizes for a puzzle box
	Lettering blocks.Lettering
	Extras    blocks.Extras
	Part      blocks.Part     // the floor or the walls of a flat maze
	Outline   *blocks.Outline // the maze's own; in a Request, one with no rooms stands for that of the Shape

	TwoColor    bool // The floor and the walls are two volumes.
	ColorChange bool // The printer stops above the floor, so there must be one.
}

// An Object is a maze with its layout. Making one is cheap: its triangles come when they are asked for.
type Object interface {
	Parts() []Part
	Header() Header
	Script(Style) (Script, error)

	// Claims are what the proof must find in its file, besides the maze.
	Claims() Claims

	// Describe gives its size in words, for a file that has no triangles to measure.
	Describe() string

	// Warnings point out what may spoil its print, in sizes that were asked for.
	Warnings() []string

	// View places a route, given as blocks, among the parts on the bed.
	View(route []int) View
	Game() (Game, error)

	// Passages returns the middle of each door and each opening between two rooms, on the bed.
	Passages() []geom.XYZ
}

// A Kind is a row of the table of kinds. The functions marked optional may be nil.
type Kind struct {
	Name  string          // for messages, such as "box"
	Takes func(Spec) bool // The first kind in the table that takes a spec makes it.

	// Option asks for this kind, if one does. It makes no sense with those of Refuses, and
	// Because ends a sentence that says why.
	Option  string
	Refuses []string
	Because string

	Settle func(Request) (Design, error)
	New    func(*blocks.Maze, Spec) (Object, error)

	// Draw and Sketch need only the widths of a spec, since they show the maze and not the solid.
	Draw   func(m *blocks.Maze, s Spec, route []int) (*Picture, error)
	Sketch func(m *blocks.Maze, route []int) ([]byte, error)
	Card   string // heads its answer, if that is given away instead of a puzzle on paper

	// Unpictured are the options that a picture of the same design can do without.
	Unpictured []string

	Scripts ScriptReader
	Judge   judge.Kind // finds it in a mesh; zero for one that is judged as a flat maze

	// These let a format refuse a maze before it is carved. Each returns a little less than
	// there will be: triangles, and the picture's size in blocks. Optional.
	FewestTriangles func(gen.Options, blocks.Sizes) int64
	Extent          func(Design) geom.XY

	// WhyNoMaze explains a file of this kind that was judged, and yet holds no whole maze. Optional.
	WhyNoMaze func(Spec) string

	// Sample draws a small spec, so that the tests over the table try every kind.
	Sample func(*rand.Rand) Spec
}

// A Part is a closed solid that prints by itself.
type Part struct {
	Name string

	// Volumes returns its triangles as it lies on the bed: one mesh, or one for each filament.
	Volumes func() ([]tri.Mesh, error)

	// Bounds, unless nil, saves going through the triangles of a part that is too large to hold.
	Bounds func() (low, high tri.Vec)

	OnBed, Assembled Pose
	Radius           float64 // Nothing of it is farther from its axis, if it is one of several.
}

// A Pose places a part that stands upright at the origin. It is flipped about x, turned about z
// and then moved.
type Pose struct {
	Flipped bool
	Turn    float64 // radians, anticlockwise from above
	X, Y, Z float64
}

// Apply returns where a point of the part comes to lie.
func (p Pose) Apply(at geom.XYZ) geom.XYZ {
	if p.Flipped {
		at.Y, at.Z = -at.Y, -at.Z
	}
	sin, cos := math.Sincos(p.Turn)
	return geom.XYZ{X: cos*at.X - sin*at.Y + p.X, Y: sin*at.X + cos*at.Y + p.Y, Z: at.Z + p.Z}
}

// Claims are what must be found in a file that holds an object, besides its maze.
type Claims struct {
	// CheckSizes holds what was measured against what was meant.
	CheckSizes func(blocks.Sizes, blocks.Box) error

	Shells int  // 0 if there may be any number
	Doors  bool // The outer wall is open just where the maze's is.
}

// SameSizes returns a Claims.CheckSizes that allows for the four digits of a short header.
func SameSizes(want blocks.Sizes) func(blocks.Sizes, blocks.Box) error {
	near := func(a, b float64) bool { return math.Abs(a-b) <= a/1000 }
	describe := func(s blocks.Sizes) string {
		return fmt.Sprintf("blocks of %v mm, walls of %vx%v mm, a floor of %v mm and a ball of %v mm",
			s.BlockWidth, s.WallThickness, s.WallHeight, s.FloorThickness, s.Ball)
	}
	return func(got blocks.Sizes, _ blocks.Box) error {
		if near(want.BlockWidth, got.BlockWidth) && near(want.WallThickness, got.WallThickness) &&
			near(want.WallHeight, got.WallHeight) && near(want.FloorThickness, got.FloorThickness) && near(want.Ball, got.Ball) {
			return nil
		}
		return fmt.Errorf("it has %s, and not %s", describe(got), describe(want))
	}
}

// CheckFlatOnly refuses what only a flat maze can have, for a kind by that name.
func (s Spec) CheckFlatOnly(kind string) error {
	if s.Extras != (blocks.Extras{}) || s.Part != blocks.AllParts || s.TwoColor || s.ColorChange {
		return fmt.Errorf("extras, two colours, a floor and walls are for a flat maze; leave them out of a %s", kind)
	}
	return nil
}

// ErrSideLabel is for the kinds that have no panel for one.
var ErrSideLabel = errors.New("only a box has a side for a label; leave that out")

// DescribeSolid words a size in mm and a volume in cubic mm.
func DescribeSolid(size [3]float64, volume float64) string {
	return phrase.Millimetres(size[:]...) + ", " + DescribeVolume(volume)
}

// DescribeVolume takes cubic mm.
func DescribeVolume(volume float64) string {
	return fmt.Sprintf("%.1f cm3, %.1f g in solid PLA", volume/1000, Grams(volume))
}

// Grams returns the weight of so many cubic mm of solid PLA.
func Grams(volume float64) float64 {
	const gramsPerCM3 = 1.24
	return volume / 1000 * gramsPerCM3
}
