// Package phrase words the counts, sizes and suggestions that messages share.
package phrase

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/xrash/smetrics"
)

// Plural returns a count with its noun, as in "1 move" and "2 moves".
func Plural[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Decimal returns a number in the fewest digits that give it exactly, with no exponent.
func Decimal(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// Millimetres returns one length or several to two decimals, as in "20 x 30.5 mm".
func Millimetres(size ...float64) string {
	var sides []string
	for _, mm := range size {
		sides = append(sides, Decimal(math.Round(mm*100)/100))
	}
	return strings.Join(sides, " x ") + " mm"
}

// Names returns the name of each value.
func Names[T fmt.Stringer](values []T) []string {
	names := make([]string, len(values))
	for i, v := range values {
		names[i] = v.String()
	}
	return names
}

// Suggest asks about the name that is nearest to what was typed, or gives the
// other advice if none is near. cli.SuggestCommand uses the same measure, but
// offers a name for anything at all, and solve for "slt".
func Suggest(typed string, names []string, otherwise string) string {
	const nearEnough = 0.7
	advice := otherwise
	best := nearEnough
	for _, name := range names {
		if score := similarity(typed, name); score > best {
			best = score
			advice = "did you mean " + name + "?"
		}
	}
	return advice
}

// similarity is 0 for names with nothing in common, and 1 for names with the
// same letters. It ignores case and leading dashes.
func similarity(a, b string) float64 {
	a = strings.ToLower(strings.TrimLeft(a, "-"))
	b = strings.ToLower(strings.TrimLeft(b, "-"))
	// Jaro-Winkler misses swapped letters in a short name, as in "slt".
	if sortedLetters(a) == sortedLetters(b) {
		return 1
	}
	const boostThreshold, prefixSize = 0.7, 4 // Winkler's own values
	return smetrics.JaroWinkler(a, b, boostThreshold, prefixSize)
}

func sortedLetters(word string) string {
	letters := []byte(word)
	slices.Sort(letters)
	return string(letters)
}

// OneLine puts a question mark for each character that could break a line, steer a terminal
// or spoil an XML file.
func OneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point) {
			return '?'
		}
		return r
	}, text)
}
