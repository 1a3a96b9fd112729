// Package value reads the values of options as people type them. Each error is
// worded to follow the option's name.
package value

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/base/phrase"
)

// Whole reads a decimal number in a range. A leading zero does not make it octal.
func Whole(text string, least, most int64) (int64, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, fmt.Errorf("%q is not a whole number; give %d to %d", text, least, most)
	}
	if n < least || n > most {
		return 0, fmt.Errorf("%s is out of range; give %d to %d", text, least, most)
	}
	return n, nil
}

// Number reads a number in a range, which may have a fraction and be followed by its unit.
func Number(text, unit string, least, most float64) (float64, error) {
	n, ok := parse(strings.TrimSuffix(text, unit))
	allowed := phrase.Decimal(least) + " to " + phrase.Decimal(most)
	if !ok {
		return 0, fmt.Errorf("%q is not a number; give %s, with a point before any decimals", text, allowed)
	}
	if n < least || n > most {
		return 0, fmt.Errorf("%s is out of range; give %s", text, allowed)
	}
	return n, nil
}

// Times holds the signs that people put between the two sides of a size.
const Times = "xX×"

// Pair reads two numbers with any one of the separators between them.
func Pair(text, separators, example string) ([2]float64, error) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(separators, r) }
	parts := strings.FieldsFunc(strings.TrimSuffix(text, "mm"), isSeparator)
	if len(parts) == 2 {
		first, firstOK := parse(parts[0])
		second, secondOK := parse(parts[1])
		if firstOK && secondOK {
			return [2]float64{first, second}, nil
		}
	}
	return [2]float64{}, fmt.Errorf("%q is not two numbers; write it like %s", text, example)
}

// Size reads two sides, of which one may stand for both.
func Size(text, example string) ([2]float64, error) {
	if n, ok := parse(strings.TrimSuffix(text, "mm")); ok {
		return [2]float64{n, n}, nil
	}
	return Pair(text, Times, example)
}

// Choice returns the place of a word among the choices, whatever its case.
func Choice(text string, choices []string) (int, error) {
	i := slices.Index(choices, strings.ToLower(text))
	if i < 0 {
		advice := phrase.Suggest(text, choices, "pick one")
		return 0, fmt.Errorf("%q is not one of %s; %s", text, strings.Join(choices, ", "), advice)
	}
	return i, nil
}

// parse refuses what strconv takes but nobody means: NaN, Inf, 0x10 and 1_0.
func parse(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) || strings.ContainsAny(text, "xX_") {
		return 0, false
	}
	return n + 0, true // Adding 0 turns -0 into 0.
}
