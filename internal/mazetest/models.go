package mazetest

import (
	"fmt"
	"math"

	"github.com/mazegen/mazegen/internal/geom"
)

// A Model is a body as a user might bring it, in mm.
type Model struct {
	Points []geom.XYZ
	Faces  [][]int // anticlockwise from outside, and counted from 0
}

// OBJ returns the file of a model.
func (m Model) OBJ() (text []byte) {
	for _, p := range m.Points {
		text = fmt.Appendf(text, "v %.6f %.6f %.6f\n", p.X, p.Y, p.Z)
	}
	for _, face := range m.Faces {
		text = append(text, 'f')
		for _, corner := range face {
			text = fmt.Append(text, " ", corner+1)
		}
		text = append(text, '\n')
	}
	return text
}

// Torus is 100 mm across and 28 high, with so many quads along it and round it. 36 and 14 look well.
func Torus(along, round int) Model {
	return tube(along, round, 14, func(angle float64) geom.XYZ { return geom.Polar(36, angle).At(0) })
}

// Knot is a trefoil about 110 mm across. 100 quads along it and 10 round it look well.
func Knot(along, round int) Model {
	return tube(along, round, 9, func(angle float64) geom.XYZ {
		return geom.Polar(33+15*math.Cos(3*angle), 2*angle).At(15 * math.Sin(3*angle))
	})
}

// tube goes round a closed curve that is nowhere upright.
func tube(along, round int, radius float64, curve func(angle float64) geom.XYZ) (m Model) {
	for i := range along {
		angle := 2 * math.Pi * float64(i) / float64(along)
		ahead := curve(angle + 1e-4).Sub(curve(angle - 1e-4)).Unit()
		out := ahead.Cross(geom.XYZ{Z: 1}).Unit()
		for k := range round {
			step := geom.Polar(radius, 2*math.Pi*float64(k)/float64(round))
			m.Points = append(m.Points, curve(angle).Add(out.Times(step.X)).Add(out.Cross(ahead).Times(step.Y)))
			at := func(i, k int) int { return i%along*round + k%round }
			m.Faces = append(m.Faces, []int{at(i, k), at(i+1, k), at(i+1, k+1), at(i, k+1)})
		}
	}
	return m
}
