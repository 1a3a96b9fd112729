package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// parse reads a puzzle as it is typed: a word for each tube, a letter of either
// case for each unit from the bottom up, and - for an empty tube. A colour may
// fill more than one tube.
func parse(text string, size int) (rack, error) {
	r := rack{size: size, tubes: strings.Fields(text)}
	if len(r.tubes) == 0 {
		return rack{}, errors.New(`there are no tubes; give a word for each, as in "ABAB BABA - -"`)
	}
	if len(r.tubes) > maxTubes {
		return rack{}, fmt.Errorf("there are %d tubes; give at most %d", len(r.tubes), maxTubes)
	}
	for i, word := range r.tubes {
		if word == "-" {
			word = ""
		}
		for _, c := range word {
			if (c < 'A' || c > 'Z') && (c < 'a' || c > 'z') {
				return rack{}, fmt.Errorf("tube %d has %q; use the letters A to Z, or a lone - for an empty tube", i+1, c)
			}
		}
		if len(word) > size {
			return rack{}, fmt.Errorf("tube %d is overfull, with %d units where %d fit; take some out or raise --size", i+1, len(word), size)
		}
		r.tubes[i] = strings.ToUpper(word)
	}
	if n := len(r.letters()); n > maxColors {
		return rack{}, fmt.Errorf("there are %d colours; use at most %d", n, maxColors)
	}
	for i, n := range r.units() {
		if n%size != 0 {
			return rack{}, fmt.Errorf("colour %c has %s, which cannot fill tubes of %d; give it a multiple of %[3]d or change --size", 'A'+i, plural(n, "unit"), size)
		}
	}
	return r, nil
}

// parseAnySize reads a puzzle with the smallest tubes that it fits.
func parseAnySize(text string) (r rack, ok bool) {
	for size := 1; size <= maxSize; size++ {
		if r, err := parse(text, size); err == nil {
			return r, true
		}
	}
	return rack{}, false
}

// String returns the puzzle as parse reads it.
func (r rack) String() string {
	words := make([]string, len(r.tubes))
	for i, tube := range r.tubes {
		words[i] = cmp.Or(tube, "-")
	}
	return strings.Join(words, " ")
}
