package sets

import "testing"

func TestJoin(t *testing.T) {
	s := New(4)
	if !s.Join(0, 1) || !s.Join(s.Add(), 1) || s.Join(4, 0) || s.Size(1) != 3 || s.Find(2) == s.Find(0) {
		t.Errorf("got %v, want the sets {0, 1, 4}, {2} and {3}", s)
	}
}
