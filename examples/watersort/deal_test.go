package main

import (
	"testing"

	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/solve"
)

func TestDealtPuzzlesHaveSolutions(t *testing.T) {
	for _, c := range []struct{ tubes, colors, size, seeds int }{
		{2, 1, 2, 5}, {2, 1, 12, 5}, {3, 2, 1, 5}, {3, 2, 2, 30}, {5, 4, 4, 30}, {12, 10, 5, 5},
		{11, 10, 5, 3}, // too tight for a shuffle
		{maxTubes, maxColors, maxSize, 1},
	} {
		for seed := range uint64(mazetest.Cases(c.seeds)) {
			r := deal(c.tubes, c.colors, c.size, seed)
			typed := mustParse(t, r.String(), c.size)
			if len(typed.tubes) != c.tubes || len(typed.letters()) != c.colors {
				t.Fatalf("%v: dealt %v", c, r)
			}
			if s := mustSearch(t, r, solve.DFS); !s.solvable || (len(s.moves) == 0) != (c.size == 1) {
				t.Fatalf("%v: %v has solvable %v in %d moves", c, r, s.solvable, len(s.moves))
			}
		}
	}
}

func TestSeedsKeepTheirPuzzles(t *testing.T) {
	for _, c := range []struct {
		tubes, colors, size int
		seed                uint64
		want                string
	}{
		{12, 10, 5, 1, "GHFFD IGBAA IFDJE BCAJD IGJBJ FDDIH CCCEB HEHEF JHEIB CGAAG - -"},
		{6, 5, 4, 2, "CDBD BECE EDEC ACDB ABAA -"},
		{11, 10, 5, 1, "AIIEB CCCFJ CHHHG DDDJ EEEAB AAGGD GGJ HHDCB IIIFB EBJ FFFJA"},
	} {
		if got := deal(c.tubes, c.colors, c.size, c.seed).String(); got != c.want {
			t.Errorf("seed %d: got %q, want %q", c.seed, got, c.want)
		}
	}
}

func TestProbeStopsAtItsLimit(t *testing.T) {
	r := mustParse(t, "ABAB BABA - -", 4)
	if solvable, used := probe(r, 3); solvable || used != 3 {
		t.Errorf("got %v after %d states, want false after 3", solvable, used)
	}
}
