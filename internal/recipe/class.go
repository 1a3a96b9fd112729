package recipe

// A class is the sheets so far, which may differ by a quarter in their effort and their moves, and show one level.
// Each is a real puzzle, with as many decoys as the first has, up to two.
type class struct {
	effort, moves spread
	decoys        int
	level         int
	patience      int // how many mazes in a row may be passed over
	passed        int
	nearest       puzzle // of those
}

func newClass(first puzzle) *class {
	const blocksPerSheet = 1_000_000
	found, size := first.measure(), first.maze.Grid().Len()
	c := &class{effort: spread{found.Effort, found.Effort}, moves: spread{found.Moves, found.Moves}, decoys: min(found.Decoys, enoughDecoys), level: found.Level()}
	if hasRoom := size >= 30 && first.solvable; hasRoom {
		c.decoys = max(c.decoys, 1)
	}
	c.patience = min(max(blocksPerSheet/size, 20), 2000)
	return c
}

// A spread is the least and the most of some measure.
type spread struct{ least, most int }

func (s spread) with(n int) spread { return spread{min(s.least, n), max(s.most, n)} }
func (s spread) ratio() float64    { return float64(max(s.most, 1)) / float64(max(s.least, 1)) }

func (c *class) isFair() bool { return c.effort.ratio() <= 1.25 }

// excess returns how much more uneven than allowed the class would be, were a maze added. Its effort counts most.
func (c *class) excess(p puzzle) float64 {
	over := func(s spread, n int) float64 { return max(s.with(n).ratio()-max(1.25, s.ratio()), 0) }
	return 100*over(c.effort, p.measure().Effort) + over(c.moves, p.measure().Moves)
}

// admits reports whether a maze joins the class. Once its patience is spent, it puts the
// nearest that it has passed over in that maze's place.
func (c *class) admits(p *puzzle) bool {
	if excess := c.excess(*p); excess > 0 || p.measure().Level() != c.level || p.measure().Decoys < c.decoys {
		if c.passed == 0 || excess < c.excess(c.nearest) {
			c.nearest = *p
		}
		if c.passed++; c.passed < c.patience {
			return false
		}
		*p = c.nearest
	}
	c.effort, c.moves, c.passed = c.effort.with(p.measure().Effort), c.moves.with(p.measure().Moves), 0
	return true
}
