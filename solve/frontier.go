package solve

import "fmt"

// A Strategy is the order in which a search takes the states that wait.
type Strategy uint8

const (
	// BFS takes the oldest first, from a queue. It finds a shortest route.
	BFS Strategy = iota
	// DFS takes the newest first, from a stack. It finds some route.
	DFS
	// AStar takes the most promising first. It finds a shortest route, and
	// mostly visits fewer states than BFS.
	AStar
)

var strategyNames = [...]string{BFS: "bfs", DFS: "dfs", AStar: "astar"}

// String returns "bfs", "dfs" or "astar".
func (s Strategy) String() string {
	if int(s) >= len(strategyNames) {
		return fmt.Sprintf("Strategy(%d)", uint8(s))
	}
	return strategyNames[s]
}

// ParseStrategy is the inverse of Strategy.String.
func ParseStrategy(name string) (Strategy, error) {
	for s, known := range strategyNames {
		if name == known {
			return Strategy(s), nil
		}
	}
	return 0, fmt.Errorf("%q is not a strategy; use bfs, dfs or astar", name)
}

// A waiting state has been reached but not yet visited.
type waiting struct {
	state, from int32 // as numbered by the search
	moves       int32 // from the start
	total       int32 // moves plus the estimate of those left; only for AStar
}

// before orders the heap. Of two equal totals the one nearer the goal wins.
func (w waiting) before(other waiting) bool {
	return w.total < other.total || w.total == other.total && w.moves > other.moves
}

// A frontier holds the waiting states as a queue, a stack or a binary heap.
// The heap is spelled out because container/heap would box every entry.
type frontier struct {
	strategy Strategy
	items    []waiting
}

func (f *frontier) empty() bool { return len(f.items) == 0 }

func (f *frontier) push(w waiting) {
	f.items = append(f.items, w)
	if f.strategy != AStar {
		return
	}
	for i := len(f.items) - 1; i > 0 && w.before(f.items[(i-1)/2]); i = (i - 1) / 2 {
		f.items[i], f.items[(i-1)/2] = f.items[(i-1)/2], w
	}
}

// peek returns the state that pop would.
func (f *frontier) peek() waiting {
	if f.strategy == DFS {
		return f.items[len(f.items)-1]
	}
	return f.items[0]
}

func (f *frontier) pop() waiting {
	next, last := f.peek(), len(f.items)-1
	switch f.strategy {
	case DFS:
		f.items = f.items[:last]
	case AStar:
		f.items[0] = f.items[last]
		f.items = f.items[:last]
		f.siftDown()
	default:
		f.items = f.items[1:]
	}
	return next
}

func (f *frontier) siftDown() {
	heap := f.items
	for i, child := 0, 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1].before(heap[child]) {
			child++
		}
		if !heap[child].before(heap[i]) {
			return
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
}
