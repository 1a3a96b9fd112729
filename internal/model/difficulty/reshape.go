package difficulty

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
	"github.com/mazegen/mazegen/solve"
)

// deepDepth is how far a deep decoy leads.
const deepDepth = 10

// Reshape moves the walls of a perfect maze until it is as a grade asks, or its steps run
// out. The steps are counted and not timed, so a seed keeps its maze. It returns early once
// cancelled is true.
//
// A step opens a wall, which makes a loop, and closes another wall of that loop:
//
//	+--+--+--+        +--+--+--+
//	|        |        |     |  |     The maze stays perfect. The step is undone
//	+  +--+  +   ->   +  +--+  +     if it takes the maze farther from its grade.
//	|  |     |        |        |
//	+--+--+--+        +--+--+--+
//
// Only short loops that touch the route are tried. They change nothing but the wrong turns
// along themselves, so a step costs the same in a maze of any size. Longer ones are tried
// while no step helps, as when the route is packed into one corner.
func Reshape(m *blocks.Maze, g Grade, rng *random.Source, cancelled func() bool) {
	r := newReshaper(m, aimFor(g, m), rng)
	for steps := 40*m.Grid().Len() + 40_000; steps > 0 && r.distance() > 0 && !cancelled(); steps-- {
		before := r.distance()
		r.step()
		r.idle++
		if r.distance() < before {
			r.idle = 0
		}
	}
}

// A tally counts what lies along a part of the route.
type tally struct{ blocks, decoys, deep int }

type reshaper struct {
	maze    *blocks.Maze
	aim     aim
	rng     *random.Source
	onRoute []bool
	total   tally
	idle    int // So many steps have not helped.

	// findPath reuses these.
	queue, path []int
	cameFrom    []int32 // 1 + the block before, or 0
}

func newReshaper(m *blocks.Maze, a aim, rng *random.Source) *reshaper {
	n := m.Grid().Len()
	r := &reshaper{maze: m, aim: a, rng: rng, onRoute: make([]bool, n), cameFrom: make([]int32, n)}
	route := solve.Maze(m, solve.BFS).Path
	for _, b := range route {
		r.onRoute[b] = true
	}
	r.total = r.count(route)
	return r
}

// distance is 0 for a maze that is as the grade asks. Its goal is then a dead end too, since
// a ball could not cross it to what lay behind.
func (r *reshaper) distance() int {
	var to blocks.Neighbors
	behindGoal := max(r.maze.Passages(r.maze.Goal().Block, &to).Len()-1, 0)
	return 1000*behindGoal + 6*r.aim.decoys.miss(r.total.decoys) + 3*max(r.aim.deep-r.total.deep, 0) + 2*r.aim.moves.miss(r.total.blocks-1)
}

// count goes through those of some blocks that are on the route.
func (r *reshaper) count(some []int) (t tally) {
	var to blocks.Neighbors
	for _, b := range some {
		if !r.onRoute[b] {
			continue
		}
		t.blocks++
		for side := range r.maze.Passages(b, &to).All() {
			if r.onRoute[to[side]] || b == r.maze.Goal().Block {
				continue
			}
			depth := r.depth(to[side], b, deepDepth)
			t.decoys += min(depth/DecoyDepth, 1)
			t.deep += depth / deepDepth
		}
	}
	return t
}

// depth returns how many blocks deep one can go into b and on, up to a limit.
func (r *reshaper) depth(b, from, limit int) int {
	var to blocks.Neighbors
	deepest := 1
	for side := range r.maze.Passages(b, &to).All() {
		if to[side] != from && deepest < limit {
			deepest = max(deepest, 1+r.depth(to[side], b, limit-1))
		}
	}
	return deepest
}

