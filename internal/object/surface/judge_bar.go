package surface

import (
	"context"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/sets"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// A room that has an unclear edge is cut into cells: a wedge for each side, in rows from the middle.
//
//	  /\         Row r has 2r+1 cells, which count from the side's first corner.
//	 /\/\
//	/\/\/\       The last row lies along the side.
const wedgeRows = 8

// mostCutRooms keeps the search to a few seconds.
const mostCutRooms = 3000

// A flood joins rooms and cells unless the line between them stops the probe. It may join too much, and never too little.
type flood struct {
	probe
	sets.Sets
	firstCell map[int32]int // of each room that is cut
}

// findBar reports whether something that is no wall, such as a band round the body, parts the ends, and where.
func (b *Body) findBar(ctx context.Context, index *tri.Index, found []finding) (at geom.XYZ, isCutOff bool) {
	f := flood{probe: probe{Body: b, index: index}, Sets: sets.New(len(b.tiles)), firstCell: map[int32]int{}}
	var cut []int32
	for i, e := range b.edges {
		for _, side := range e.sides {
			if _, isCut := f.firstCell[side.tile]; found[i] == unclear && b.isRoom(side.tile) && !isCut {
				cut, f.firstCell[side.tile] = append(cut, side.tile), len(f.Sets)
				for range len(b.tiles[side.tile].corners) * wedgeRows * wedgeRows {
					f.Add()
				}
			}
		}
		if len(cut) > mostCutRooms {
			return at, false
		}
	}
	for _, room := range cut {
		if ctx.Err() != nil {
			return at, false
		}
		f.joinWithin(room)
	}

	// Beyond the outer walls all is one place. A door leads to a place of its own, as no route goes round the outside.
	outside, start, goal := f.Add(), b.start.Block, b.goal.Block
	for i, e := range b.edges {
		beyond := outside
		if b.tiles[e.sides[0].tile].role == door && e.sides[1].tile == none {
			beyond = f.Add()
			if b.corners[e.from].at.Z == 0 {
				start = beyond
			} else {
				goal = beyond
			}
		}
		if found[i] != wall {
			f.joinAcross(e, beyond)
		}
	}
	if f.Find(start) == f.Find(goal) || cut == nil {
		return at, false
	}
	isReached := func(room int32) bool {
		for i := range len(b.tiles[room].corners) * wedgeRows * wedgeRows {
			if f.Find(f.firstCell[room]+i) == f.Find(start) {
				return true
			}
		}
		return false
	}
	return b.middleOf(cut[max(slices.IndexFunc(cut, isReached), 0)]).at, true
}

// cell returns the room's own number if it is not cut.
func (f *flood) cell(s tileSide, row, i int) int {
	first, isCut := f.firstCell[s.tile]
	if !isCut {
		return int(s.tile)
	}
	return first + int(s.k)*wedgeRows*wedgeRows + row*row + i
}

// corner returns point i of the line that lies so many rows from the middle.
func (f *flood) corner(s tileSide, rows, i int) spot {
	t := &f.tiles[s.tile]
	var middle geom.XYZ
	for _, c := range t.corners {
		middle = middle.Add(f.corners[c].at.Times(1 / float64(len(t.corners))))
	}
	first, second := f.corners[t.corners[s.k]], f.corners[t.corners[(int(s.k)+1)%len(t.corners)]]
	mix := func(middle, first, second geom.XYZ) geom.XYZ {
		return middle.Toward(first, float64(rows)/wedgeRows).Add(second.Sub(first).Times(float64(i) / wedgeRows))
	}
	return f.spotAt(mix(middle, first.at, second.at), mix(t.down, first.down, second.down))
}

// join joins two cells unless the line between them is solid at some height of the probe.
func (f *flood) join(a, b int, from, to spot) {
	if f.Find(a) == f.Find(b) {
		return
	}
	heights := []float64{probeTip * f.Depth, wallTop * f.Depth, -slack, -f.reach / 4, -f.reach / 2, -f.reach}
	if !slices.ContainsFunc(heights, func(depth float64) bool { return f.isSolid([]spot{from, to}, depth) }) {
		f.Join(a, b)
	}
}

func (f *flood) joinWithin(room int32) {
	n := int32(len(f.tiles[room].corners))
	isEnd := func(e blocks.Edge) bool { return e == blocks.Edge{Block: int(room), Side: blocks.NoSide} }
	for k := range n {
		s := tileSide{room, k}
		for row := range wedgeRows {
			for i := range row + 1 { // These cells point to the middle.
				cell, tip, left, right := f.cell(s, row, 2*i), f.corner(s, row, i), f.corner(s, row+1, i), f.corner(s, row+1, i+1)
				if i > 0 {
					f.join(cell, cell-1, tip, left)
				}
				if i < row {
					f.join(cell, cell+1, tip, right)
				} else {
					f.join(cell, f.cell(tileSide{room, (k + 1) % n}, row, 0), tip, right)
				}
				if row+1 < wedgeRows {
					f.join(cell, f.cell(s, row+1, 2*i+1), left, right)
				}
			}
			for i := 0; i <= 2*row && (isEnd(f.start) || isEnd(f.goal)); i++ { // Any part of a mark will do.
				f.Join(int(room), f.cell(s, row, i))
			}
		}
	}
}

// joinAcross takes the place that stands for a side of the edge which is no room.
func (f *flood) joinAcross(e edge, beyond int) {
	for i := range wedgeRows {
		cells := [2]int{beyond, beyond}
		for n, along := range []int{i, wedgeRows - 1 - i} {
			if f.isRoom(e.sides[n].tile) {
				cells[n] = f.cell(e.sides[n], wedgeRows-1, 2*along)
			}
		}
		f.join(cells[0], cells[1], f.corner(e.sides[0], wedgeRows, i), f.corner(e.sides[0], wedgeRows, i+1))
	}
}
