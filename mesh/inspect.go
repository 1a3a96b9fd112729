package mesh

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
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
	in := &inspector{options: o, label: l, seal: new(edgeTable), low: vec{inf, inf, inf}, top: vec{-inf, -inf, -inf}, keep: maxForeign}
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
	// The tracer wants to know how low this batch alone reaches.
	low, top := batch.bounds(vec{in.low.x, in.low.y, math.MaxFloat32}, in.top)
	in.low, in.top = vec{low.x, low.y, min(low.z, in.low.z)}, top
	in.seal.add(batch)
	if in.tracer != nil {
		in.tracer.add(batch, low.z)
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

// measure adds a batch to the volume, and tests its numbers and normals.
func (in *inspector) measure(batch facets) error {
	volume, flipped := batch.volume()
	in.volume += volume
	// Other programs leave normals empty or stale, and slicers ignore them.
	if flipped != nil && in.label != nil && in.fault == "" {
		in.fault = fmt.Sprintf("the face at %v mm is flipped against its normal", flipped.vertex(0))
	}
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
