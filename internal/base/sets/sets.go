// Package sets is a union-find structure over the numbers from 0.
package sets

// Sets holds each number's parent or, for the root of a set, minus its size.
type Sets []int32

// New returns n sets of one number each.
func New(n int) Sets {
	s := make(Sets, n)
	for i := range s {
		s[i] = -1
	}
	return s
}

// Add makes a set of one new number, and returns that number.
func (s *Sets) Add() int {
	*s = append(*s, -1)
	return len(*s) - 1
}

// Find returns the root of the set that holds i.
func (s Sets) Find(i int) int {
	for s[i] >= 0 {
		if parent := s[i]; s[parent] >= 0 {
			s[i] = s[parent]
		}
		i = int(s[i])
	}
	return i
}

// Size returns the size of the set that holds i.
func (s Sets) Size(i int) int { return int(-s[s.Find(i)]) }

// Join merges the sets of a and b, and reports whether they were apart.
func (s Sets) Join(a, b int) bool {
	a, b = s.Find(a), s.Find(b)
	if a == b {
		return false
	}
	if s[a] > s[b] {
		a, b = b, a
	}
	s[a] += s[b]
	s[b] = int32(a)
	return true
}
