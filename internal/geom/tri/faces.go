package tri

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
)

// Directions returns the unit steps that a mesh faces toward or away from, those of the most area first.
func Directions(mesh []Triangle) []geom.XYZ {
	sums := map[[4]int8]geom.XYZ{}
	for i := range mesh {
		n := mesh[i].Facing()
		if n.Dot(geom.XYZ{X: 0.53, Y: 0.31, Z: 0.79}) < 0 { // Few faces are square to so odd a step.
			n = n.Times(-1)
		}
		if n != (geom.XYZ{}) {
			u := n.Unit().Times(97)
			key := [4]int8{int8(math.Round(u.X)), int8(math.Round(u.Y)), int8(math.Round(u.Z))}
			sums[key] = sums[key].Add(n)
		}
	}
	ways := slices.SortedFunc(maps.Values(sums), func(a, b geom.XYZ) int {
		return cmp.Or(cmp.Compare(b.Len(), a.Len()), cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
	})
	for i := range ways {
		ways[i] = ways[i].Unit()
	}
	return ways
}

// A Shelf is the level faces at one height, with the areas that look up and down.
type Shelf struct{ Height, Up, Down float64 }

// Shelves returns them from the lowest, with heights measured along the unit step up.
// Heights within the tolerance count as one.
func Shelves(mesh []Triangle, up geom.XYZ, tolerance float64) (shelves []Shelf) {
	byHeight := map[float32]Shelf{}
	for i := range mesh {
		if span := mesh[i].Along(up); span.To-span.From <= tolerance {
			s, area := byHeight[float32(span.To)], mesh[i].Facing().Dot(up)
			byHeight[float32(span.To)] = Shelf{span.To, s.Up + max(area, 0), s.Down + max(-area, 0)}
		}
	}
	for _, height := range slices.Sorted(maps.Keys(byHeight)) {
		s := byHeight[height]
		if n := len(shelves) - 1; n >= 0 && s.Height-shelves[n].Height <= tolerance {
			shelves[n] = Shelf{s.Height, s.Up + shelves[n].Up, s.Down + shelves[n].Down}
		} else {
			shelves = append(shelves, s)
		}
	}
	return shelves
}

// Along returns the stretch of a line through the origin that a triangle lies beside.
func (t *Triangle) Along(way geom.XYZ) geom.Span {
	first := t.V[0].XYZ().Dot(way)
	span := geom.Span{From: first, To: first}
	span.Include(t.V[1].XYZ().Dot(way))
	span.Include(t.V[2].XYZ().Dot(way))
	return span
}
