package judge

import (
	"context"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// A Kind is how one kind of object is known in a mesh.
type Kind struct {
	// Read returns nil unless a header is a sound one of this kind. The recipe has been cut off it.
	Read func(header string, from Source) Claim

	// Guess, unless nil, goes by the shape alone. It is tried on whatever no header accounts for.
	Guess Claim
}

// A Source is what a mesh was made from, so far as that is known. It only says where to look.
type Source struct {
	Maze  *blocks.Maze
	Model []byte // the OBJ file of a body, which no header has room for
}

// A Claim says what to look for in a mesh, and never what the verdict is.
type Claim interface {
	// Find returns every such object among some shells, which it must not change. An object
	// counts only if its shells have the sizes and the shape that its judge relies on.
	// If there is none, the error may say what is amiss.
	Find(shells [][]tri.Triangle) ([]Object, error)
}

// An Object is one maze, as it was found in a mesh. It has its own start and goal.
type Object struct {
	Parts []Part

	// Judge gets the triangles of each part in that part's frame, with those of every other shell
	// that reaches into its bounds. It must give a Route or a Barrier, in the frame of the first
	// part, or else there is no telling. It may not change the triangles.
	Judge func(ctx context.Context, parts [][]tri.Triangle, q Question) Verdict
}

// A Part is a shell that belongs to an object.
type Part struct {
	Shell int // among those that Find was given
	Frame Frame
}

// A Question is what a caller asks of an object.
type Question struct {
	Ball float64      // in mm, or 0 for the object's own
	Maze *blocks.Maze // what the object was made from, if known; only for making a part that the file lacks
}

// A Frame is where a part lies in its file: the part's origin, and its axes at a length of 1.
// They are left-handed for a part that was mirrored.
type Frame struct{ Origin, X, Y, Z geom.XYZ }

// Upright returns the frame of a part that was moved, but not turned.
func Upright(origin geom.XYZ) Frame {
	return Frame{origin, geom.XYZ{X: 1}, geom.XYZ{Y: 1}, geom.XYZ{Z: 1}}
}

// ToFile returns a point of the part in the file's coordinates.
func (f Frame) ToFile(p geom.XYZ) geom.XYZ {
	return f.Origin.Add(f.X.Times(p.X)).Add(f.Y.Times(p.Y)).Add(f.Z.Times(p.Z))
}

// Within returns the frame as it is seen from another.
func (f Frame) Within(outer Frame) Frame {
	return Frame{outer.along(f.Origin.Sub(outer.Origin)), outer.along(f.X), outer.along(f.Y), outer.along(f.Z)}
}

func (f Frame) along(step geom.XYZ) geom.XYZ {
	return geom.XYZ{X: step.Dot(f.X), Y: step.Dot(f.Y), Z: step.Dot(f.Z)}
}

// FromFile returns triangles of the file as they lie in the frame, still facing outward.
func (f Frame) FromFile(mesh []tri.Triangle) []tri.Triangle {
	isMirrored := f.X.Cross(f.Y).Dot(f.Z) < 0
	turned := make([]tri.Triangle, len(mesh))
	for i := range mesh {
		for k, v := range mesh[i].V {
			turned[i].V[k] = tri.Round(f.along(v.XYZ().Sub(f.Origin)))
		}
		if isMirrored {
			slices.Reverse(turned[i].V[:])
		}
	}
	return turned
}
