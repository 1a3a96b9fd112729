package surface

import (
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/solid"
)

// A mesher makes the triangles of a body. scad/groove.scad makes the same.
type mesher struct {
	*Body
	solid.Triangles
	isOpen []bool // for each edge
	plate  plate

	edgeRow, crestRow, floorRow []tri.Vec // Each side of each tile reuses these.
}

// openEdges returns those that the groove crosses.
func (b *Body) openEdges(m *blocks.Maze) []bool {
	isOpen := make([]bool, len(b.edges))
	for i, e := range b.edges {
		if first := e.sides[0]; b.isBlock(first.tile) { // Of a block and another tile, the block is the first.
			side := b.toBlocks(first)
			isOpen[i] = !m.Wall(side.Block, side.Side)
		} else {
			isOpen[i] = e.sides[1].tile == none && b.tiles[first.tile].role == door
		}
	}
	return isOpen
}

// mesh counts the triangles by making them once, and holds those of a small body so as not to make them again.
func (b *Body) mesh(m *blocks.Maze, base plate) tri.Mesh {
	const mostHeld = 250_000
	isOpen := b.openEdges(m)
	each := func(sink tri.Sink) error { return (&mesher{Body: b, isOpen: isOpen, plate: base}).each(sink) }
	held, count := make([]tri.Triangle, 0, min(64*len(b.tiles), mostHeld)), 0
	each(func(batch []tri.Triangle) error {
		if count += len(batch); count <= mostHeld {
			held = append(held, batch...)
		}
		return nil
	})
	if count <= mostHeld {
		return tri.Held(held)
	}
	return tri.Mesh{Count: int64(count), Each: each}
}

func (m *mesher) each(sink tri.Sink) error {
	if m.lathe != nil {
		m.closeLathe()
	}
	for i := range m.tiles {
		m.tile(int32(i))
		if len(m.Triangles) >= tri.BatchSize || i == len(m.tiles)-1 {
			if err := tri.Held(m.Triangles).Each(sink); err != nil {
				return err
			}
			m.Triangles = m.Triangles[:0]
		}
	}
	return nil
}

func (m *mesher) tile(i int32) {
	t := &m.tiles[i]
	if t.role == plain && m.onto == nil {
		m.flatTile(i)
		return
	}
	n, r := len(t.corners), m.ringsOf(i)
	point := func(p geom.XYZ, depth float64) tri.Vec { return tri.Round(m.spotAt(p, t.down).sunk(depth)) }
	var crest, floor, mouthFrom, mouthTo [blocks.MaxSides]tri.Vec
	for k := range n {
		crest[k], floor[k] = point(r.crest[k], 0), point(r.floor[k], t.floor)
	}
	middle := point(r.middle, t.floor)

	for k := range n {
		side, next := tileSide{i, int32(k)}, (k+1)%n
		m.edgeRow = m.appendMouth(m.edgeRow[:0], side)
		mouthFrom[k], mouthTo[k] = m.edgeRow[0], m.edgeRow[len(m.edgeRow)-1]

		m.crestRow, m.floorRow = append(m.crestRow[:0], crest[k]), append(m.floorRow[:0], floor[k])
		shares, depth := m.sharesOf(side), m.depthAt(t.edges[k])
		for piece := 0; piece <= m.pieces && len(m.edgeRow) > 2; piece++ {
			along := (m.station(shares, piece) - shares[0]) / (shares[3] - shares[0])
			m.crestRow = append(m.crestRow, point(r.crest[k].Toward(r.crest[next], along), depth))
		}
		for piece := 1; piece < m.pieces; piece++ {
			m.floorRow = append(m.floorRow, point(r.floor[k].Toward(r.floor[next], float64(piece)/float64(m.pieces)), t.floor))
		}
		m.crestRow, m.floorRow = append(m.crestRow, crest[next]), append(m.floorRow, floor[next])

		m.stitch(m.edgeRow, m.crestRow)
		m.stitch(m.crestRow, m.floorRow)
		m.fan(m.floorRow, middle)
	}
	for k, c := range t.corners {
		m.fan([]tri.Vec{mouthTo[(k+n-1)%n], tri.Round(m.corners[c].at), mouthFrom[k]}, crest[k])
	}
}

// flatTile fills a plain tile of a model, which has points on its edges only beside a block.
func (m *mesher) flatTile(i int32) {
	t, row, sum := &m.tiles[i], m.edgeRow[:0], geom.XYZ{}
	for k, c := range t.corners {
		row, sum = append(row, tri.Round(m.corners[c].at)), sum.Add(m.corners[c].at)
		if side := (tileSide{i, int32(k)}); m.isBlock(m.beyond(side).tile) {
			row = m.appendMouth(row, side)
		}
	}
	if len(row) == 3 {
		m.fan(row[:2], row[2])
	} else {
		m.fan(append(row, row[0]), tri.Round(sum.Times(1/float64(len(t.corners)))))
	}
	m.edgeRow = row
}

func (m *mesher) depthAt(edge int32) float64 {
	if m.isOpen[edge] {
		return m.Depth
	}
	return 0
}

// station returns the share of an edge at which a piece of the floor begins.
func (b *Body) station(shares [4]float64, piece int) float64 {
	return shares[1] + (shares[2]-shares[1])*float64(piece)/float64(b.pieces)
}

// appendMouth appends the points of a side between its corners.
func (m *mesher) appendMouth(row []tri.Vec, s tileSide) []tri.Vec {
	i, first := m.tiles[s.tile].edges[s.k], len(row)
	e := &m.edges[i]
	row = append(row, tri.Round(m.onEdge(e, e.shares[0]).at))
	for piece := 0; piece <= m.pieces && (m.isOpen[i] || m.isCurved || e.sides[1].tile == none); piece++ {
		row = append(row, tri.Round(m.onEdge(e, m.station(e.shares, piece)).sunk(m.depthAt(i))))
	}
	row = append(row, tri.Round(m.onEdge(e, e.shares[3]).at))
	if e.sides[0] != s {
		slices.Reverse(row[first:])
	}
	return row
}

// stitch fills the strip between a row and another on its left, which may lack a point at each end.
func (m *mesher) stitch(right, left []tri.Vec) {
	if len(right) > len(left) {
		m.fan(right[:2], left[0])
		m.fan(right[len(left):], left[len(left)-1])
		right = right[1:]
	}
	for i := 1; i < len(left); i++ {
		m.Add(right[i-1], right[i], left[i])
		m.Add(right[i-1], left[i], left[i-1])
	}
}

// fan joins a row to a point on its left.
func (m *mesher) fan(row []tri.Vec, to tri.Vec) {
	for i := 1; i < len(row); i++ {
		m.Add(row[i-1], row[i], to)
	}
}
