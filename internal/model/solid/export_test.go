package solid

import "testing"

// BreakSweep makes the sweep overlook the corners where a wall's lower left is, until the test ends.
func BreakSweep(t *testing.T) {
	const corner = 0b11_10_10_10
	was := cornerHalves()[corner]
	cornerHalves()[corner] = 0
	t.Cleanup(func() { cornerHalves()[corner] = was })
}
