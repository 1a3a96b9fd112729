package surface

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/surface/obj"
)

// modelName is that of every body from an OBJ file.
const modelName = "model"

// The limits on the maze of a model.
const (
	fewestBlocks = 6
	mostSides    = 420_000 // of all blocks together, which keeps the mesh small enough to be proved
)

// onModel makes a body of an OBJ file. Each 0 stands for the usual size. The same file, size and depth
// give the same body, so a header needs no more.
func onModel(file []byte, size, depth float64) (*Body, error) {
	source, err := obj.Read(file)
	if err != nil {
		return nil, err
	}
	if depth != 0 && !(depth >= leastDepth && depth <= MaxSize) {
		return nil, errTooShallow(depth)
	}
	b, err := onMesh(source, size, depth)
	fine, isTooFine := errors.AsType[tooFine](err)
	if !isTooFine {
		return b, err
	}

	// A size is named only once it is known to do.
	for size := fine.better; size <= MaxSize; size = max(min(roundedUp(1.5*size), MaxSize), size+1) {
		_, err := onMesh(source, size, depth)
		if err == nil {
			return nil, object.Refuse(fmt.Errorf("%w; give --size %v, or use fewer faces", fine, size), "size")
		}
		if _, isOfSize := errors.AsType[object.Refusal](err); !isOfSize {
			return nil, err
		}
	}
	return nil, fmt.Errorf("%w; no size up to 2000 would do, so remesh it with fewer and more even faces", fine)
}

// onMesh returns a Refusal if another size or depth might do.
func onMesh(source *obj.Mesh, size, depth float64) (*Body, error) {
	c, err := cageOf(source, size)
	if err != nil {
		return nil, err
	}
	crest := rounded(crestFor(c.pitch))
	if depth == 0 {
		depth = c.usualDepth(crest)
	}

	// A face that becomes plain changes what its neighbours meet, so each round looks at all that are left.
	faces, count := c.faces, c.blocks
	whyFew := "too few of its faces are convex and have at most six sides; remesh it with quads"
	mostDropped := 0
	for count >= fewestBlocks {
		b := assemble(c.points, faces, count, depth, crest)
		t := newTrial(b)
		isUnfit, why := t.unfitBlocks()
		if why == "" {
			if plain := c.blocks - count; 5*plain > count {
				b.warning = fmt.Sprintf("%d of its %d faces stay plain, as %s", plain, len(source.Faces), whyFew)
			}
			return b, cmp.Or(b.checkSides(), t.placeEnds())
		}
		var kept, dropped [][]int32
		for i, face := range faces[:count] {
			if isUnfit[i] {
				dropped = append(dropped, face)
			} else {
				kept = append(kept, face)
			}
		}
		faces, count = slices.Concat(kept, dropped, faces[count:]), len(kept)
		if len(dropped) > mostDropped {
			mostDropped, whyFew = len(dropped), why
		}
	}
	if len(source.Faces) <= 2*fewestBlocks {
		return nil, fmt.Errorf("each face is a block, and it has only %d; subdivide it into a few hundred quads", len(source.Faces))
	}
	return nil, object.Refuse(fmt.Errorf("it has no room for a maze, as %s", whyFew), "size", "wall-height")
}

