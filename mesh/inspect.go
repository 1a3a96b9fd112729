package mesh

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
	"github.com/mazegen/mazegen/internal/section"
)

// DecodeOptions say what to ask of a mesh.
type DecodeOptions struct {
	// Ball is the diameter of a ball that must get through. If it is 0, a
	// marble maze from this package is tried with its own.
	Ball float64

	// Start and Goal are x and y in millimetres, and go together. A mesh from
	// elsewhere needs them unless its outer wall has exactly two openings.
	Start, Goal *[2]float64

	// Length is that of an STL file in bytes, or 0 if unknown. It lets a wrong
	// triangle count be refused at once.
	Length int64

	// Quick is for checking a file as it is written. The mesh is tested for
	// closure by a 64-bit checksum, which is many times faster but cannot count
	// shells or say where a hole is. Only this package's files are understood.
	Quick bool
}

// A Model is what a mesh turned out to be.
type Model struct {
	Triangles int64
	Shells    int        // 0 with Quick
	Size      [3]float64 // in millimetres
	Volume    float64    // in cubic millimetres

	// Fault is "" if the mesh is watertight and faces outward. Otherwise it
	// names a fault and its place.
	Fault string

	// Maze holds the walls that the triangles show at half their height. It is
	// nil for a mesh from elsewhere whose walls are not on a square grid.
	Maze  *blocks.Maze
	Sizes blocks.Sizes

	// Blocked, unless "", says what stops the ball or closes every route. That
	// is the whole verdict if Maze is nil. Otherwise Maze needs a route too.
	Blocked string
}

// How many triangles are held in memory. A labelled mesh needs that only if it
// was moved or scaled, so that its label no longer fits.
const (
	maxForeign  = 5_000_000
	maxLabelled = 250_000
)

var errTooMany = errors.New("the mesh has more than 5,000,000 triangles, the limit for one from another program; simplify it")

// An inspector looks at each batch of a mesh as it comes, and then gives the verdict.
type inspector struct {
	options  DecodeOptions
	label    *label  // nil for a mesh from elsewhere
	tracer   *tracer // likewise
	seal     seal
	count    int64
	low, top vec
	volume   float64 // times six
	fault    string
	kept     []facets
	keep     int64 // while count is at most this
}

func newInspector(l *label, o DecodeOptions) *inspector {
	inf := float32(math.Inf(1))
	in := &inspector{options: o, label: l, seal: newEdgeTable(), low: vec{inf, inf, inf}, top: vec{-inf, -inf, -inf}, keep: maxForeign}
	if l != nil {
		in.tracer, in.keep = newTracer(*l, cmp.Or(o.Ball, l.Ball) > 0), maxLabelled
	}
	if o.Quick {
		in.seal, in.keep = new(checksum), 0
	}
	return in
}

// expect takes the number of triangles to come, where a format gives it.
func (in *inspector) expect(count int64) error {
	if count <= in.keep {
		return nil
	}
	if in.keep = 0; in.label == nil {
		return errTooMany
	}
	return nil
}

func (in *inspector) add(batch facets) error {
	if err := in.measure(batch); err != nil {
		return err
	}
	in.seal.add(batch)
	if in.tracer != nil {
		in.tracer.add(batch)
	}
	switch in.count += int64(batch.len()); {
	case in.count <= in.keep:
		in.kept = append(in.kept, append(facets(nil), batch...))
	case in.label == nil && in.count > maxForeign:
		return errTooMany
	default:
		in.kept = nil
	}
	return nil
}

// measure adds a batch to the bounds and the volume, and tests its normals.
func (in *inspector) measure(batch facets) error {
	volume, low, top := 0.0, in.low, in.top
	for f := range batch.all() {
		a, b, c := f.vertex(0), f.vertex(1), f.vertex(2)
		x, y, z := cross(a, b, c)
		volume += float64(a.x)*x + float64(a.y)*y + float64(a.z)*z
		if !a.within(low, top) || !b.within(low, top) || !c.within(low, top) {
			for _, v := range []vec{a, b, c} {
				low = vec{min(low.x, v.x), min(low.y, v.y), min(low.z, v.z)}
				top = vec{max(top.x, v.x), max(top.y, v.y), max(top.z, v.z)}
			}
		}
		// Other programs leave normals empty or stale, and slicers ignore them.
		if n := f.normal(); float64(n.x)*x+float64(n.y)*y+float64(n.z)*z < 0 && in.label != nil && in.fault == "" {
			in.fault = fmt.Sprintf("the face at %v mm is flipped against its normal", a)
		}
	}
	in.volume, in.low, in.top = in.volume+volume, low, top
	if volume-volume == 0 { // any NaN or infinity has spread to the sum
		return nil
	}
	number := in.count
	for f := range batch.all() {
		number++
		for i := range 3 {
			if v := f.vertex(i); (v.x-v.x)+(v.y-v.y)+(v.z-v.z) != 0 {
				return fmt.Errorf("triangle %d has a corner at %v, which is not a finite number; export the mesh again", number, v)
			}
		}
	}
	return errors.New("the mesh has coordinates too large to measure; export it again")
}

