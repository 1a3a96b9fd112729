package recipe

// A class is the sheets so far, which may differ by a quarter in their effort, and show one level.
// Each is a real puzzle, with as many decoys as the first has, up to two.
type class struct {
	least, most int
	decoys      int
	level       int
	patience    int // how many mazes in a row may be passed over
	passed      int
	nearest     puzzle // of those
}

func newClass(first puzzle) *class {
	const blocksPerSheet = 1_000_000
	found, size := first.measure(), first.maze.Grid().Len()
	c := &class{least: found.Effort, most: found.Effort, decoys: min(found.Decoys, enoughDecoys), level: found.Level()}
	if hasRoom := size >= 30 && first.solvable; hasRoom {
		c.decoys = max(c.decoys, 1)
	}
	c.patience = min(max(blocksPerSheet/size, 20), 2000)
	return c
}

func (c *class) isFair() bool { return 4*c.most <= 5*c.least }

// spreadWith returns the ratio of the hardest sheet to the easiest, were a maze added.
func (c *class) spreadWith(p puzzle) float64 {
	effort := p.measure().Effort
	return float64(max(c.most, effort, 1)) / float64(max(min(c.least, effort), 1))
}

// admits reports whether a maze joins the class. Once its patience is spent, it puts the
// nearest that it has passed over in that maze's place.
func (c *class) admits(p *puzzle) bool {
	allowed := max(1.25, float64(c.most)/float64(max(c.least, 1)))
	if spread := c.spreadWith(*p); spread > allowed || p.measure().Level() != c.level || p.measure().Decoys < c.decoys {
		if c.passed == 0 || spread < c.spreadWith(c.nearest) {
			c.nearest = *p
		}
		if c.passed++; c.passed < c.patience {
			return false
		}
		*p = c.nearest
	}
	c.least, c.most, c.passed = min(c.least, p.measure().Effort), max(c.most, p.measure().Effort), 0
	return true
}
