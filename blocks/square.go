package blocks

type square struct{}

const squareSides Sides = 1<<Right | 1<<Up | 1<<Left | 1<<Down

var squareSteps = [MaxSides]Point{Right: {1, 0}, Up: {0, 1}, Left: {-1, 0}, Down: {0, -1}}

func (square) sides(Grid, Point) Sides { return squareSides }

func (square) across(_ Grid, p Point, s Side) (Point, Side) { return p.step(squareSteps[s], s) }

func (square) distance(_ Grid, p, q Point) int { return abs(p.X-q.X) + abs(p.Y-q.Y) }

// step crosses side s on a grid where the side that faces it is the opposite one.
func (p Point) step(by Point, s Side) (Point, Side) {
	return Point{p.X + by.X, p.Y + by.Y}, (s + 3) % MaxSides
}

func abs(n int) int { return max(n, -n) }
