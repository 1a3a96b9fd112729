package blocks

type hex struct{}

// hexSteps holds the steps from an even row, then from an odd one.
var hexSteps = [2][MaxSides]Point{
	{{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}},
	{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}},
}

func (hex) sides(Grid, Point) Sides { return 1<<MaxSides - 1 }

func (hex) across(_ Grid, p Point, s Side) (Point, Side) { return p.step(hexSteps[p.Y&1][s], s) }

func (hex) distance(_ Grid, p, q Point) int {
	dx, dy := p.X-q.X-(p.Y-1)/2+(q.Y-1)/2, p.Y-q.Y // along an axis that leans with the rows
	return max(abs(dx), abs(dy), abs(dx+dy))
}
