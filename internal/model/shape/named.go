package shape

import (
	"math"

	"github.com/mazegen/mazegen/internal/geom"
)

// Names are those of the built-in shapes.
var Names = []string{"heart", "star"}

// Named returns nil if there is no such shape.
func Named(name string) *Shape {
	var loop geom.Polygon
	switch name {
	case "heart":
		for i := range 240 {
			t := -2 * math.Pi * float64(i) / 240
			loop = append(loop, geom.XY{X: 16 * math.Pow(math.Sin(t), 3), Y: 13*math.Cos(t) - 5*math.Cos(2*t) - 2*math.Cos(3*t) - math.Cos(4*t)})
		}
	case "star":
		for i := range 10 {
			loop = append(loop, geom.Polar(1-0.5*float64(i%2), math.Pi/2+math.Pi*float64(i)/5))
		}
	default:
		return nil
	}
	return &Shape{Name: name, Loops: geom.Shape{loop}}
}
