package surface

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
)

// Judge finds the body that a header names, however it is turned or mirrored.
var Judge = judge.Kind{Read: readClaim}

type claim struct{ *Body }

// slack is how far, in mm, a face may be from where a body has it.
const slack = 0.03

func readClaim(header string, from judge.Source) judge.Claim {
	p, isSound := readHeader(header)
	if !isSound {
		return nil
	}
	if from.Maze != nil {
		if b, isOnBody := from.Maze.Grid().Body.(*Body); isOnBody && b.Plan == p {
			return claim{b}
		}
	}
	if p.Name == modelName {
		return claimOnModel(p, from.Model)
	}
	b, err := p.Build()
	if err != nil {
		return nil
	}
	return claim{b}
}

// A doubt is a claim that cannot be looked for, and says why.
type doubt struct{ error }

func (d doubt) Find([][]tri.Triangle) ([]judge.Object, error) { return nil, d.error }

var errOtherModel = mend.Give(mend.Model, errors.New("the mesh was not made on this OBJ, or has been changed"))

func claimOnModel(p Plan, file []byte) judge.Claim {
	if file == nil {
		return doubt{mend.Give(mend.Model, errors.New("the blocks of this maze are the faces of an OBJ file"))}
	}
	b, err := onModel(file, p.Size.X, p.Depth)
	if err != nil || b.Plan != p {
		return doubt{errOtherModel}
	}
	return claim{b}
}

func readHeader(header string) (p Plan, isSound bool) {
	var sizes string
	_, err := fmt.Sscanf(header, "mazegen/1 on %s %dx%d %s", &p.Name, &p.Rows, &p.Cols, &sizes)
	size, depth, _ := strings.Cut(sizes, "/")
	across, high, _ := strings.Cut(size, "x")
	p.Size.X, _ = strconv.ParseFloat(across, 64) // What is no number becomes 0, and is not written back the same.
	p.Size.Y, _ = strconv.ParseFloat(high, 64)
	p.Depth, _ = strconv.ParseFloat(depth, 64)
	return p, err == nil && p.header() == header
}

func (c claim) Find(shells [][]tri.Triangle) (found []judge.Object, err error) {
	for i, shell := range shells {
		if len(shell) < 4*c.blocks() {
			continue
		}
		index := tri.NewIndex(shell)
		frames := c.likelyFrames(shell)
		at := slices.IndexFunc(frames, func(f judge.Frame) bool { return c.liesAt(f, index) })
		if at < 0 {
			continue
		}
		frame := frames[at]
		found = append(found, judge.Object{
			Parts: []judge.Part{{Shell: i, Frame: frame}},
			Judge: func(ctx context.Context, parts [][]tri.Triangle, q judge.Question) judge.Verdict {
				if q.Ball > 0 {
					return judge.CannotTell(errNoBall)
				}
				if isAsIndexed := frame == judge.Upright(geom.XYZ{}) && len(parts[0]) == len(shell); !isAsIndexed {
					index = tri.NewIndex(parts[0])
				}
				v := c.judge(ctx, index, frame)
				v.Sizes, v.Decorated = c.Sizes(), c.hasLabel(index)
				return v
			},
		})
	}
	if found == nil && c.Name == modelName {
		return nil, errors.New("the mesh was scaled or changed, or was not made on this OBJ; check it as it was written, with its own OBJ")
	}
	if found == nil {
		const message = "the header is that of a %s of %s mm, but the mesh has other sizes or lacks the marks of its ends; check it as it was written"
		return nil, fmt.Errorf(message, c.Name, sizeText(c.Size))
	}
	return found, nil
}

// likelyFrames looks for a triangle of the start's stud, which is the same in every maze. The body is
// symmetric, so several frames may fit. The one that turns it least comes first.
func (c claim) likelyFrames(shell []tri.Triangle) []judge.Frame {
	i := int32(slices.IndexFunc(c.tiles, func(t tile) bool { return t.role == stud }))
	t, r := &c.tiles[i], c.ringsOf(i)
	var want [3]geom.XYZ
	for k, p := range []geom.XYZ{r.floor[0], r.floor[0].Toward(r.floor[1], 1/float64(c.pieces)), r.middle} {
		want[k] = c.spotAt(p, t.down).sunk(t.floor)
	}
	own := judge.Upright(geom.XYZ{}).Within(frameOf(want, false)) // the body, as that triangle has it
	isAsLong := func(a, b, wantA, wantB geom.XYZ) bool {
		return math.Abs(a.Sub(b).Len()-wantA.Sub(wantB).Len()) < slack/10
	}
	frames := []judge.Frame{judge.Upright(geom.XYZ{})}
	for n := range shell {
		v := &shell[n].V
		for k := range v {
			a, b, tip := v[k].XYZ(), v[(k+1)%3].XYZ(), v[(k+2)%3].XYZ()
			if !isAsLong(a, b, want[0], want[1]) {
				continue
			}
			for isMirrored, got := range [][3]geom.XYZ{{a, b, tip}, {b, a, tip}} {
				if isAsLong(got[1], tip, want[1], want[2]) && isAsLong(got[0], tip, want[0], want[2]) {
					at := frameOf(got, isMirrored == 1)
					axis := func(p geom.XYZ) geom.XYZ { return at.ToFile(p).Sub(at.Origin) }
					frames = append(frames, judge.Frame{Origin: at.ToFile(own.Origin), X: axis(own.X), Y: axis(own.Y), Z: axis(own.Z)})
				}
			}
		}
	}
	slices.SortStableFunc(frames[1:], func(a, b judge.Frame) int { return cmp.Compare(b.X.X+b.Y.Y+b.Z.Z, a.X.X+a.Y.Y+a.Z.Z) })
	return frames
}

// frameOf has its origin at the first corner, x toward the second, and z out of the solid.
func frameOf(corners [3]geom.XYZ, isMirrored bool) judge.Frame {
	x := corners[1].Sub(corners[0]).Unit()
	z := x.Cross(corners[2].Sub(corners[0])).Unit()
	f := judge.Frame{Origin: corners[0], X: x, Y: z.Cross(x), Z: z}
	if isMirrored {
		f.Z = z.Times(-1)
	}
	return f
}

// liesAt reports whether a shell has all the marks of the ends, and nearly all the corners of the cage.
func (c claim) liesAt(f judge.Frame, index *tri.Index) bool {
	var near []int32
	isOnShell := func(p geom.XYZ) bool {
		p = f.ToFile(p)
		near = index.AppendNear(near[:0], tri.BoxRound(slack, p))
		return slices.ContainsFunc(near, func(face int32) bool { return index.Mesh[face].Distance(p) < slack })
	}
	for i := range c.tiles {
		if t := &c.tiles[i]; t.role == stud || t.role == pit {
			r := c.ringsOf(int32(i))
			for _, p := range r.floor[:len(t.corners)] {
				if !isOnShell(c.spotAt(p, t.down).sunk(t.floor)) {
					return false
				}
			}
		}
	}
	const samples = 101
	missed := 0
	for i := range samples {
		if !isOnShell(c.corners[i*len(c.corners)/samples].at) {
			missed++
		}
	}
	return missed < samples/5
}

func (c claim) hasLabel(index *tri.Index) bool {
	return c.lathe != nil && slices.ContainsFunc(index.Mesh, func(t tri.Triangle) bool {
		low, high := t.Heights()
		return math.Abs(low-labelDepth)+math.Abs(high-labelDepth) < slack
	})
}
