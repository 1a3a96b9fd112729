package twist

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/solve"
)

// judge looks first for a maze of so many columns, unless that is 0.
//
// The verdict's maze has a passage wherever the lid was moved from one block to the next
// without touching, and a wall wherever a nub is stopped all the way from post to post.
// So its shortest route is the lid's, and its walls are a barrier.
func (s *shut) judge(columns int) judge.Verdict {
	v := judge.Verdict{Box: s.box, Decorated: s.engraved}
	rim := s.top - 0.3
	exits := s.bareRound(rim)
	if exits == nil {
		message := fmt.Sprintf("the groove has no way out: the core is whole all round, %.1f mm up", rim)
		v.Barrier = &judge.Barrier{Kind: judge.Wall, At: s.onCore(geom.XY{Y: rim}), Message: message}
		return v
	}
	// A groove with few turns fits several grids. What is read on any of them is true.
	v.Undecided = errors.New("the groove is on no grid that mazegen knows; check a box that it wrote")
	for _, g := range slices.Backward(s.grids(middleOf(exits, s.core.around), columns)) {
		v = judge.Verdict{Box: s.box, Decorated: s.engraved}
		g.read(&v)
		if v.Undecided == nil {
			break
		}
	}
	return v
}

// middleOf returns that of the first gap in a line round the tube, which may come
// in pieces, and lie over the seam.
func middleOf(gaps []geom.Segment, around float64) float64 {
	from, to := gaps[0].A.X, gaps[0].B.X
	for _, piece := range slices.Repeat(gaps[1:], len(gaps)) {
		if math.Abs(math.Remainder(piece.A.X-to, around)) < 0.001 {
			to += piece.Length()
		} else if math.Abs(math.Remainder(piece.B.X-from, around)) < 0.001 {
			from -= piece.Length()
		}
	}
	return (from + to) / 2
}

// A grid is the positions of the lid at which its nubs are in the middle of a block.
type grid struct {
	*shut
	blocks.Grid
	origin, pitch geom.XY // of block (1, 1), where the lid has not risen
	misses        int     // blocks that do not look like one
}

// grids returns those with a column at an exit whose blocks are low and whose
// posts are high, the likeliest last.
func (s *shut) grids(exit float64, likely int) (fitting []*grid) {
	g := grid{shut: s, origin: geom.XY{X: exit - s.tips[0].X}, pitch: geom.XY{Y: 2 * (s.tips[0].Y - s.foot)}}
	g.Shape = blocks.Tube
	g.Rows = int(math.Round(min((s.top-s.foot)/g.pitch.Y, 1000)))
	for g.Cols = 3; g.Validate() == nil; g.Cols++ {
		g.pitch.X = s.core.around / float64(len(s.tips)*g.Cols)
		if g.pitch.X < 3 {
			break
		}
		g.misses = 0
		for b := 0; b < g.Len() && 8*g.misses <= g.Len(); b++ {
			middle := s.tips[0].Add(g.position(b))
			if s.core.reaches(middle, s.solid()) || !s.core.reaches(middle.Add(g.pitch.Times(0.5)), s.solid()) {
				g.misses++
			}
		}
		if found := g; 8*g.misses <= g.Len() {
			if g.Cols == likely {
				found.misses = -1
			}
			fitting = append(fitting, &found)
		}
	}
	slices.SortStableFunc(fitting, func(a, b *grid) int { return b.misses - a.misses })
	return fitting
}

func (g *grid) position(b int) geom.XY {
	return g.origin.Add(geom.XY{X: float64(b%g.Cols) * g.pitch.X, Y: float64(b/g.Cols) * g.pitch.Y})
}

// where words a position of the lid, as a place on the core.
func (g *grid) where(position geom.XY) string {
	at := g.tips[0].Add(position)
	return fmt.Sprintf("%.1f mm up the core at %.0f°", at.Y, math.Mod(at.X/g.core.around*360+720, 360))
}

// A door is what the lid meets on its way from one block to the next.
type door int

const (
	wall     door = iota // It stops every nub.
	weakWall             // It stops only some.
	passage
	ridge // It is only a little in the way, and holds the lid shut.
	unclear
)

// try moves the lid through the right or the upper side of block b.
func (g *grid) try(b int, side blocks.Side) door {
	step, toPost := geom.XY{X: g.pitch.X}, geom.XY{Y: g.pitch.Y / 2}
	if side == blocks.Up {
		step = geom.XY{Y: g.pitch.Y}
		toPost = geom.XY{X: g.pitch.X / 2}
	}
	from := g.position(b)
	middle := from.Add(step.Times(0.5))
	if stopped := g.stops(middle.Sub(toPost), middle.Add(toPost)); stopped == len(g.tips) {
		return wall
	} else if stopped > 0 {
		return weakWall
	}
	squeeze := g.squeeze(from, from.Add(step))
	inFirstRow := side == blocks.Right && b < g.Cols
	switch {
	case squeeze <= 0:
		return passage
	case squeeze <= maxCatch+g.play() && inFirstRow:
		return ridge
	default:
		return unclear
	}
}