func (r *reshaper) step() {
	a, b, ok := r.pickWall()
	if !ok {
		return
	}
	loop := r.findPath(a, b)
	if !slices.ContainsFunc(loop, func(block int) bool { return r.onRoute[block] }) {
		return
	}
	i := r.rng.Intn(len(loop) - 1)
	c, d := loop[i], loop[i+1]
	if isTube := r.maze.Grid().Shape == blocks.Tube; isTube && min(a, b) == 0 { // A box's start keeps its one door.
		return
	}

	distance, total, before := r.distance(), r.total, r.count(loop)
	reroutes := r.onRoute[c] && r.onRoute[d]
	var parted, joined int
	if reroutes {
		parted, joined = r.endsOfRouteIn(loop)
		r.takeOtherWayRound(loop, parted, joined)
	}
	r.setWall(a, b, false)
	r.setWall(c, d, true)
	after := r.count(loop)
	r.total = tally{total.blocks + after.blocks - before.blocks, total.decoys + after.decoys - before.decoys, total.deep + after.deep - before.deep}
	if r.distance() <= distance {
		return
	}

	r.total = total
	r.setWall(c, d, false)
	r.setWall(a, b, true)
	if reroutes {
		r.takeOtherWayRound(loop, parted, joined)
	}
}

// pickWall returns the blocks on both sides of a random wall, mostly near the route.
func (r *reshaper) pickWall() (a, b int, ok bool) {
	const tries = 30
	var to blocks.Neighbors
	for range tries {
		a = r.rng.Intn(len(r.onRoute))
		if r.onRoute[a] {
			break
		}
	}
	if r.rng.Intn(50) == 0 { // Only steps there can make it a dead end.
		a = r.maze.Goal().Block
	}
	if r.maze.Kind(a) != blocks.Open {
		return 0, 0, false
	}
	for range r.rng.Intn(6) {
		a = r.beyond(r.maze.Neighbors(a, &to), &to, a)
	}
	passages := r.maze.Passages(a, &to)
	b = r.beyond(r.maze.Neighbors(a, &to)&^passages, &to, a)
	const stepsPerShaft = 12 // The shafts of a cube stay rare.
	g := r.maze.Grid()
	isShaft := g.Level(a) != g.Level(b)
	return a, b, a != b && (!isShaft || r.rng.Intn(stepsPerShaft) == 0)
}

// beyond returns the block past a random one of some sides, or here if there are none.
func (r *reshaper) beyond(sides blocks.Sides, to *blocks.Neighbors, here int) int {
	if sides == 0 {
		return here
	}
	for range r.rng.Intn(sides.Len()) {
		sides &= sides - 1 // This drops the lowest side.
	}
	return to[sides.From(0)]
}

// findPath returns the blocks from b to a, or nil if they are far apart in the maze.
func (r *reshaper) findPath(a, b int) []int {
	mostVisits := 150
	if r.idle > 3000 {
		mostVisits = 600
	}
	var to blocks.Neighbors
	r.queue = append(r.queue[:0], a)
	r.cameFrom[a] = int32(a) + 1
	for i := 0; i < min(len(r.queue), mostVisits) && r.cameFrom[b] == 0; i++ {
		for side := range r.maze.Passages(r.queue[i], &to).All() {
			if r.cameFrom[to[side]] == 0 {
				r.cameFrom[to[side]] = int32(r.queue[i]) + 1
				r.queue = append(r.queue, to[side])
			}
		}
	}
	r.path = r.path[:0]
	if r.cameFrom[b] != 0 {
		for at := b; at != a; at = int(r.cameFrom[at]) - 1 {
			r.path = append(r.path, at)
		}
		r.path = append(r.path, a)
	}
	for _, visited := range r.queue {
		r.cameFrom[visited] = 0
	}
	return r.path
}

// endsOfRouteIn returns the first and the last block that a loop shares with the route.
func (r *reshaper) endsOfRouteIn(loop []int) (first, last int) {
	first = -1
	for _, b := range loop {
		if !r.onRoute[b] {
			continue
		}
		if first < 0 {
			first = b
		}
		last = b
	}
	return first, last
}

// takeOtherWayRound moves the route to the other side of a loop, between two blocks.
func (r *reshaper) takeOtherWayRound(loop []int, first, last int) {
	for _, b := range loop {
		if b != first && b != last {
			r.onRoute[b] = !r.onRoute[b]
		}
	}
}

func (r *reshaper) setWall(a, b int, wall bool) {
	var to blocks.Neighbors
	for side := range r.maze.Neighbors(a, &to).All() {
		if to[side] == b {
			r.maze.SetWall(a, side, wall)
		}
	}
}
