// Package inspect says what triangles show: whether they close, the walls, and a route.
package inspect

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
	"github.com/mazegen/mazegen/internal/tri"
)

// Options and Model are mesh.DecodeOptions and mesh.Model, which have the comments.
type (
	Options struct {
		Ball        float64
		Start, Goal *[2]float64
		Length      int64
		Quick       bool
	}
	Model struct {
		Triangles int64
		Shells    int
		Size      [3]float64
		Volume    float64
		Fault     string
		Maze      *blocks.Maze
		Sizes     blocks.Sizes
		Blocked   string
	}
)

// Mesh inspects the triangles that read sends.
func Mesh(o Options, read func(tri.Opener) error) (*Model, error) {
	inf := float32(math.Inf(1))
	in := &inspector{options: o, closure: new(edgeTable), low: tri.At(inf, inf, inf), top: tri.At(-inf, -inf, -inf), keep: maxForeign}
	if err := read(in.open); err != nil {
		return nil, err
	}
	return in.finish()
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
	options  Options
	label    *label  // nil for a mesh from elsewhere
	tracer   *tracer // likewise
	closure  closure
	count    int64
	low, top tri.Vec
	volume   float64 // times six
	fault    string
	kept     [][]tri.Triangle
	keep     int64 // while count is at most this
}

func (in *inspector) open(text string, count int64) (tri.Sink, error) {
	if in.label = parseLabel(text); in.label != nil {
		in.tracer, in.keep = newTracer(*in.label, cmp.Or(in.options.Ball, in.label.Ball) > 0), maxLabelled
	} else if count > maxForeign {
		return nil, errTooMany
	}
	if in.options.Quick {
		in.closure, in.keep = new(checksum), 0
	}
	if count > in.keep {
		in.keep = 0
	}
	return in.add, nil
}

func (in *inspector) add(batch []tri.Triangle) error {
	if err := in.measure(batch); err != nil {
		return err
	}
	// The tracer wants to know how low this batch alone reaches.
	low, top := bounds(batch, tri.At(in.low.X, in.low.Y, math.MaxFloat32), in.top)
	in.low, in.top = tri.At(low.X, low.Y, min(low.Z, in.low.Z)), top
	in.closure.add(batch)
	if in.tracer != nil {
		in.tracer.add(batch, low.Z)
	}
	switch in.count += int64(len(batch)); {
	case in.count <= in.keep:
		in.kept = append(in.kept, slices.Clone(batch))
	case in.label == nil && in.count > maxForeign:
		return errTooMany
	default:
		in.kept = nil
	}
	return nil
}

// measure adds a batch to the volume, and tests its numbers and normals.
func (in *inspector) measure(batch []tri.Triangle) error {
	sum, flipped := volume(batch)
	in.volume += sum
	// Other programs leave normals empty or stale, and slicers ignore them.
	if flipped != nil && in.label != nil && in.fault == "" {
		in.fault = fmt.Sprintf("the face at %v mm is flipped against its normal", flipped.V[0])
	}
	if sum-sum == 0 { // any NaN or infinity has spread to the sum
		return nil
	}
	number := in.count
	for i := range batch {
		f := &batch[i]
		number++
		for i := range 3 {
			if v := f.V[i]; (v.X-v.X)+(v.Y-v.Y)+(v.Z-v.Z) != 0 {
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
	for i, top := range in.top.Array() {
		model.Size[i] = float64(top) - float64(in.low.Array()[i])
	}
	model.Shells, model.Fault = in.closure.verdict()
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
		m := in.tracer.maze(plan.Box{Min: flatten(in.low), Max: flatten(in.top)})
		near := func(z float32, want float64) bool { return math.Abs(float64(z)-want) < l.WallHeight/8 }
		if m != nil && near(in.low.Z, 0) && near(in.top.Z, l.FloorThickness+l.WallHeight) {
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
