package surface

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/surface/obj"
)

// The limits on a body, which is held in memory to be proved.
const (
	MaxSize   = 2000 // mm
	MaxBlocks = obj.MaxFaces
)

// A form is a row of the table of bodies. Its sizes are in mm.
type form struct {
	name         string
	usual, least geom.XY
	pitch        float64 // the usual one
	needsSupport bool

	depth func(pitch float64) float64 // the usual one
	count func(p Plan, pitch float64) (rows, cols int)
	build func(Plan) (*Body, error)
}

var forms = []form{
	turned(form{name: "cup", usual: geom.XY{X: 75, Y: 100}, least: geom.XY{X: 20, Y: 20}, pitch: 7}, cupProfile),
	turned(form{name: "vase", usual: geom.XY{X: 85, Y: 140}, least: geom.XY{X: 30, Y: 30}, pitch: 7}, vaseProfile),
	turned(form{name: "ring", usual: geom.XY{X: 65, Y: 32}, least: geom.XY{X: 14, Y: 12}, pitch: 5}, ringProfile),
	{name: "cube", usual: geom.XY{X: 60}, least: geom.XY{X: 15}, pitch: 6, depth: cubeDepth, count: countCube, build: onCube},
	{name: "sphere", usual: geom.XY{X: 70}, least: geom.XY{X: 20}, pitch: 6, depth: usualDepth, count: countSphere, build: onSphere, needsSupport: true},
}

// Names are those of the bodies that need no file.
var Names = func() (names []string) {
	for _, f := range forms {
		names = append(names, f.name)
	}
	return names
}()

// What a pen can follow and a printer can make, in mm.
const (
	leastPitch    = 3.5
	leastDepth    = 0.5
	thinnestCrest = 0.8
)

// usualSlope is how deep a flank goes for its width, so that it leans by 39°.
const usualSlope = 0.8

func usualDepth(pitch float64) float64 { return min(pitch/5, 3) }

func crestFor(pitch float64) float64 { return min(max(0.23*pitch, thinnestCrest+0.05), 4) }

func nearest(x float64) int { return int(math.Round(x)) }

// rounded keeps a size short enough for a header.
func rounded(mm float64) float64 { return math.Round(mm*1000) / 1000 }

var (
	errNoRoom    = errors.New("the groove is too deep for its blocks")
	errTooCoarse = errors.New("the blocks are too large to follow the curve")
)

func errTooShallow(depth float64) error {
	return object.Refuse(fmt.Errorf("a pen would not follow a groove of %v mm; give --wall-height 0.5 or more", depth), "wall-height")
}

// checkFloors fails if the flanks of a groove meet anywhere.
func (b *Body) checkFloors() error {
	const narrowest = 0.03 // as a share of an edge
	if slices.ContainsFunc(b.edges, func(e edge) bool { return e.shares[2]-e.shares[1] < narrowest }) {
		return errNoRoom
	}
	return nil
}

func formNamed(name string) (form, bool) {
	i := slices.Index(Names, name)
	return forms[max(i, 0)], i >= 0
}

// Build makes one of the bodies that need no file. The plan may come from anywhere.
func (p Plan) Build() (*Body, error) {
	f, isKnown := formNamed(p.Name)
	switch {
	case !isKnown:
		return nil, fmt.Errorf("%q is not a body; use one of %v", p.Name, Names)
	case f.least.Y == 0 && p.Size.Y != 0:
		return nil, object.Refuse(fmt.Errorf("a %s has one size; write it like --size %v", p.Name, f.usual.X), "size")
	case !(p.Size.X >= f.least.X && p.Size.Y >= f.least.Y && max(p.Size.X, p.Size.Y) <= MaxSize):
		err := fmt.Errorf("a %s cannot be %s mm; give --size from %s to 2000", p.Name, sizeText(p.Size), sizeText(f.least))
		return nil, object.Refuse(err, "size")
	case !(p.Depth >= leastDepth):
		return nil, errTooShallow(p.Depth)
	case p.Rows < 1 || p.Cols < 1 || p.Rows > MaxBlocks/p.Cols:
		err := fmt.Errorf("a surface has at most 120,000 blocks, and this %s has %d; give a smaller --size or a larger --block-width", p.Name, p.Rows*p.Cols)
		return nil, object.Refuse(err, "block-width", "size")
	}
	return f.build(p)
}

