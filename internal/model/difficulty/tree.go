package difficulty

import (
	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/solve"
)

// none stands for no block.
const none = -1

// A tree is a perfect maze hung from its goal: each block points to the next on its way there.
// It knows what lies behind each wrong turn, so a change is measured by its own loop alone.
type tree struct {
	nodes       []node
	across      [][blocks.MaxSides]int32 // the blocks that each may have a passage to
	seems       []int32                  // how far each seems from the goal
	start, goal int32
}

// A node is all that a change can alter of a block.
type node struct {
	next        int32
	size, depth int32 // of all that hangs from it, itself included; only off the route
	onRoute     bool
	stretch     uint8 // which part of the route it lies in
}

// stretches is how many parts the route is cut into, so that each gets its share of the decoys.
const stretches = 4

// newTree adds no passage to a start that is to keep its doors.
func newTree(m *blocks.Maze, startKeepsDoors bool) *tree {
	g, n := m.Grid(), m.Grid().Len()
	t := &tree{
		nodes: make([]node, n), across: make([][blocks.MaxSides]int32, n), seems: make([]int32, n),
		start: int32(m.Start().Block), goal: int32(m.Goal().Block),
	}
	moves := solve.Distances(m, int(t.goal))
	var to blocks.Neighbors
	for b := range n {
		t.nodes[b].next = none
		t.across[b] = [...]int32{none, none, none, none, none, none}
		if moves[b] < 0 {
			continue
		}
		t.seems[b] = int32(g.Seems(g.Point(b), g.Point(int(t.goal))))
		for side := range m.Neighbors(b, &to).All() {
			other, isOpen := int32(to[side]), !m.Wall(b, side)
			if isOpen || !startKeepsDoors || other != t.start && int32(b) != t.start {
				t.across[b][side] = other
			}
			if isOpen && moves[other] < moves[b] {
				t.nodes[b].next = other
			}
		}
	}
	for b := t.start; b != none; b = t.nodes[b].next {
		t.nodes[b].onRoute = true
	}

	fromGoal := []int32{t.goal}
	for i := 0; i < len(fromGoal); i++ {
		for _, other := range t.across[fromGoal[i]] {
			if other != none && t.nodes[other].next == fromGoal[i] {
				fromGoal = append(fromGoal, other)
			}
		}
	}
	for i := range fromGoal {
		t.weigh(fromGoal[len(fromGoal)-1-i])
	}
	return t
}

// weigh works out a block's size and depth from those of the blocks that hang from it.
func (t *tree) weigh(b int32) {
	var size, depth int32
	for _, other := range &t.across[b] {
		if other != none && t.nodes[other].next == b {
			size += t.nodes[other].size
			depth = max(depth, t.nodes[other].depth)
		}
	}
	t.nodes[b].size, t.nodes[b].depth = size+1, depth+1
}

// A tally counts what lies along the route, or a part of it.
type tally struct {
	moves, turns int
	away         int // moves that seem to lead away from the goal
	halfSteps    int // of effort
	choices      int // wrong turns that are not seen to be dead ends
	deep         int
	decoys       [stretches]int
	behindGoal   int

	ofDepth [16]int32 // decoys, from the shallowest; the last has all that are deeper
	depths  int       // how many of those there are any of
}

// count adds what is at one block to a tally, or takes it off if the sign is -1.
func (t *tree) count(sum *tally, b int32, sign int) {
	here := t.nodes[b]
	if !here.onRoute {
		return
	}
	in, out := -1, -1 // sides
	for side, other := range &t.across[b] {
		if other == none {
			continue
		}
		switch n := &t.nodes[other]; {
		case other == here.next:
			out = side
		case n.next != b:
		case n.onRoute:
			in = side
		case b == t.goal:
			sum.behindGoal += sign * int(n.size)
		case n.depth > sightDepth:
			sum.choices += sign
			sum.halfSteps += sign * int(n.size*quarters(t.seems[other], t.seems[here.next]))
			if n.depth >= DecoyDepth {
				sum.decoys[here.stretch] += sign
				alike := &sum.ofDepth[min(int(n.depth)-DecoyDepth, len(sum.ofDepth)-1)]
				if *alike += int32(sign); *alike == int32(max(sign, 0)) {
					sum.depths += sign
				}
			}
			if n.depth >= deepDepth {
				sum.deep += sign
			}
		}
	}
	if b == t.goal {
		return
	}
	sum.moves += sign
	sum.halfSteps += 2 * sign
	if isStraight := in == (out+blocks.MaxSides/2)%blocks.MaxSides; in >= 0 && !isStraight {
		sum.turns += sign
	}
	if t.seems[here.next] > t.seems[b] {
		sum.away += sign
	}
}

// survey appends the route to a list, shares it out into its stretches, and counts it all.
func (t *tree) survey(route []int32) ([]int32, tally) {
	for b := t.start; b != none; b = t.nodes[b].next {
		route = append(route, b)
	}
	var sum tally
	for i, b := range route {
		t.nodes[b].stretch = uint8(i * stretches / len(route))
		t.count(&sum, b, 1)
	}
	return route, sum
}

// rehang opens the wall between the first blocks of two arms, which meet at a block of the route,
// and closes the passage after arm[cut].
func (t *tree) rehang(arm, other []int32, meeting int32, cut int) {
	entry := meeting // where the route comes into the loop
	for _, side := range [...][]int32{arm, other} {
		for _, b := range side {
			if t.nodes[b].onRoute && entry == meeting {
				entry = b
			}
			if !t.nodes[b].onRoute {
				t.nodes[b].stretch = t.nodes[meeting].stretch
			}
			t.nodes[b].onRoute = false
		}
	}
	next := meeting
	if len(other) > 0 {
		next = other[0]
	}
	for _, b := range arm[:cut+1] {
		t.nodes[b].next, next = next, b
	}
	for b := entry; b != meeting; b = t.nodes[b].next {
		t.nodes[b].onRoute = true
	}

	// Each side of the new wall is a dead end, or else on the route.
	for b := arm[cut]; !t.nodes[b].onRoute; b = t.nodes[b].next {
		t.weigh(b)
	}
	for _, b := range arm[cut+1:] {
		t.weigh(b)
	}
}

// carve gives a maze the tree's passages.
func (t *tree) carve(m *blocks.Maze) {
	for b, sides := range t.across {
		for side, other := range sides {
			if other != none {
				m.SetWall(b, blocks.Side(side), t.nodes[b].next != other && t.nodes[other].next != int32(b))
			}
		}
	}
}
