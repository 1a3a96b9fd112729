package gen

import "fmt"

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
	carve func(*carver)
	cost  float64 // rough time for a block, as a multiple of the backtracker's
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