// sizeText is as --size takes it.
func sizeText(size geom.XY) string {
	if size.Y == 0 {
		return phrase.Decimal(size.X)
	}
	return phrase.Decimal(size.X) + "x" + phrase.Decimal(size.Y)
}

func settle(r object.Request) (object.Design, error) {
	d := object.Design{Spec: r.Spec}
	b, err := bodyFor(r)
	if err != nil {
		return d, err
	}
	if r.MaxBlocks > 0 && b.blocks() > r.MaxBlocks {
		return d, object.Refuse(object.TooLarge(r.MaxBlocks), "size", "block-width", "on")
	}
	f, isBuiltIn := formNamed(b.Name)
	d.Grid, d.Sizes, d.NeedsSupport = b.Grid(), b.Sizes(), f.needsSupport || !isBuiltIn
	if b.warning != "" && r.Maze == nil {
		d.Warnings = []string{r.On + ": " + b.warning}
	}
	return d, b.checkLabel(r.Lettering)
}

// bodyFor takes what is not given from the maze's own body, if there is a maze already.
func bodyFor(r object.Request) (*Body, error) {
	p := Plan{Name: r.On, Size: geom.XY{X: rounded(r.Size.X), Y: rounded(r.Size.Y)}, Depth: rounded(r.Sizes.WallHeight)}
	if r.Maze != nil {
		return bodyAgain(r, p)
	}
	if r.Model != nil {
		return modelFor(r, p)
	}
	f, _ := formNamed(p.Name)
	if p.Size.Y == p.Size.X && f.usual.Y == 0 {
		p.Size.Y = 0
	}
	p.Size = geom.XY{X: cmp.Or(p.Size.X, f.usual.X), Y: cmp.Or(p.Size.Y, f.usual.Y)}
	if pitch := r.Sizes.BlockWidth; pitch != 0 {
		if pitch < leastPitch {
			return nil, object.Refuse(fmt.Errorf("blocks of %v mm leave no groove for a pen; give --block-width 3.5 or more", pitch), "block-width")
		}
		b, err := f.withPitch(p, pitch)
		return b, explainDepth(err, p, "a larger --block-width")
	}

	// A small body has smaller blocks, and a deep groove larger ones.
	const goodCount = 100
	pitch := f.pitch
	for pitch > leastPitch+0.5 {
		if rows, cols := f.count(Plan{Size: p.Size, Depth: f.depth(pitch)}, pitch); rows*cols >= goodCount {
			break
		}
		pitch -= 0.1
	}
	b, err := f.withPitch(p, pitch)
	for ; err == errNoRoom && pitch < max(p.Size.X, p.Size.Y); pitch *= 1.05 {
		if b, err = f.withPitch(p, pitch); err == errTooCoarse {
			return nil, explainDepth(errNoRoom, p, "a larger --size")
		}
	}
	return b, explainDepth(err, p, "a larger --size")
}

// modelFor names the file in its errors.
func modelFor(r object.Request, p Plan) (*Body, error) {
	switch {
	case r.Sizes.BlockWidth != 0:
		return nil, object.Refuse(errors.New("the blocks of an OBJ are its faces; give --size in place of --block-width"), "block-width")
	case p.Size.Y != 0:
		return nil, object.Refuse(fmt.Errorf("an OBJ has one size, its longest side; write it like --size %v", max(p.Size.X, p.Size.Y)), "size")
	case r.Size.X != 0 && p.Size.X == 0:
		p.Size.X = r.Size.X
	}
	b, err := onModel(r.Model, p.Size.X, p.Depth)
	if err != nil {
		refused, _ := errors.AsType[object.Refusal](err)
		return nil, object.Refuse(fmt.Errorf("%s: %v", r.On, err), append(slices.Clip(refused.Options), "on")...)
	}
	return b, nil
}

