package recipe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/recipe/value"
	"github.com/mazegen/mazegen/text"
)

var namedEnds = []string{"corners", "center", "farthest"}

// ParseEnds reads the value of --ends: a name, or two blocks such as 1,1:10,10.
// Its error is worded to follow the option's name.
func ParseEnds(where string) (gen.Ends, error) {
	if strings.ContainsAny(where, ",:") {
		return parseTwoBlocks(where)
	}
	i, err := value.Choice(where, namedEnds)
	if err != nil {
		return nil, err
	}
	farthest := func(m *blocks.Maze) error { return gen.Changes{FarthestEnds: true}.Apply(m, 0) }
	return []gen.Ends{gen.Corners, gen.Center, farthest}[i], nil
}

func parseTwoBlocks(where string) (gen.Ends, error) {
	first, second, _ := strings.Cut(where, ":")
	start, startErr := parseBlock(first)
	goal, goalErr := parseBlock(second)
	if startErr != nil || goalErr != nil {
		return nil, fmt.Errorf("%q is not two blocks; write it like 1,1:10,10", where)
	}
	return gen.Between(start, goal), nil
}

// parseBlock reads one such as 3,4.
func parseBlock(where string) (p blocks.Point, err error) {
	fmt.Sscanf(where, "%d,%d", &p.X, &p.Y)
	// Printing it again also catches what Sscanf would pass over at the end.
	if fmt.Sprintf("%d,%d", p.X, p.Y) != strings.ReplaceAll(where, " ", "") {
		return p, fmt.Errorf("%q is not a block; write it like 3,4", where)
	}
	return p, nil
}

func tidyBlock(where string) (string, error) {
	_, err := parseBlock(where)
	return strings.ReplaceAll(where, " ", ""), err
}

func tidyEnds(where string) (string, error) {
	_, err := ParseEnds(where)
	return strings.ToLower(strings.ReplaceAll(where, " ", "")), err
}

// ParseSymbols reads the value of --symbols. Its error is worded to follow the option's name.
func ParseSymbols(list string) (text.Symbols, error) {
	symbols, err := text.ParseSymbols(list)
	if err != nil {
		return symbols, fmt.Errorf("cannot be read: %w", err)
	}
	return symbols, nil
}

func tidySymbols(list string) (string, error) {
	_, err := ParseSymbols(list)
	return list, err
}

// parsePlace reads the value of --start or --goal. It returns nil if there is none.
func parsePlace(where string) (*[2]float64, error) {
	if where == "" {
		return nil, nil
	}
	place, err := value.Pair(where, ",", "5,5")
	return &place, err
}

func tidyPlace(where string) (string, error) {
	_, err := parsePlace(where)
	return where, err
}

// ParseOrder reads the order in which a stepper adds neighbours, such as URDL. Its error is
// worded to follow the option's name.
func ParseOrder(letters string) ([]blocks.Side, error) {
	sides := map[rune]blocks.Side{'U': blocks.Up, 'R': blocks.Right, 'D': blocks.Down, 'L': blocks.Left}
	var order []blocks.Side
	for _, letter := range strings.ToUpper(letters) {
		if side, ok := sides[letter]; ok && !slices.Contains(order, side) {
			order = append(order, side)
		}
	}
	if len(order) != len(sides) || len(letters) != len(sides) {
		return nil, fmt.Errorf("%q is not an order; give each of U, R, D and L once, like URDL", letters)
	}
	return order, nil
}
