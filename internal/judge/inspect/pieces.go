package inspect

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/internal/base/sets"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
)

// A plateWord ends the header of a plate, and says that the rest of it holds for each piece.
type plateWord struct {
	parts int // of each piece, which follow each other in the file

	// A flat maze's origin lies on whole millimetres, and its bounds end about this far from there.
	corner geom.XY
	turned bool // by a quarter, anticlockwise

	ownEnds bool // They differ from piece to piece.
}

// cutPlateWord returns nil, and the header as it is, unless that is a plate's.
func cutPlateWord(header string) (rest string, word *plateWord) {
	rest, last, _ := strings.Cut(strings.Replace(header, " turn=", " each=", 1), " each=")
	word = &plateWord{parts: 1, turned: strings.Contains(header, " turn=")}
	rest, word.ownEnds = strings.CutSuffix(rest, " ends=own")
	_, notCorner := fmt.Sscanf(last, "%g,%g\n", &word.corner.X, &word.corner.Y)
	if notCorner == nil && word.corner.Len() < math.MaxInt32 {
		return rest, word
	}
	if _, err := fmt.Sscanf(last, "%d\n", &word.parts); err == nil && word.parts > 0 {
		return rest, word
	}
	return header, nil
}

// A body is shells that overlap as seen from above, and so print as one.
type body struct {
	shells [][]tri.Triangle
	bounds geom.Rect
	onBed  int // how many of them reach its lowest level
}

// bodiesOf keeps the order of the file.
func bodiesOf(shells [][]tri.Triangle) (bodies []body) {
	rects, bottoms := make([]geom.Rect, len(shells)), make([]float32, len(shells))
	order := make([]int, len(shells))
	for i, shell := range shells {
		low, high := tri.Bounds(shell)
		rects[i], bottoms[i], order[i] = geom.Rect{Min: low.XY(), Max: high.XY()}, low.Z, i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(rects[a].Min.X, rects[b].Min.X) })
	joined := sets.New(len(shells))
	for at, i := range order {
		for _, other := range order[at+1:] {
			if rects[other].Min.X > rects[i].Max.X {
				break
			}
			if rects[i].Overlaps(rects[other]) {
				joined.Join(i, other)
			}
		}
	}

	const firstLayer = 0.05
	bed, numbers := slices.Min(bottoms), map[int]int{}
	for i, shell := range shells {
		n, known := numbers[joined.Find(i)]
		if !known {
			n = len(bodies)
			numbers[joined.Find(i)] = n
			bodies = append(bodies, body{bounds: rects[i]})
		}
		b := &bodies[n]
		b.shells = append(b.shells, shell)
		b.bounds.Include(rects[i].Min)
		b.bounds.Include(rects[i].Max)
		if bottoms[i] < bed+firstLayer {
			b.onBed++
		}
	}
	return bodies
}

var (
	errStranger  = errors.New("this is not the object that the plate's header describes; check it as a file of its own")
	errNoOwnEnds = errors.New("this piece shows neither two doors nor a sunk start and a hole; write the plate again")
	errOverlap   = errors.New("two parts overlap here, or one is off the bed; lay them out again")
)

// judgePieces gives a verdict on each piece of a plate, on all cores. Every shell is in one of them.
func judgePieces(shells [][]tri.Triangle, word plateWord, claim judge.Claim, q question) []judge.Verdict {
	const mostShells = 100_000
	switch {
	case q.Start != nil:
		return undecided(mend.LeaveOut(mend.Points, errors.New("each maze of this plate has its own ends")))
	case len(shells) > mostShells:
		return undecided(errNotAsClaimed)
	}
	pieces := slices.Collect(slices.Chunk(bodiesOf(shells), word.parts))
	verdicts := make([]judge.Verdict, len(pieces))
	pipe.Each(len(pieces), func(i int) error { // The caller looks at the context.
		q := q
		if i < len(q.Mazes) {
			q.Maze = q.Mazes[i]
		}
		v := judgePiece(pieces[i], word, claim, q)
		if v.Barrier == nil && slices.ContainsFunc(pieces[i], func(b body) bool { return b.onBed != 1 }) {
			v = judge.CannotTell(errOverlap)
		}
		bounds := pieces[i][0].bounds
		v.Place, v.Name = bounds.Min.Toward(bounds.Max, 0.5).String(), nameOf(pieces[i], q.Names)
		verdicts[i] = v
		return q.ctx.Err()
	})
	return verdicts
}

