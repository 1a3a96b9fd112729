package random

import "testing"

// The C library's lrand48 gives these after srand48(0).
func TestStepsAreThoseOfDrand48(t *testing.T) {
	s := Source(0x330E)
	for _, want := range []int{366850414, 1610402240, 206956554} {
		if got := s.Intn(1 << 31); got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}
