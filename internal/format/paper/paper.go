// Package paper knows the sizes of paper.
package paper

import (
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/recipe/value"
)

const mmPerInch = 25.4

var named = map[string]geom.XY{"a4": {X: 210, Y: 297}, "a5": {X: 148, Y: 210}, "letter": {X: 215.9, Y: 279.4}}

// Size returns the millimetres of a name such as a4, 150x200 or 6x9in.
func Size(name string) (geom.XY, error) {
	name = strings.ToLower(name)
	if size, ok := named[name]; ok {
		return size, nil
	}
	sides, inInches := strings.CutSuffix(name, "in")
	pair, err := value.Pair(sides, value.Times, "")
	if err != nil {
		return geom.XY{}, fmt.Errorf("%q is not a paper size; give a4, a5, letter, or a size like 150x200 or 6x9in", name)
	}
	size := geom.XY{X: pair[0], Y: pair[1]}
	if inInches {
		size = size.Times(mmPerInch)
	}
	if min(size.X, size.Y) < 100 || max(size.X, size.Y) > 1500 {
		return geom.XY{}, fmt.Errorf("%s is out of range; give sides of 100 to 1500 mm, or write inches like 6x9in", name)
	}
	return size, nil
}