func (v vec) within(low, top vec) bool {
	return low.x <= v.x && v.x <= top.x && low.y <= v.y && v.y <= top.y && low.z <= v.z && v.z <= top.z
}

// cross returns the normal of a triangle, twice as long as the triangle is large.
func cross(a, b, c vec) (x, y, z float64) {
	ax, ay, az := float64(a.x), float64(a.y), float64(a.z)
	ux, uy, uz := float64(b.x)-ax, float64(b.y)-ay, float64(b.z)-az
	vx, vy, vz := float64(c.x)-ax, float64(c.y)-ay, float64(c.z)-az
	return uy*vz - uz*vy, uz*vx - ux*vz, ux*vy - uy*vx
}

func (in *inspector) finish() (*Model, error) {
	if in.count == 0 {
		return nil, errors.New("the mesh has no triangles; export it again")
	}
	if (in.options.Start == nil) != (in.options.Goal == nil) {
		return nil, errors.New("only one end of the route is given; give both the start and the goal")
	}
	model := &Model{Triangles: in.count, Volume: in.volume / 6}
	for i, top := range in.top.array() {
		model.Size[i] = float64(top) - float64(in.low.array()[i])
	}
	model.Shells, model.Fault = in.seal.verdict()
	if model.Fault == "" && in.volume <= 0 {
		model.Fault = fmt.Sprintf("the mesh from %v to %v mm is inside out", in.low, in.top)
	}
	model.Fault = cmp.Or(model.Fault, in.fault)

	err := in.findRoute(model)
	if err != nil && model.Fault != "" { // the fault is the likely cause, and a verdict in itself
		model.Blocked, err = "no route could be traced", nil
	}
	if err != nil {
		return nil, err
	}
	return model, nil
}

// findRoute goes by the label if the mesh still lies where that says, and
// otherwise by the geometry alone.
func (in *inspector) findRoute(model *Model) error {
	var labelEnds *[2]plan.XY
	if l := in.label; l != nil {
		m := in.tracer.maze(plan.Box{Min: in.low.xy(), Max: in.top.xy()})
		near := func(z float32, want float64) bool { return math.Abs(float64(z)-want) < l.WallHeight/8 }
		if m != nil && near(in.low.z, 0) && near(in.top.z, l.FloorThickness+l.WallHeight) {
			model.Maze, model.Sizes = m, l.Sizes
			return in.tracer.finish(model, in.options)
		}
		if m != nil {
			labelEnds = &[2]plan.XY{l.spot(l.start), l.spot(l.goal)}
			in.options.Ball = cmp.Or(in.options.Ball, l.Ball)
		}
	}
	if in.kept == nil {
		return errors.New("the mesh is not where its header says, and too large to trace without that; clear the header's first word")
	}
	return traceForeign(model, in.kept, in.options, labelEnds)
}

// cut returns where a facet crosses the height z, with the solid on the left.
func cut(f *facet, z float32) (s section.Segment, crosses bool) {
	a, b, c := f.vertex(0), f.vertex(1), f.vertex(2)
	switch aUp, bUp, cUp := a.z > z, b.z > z, c.z > z; { // turn the lone vertex into a
	case aUp == bUp && bUp == cUp:
		return s, false
	case aUp == bUp:
		a, b, c = c, a, b
	case aUp == cUp:
		a, b, c = b, c, a
	}
	// Always from the lower end, so that both facets of an edge agree to the bit.
	between := func(low, high vec) plan.XY {
		return low.xy().Toward(high.xy(), float64(z-low.z)/float64(high.z-low.z))
	}
	if a.z > z {
		return section.Segment{A: between(b, a), B: between(c, a)}, true
	}
	return section.Segment{A: between(a, c), B: between(a, b)}, true
}
