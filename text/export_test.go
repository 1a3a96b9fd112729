package text

import "testing"

// DecodeAny is Decode without its streaming fast path.
var DecodeAny = DecodeOptions{}.decodeAny

// BreakPrinter makes the printer swap two of its patterns of squares, until the test ends.
func BreakPrinter(t *testing.T, a, b int) {
	swap := func() { eightSquares[a], eightSquares[b] = eightSquares[b], eightSquares[a] }
	swap()
	t.Cleanup(swap)
}
