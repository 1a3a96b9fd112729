// Package inspect says what triangles show: whether they close, and whether a
// ball or a thin probe gets from the start to the goal.
//
// A route is found solvable only by a witness that was tried against the
// triangles, and shut only by a barrier. All else is undecided. A mesh that is
// just what its header says is judged as it streams by (streamjudge.go), and any other
// is held in memory and judged by its geometry (flatmaze.go).
package inspect

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// Options are those of mesh.DecodeOptions, which has the comments.
type Options struct {
	Ball         float64
	Start, Goal  *[2]float64
	Up           string
	Quick, Route bool

	Again bool // the triangles can be read a second time

	Maze    *blocks.Maze   // what the mesh was made from, if known
	Mazes   []*blocks.Maze // the same for each piece of a plate
	Model   []byte
	Outline func(blocks.Grid) *blocks.Outline
	Kinds   []judge.Kind // of the objects to look for

	// Names has those of a file's objects by their first corners, once it has been read.
	Names map[tri.Vec]string

	// ReadFlat returns nil unless a header is the sound one of a flat maze.
	ReadFlat func(header string) *Header
}

// A Result is what a mesh turned out to be.
type Result struct {
	Header    string
	Triangles int64
	Shells    int
	Size      [3]float64
	Volume    float64
	Fault     judge.Fault
	judge.Verdict
}

// How many triangles are held in memory: at most, and in case a header does not hold.
const maxHeld, maxSpare = 5_000_000, 250_000

var errNotAsClaimed = errors.New("the mesh was not found where its header says; check it as it was written")

var errTooMany = errors.New("the mesh has more than 5,000,000 triangles, the limit for one from another program; simplify it")

// Mesh inspects the triangles that read sends. An error means that they could not be read.
func Mesh(ctx context.Context, o Options, read func(tri.Opener) error) (*Result, error) {
	if err := o.validate(); err != nil {
		return nil, err
	}
	in := &inspector{ctx: ctx, options: o, closure: new(edgeTable), keep: maxHeld}
	if err := read(in.open); err != nil {
		return nil, err
	}
	if in.count == 0 {
		return nil, errors.New("the mesh has no triangles; export it again")
	}
	result := in.result()
	result.Header = in.headerText
	if in.judgeStream(result) {
		return result, nil
	}
	if err := in.holdAll(read); err != nil {
		return nil, err
	}
	result.Verdict = settle(in.judgeHeld(result.Shells, result.Fault))
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return result, nil
}

func (o Options) validate() error {
	_, isAxis := axes[o.Up]
	switch {
	case (o.Start == nil) != (o.Goal == nil):
		return errors.New("only one end of the route is given; give both the start and the goal")
	case !isAxis && o.Up != "":
		return fmt.Errorf("%q is not an axis; give x, y or z", o.Up)
	case !(o.Ball >= 0 && o.Ball <= plan.MaxSize):
		return fmt.Errorf("a ball cannot be %v mm across; give 0 to 1,000,000", o.Ball)
	}
	return nil
}

// judgeStream gives the result its verdict if one pass over the triangles was enough.
func (in *inspector) judgeStream(result *Result) bool {
	if in.header != nil && in.header.Part != "" {
		onlyPart := fmt.Errorf("this file holds only the %s of a maze", in.header.Part)
		result.Verdict = settle(undecided(mend.Give(mend.Whole, onlyPart)))
		return true
	}
	if in.streaming == nil || result.Fault.Kind != judge.NoFault {
		return false
	}
	verdict, ok := in.streaming.verdict(in.low, in.top)
	if ok {
		result.Verdict = verdict
		result.Fault = in.badNormal
	}
	return ok
}

// holdAll reads the triangles a second time, if they were not kept and that can be done.
func (in *inspector) holdAll(read func(tri.Opener) error) error {
	if in.kept != nil || !in.options.Again || in.count > maxHeld {
		return nil
	}
	in.kept = make([]tri.Triangle, 0, in.count)
	hold := func(batch []tri.Triangle) error {
		in.kept = append(in.kept, in.toOrigin(batch)...)
		return in.ctx.Err()
	}
	return read(func(string, int64) (tri.Sink, error) { return hold, nil })
}

// judgeHeld goes by the geometry of the triangles in memory.
func (in *inspector) judgeHeld(shells int, fault judge.Fault) []judge.Verdict {
	if in.kept == nil {
		return undecided(errors.New("the mesh is not just what its header says, and is too large to judge otherwise; " +
			"the limit is 5,000,000 triangles from a file and 250,000 from a pipe"))
	}
	mesh := mended(in.kept, fault)
	q := question{ctx: in.ctx, Options: in.options, header: in.header, sound: fault.Kind == judge.NoFault}
	switch {
	case in.plate != nil:
		return judgePieces(shellsOf(mesh), *in.plate, in.claim, q)
	case in.header != nil && (shells == 1 || q.Quick):
		return judgeAsClaimed(mesh, q)
	case shells == 1:
		return judgeShells(mesh, [][]tri.Triangle{mesh}, in.claim, q)
	}
	return judgeShells(mesh, shellsOf(mesh), in.claim, q)
}

// settle concludes the verdicts on the mazes of a mesh, and joins them. A judge that has
// the triangles in memory is believed only with a route or a barrier.
func settle(mazes []judge.Verdict) judge.Verdict {
	for i := range mazes {
		v := &mazes[i]
		if v.Route == nil && v.Barrier == nil {
			v.Undecided = cmp.Or(v.Undecided, judge.ErrNoProof)
		}
		if v.Undecided != nil {
			v.Maze = nil
		}
		v.Settle()
	}
	if len(mazes) == 1 {
		return mazes[0]
	}
	return judge.OfPlate(mazes)
}

func undecided(why error) []judge.Verdict { return []judge.Verdict{judge.CannotTell(why)} }
