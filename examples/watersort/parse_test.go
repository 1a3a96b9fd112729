package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/solve"
)

func TestParseTidies(t *testing.T) {
	if got := mustParse(t, " -\taZ  zA\n", 2).String(); got != "- AZ ZA" {
		t.Errorf("got %q", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"ABAB BABA - -", "zz Zz -", "AAAAA", "A-B", "é", "\xff", "", "-", "AAAA AAAA"} {
		f.Add(text, uint8(3))
	}
	f.Fuzz(func(t *testing.T, text string, n uint8) {
		size := int(n)%maxSize + 1
		r, err := parse(text, size)
		if err != nil {
			if strings.Contains(err.Error(), "\n") {
				t.Fatalf("the error %q is not one line", err)
			}
			return
		}
		if again := mustParse(t, r.String(), size); !slices.Equal(again.tubes, r.tubes) {
			t.Fatalf("%q reads back as %q", r, again)
		}
		if lines := strings.Count(screen{color: true}.draw(r), "\n"); lines%(size+2) != 0 {
			t.Fatalf("%q is drawn in %d lines", r, lines)
		}
		if s, _ := search(r, solve.Options{Strategy: solve.AStar, MaxStates: 200}); s.solvable {
			replay(t, s)
		}
	})
}
