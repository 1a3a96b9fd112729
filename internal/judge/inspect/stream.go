package inspect

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
)

// An inspector looks at each batch of a mesh as it comes.
type inspector struct {
	headerText string
	ctx        context.Context
	options    Options

	// At most one of these is set, and none for a mesh from elsewhere.
	header *Header
	claim  judge.Claim

	plate *plateWord // unless nil, says that it holds for each of several pieces

	streaming *streamJudge // This is nil unless the mesh may be judged as it streams by.
	closure   closure
	count     int64
	low, top  tri.Vec
	volume    float64     // This is six times the volume.
	badNormal judge.Fault // This counts only in a mesh as mazegen wrote it.

	kept  []tri.Triangle
	keep  int64 // The triangles are kept while there are at most this many.
	moved []tri.Triangle
}

func (in *inspector) open(text string, count int64) (tri.Sink, error) {
	in.low, in.top = tri.NoBounds()
	in.headerText = text
	words, _, _ := strings.Cut(text, "|") // The recipe follows.
	words, plate := cutPlateWord(strings.Trim(words, " \x00"))
	in.header = in.options.ReadFlat(words)
	for _, kind := range in.options.Kinds {
		if claim := kind.Read(words, judge.Source{Maze: in.options.Maze, Model: in.options.Model}); claim != nil {
			in.claim = claim
		}
	}
	if in.claim != nil || in.header != nil && in.header.Origin == (geom.XY{}) {
		in.plate = plate
	}
	if in.header == nil && count > maxHeld {
		return nil, errTooMany
	}
	if in.header != nil {
		in.prepareForHeader()
	}
	mustCountShells := in.claim != nil || in.header != nil && in.header.OneShell
	if in.options.Quick && !mustCountShells {
		in.closure = new(checksum)
	}
	if count > in.keep {
		in.keep = 0
	}
	in.kept = make([]tri.Triangle, 0, min(count, in.keep))
	return in.add, nil
}

// prepareForHeader sets up the streaming judge where it can work, and then keeps few triangles or none.
func (in *inspector) prepareForHeader() {
	if in.header.Part != "" {
		in.keep = 0
		return
	}
	if in.header.Bent {
		in.header.layOutline(in.options)
		return
	}
	isUpright := in.options.Up == "" || in.options.Up == "z"
	if in.header.WideFloor || !isUpright || in.plate != nil {
		return
	}
	in.streaming = newStreamJudge(*in.header, in.options)
	if in.options.Again {
		in.keep = 0
	} else if !in.header.tight(in.streaming.ball) {
		in.keep = maxSpare
	}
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
	// The streaming judge wants to know how low this batch alone reaches.
	low, top := tri.Widen(tri.At(in.low.X, in.low.Y, math.MaxFloat32), in.top, batch)
	in.low = tri.At(low.X, low.Y, min(low.Z, in.low.Z))
	in.top = top
	if in.streaming != nil {
		in.streaming.add(batch, low.Z)
	}
	in.count += int64(len(batch))
	switch {
	case in.count <= in.keep:
		in.kept = append(in.kept, batch...)
	case in.header == nil:
		return errTooMany
	default:
		in.kept = nil
	}
	return nil
}

// toOrigin returns a batch moved to where the header's layout lies. It is valid until the next.
func (in *inspector) toOrigin(batch []tri.Triangle) []tri.Triangle {
	if in.header == nil || in.header.Origin == (geom.XY{}) {
		return batch
	}
	origin := tri.At(float32(in.header.Origin.X), float32(in.header.Origin.Y), 0)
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
	if flipped != nil && in.header != nil && in.badNormal.Kind == judge.NoFault {
		message := fmt.Sprintf("the face at %v mm is flipped against its normal", flipped.V[0])
		in.badNormal = judge.Fault{Kind: judge.BadNormal, At: new(flipped.V[0].XYZ()), Message: message}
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
	if r.Fault.Kind == judge.NoFault && in.volume <= 0 {
		r.Fault = judge.Fault{Kind: judge.InsideOut, Message: fmt.Sprintf("the mesh from %v to %v mm is inside out", in.low, in.top)}
	}
	if in.options.Quick {
		r.Fault = cmp.Or(r.Fault, in.badNormal)
	}
	return r
}

// volume returns six times what a batch adds to the volume of its mesh, and a
// triangle whose normal points inward, if there is one.
func volume(batch []tri.Triangle) (sum float64, flipped *tri.Triangle) {
	for i := range batch {
		t := &batch[i]
		area := t.V[1].Sub(t.V[0]).Cross(t.V[2].Sub(t.V[0]))
		sum += float64(area.Z * (t.V[0].Z + t.V[1].Z + t.V[2].Z)) // the column under it
		if t.Normal.X*area.X+t.Normal.Y*area.Y+t.Normal.Z*area.Z < 0 {
			flipped = t
		}
	}
	return sum, flipped
}
