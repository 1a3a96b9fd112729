package threemf

// A transform is a 3MF matrix: where the three axes go, then the origin.
type transform [4][3]float64

func scaling(k float64) transform { return transform{{k, 0, 0}, {0, k, 0}, {0, 0, k}, {}} }

func (t *transform) apply(v [3]float64, origin float64) (out [3]float64) {
	for i := range out {
		out[i] = v[0]*t[0][i] + v[1]*t[1][i] + v[2]*t[2][i] + origin*t[3][i]
	}
	return out
}

// then returns the transform that does t first and outer after it.
func (t transform) then(outer transform) transform {
	return transform{outer.apply(t[0], 0), outer.apply(t[1], 0), outer.apply(t[2], 0), outer.apply(t[3], 1)}
}

func (t *transform) mirrors() bool {
	determinant := t[0][0]*(t[1][1]*t[2][2]-t[1][2]*t[2][1]) -
		t[0][1]*(t[1][0]*t[2][2]-t[1][2]*t[2][0]) +
		t[0][2]*(t[1][0]*t[2][1]-t[1][1]*t[2][0])
	return determinant < 0
}