func judgePiece(parts []body, word plateWord, claim judge.Claim, q question) judge.Verdict {
	var shells [][]tri.Triangle
	for _, part := range parts {
		shells = append(shells, part.shells...)
	}
	if claim == nil {
		return judgeFlatPiece(slices.Concat(shells...), word, q)
	}
	left := leftovers{shells: shells, taken: make([]bool, len(shells))}
	objects, err := left.take(claim)
	if len(objects) != 1 {
		return judge.CannotTell(cmp.Or(err, errStranger))
	}
	for _, shell := range shells {
		left.bounds = append(left.bounds, boxRound(shell))
	}
	gathered := left.gather(objects[0])
	if slices.Contains(left.taken, false) {
		return judge.CannotTell(errStranger)
	}
	return judgeObject(objects[0], gathered, nil, q)
}

// judgeFlatPiece judges a piece in the frame of its own grid.
func judgeFlatPiece(mesh []tri.Triangle, word plateWord, q question) judge.Verdict {
	own := judge.Upright(geom.XYZ{})
	if word.turned {
		own.X, own.Y = geom.XYZ{Y: 1}, geom.XYZ{X: -1}
	}
	_, high := tri.Bounds(own.FromFile(mesh))
	origin := high.XY().Sub(word.corner)
	own.Origin = own.ToFile(geom.XYZ{X: math.Round(origin.X), Y: math.Round(origin.Y)})

	f := newFlatMaze(own.FromFile(mesh), frame{own}, q)
	hasNoRooms := f.isBent() && q.header.Outline == nil
	if word.ownEnds && !hasNoRooms {
		if q.header = f.headerWithOwnEnds(); q.header == nil {
			return judge.CannotTell(errNoOwnEnds)
		}
		f = newFlatMaze(f.mesh, f.frame, q)
	}
	if !f.isAsClaimed() && !(hasNoRooms && q.header.bounds(tri.Bounds(f.mesh))) {
		return judge.CannotTell(errStranger)
	}
	return f.verdict()
}

// headerWithOwnEnds returns nil unless the maze shows a sunk start and one hole, or two doors.
func (f *flatMaze) headerWithOwnEnds() *Header {
	if f.section == nil {
		return nil
	}
	h := *f.header
	var found []blocks.Edge
	if h.Ball > 0 {
		if e, ok := f.marbleEnds(); ok && f.sunk && len(f.findHoles()) > 0 {
			found = []blocks.Edge{h.roomAt(e.start.at), h.roomAt(e.goal.at)}
		}
	} else {
		found = f.doorsOnGrid()
	}
	if len(found) != 2 || found[0].Block < 0 || found[1].Block < 0 {
		return nil
	}
	h.Start, h.Goal = found[0], found[1]

	// No mesh shows which of two doors is the start, or the doors that a marble maze shuts.
	if m := f.Maze; m != nil {
		meant := [2]int{m.Start().Block, m.Goal().Block}
		if meant == [2]int{h.Start.Block, h.Goal.Block} || h.Ball == 0 && meant == [2]int{h.Goal.Block, h.Start.Block} {
			h.Start, h.Goal = m.Start(), m.Goal()
		}
	}
	return &h
}

// roomAt returns the block whose centre is nearest to a point, or block -1 if that is not within a quarter of its width.
func (h *Header) roomAt(p geom.XY) blocks.Edge {
	room, nearest := blocks.Edge{Block: -1, Side: blocks.NoSide}, h.BlockWidth/4
	for at := range h.Places(false) {
		if off := h.Center(at).Sub(p).Len(); off < nearest && (!h.Bent || h.HasRoom(at)) {
			room.Block, nearest = h.Grid.Index(at), off
		}
	}
	return room
}

// doorsOnGrid returns the side of a block that is nearest to each opening.
func (f *flatMaze) doorsOnGrid() (doors []blocks.Edge) {
	h := f.header
	if !h.Bent && f.fitted != nil { // The bays of a mask may look like openings.
		return f.fitted.Gaps()
	}
	for _, opening := range f.openings {
		door, nearest := blocks.Edge{Block: -1}, h.BlockWidth
		for at := range h.Places(false) {
			for s := range h.Grid.Sides(at).All() {
				if h.Bent && !(h.HasRoom(at) && h.IsOuter(at, s)) {
					continue
				}
				if off := h.Door(at, s).Sub(opening.Middle()).Len(); off < nearest {
					door, nearest = blocks.Edge{Block: h.Grid.Index(at), Side: s}, off
				}
			}
		}
		doors = append(doors, door)
	}
	return doors
}

// nameOf returns the words with which the names of all the parts begin.
func nameOf(parts []body, names map[tri.Vec]string) string {
	shared := strings.Fields(names[parts[0].shells[0][0].V[0]])
	for _, part := range parts[1:] {
		words := strings.Fields(names[part.shells[0][0].V[0]])
		for len(shared) > len(words) || !slices.Equal(shared, words[:len(shared)]) {
			shared = shared[:len(shared)-1]
		}
	}
	return strings.Join(shared, " ")
}
