package blocks

type tube struct{ square }

func (tube) across(g Grid, p Point, s Side) (Point, Side) {
	q, back := p.step(squareSteps[s], s)
	q.X = (q.X+g.Cols-1)%g.Cols + 1
	return q, back
}

func (tube) distance(g Grid, p, q Point) int {
	return min(abs(p.X-q.X), g.Cols-abs(p.X-q.X)) + abs(p.Y-q.Y)
}

// A Box is a puzzle box: a core with a Tube maze as a groove round it, and a lid
// whose nubs run in that groove. Its sizes are in millimetres.
type Box struct {
	Diameter, Depth float64 // of the cavity
	Nubs            int     // 1 to 3; the maze is repeated for each
	Clearance       float64 // between the parts, 0.1 to 0.6
	Part            Part

	Nest int     // 2 or 3 for so many mazes, one inside another; 0 means 1
	Wall float64 // 1.2 to 8, or 0 for a thickness that grows with the diameter
}

// A Part says which pieces of a model are written.
type Part string

// The parts of a box.
const (
	AllParts  Part = ""
	Core      Part = "core"
	Sleeve1   Part = "sleeve1" // The sleeves of a nested box are counted from the inside.
	Sleeve2   Part = "sleeve2"
	Lid       Part = "lid"
	TestRings Part = "test" // a short core and lid with open ends, for finding a printer's clearance
)

// The parts of a flat maze, which lie one on the other.
const (
	Floor Part = "floor"
	Walls Part = "walls"
)

// DefaultBox returns a box for a cavity, with the nubs and the clearance that suit most printers.
func DefaultBox(diameter, depth float64) Box {
	return Box{Diameter: diameter, Depth: depth, Nubs: 2, Clearance: 0.3}
}
