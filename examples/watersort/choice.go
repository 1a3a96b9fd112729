package main

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
)

const (
	defaultColors = 5
	defaultSize   = 4
	spareTubes    = 2
)

// A choice is the puzzle that the flags or the page's form ask for.
type choice struct {
	typed               *rack // nil to deal one
	tubes, colors, size int
	seed                uint64
	seedDrawn           bool
}

func (c choice) rack() rack {
	if c.typed != nil {
		return *c.typed
	}
	return deal(c.tubes, c.colors, c.size, c.seed)
}

// A fieldError blames one flag, or one field of the form.
type fieldError struct {
	field string
	err   error
}

func (e fieldError) Error() string { return fmt.Sprintf("--%s: %v", e.field, e.err) }

// numbers reads those that were given as text, and keeps the first error.
type numbers struct {
	given map[string]string
	err   error
}

func (ns *numbers) read(name string, least, most, otherwise uint64) uint64 {
	text, ok := ns.given[name]
	if !ok {
		return otherwise
	}
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil || n < least || n > most {
		ns.err = cmp.Or[error](ns.err, fieldError{name, fmt.Errorf("%q will not do; give a whole number from %d to %d", text, least, most)})
	}
	return n
}

func readChoice(given map[string]string) (choice, error) {
	ns := numbers{given: given}
	_, seeded := given["seed"]
	c := choice{
		tubes:  int(ns.read("tubes", 2, maxTubes, 0)),
		colors: int(ns.read("colors", 1, uint64(maxColors), 0)),
		size:   int(ns.read("size", 1, maxSize, defaultSize)),
		seed:   ns.read("seed", 0, math.MaxUint64, uint64(rand.Uint32())), // short enough to type again
	}
	if ns.err != nil {
		return c, ns.err
	}
	if text, ok := given["puzzle"]; ok {
		r, err := parse(text, c.size)
		c.typed = &r
		if err != nil {
			return c, fieldError{"puzzle", err}
		}
		return c, nil
	}
	c.seedDrawn = !seeded
	c.tubes = cmp.Or(c.tubes, cmp.Or(c.colors, defaultColors)+spareTubes)
	c.colors = cmp.Or(c.colors, min(max(c.tubes-spareTubes, 1), maxColors))
	if c.tubes <= c.colors {
		return c, fieldError{"tubes", fmt.Errorf("%d tubes leave no room to pour %d colours; give %d or more", c.tubes, c.colors, c.colors+1)}
	}
	return c, nil
}
