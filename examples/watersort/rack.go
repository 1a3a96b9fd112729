package main

import (
	"errors"
	"fmt"
	"slices"
)

// The largest puzzle. The first two bound the memory that one state takes.
const (
	maxTubes  = 24
	maxSize   = 12
	maxColors = len(palette)
)

// A rack is a row of tubes, in the order that the player sees. It is never
// changed: a pour makes a new one.
type rack struct {
	size  int      // units in a full tube
	tubes []string // a letter from A to Z for each unit, from the bottom up
}

// A move pours one tube into another. Tubes count from 0 here, and from 1
// wherever they are shown.
type move struct{ from, to int }

func (m move) String() string { return fmt.Sprintf("pour %d into %d", m.from+1, m.to+1) }

// topRun returns how many units of one colour lie on top of a tube.
func topRun(tube string) int {
	n := 0
	for n < len(tube) && tube[len(tube)-1-n] == tube[len(tube)-1] {
		n++
	}
	return n
}

// flow returns how many units m pours, or 0 if the rules forbid it.
func (r rack) flow(m move) int {
	from, to := r.tubes[m.from], r.tubes[m.to]
	if m.from == m.to || from == "" || to != "" && to[len(to)-1] != from[len(from)-1] {
		return 0
	}
	return min(topRun(from), r.size-len(to))
}

// check says why m is not allowed, or returns nil.
func (r rack) check(m move) error {
	switch {
	case r.flow(m) > 0:
		return nil
	case m.from == m.to:
		return errors.New("a tube cannot pour into itself; name two tubes")
	case r.tubes[m.from] == "":
		return fmt.Errorf("tube %d is empty; pour from another", m.from+1)
	case len(r.tubes[m.to]) == r.size:
		return fmt.Errorf("tube %d is full; pour into another", m.to+1)
	}
	return fmt.Errorf("tubes %d and %d differ on top; pour onto the same colour or into an empty tube", m.from+1, m.to+1)
}

// pour returns the rack after m. A forbidden move changes nothing.
func (r rack) pour(m move) rack { return r.shift(m, r.flow(m)) }

// shift returns the rack with n units moved, whatever the rules say.
func (r rack) shift(m move, n int) rack {
	r.tubes = slices.Clone(r.tubes)
	from := r.tubes[m.from]
	r.tubes[m.from] = from[:len(from)-n]
	r.tubes[m.to] += from[len(from)-n:]
	return r
}

// moves yields every move that the rules allow.
func (r rack) moves(yield func(move) bool) {
	for from := range r.tubes {
		for to := range r.tubes {
			if m := (move{from, to}); r.flow(m) > 0 && !yield(m) {
				return
			}
		}
	}
}

// solved reports whether every tube is empty or full of one colour.
func (r rack) solved() bool {
	return !slices.ContainsFunc(r.tubes, func(tube string) bool { return tube != "" && topRun(tube) < r.size })
}

// units counts the units of each letter, A first.
func (r rack) units() (count [26]int) {
	for _, tube := range r.tubes {
		for _, letter := range tube {
			count[letter-'A']++
		}
	}
	return count
}

// letters returns the colours in use, in alphabetical order.
func (r rack) letters() string {
	var letters []byte
	for i, n := range r.units() {
		if n > 0 {
			letters = append(letters, 'A'+byte(i))
		}
	}
	return string(letters)
}
