// Package inspect says what triangles show: whether they close, and whether a
// ball or a thin probe gets from the start to the goal.
//
// A route is found solvable only by a witness that was tried against the
// triangles, and shut only by a barrier. All else is undecided. A mesh that is
// just what its label says is judged as it streams by (prism.go), and any other
// is held in memory and judged by its geometry (judge.go).
package inspect

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// Options are those of mesh.DecodeOptions, which has the comments.
type Options struct {
	Ball        float64
	Start, Goal *[2]float64
	Up          string
	Quick       bool

	Again bool // the triangles can be read a second time

	// Partner returns the other part of a box whose label says that it is alone, or nil.
	Partner func(blocks.Box, blocks.Grid) []tri.Triangle
}

// A Result is what a mesh turned out to be.
type Result struct {
	Triangles int64
	Shells    int
	Size      [3]float64
	Volume    float64
	Fault     string
	Routes    []Route // one for each maze
}

// A Route is the verdict on one maze. It is solvable if Blocked and Undecided are
// empty, unless it has a Maze whose walls show the barrier.
type Route struct {
	Place     string       // of the maze, on a plate of several
	Maze      *blocks.Maze // nil if the walls are on no known grid
	Sizes     blocks.Sizes
	Box       blocks.Box // instead, for a puzzle box
	Ball      float64    // that was tried
	Blocked   string
	Undecided error
	Escape    string // where a captive maze does not hold its ball
}

// How many triangles are held in memory: at most, and in case a label does not hold.
const maxHeld, maxSpare = 5_000_000, 250_000

var errTooMany = errors.New("the mesh has more than 5,000,000 triangles, the limit for one from another program; simplify it")

// Mesh inspects the triangles that read sends. An error means that they could not be read.
func Mesh(ctx context.Context, o Options, read func(tri.Opener) error) (*Result, error) {
	if (o.Start == nil) != (o.Goal == nil) {
		return nil, errors.New("only one end of the route is given; give both the start and the goal")
	}
	if _, known := axes[o.Up]; !known && o.Up != "" {
		return nil, fmt.Errorf("%q is not an axis; give x, y or z", o.Up)
	}
	if !(o.Ball >= 0 && o.Ball <= plan.MaxSize) {
		return nil, fmt.Errorf("a ball cannot be %v mm across; give 0 to 1,000,000", o.Ball)
	}
	in := &inspector{ctx: ctx, options: o, closure: new(edgeTable), keep: maxHeld}
	if err := read(in.open); err != nil {
		return nil, err
	}
	if in.count == 0 {
		return nil, errors.New("the mesh has no triangles; export it again")
	}
	result := in.result()
	if in.label != nil && in.label.part != "" {
		result.Routes = []Route{{Undecided: fmt.Errorf("this file holds only the %s of a maze; check the whole, written without --part", in.label.part)}}
		return result, nil
	}
	if in.prism != nil && result.Fault == "" {
		if route, ok := in.prism.route(in.low, in.top); ok {
			result.Routes, result.Fault = []Route{route}, in.fault
			return result, nil
		}
	}
	if in.kept == nil && o.Again && in.count <= maxHeld {
		in.kept = make([]tri.Triangle, 0, in.count)
		hold := func(batch []tri.Triangle) error { in.kept = append(in.kept, in.toOrigin(batch)...); return nil }
		if err := read(func(string, int64) (tri.Sink, error) { return hold, nil }); err != nil {
			return nil, err
		}
	}
	if in.kept == nil {
		result.Routes = []Route{{Undecided: errors.New("the mesh is not just what its label says, and is too large to judge otherwise; " +
			"the limit is 5,000,000 triangles from a file and 250,000 from a pipe")}}
		return result, nil
	}
	mesh := mended(in.kept, result)
	if box, ok := judgeBox(mesh, in.text, o); ok {
		result.Routes = []Route{box}
	} else if in.isBox {
		result.Routes = []Route{{Undecided: errors.New("the label is that of a box, but no core and lid stand upright in the mesh; check it as it was written")}}
	} else {
		result.Routes = judge(mesh, question{Options: o, label: in.label, sound: result.Fault == ""})
	}
	return result, nil
}

// An inspector looks at each batch of a mesh as it comes.
type inspector struct {
	ctx      context.Context
	options  Options
	text     string // of the label
	isBox    bool
	label    *label // nil for a mesh from elsewhere
	prism    *prism // likewise
	closure  closure
	count    int64
	low, top tri.Vec
	volume   float64 // times six
	fault    string  // of a normal, which counts only in a mesh as mazegen wrote it
	moved    []tri.Triangle
	kept     []tri.Triangle
	keep     int64 // while count is at most this
}

func (in *inspector) open(text string, count int64) (tri.Sink, error) {
	in.low, in.top = noBounds()
	if in.label = parseLabel(text); in.label == nil && count > maxHeld {
		return nil, errTooMany
	}
	if in.label != nil && in.label.part != "" {
		in.keep = 0
	} else if in.label != nil && !in.label.toy && (in.options.Up == "" || in.options.Up == "z") {
		if in.prism = newPrism(*in.label, in.options); in.options.Again {
			in.keep = 0
		} else if !in.label.tight(in.prism.ball) {
			in.keep = maxSpare
		}
	}
	box, _ := parseBoxLabel(text)
	if in.text, in.isBox = text, box != (blocks.Box{}); in.options.Quick && !in.isBox && (in.label == nil || !in.label.toy) { // those must have their shells counted
		in.closure = new(checksum)
	}
	if count > in.keep {
		in.keep = 0
	}
	in.kept = make([]tri.Triangle, 0, min(count, in.keep))
	return in.add, nil
}

func (in *inspector) add(batch []tri.Triangle) error {
	if err := in.ctx.Err(); err != nil {
		return err
	}
	if err := in.measure(batch); err != nil {
		return err
	}
	in.closure.add(batch)
	batch = in.toOrigin(batch)
	// The prism wants to know how low this batch alone reaches.
	low, top := bounds(batch, tri.At(in.low.X, in.low.Y, math.MaxFloat32), in.top)
	in.low, in.top = tri.At(low.X, low.Y, min(low.Z, in.low.Z)), top
	if in.prism != nil {
		in.prism.add(batch, low.Z)
	}
	switch in.count += int64(len(batch)); {
	case in.count <= in.keep:
		in.kept = append(in.kept, batch...)
	case in.label == nil:
		return errTooMany
	default:
		in.kept = nil
	}
	return nil
}

// toOrigin returns a batch moved to where the label's layout lies. It is valid until the next.
func (in *inspector) toOrigin(batch []tri.Triangle) []tri.Triangle {
	if in.label == nil || in.label.origin == (geom.XY{}) {
		return batch
	}
	origin := tri.At(float32(in.label.origin.X), float32(in.label.origin.Y), 0)
	in.moved = append(in.moved[:0], batch...)
	for i := range in.moved {
		v := &in.moved[i].V
		v[0], v[1], v[2] = v[0].Sub(origin), v[1].Sub(origin), v[2].Sub(origin)
	}
	return in.moved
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

func (in *inspector) result() *Result {
	r := &Result{Triangles: in.count, Volume: in.volume / 6}
	for i, top := range in.top.Array() {
		r.Size[i] = float64(top) - float64(in.low.Array()[i])
	}
	r.Shells, r.Fault = in.closure.verdict()
	if r.Fault == "" && in.volume <= 0 {
		r.Fault = fmt.Sprintf("the mesh from %v to %v mm is inside out", in.low, in.top)
	}
	if in.options.Quick {
		r.Fault = cmp.Or(r.Fault, in.fault)
	}
	return r
}
