package scad

import (
	"cmp"
	"math"
	"slices"
)

// A value is what OpenSCAD makes of an expression, as far as that is worked out here.
type value struct {
	kind   kind
	number float64 // 0 or 1 for a bool
	text   string  // a string, or why the value is undef
	list   []value
}

type kind uint8

const (
	isUndef kind = iota
	isUnknown
	isNumber
	isBool
	isString
	isList
)

var unknown = value{kind: isUnknown}

func numberValue(n float64) value { return value{kind: isNumber, number: n} }

func boolValue(b bool) value {
	if b {
		return value{kind: isBool, number: 1}
	}
	return value{kind: isBool}
}

func (v value) truth() bool {
	return v.number != 0 || v.kind == isString && v.text != "" || len(v.list) > 0
}

// whole returns a value that is a whole number from 0 to most.
func (v value) whole(most float64) (int64, bool) {
	return int64(v.number), v.kind == isNumber && v.number == math.Trunc(v.number) && v.number >= 0 && v.number <= most
}

// operate applies a binary operator. All but plain cases are unknown.
func operate(op string, a, b value) value {
	x, y := a.number, b.number
	switch comparable := a.kind != isList && a.kind != isUnknown && b.kind != isList && b.kind != isUnknown; {
	case comparable && (op == "==" || op == "!="):
		return boolValue((a.kind == b.kind && x == y && (a.kind != isString || a.text == b.text)) == (op == "=="))
	case a.kind == isUndef && b.kind == isNumber:
		return a
	case b.kind == isUndef && (a.kind == isNumber || a.kind == isUndef):
		return value{text: cmp.Or(a.text, b.text)}
	case op == "[" && a.kind == isList && b.kind == isNumber && y >= 0 && y < float64(len(a.list)):
		return a.list[int(y)]
	case a.kind != isNumber || b.kind != isNumber:
		return unknown
	}
	if result, ok := map[string]bool{"<": x < y, "<=": x <= y, ">": x > y, ">=": x >= y}[op]; ok {
		return boolValue(result)
	}
	if result, ok := map[string]float64{"+": x + y, "-": x - y, "*": x * y, "/": x / y, "%": math.Mod(x, y), "^": math.Pow(x, y)}[op]; ok {
		return numberValue(result)
	}
	return unknown
}

var ofOneNumber = map[string]func(float64) float64{
	"abs": math.Abs, "ceil": math.Ceil, "floor": math.Floor, "round": math.Round, "sqrt": math.Sqrt, "exp": math.Exp, "ln": math.Log,
}

// builtin applies those of OpenSCAD's functions that come out the same here. The
// trigonometric ones might differ in the last digit, which floor would show.
func builtin(name string, args []value) value {
	if len(args) == 1 && args[0].kind == isList && name == "len" {
		return numberValue(float64(len(args[0].list)))
	} else if len(args) == 1 && args[0].kind == isList && (name == "min" || name == "max") {
		args = args[0].list
	}
	var numbers []float64
	for _, arg := range args {
		if arg.kind != isNumber || math.IsNaN(arg.number) {
			return unknown
		}
		numbers = append(numbers, arg.number)
	}
	switch f := ofOneNumber[name]; {
	case f != nil && len(numbers) == 1:
		return numberValue(f(numbers[0]))
	case name == "pow" && len(numbers) == 2:
		return numberValue(math.Pow(numbers[0], numbers[1]))
	case name == "min" && len(numbers) > 0:
		return numberValue(slices.Min(numbers))
	case name == "max" && len(numbers) > 0:
		return numberValue(slices.Max(numbers))
	}
	return unknown
}
