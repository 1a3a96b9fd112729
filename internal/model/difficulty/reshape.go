package difficulty

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
)

// Reshape moves the walls of a perfect maze until it is as a job asks, or its work runs out.
// That is counted and not timed, so a seed keeps its maze. It returns early once cancelled is true.
//
// A step opens a wall, which makes a loop, and closes another wall of that loop:
//
//	+--+--+--+        +--+--+--+
//	|        |        |     |  |     The maze stays perfect. The step is undone
//	+  +--+  +   ->   +  +--+  +     if it takes the maze farther from its aim.
//	|  |     |        |        |
//	+--+--+--+        +--+--+--+
//
// A step costs as much as its loop is long, and long loops are seldom tried.
func Reshape(m *blocks.Maze, job Job, rng *random.Source, cancelled func() bool) Reach {
	s := search{tree: newTree(m, job.StartKeepsDoors), grid: m.Grid(), rng: rng}
	s.route, s.total = s.survey(nil)
	s.aim = job.aim(m, s.total, rng)
	s.marks = make([]int32, len(s.nodes))

	// Work is in blocks visited. What is only wanted gets less than what the grade promises.
	n := len(s.nodes)
	forWants := 200*n + min(400*n*n, 600_000)
	work := forWants + 1800*n
	goesOn := func() bool {
		return (s.work < forWants && s.aim.miss(&s.total) > 0 || s.work < work && s.aim.must.miss(&s.total) > 0) && !cancelled()
	}
	for goesOn() {
		for steps := len(s.route) + 20; steps > 0 && goesOn(); steps-- {
			s.step(s.work < forWants*3/4 || s.work < work*3/4 && s.aim.must.miss(&s.total) > 0)
		}
		s.route, s.total = s.survey(s.route[:0])
		s.work += len(s.route)
	}
	s.carve(m)
	return job.reach(&s.aim, &s.total)
}

type search struct {
	*tree
	grid  blocks.Grid
	rng   *random.Source
	aim   aim
	total tally
	route []int32 // as it was a while ago, to pick walls near it
	work  int
	idle  int // steps since one helped

	// Each step reuses these.
	arms  [2][]int32
	saved []node
	marks []int32
	mark  int32
}

// step may keep a change for the worse, if it may stray and has been stuck.
func (s *search) step(mayStray bool) {
	s.work += 4
	s.idle++
	a, b := s.pickWall()
	if b == none {
		return
	}
	meeting := s.findLoop(a, b)
	if meeting == none || !s.nodes[meeting].onRoute {
		return
	}
	arm, other, cut := s.pickCut()
	after := s.total
	s.saved = s.saved[:0]
	s.eachInLoop(meeting, func(b int32) {
		s.saved = append(s.saved, s.nodes[b])
		s.count(&after, b, -1)
	})
	s.rehang(arm, other, meeting, cut)
	s.eachInLoop(meeting, func(b int32) { s.count(&after, b, 1) })
	s.work += len(s.saved)

	worse := s.aim.miss(&after) - s.aim.miss(&s.total)
	const patience = 400
	isStuck := mayStray && s.idle > patience+2*len(s.route) && worse <= s.idle/patience*4
	if worse <= 0 || isStuck {
		s.total = after
		if worse != 0 {
			s.idle = 0
		}
		return
	}
	saved := s.saved
	s.eachInLoop(meeting, func(b int32) { s.nodes[b], saved = saved[0], saved[1:] })
}

// pickCut returns the arm that is to be cut, the other, and the place. Every other cut is in the
// route, however little of the loop that is, since only those take it into the far corners.
func (s *search) pickCut() (arm, other []int32, cut int) {
	isOnRoute := func(b int32) bool { return s.nodes[b].onRoute }
	for i, arm := range s.arms {
		if first := slices.IndexFunc(arm, isOnRoute); first >= 0 && s.rng.Intn(2) == 0 {
			return arm, s.arms[1-i], first + s.rng.Intn(len(arm)-first)
		}
	}
	if cut = s.rng.Intn(len(s.arms[0]) + len(s.arms[1])); cut < len(s.arms[0]) {
		return s.arms[0], s.arms[1], cut
	}
	return s.arms[1], s.arms[0], cut - len(s.arms[0])
}

func (s *search) eachInLoop(meeting int32, visit func(b int32)) {
	for _, arm := range s.arms {
		for _, b := range arm {
			visit(b)
		}
	}
	visit(meeting)
}

// pickWall returns the blocks on both sides of a random wall near the route, or none for the second.
func (s *search) pickWall() (a, b int32) {
	a = s.route[s.rng.Intn(len(s.route))]
	for range s.rng.Intn(5) {
		if beside := s.across[a][s.rng.Intn(blocks.MaxSides)]; beside != none {
			a = beside
		}
	}
	b = s.across[a][s.rng.Intn(blocks.MaxSides)]
	const stepsPerShaft = 12 // The shafts of a cube stay rare.
	switch {
	case b == none, s.nodes[a].next == b, s.nodes[b].next == a:
		return a, none
	case s.grid.Level(int(a)) != s.grid.Level(int(b)) && s.rng.Intn(stepsPerShaft) != 0:
		return a, none
	}
	return a, b
}

// findLoop follows two blocks toward the goal until their ways meet, and keeps those ways as its arms.
// It returns none if they are longer than it cares to go: it goes twice as far half as often.
func (s *search) findLoop(a, b int32) (meeting int32) {
	const usualLength = 12
	s.mark += 2
	s.arms[0], s.arms[1] = s.arms[0][:0], s.arms[1][:0]
	at := [2]int32{a, b}
	for range usualLength * len(s.nodes) / (1 + s.rng.Intn(len(s.nodes))) {
		s.work++
		for i, b := range at {
			if b == none {
				continue
			}
			if s.marks[b] == s.mark+int32(1-i) {
				passed := s.arms[1-i]
				s.arms[1-i] = passed[:slices.Index(passed, b)]
				return b
			}
			s.marks[b] = s.mark + int32(i)
			s.arms[i] = append(s.arms[i], b)
			at[i] = s.nodes[b].next
		}
	}
	return none
}
