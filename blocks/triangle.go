package blocks

// A triangle has the neighbours of a square, less the one at its tip:
//
//	\  /\  /\
//	 \/  \/  \     pointing down: Right, Up and Left
//	 /\  /\  /
//	/  \/  \/      pointing up: Right, Left and Down
type triangle struct{ square }

func (triangle) sides(_ Grid, p Point) Sides {
	if (p.X+p.Y)&1 == 0 {
		return squareSides &^ (1 << Up)
	}
	return squareSides &^ (1 << Down)
}
