package main

import (
	"os"
	"slices"
	"testing"
)

func TestWildcardsAreExpandedOnlyOnWindows(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a[1].txt", "b.txt", "c.stl"} {
		os.WriteFile(name, nil, 0o666)
	}
	for _, c := range []struct {
		name, system string
		want         []string
	}{
		{"*.txt", "windows", []string{"a[1].txt", "b.txt"}}, {"a[1].*", "windows", []string{"a[1].txt"}},
		{"*.png", "windows", []string{"*.png"}}, {"*.txt", "linux", []string{"*.txt"}},
	} {
		if got := expandWildcards(c.name, c.system); !slices.Equal(got, c.want) {
			t.Errorf("%s on %s: %q", c.name, c.system, got)
		}
	}
}

func TestCompletionAfterAnEqualsSign(t *testing.T) {
	for want, words := range map[string][]string{
		"--grid=hex": {"stl", "--grid=h"}, "hex": {"stl", "--grid", "=", "h"}, "a4": {"pdf", "--paper", "="},
	} {
		if got := complete(commands(), words); len(got) == 0 || got[0] != want {
			t.Errorf("%q: %q", words, got)
		}
	}
}