// withPitch gives a plan the rows and columns that come nearest, and a depth to suit those if it has none.
func (f form) withPitch(p Plan, pitch float64) (*Body, error) {
	isDepthGiven := p.Depth != 0
	p.Depth = cmp.Or(p.Depth, max(rounded(f.depth(pitch)), leastDepth))
	p.Rows, p.Cols = f.count(p, pitch)
	return p.buildShallower(!isDepthGiven)
}

// buildShallower is Build, but takes from the depth until the groove fits its blocks, if it may.
func (p Plan) buildShallower(may bool) (*Body, error) {
	b, err := p.Build()
	for may && err == errNoRoom && p.Depth > leastDepth {
		p.Depth = max(rounded(0.9*p.Depth), leastDepth)
		b, err = p.Build()
	}
	return b, err
}

func explainDepth(err error, p Plan, orElse string) error {
	if err == errTooCoarse {
		return object.Refuse(fmt.Errorf("%w of a %s of %s mm; carve it with a smaller --block-width", err, p.Name, sizeText(p.Size)), "block-width", "size")
	}
	if err != errNoRoom {
		return err
	}
	const message = "%w on a %s of %s mm; give a smaller --wall-height or %s"
	return object.Refuse(fmt.Errorf(message, err, p.Name, sizeText(p.Size), orElse), "wall-height", "block-width", "size")
}

// bodyAgain keeps the rows and columns of a maze, and so can put a cup's maze on a vase.
func bodyAgain(r object.Request, p Plan) (*Body, error) {
	old, isOnBody := r.Maze.Grid().Body.(*Body)
	switch {
	case !isOnBody:
		return nil, object.Refuse(fmt.Errorf("a %v maze does not fit a surface; leave out --on or --from", r.Maze.Grid()), "on")
	case r.Sizes.BlockWidth != 0:
		return nil, object.Refuse(errors.New("the blocks of this maze are as wide as its body makes them; give --size in place of --block-width"), "block-width")
	}
	if r.Model != nil {
		p.Name = modelName
	}
	p.Name, p.Rows, p.Cols = cmp.Or(p.Name, old.Name), old.Rows, old.Cols
	p.Size = geom.XY{X: cmp.Or(p.Size.X, old.Size.X), Y: cmp.Or(p.Size.Y, old.Size.Y)}
	isDepthGiven := p.Depth != 0
	p.Depth = cmp.Or(p.Depth, old.Depth)
	if p == old.Plan && r.Model == nil {
		return old, nil
	}
	f, _ := formNamed(p.Name)
	if isModel := p.Name == modelName; isModel != (old.Name == modelName) || !isModel && (f.usual.Y == 0) != (old.lathe == nil) {
		return nil, object.Refuse(fmt.Errorf("the maze of a %s does not fit a %s; leave out --on or --from", old.Name, p.Name), "on")
	}
	if p.Name == modelName {
		return modelAgain(r, p, old)
	}
	b, err := p.buildShallower(!isDepthGiven)
	return b, explainDepth(err, p, "a larger --size")
}

// modelAgain starts from the OBJ, as a later check of the mesh will.
func modelAgain(r object.Request, p Plan, old *Body) (*Body, error) {
	if r.Model == nil {
		return nil, object.Refuse(errors.New("a model at another size is made from its OBJ; give --on FILE.obj"), "size", "wall-height")
	}
	b, err := modelFor(r, p)
	if err == nil && (b.Rows != old.Rows || b.start != old.start || b.goal != old.goal) {
		const message = "%s has other blocks or ends at %s mm with a groove of %v mm; keep nearer to the maze's %s and %v, or carve a new one"
		err = fmt.Errorf(message, r.On, sizeText(p.Size), p.Depth, sizeText(old.Size), old.Depth)
	}
	return b, object.Refuse(err, "size", "wall-height", "on")
}
