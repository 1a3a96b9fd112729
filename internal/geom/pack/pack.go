// Package pack lays rectangles out with room between them: on sheets of one size, or in a block
// that is about square. Equal rectangles come out as a grid, in their order, row by row from the origin.
package pack

import (
	"cmp"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
)

// A Place is where one rectangle lies.
type Place struct {
	Sheet  int       // from 0
	Rect   geom.Rect // on that sheet, whose corner is the origin
	Turned bool      // by a quarter, so that Rect has its sides swapped
}

// A Sheet is the room there is. Rectangles may touch its edge.
type Sheet struct {
	Size    geom.XY
	Gap     float64 // between any two rectangles
	MayTurn bool
}

// rounding is by how much a rectangle may be too large.
const rounding = 1e-6

// Fits reports whether a rectangle can lie on an empty sheet.
func (s Sheet) Fits(size geom.XY) bool {
	return fits(size, s.Size) || s.MayTurn && fits(swapped(size), s.Size)
}

func fits(size, room geom.XY) bool { return size.X <= room.X+rounding && size.Y <= room.Y+rounding }

func swapped(size geom.XY) geom.XY { return geom.XY{X: size.Y, Y: size.X} }

// Pack returns a place for each size, on as few sheets as it finds. It returns nil unless each Fits.
func (s Sheet) Pack(sizes []geom.XY) []Place {
	return slices.Concat(s.PackGroups(slices.Collect(slices.Chunk(sizes, 1)))...)
}

// PackGroups is Pack for rectangles that belong together. A group is parted only if no sheet can hold it.
func (s Sheet) PackGroups(groups [][]geom.XY) [][]Place {
	if slices.ContainsFunc(slices.Concat(groups...), func(size geom.XY) bool { return !s.Fits(size) }) {
		return nil
	}
	best, fewest := s.fill(groups, false)
	if s.MayTurn && fewest > 1 {
		if turned, sheets := s.fill(groups, true); sheets < fewest {
			return turned
		}
	}
	return best
}

// fill puts each group on the first sheet that has room for it, the largest first.
func (s Sheet) fill(groups [][]geom.XY, prefersTurned bool) (places [][]Place, count int) {
	empty := space{{Max: s.Size.Add(geom.XY{X: s.Gap, Y: s.Gap})}}
	var sheets []space
	put := func(sizes []geom.XY) []Place {
		const stillOpen = 32 // Going back to every sheet would take quadratic time.
		for i := max(len(sheets)-stillOpen, 0); i <= len(sheets); i++ {
			free := empty
			if i < len(sheets) {
				free = sheets[i]
			}
			found, left := s.putAll(sizes, free, i, prefersTurned)
			switch {
			case found == nil:
				continue
			case i == len(sheets):
				sheets = append(sheets, left)
			default:
				sheets[i] = left
			}
			return found
		}
		return nil
	}

	places = make([][]Place, len(groups))
	for _, g := range largestFirst(groups, area) {
		if places[g] = put(groups[g]); places[g] != nil {
			continue
		}
		places[g] = make([]Place, len(groups[g]))
		for _, i := range largestFirst(groups[g], func(size geom.XY) float64 { return size.X * size.Y }) {
			places[g][i] = put(groups[g][i : i+1])[0]
		}
	}
	return places, len(sheets)
}

// putAll returns nil unless all the sizes go into the free space of one sheet.
func (s Sheet) putAll(sizes []geom.XY, free space, sheet int, prefersTurned bool) ([]Place, space) {
	places := make([]Place, len(sizes))
	gap := geom.XY{X: s.Gap, Y: s.Gap}
	for _, i := range largestFirst(sizes, func(size geom.XY) float64 { return size.X * size.Y }) {
		size, turned := sizes[i], prefersTurned
		if turned {
			size = swapped(size)
		}
		at, ok := free.lowest(size.Add(gap))
		if !ok && s.MayTurn {
			size, turned = swapped(size), !turned
			at, ok = free.lowest(size.Add(gap))
		}
		if !ok {
			return nil, nil
		}
		places[i] = Place{sheet, geom.Rect{Min: at, Max: at.Add(size)}, turned}
		free = free.without(geom.Rect{Min: at, Max: at.Add(size).Add(gap)})
	}
	return places, free
}

// largestFirst returns indices. Areas that differ only by rounding keep their order.
func largestFirst[T any](all []T, area func(T) float64) []int {
	order := make([]int, len(all))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(math.Round(area(all[b])), math.Round(area(all[a]))) })
	return order
}

func area(sizes []geom.XY) (sum float64) {
	for _, size := range sizes {
		sum += size.X * size.Y
	}
	return sum
}

// Block returns a place for each size, unturned, in a block whose longer side is as short as it finds.
func Block(sizes []geom.XY, gap float64) (best []Place) {
	var widest, covered float64
	for _, size := range sizes {
		widest = max(widest, size.X)
		covered += (size.X + gap) * (size.Y + gap)
	}
	shortest := math.Inf(1)
	for step := range 16 {
		width := max(widest, math.Sqrt(covered)*(1.55-0.05*float64(step))-gap)
		places := Sheet{Size: geom.XY{X: width, Y: math.Inf(1)}, Gap: gap}.Pack(sizes)
		if size := Bounds(places).Size(); max(size.X, size.Y) < shortest-rounding {
			best, shortest = places, max(size.X, size.Y)
		}
	}
	return best
}

// Bounds returns the rectangle round some places, whatever their sheets.
func Bounds(places []Place) geom.Rect {
	bounds := geom.EmptyRect()
	for _, p := range places {
		bounds.Include(p.Rect.Min)
		bounds.Include(p.Rect.Max)
	}
	return bounds
}

// Sheets returns how many the places take.
func Sheets(places []Place) (count int) {
	for _, p := range places {
		count = max(count, p.Sheet+1)
	}
	return count
}