// newModel makes a body whose blocks and ends are settled: its first faces are the blocks, and the points
// are in mm. All of that may come from anywhere, and is held to the rules that onModel goes by.
func newModel(points []geom.XYZ, faces [][]int32, count, start, goal int, depth, crest float64) (*Body, error) {
	isOutOfRange := func(p geom.XYZ) bool { return !(max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z)) <= MaxSize+1) }
	isMalformed := func(face []int32) bool {
		return len(face) < 3 || len(face) > blocks.MaxSides || slices.Min(face) < 0 || int(slices.Max(face)) >= len(points)
	}
	switch {
	case count < fewestBlocks || count > min(len(faces), MaxBlocks):
		return nil, fmt.Errorf("a model has from 6 to 120,000 blocks, each a face, and this has %d on %d faces", count, len(faces))
	case min(start, goal) < 0 || max(start, goal) >= count || start == goal:
		return nil, errors.New("the start and the goal of a model must be two of its blocks")
	case !(depth >= leastDepth && depth <= MaxSize && crest >= thinnestCrest && crest <= MaxSize):
		return nil, errors.New("a model's groove must be at least 0.5 mm deep, and its walls 0.8 mm wide")
	case slices.ContainsFunc(points, isOutOfRange):
		return nil, errors.New("the points of a model must lie within 2000 mm of the origin")
	case slices.ContainsFunc(faces, isMalformed):
		return nil, errors.New("each face of a model must list 3 to 6 of its points")
	}
	mesh := &obj.Mesh{Points: points, Faces: faces}
	if err := mesh.Check(); err != nil {
		return nil, fmt.Errorf("the model: %w", err)
	}
	if mesh.Volume() <= 0 {
		return nil, errors.New("the model is inside out")
	}
	b := assemble(points, faces, count, depth, crest)
	t := newTrial(b)
	if err := t.checkCage(mesh.Name); err != nil {
		return nil, fmt.Errorf("the model: %w", err)
	}
	if isUnfit, why := t.unfitBlocks(); why != "" {
		return nil, fmt.Errorf("face %d of the model cannot be a block, as %s", slices.Index(isUnfit, true), why)
	}
	if b.movesFrom(start)[goal] < 2 || !t.holdsMark(int32(start), stud) || !t.holdsMark(int32(goal), pit) {
		return nil, errors.New("the model has no room for the marks of its start and its goal")
	}
	b.markEnds(start, goal)
	return b, b.checkSides()
}

// assemble takes the faces of a closed mesh, of which the first are blocks. The body has no ends yet.
func assemble(points []geom.XYZ, faces [][]int32, count int, depth, crest float64) *Body {
	low, high := boundsOf(points)
	b := &Body{
		Plan:  Plan{Name: modelName, Size: geom.XY{X: rounded(longest(high.Sub(low)))}, Rows: count, Cols: 1, Depth: depth},
		crest: crest, reach: 1, pieces: 1,
		corners: make([]spot, len(points)), tiles: make([]tile, len(faces)),
	}
	for i, at := range points {
		b.corners[i].at = at
	}
	for i, face := range faces {
		b.tiles[i] = tile{corners: face, role: plain}
		if i < count {
			b.tiles[i].role, b.tiles[i].floor = block, depth
		}
	}
	b.join()
	b.sinkCorners()
	b.setMargins(b.modelMargin)

	var lengths []float64
	for _, e := range b.edges {
		if b.isBlock(e.sides[0].tile) {
			lengths = append(lengths, points[e.to].Sub(points[e.from]).Len())
		}
	}
	b.pitch = median(lengths)
	return b
}

// modelMargin is bounded by shares of the edge, so that a triangle keeps a floor. scad/model.scad has the same.
func (b *Body) modelMargin(corner, toward int32) margin {
	length := b.corners[toward].at.Sub(b.corners[corner].at).Len()
	half := min(b.crest/2, 0.14*length)
	mouth := length - 2*half - b.undercut(corner, toward) - b.undercut(toward, corner)
	return margin{crest: half + b.undercut(corner, toward), flank: min(0.6*b.Depth, 0.2*mouth)}
}

func (b *Body) checkSides() error {
	sides := 0
	for _, t := range b.tiles[:b.blocks()] {
		sides += len(t.corners)
	}
	if sides > mostSides {
		return fmt.Errorf("its blocks have %d sides, which is past the limit of 420,000; use fewer faces", sides)
	}
	return nil
}

// median sorts the values, and is 0 if there are none.
func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}

func boundsOf(points []geom.XYZ) (low, high geom.XYZ) {
	x, y, z := geom.NoSpan(), geom.NoSpan(), geom.NoSpan()
	for _, p := range points {
		x.Include(p.X)
		y.Include(p.Y)
		z.Include(p.Z)
	}
	return geom.XYZ{X: x.From, Y: y.From, Z: z.From}, geom.XYZ{X: x.To, Y: y.To, Z: z.To}
}

func longest(size geom.XYZ) float64 { return max(size.X, size.Y, size.Z) }