// read tries every door. The start is the dead end behind the ridge.
func (g *grid) read(v *judge.Verdict) {
	doors := map[door][]blocks.Edge{}
	for b := range g.Len() {
		for _, side := range []blocks.Side{blocks.Right, blocks.Up} {
			found := g.try(b, side)
			doors[found] = append(doors[found], blocks.Edge{Block: b, Side: side})
		}
	}
	if weak := doors[weakWall]; weak != nil {
		v.Flaw = "a wall stops only some of the nubs, " + g.where(g.position(weak[0].Block))
	}
	if doors[unclear] != nil {
		v.Undecided = fmt.Errorf("the lid neither passes nor is stopped %s; check a box that mazegen wrote", g.where(g.position(doors[unclear][0].Block)))
	}
	if n := len(doors[ridge]); n != 1 {
		v.Undecided = cmp.Or(v.Undecided, fmt.Errorf("the groove has %d ridges to hold the lid shut, where the start would have 1; check a box that mazegen wrote", n))
		return
	}

	m := g.mazeWith(doors[passage], doors[ridge])
	start := doors[ridge][0].Block
	if from := g.position(start); g.squeeze(from, from.Add(geom.XY{X: g.pitch.X})) < minCatch+g.play() {
		v.Flaw = cmp.Or(v.Flaw, "the lid can dodge the ridge, and so does not click shut")
	}
	isDeadEnd := func(b int) bool { return m.Passages(b, new(blocks.Neighbors)).Len() == 1 }
	if !isDeadEnd(start) {
		start = (start + 1) % g.Cols
	}
	if !isDeadEnd(start) {
		v.Undecided = unexpected("there is no dead end behind the ridge, for the lid to start in")
		return
	}
	v.Maze = startingAt(m, start)
	place := func(b int) geom.XYZ { // of a block of the turned maze
		return g.onCore(g.tips[0].Add(g.position(b/g.Cols*g.Cols + (b+start)%g.Cols)))
	}
	v.Route = g.route(solve.Maze(v.Maze, solve.BFS).Path, start)

	// Even if the lid passes wherever that is unclear, walls may shut it in.
	widest := g.mazeWith(doors[passage], doors[ridge], doors[unclear])
	if _, opens := solve.Moves(startingAt(widest, start)); !opens {
		v.Undecided = nil
		v.Barrier = judge.Walls(v.Maze, place)
	}
}

// route returns the line that the tip of a nub follows along a path, and on past the rim. The
// blocks are those of the maze that was turned to begin at start. It is nil for no path.
func (g *grid) route(path []int, start int) (line []geom.XYZ) {
	if len(path) == 0 {
		return nil
	}
	const piecesPerTurn = 4 // so that the line keeps to the round
	at := g.tips[0].Add(g.position(start))
	line = append(line, g.onCore(at))
	for i, b := range path[1:] {
		from := path[i]
		if rows := b/g.Cols - from/g.Cols; rows != 0 {
			at.Y += float64(rows) * g.pitch.Y
			line = append(line, g.onCore(at))
			continue
		}
		step := math.Remainder(float64(b-from), float64(g.Cols)) * g.pitch.X / piecesPerTurn
		for range piecesPerTurn {
			at.X += step
			line = append(line, g.onCore(at))
		}
	}
	return append(line, g.onCore(geom.XY{X: at.X, Y: g.top}))
}

// mazeWith returns the maze in which only the given doors are open.
func (g *grid) mazeWith(doors ...[]blocks.Edge) *blocks.Maze {
	m, _ := blocks.New(g.Grid, nil) // The grid is valid.
	m.SetEnds(blocks.Edge{Side: blocks.NoSide}, blocks.Edge{Side: blocks.NoSide})
	for _, door := range slices.Concat(doors...) {
		m.SetWall(door.Block, door.Side, false)
	}
	return m
}

// startingAt returns a maze turned until a block of its first row is the first,
// with the nearest exit for its goal.
func startingAt(m *blocks.Maze, start int) *blocks.Maze {
	g := m.Grid()
	turned, _ := blocks.New(g, nil)
	copyWalls := func() {
		for b := range g.Len() {
			old := b/g.Cols*g.Cols + (b+start)%g.Cols
			turned.SetWall(b, blocks.Right, m.Wall(old, blocks.Right))
			turned.SetWall(b, blocks.Up, m.Wall(old, blocks.Up))
		}
	}
	copyWalls()
	moves := solve.Distances(turned, 0)
	goal := blocks.Edge{Block: g.Len() - 1, Side: blocks.Up}
	if exits := turned.Gaps(); len(exits) > 0 {
		goal = slices.MinFunc(exits, func(a, b blocks.Edge) int { return cmp.Compare(uint32(moves[a.Block]), uint32(moves[b.Block])) })
	}
	turned.SetEnds(turned.Start(), goal)
	copyWalls() // for the exits
	return turned
}
