package blocks

import "math"

type circle struct{}

func (circle) sides(g Grid, p Point) Sides {
	switch {
	case p.Y == 0:
		return 1<<MaxSides - 1
	case ringLen(g.Rows, p.Y+1) > ringLen(g.Rows, p.Y):
		return 1<<Out | 1<<SecondOut | 1<<Anticlockwise | 1<<In | 1<<Clockwise
	}
	return 1<<Out | 1<<Anticlockwise | 1<<In | 1<<Clockwise
}

func (circle) across(g Grid, p Point, s Side) (Point, Side) {
	n, x := ringLen(g.Rows, p.Y), p.X-1
	switch {
	case p.Y == 0 || s <= SecondOut:
		split := ringLen(g.Rows, p.Y+1) / n
		return Point{x*split + int(s) + 1, p.Y + 1}, In
	case s == In:
		split := n / ringLen(g.Rows, p.Y-1)
		return Point{x/split + 1, p.Y - 1}, Side(x % split)
	case s == Anticlockwise:
		return Point{(x+1)%n + 1, p.Y}, Clockwise
	}
	return Point{(x+n-1)%n + 1, p.Y}, Anticlockwise
}

func (circle) distance(_ Grid, p, q Point) int { return abs(p.Y - q.Y) }

// A band is a run of rings with the same number of blocks.
type band struct{ firstRing, perRing, firstBlock int }

// maxRings bounds the table of bands. MaxBlocks is reached well before it.
const maxRings = 10_000

// bands starts with the centre and a ring of six. The count doubles where a
// block would be one and a half times as wide as a ring is deep.
var bands = func() []band {
	all := []band{{0, 1, 0}, {1, 6, 1}}
	for last := all[1]; last.firstRing <= maxRings; all = append(all, last) {
		ring := int(math.Ceil(1.5 * float64(last.perRing) / (2 * math.Pi)))
		last = band{ring, 2 * last.perRing, last.firstBlock + (ring-last.firstRing)*last.perRing}
	}
	return all
}()

// bandNumbers holds that of each ring, up to the one outside the largest circle.
var bandNumbers = func() (numbers [maxRings + 2]uint8) {
	for i, b := range bands {
		for ring := b.firstRing; ring < len(numbers) && (i+1 == len(bands) || ring < bands[i+1].firstRing); ring++ {
			numbers[ring] = uint8(i)
		}
	}
	return numbers
}()

func bandOf(ring int) *band { return &bands[bandNumbers[min(max(ring, 0), maxRings+1)]] }

func ringStart(ring int) int {
	b := bandOf(ring)
	return b.firstBlock + (ring-b.firstRing)*b.perRing
}

func ringPoint(block int) Point {
	i := len(bands) - 1
	for i > 0 && bands[i].firstBlock > block {
		i--
	}
	b := bands[i]
	block -= b.firstBlock
	return Point{block%b.perRing + 1, b.firstRing + block/b.perRing}
}

func ringLen(rings, y int) int { return bandOf(min(y, rings)).perRing }

func ringsContain(rings int, p Point) bool {
	return 0 <= p.Y && p.Y <= rings && 1 <= p.X && p.X <= bandOf(p.Y).perRing
}
