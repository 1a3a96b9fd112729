package scad

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/blocks"
)

// number returns the value of a variable, if that is plain arithmetic.
func (s *source) number(name string) (float64, bool) { return s.evaluate([]string{name}, 0) }

// evaluate works out + - * / and brackets, over numerals and the names of other
// such values. The usual constants need not be defined.
func (s *source) evaluate(tokens []string, depth int) (float64, bool) {
	// The depth ends a circle of names, and the count one that fans out.
	if s.evaluations++; len(tokens) == 0 || depth > 64 || depth > 0 && s.evaluations > 10_000 {
		return 0, false
	}
	if depth == 0 {
		s.evaluations = 0
	}
	if at := lastOperator(tokens); at >= 0 {
		left, leftOK := s.evaluate(tokens[:at], depth+1)
		right, rightOK := s.evaluate(tokens[at+1:], depth+1)
		v := map[string]float64{"+": left + right, "-": left - right, "*": left * right, "/": left / right}[tokens[at]]
		return v, leftOK && rightOK && v-v == 0
	}
	switch first, last := tokens[0], len(tokens)-1; {
	case first == "-":
		v, ok := s.evaluate(tokens[1:], depth+1)
		return -v, ok
	case first == "(" && tokens[last] == ")":
		return s.evaluate(tokens[1:last], depth+1)
	case last > 0:
		return 0, false
	case !isLetter(first[0]):
		v, err := strconv.ParseFloat(first, 64)
		return v, err == nil
	}
	if v, assigned := s.values[tokens[0]]; assigned {
		return s.evaluate(v.tokens, depth+1)
	}
	shape, _ := s.shape()
	n, usual := usualConstants[shape][tokens[0]]
	return float64(n), usual
}

// lastOperator returns the index of the operator to apply last, or -1.
func lastOperator(tokens []string) int {
	at, depth := -1, 0
	for i, token := range tokens {
		binary := depth == 0 && i > 0 && !strings.Contains("+-*/", tokens[i-1])
		switch {
		case token == "(":
			depth++
		case token == ")":
			depth--
		case binary && (token == "+" || token == "-"):
			at = i
		case binary && (token == "*" || token == "/") && (at < 0 || tokens[at] == "*" || tokens[at] == "/"):
			at = i
		}
	}
	return at
}

func (s *source) shape() (blocks.Shape, bool) {
	v, assigned := s.values["maze_grid"]
	for shape := range vocabularies {
		if len(v.tokens) == 1 && v.tokens[0] == strconv.Quote(shape.String()) {
			return shape, true
		}
	}
	return blocks.Square, !assigned
}

var usualConstants = func() map[blocks.Shape]map[string]int {
	all := map[blocks.Shape]map[string]int{}
	for shape, v := range vocabularies {
		all[shape] = map[string]int{"SOLID": int(blocks.SolidBlock), "OUTSIDE": int(blocks.AbsentBlock), "NO_DOOR": int(blocks.NoSide)}
		for _, c := range slices.Concat(v.Types, v.Sides) {
			all[shape][c.Name] = c.Value
		}
	}
	return all
}()
