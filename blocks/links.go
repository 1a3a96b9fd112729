package blocks

// links lead from a block to its neighbours and its walls by adding to its number.
// They are the same for every other block of a row, away from the row's ends.
type links struct {
	sides     Sides // none if adding does not do
	step, bit [MaxSides]int
}

// newLinks returns two for each ring, or for the even and the odd rows.
func (m *Maze) newLinks() []links {
	g, rows := m.grid, 2
	if g.Shape == Circle {
		rows = g.Rows
	}
	all := make([]links, 2*rows)
	for i := range all {
		p, l := Point{2 + i&1, i / 2}, &all[i]
		if g.RowLen(p.Y-1) != g.RowLen(p.Y+1) || g.Shape == Cube || g.Shape == Surface {
			continue
		}
		b := g.Index(p)
		l.sides = g.Sides(p)
		for s := range l.sides.All() {
			q, back := g.Across(p, s)
			l.step[s] = g.Index(q) - b
			l.bit[s] = m.bit(b, s, g.Index(q), back) - b*m.blockBits
		}
	}
	return all
}

// linksAt returns nil for a block on the rim, or where a ring splits.
func (m *Maze) linksAt(p Point) *links {
	g, row := &m.grid, p.Y
	if p.Y <= 1 || p.Y >= g.Rows || p.X <= 1 || p.X >= g.RowLen(p.Y) {
		return nil
	} else if g.Shape != Circle {
		row &= 1
	}
	if l := &m.links[2*row+p.X&1]; l.sides != 0 {
		return l
	}
	return nil
}

// around is Maze.around by adding.
func (l *links) around(m *Maze, b int, to *Neighbors) (all, open Sides) {
	all, first := l.sides, b*m.blockBits
	for s := range to {
		bit := first + l.bit[s]
		to[s] = b + l.step[s]
		open |= Sides(^m.walls[bit>>6]>>(bit&63)&1) << s
	}
	for s := 0; m.kinds != nil && s < MaxSides; s++ {
		if l.step[s] != 0 && m.kinds[to[s]] != Open {
			all &^= 1 << s
		}
	}
	return all, open & all
}
