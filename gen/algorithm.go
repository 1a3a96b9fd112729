package gen

import (
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
)

// An Algorithm is a way to carve a perfect maze.
type Algorithm uint8

// The algorithms. Those from Eller on need a full rectangle of square blocks.
const (
	Backtracker Algorithm = iota
	Kruskal
	Prim
	Wilson
	AldousBroder
	HuntAndKill
	GrowingTree
	Eller
	Sidewinder
	BinaryTree
	Division
)

var algorithms = [...]struct {
	name  string
	carve func(site, *random.Source)
	cost  float64 // rough time for a block, in backtrackers
	feel  string
}{
	Backtracker:  {"backtracker", backtracker, 1, "long winding corridors, few dead ends and a long solution"},
	Kruskal:      {"kruskal", kruskal, 2, "many short dead ends, evenly spread"},
	Prim:         {"prim", prim, 2, "short spurs that fan out from one spot; a direct solution"},
	Wilson:       {"wilson", wilson, 4, "no bias: every possible maze is equally likely"},
	AldousBroder: {"aldous-broder", aldousBroder, 30, "the same mazes as wilson, found more slowly"},
	HuntAndKill:  {"hunt-and-kill", huntAndKill, 2, "winding like backtracker, with a shorter solution"},
	GrowingTree:  {"growing-tree", growingTree, 2, "between backtracker and prim: corridors with many side turns"},
	Eller:        {"eller", eller, 1, "much like kruskal, carved a row at a time"},
	Sidewinder:   {"sidewinder", sidewinder, 1, "one clear corridor along the top; easy going upward"},
	BinaryTree:   {"binary-tree", binaryTree, 1, "a diagonal grain and two clear edges; the easiest"},
	Division:     {"division", division, 1, "long straight walls and boxes within boxes"},
}

// Algorithms returns every algorithm, the default first.
func Algorithms() []Algorithm {
	all := make([]Algorithm, len(algorithms))
	for i := range all {
		all[i] = Algorithm(i)
	}
	return all
}

// String returns the name that the command line uses, such as "hunt-and-kill".
func (a Algorithm) String() string {
	if int(a) >= len(algorithms) {
		return fmt.Sprintf("Algorithm(%d)", uint8(a))
	}
	return algorithms[a].name
}

// Feel describes the algorithm's mazes in one line.
func (a Algorithm) Feel() string { return algorithms[a].feel }

// NeedsRectangle reports whether the algorithm refuses masks and all grids but
// the square one.
func (a Algorithm) NeedsRectangle() bool { return Eller <= a && a <= Division }

// faces is a multiple of every count of sides, so a roll of this die picks
// fairly among them, and can be made before the count is known.
const faces = 60

// pick returns a random side of a set that is not empty.
func pick(set blocks.Sides, rng *random.Source) blocks.Side { return nth(set, rng.Intn(faces)) }

func nth(set blocks.Sides, roll int) blocks.Side {
	for range roll % set.Len() {
		set &= set - 1
	}
	return set.From(0)
}

// A site is a maze that is being carved.
type site struct {
	*blocks.Maze
	opened *[]blocks.Edge // unless nil, notes each wall that goes
}

func (s site) SetWall(b int, side blocks.Side, present bool) {
	if s.Maze.SetWall(b, side, present); s.opened != nil {
		*s.opened = append(*s.opened, blocks.Edge{Block: b, Side: side})
	}
}

// A region is the part of a maze that has been carved so far.
type region struct {
	maze site
	has  []bool
	to   blocks.Neighbors // of the block that was last looked around
}

func newRegion(m site, first int) *region {
	r := &region{maze: m, has: make([]bool, m.Grid().Len())}
	r.has[first] = true
	return r
}

// look returns the sides of b that lead to blocks in the region, and those
// that lead to blocks outside it.
func (r *region) look(b int) (in, out blocks.Sides) {
	all := r.maze.Neighbors(b, &r.to)
	for s := range all.All() {
		if r.has[r.to[s]] {
			in |= 1 << s
		}
	}
	return in, all &^ in
}

// join opens side s of b, the block last looked around, takes both blocks into
// the region and returns the one beyond.
func (r *region) join(b int, s blocks.Side) int {
	r.maze.SetWall(b, s, false)
	r.has[b], r.has[r.to[s]] = true, true
	return r.to[s]
}

// randomBlock returns a random open block.
func randomBlock(m site, rng *random.Source) int {
	for {
		if b := rng.Intn(m.Grid().Len()); m.Kind(b) == blocks.Open {
			return b
		}
	}
}
