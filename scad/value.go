package scad

import (
	"cmp"
	"math"
	"math/big"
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

// isPlain reports whether a value is known, and no list.
func (v value) isPlain() bool { return v.kind != isList && v.kind != isUnknown }

func (v value) equals(w value) bool {
	return v.kind == w.kind && v.number == w.number && (v.kind != isString || v.text == w.text)
}

// operate applies a binary operator. All but plain cases are unknown.
func operate(op string, a, b value) value {
	switch {
	case (op == "==" || op == "!=") && a.isPlain() && b.isPlain():
		return boolValue(a.equals(b) == (op == "=="))
	case a.kind == isNumber && b.kind == isNumber:
		return arithmetic(op, a.number, b.number)
	case a.isNumberOrUndef() && b.isNumberOrUndef():
		return value{text: cmp.Or(a.text, b.text)} // It is undef, for the same reason.
	case op == "[" && b.kind == isNumber && b.number >= 0 && b.number < float64(len(a.list)):
		return a.list[int(b.number)]
	}
	return unknown
}

func (v value) isNumberOrUndef() bool { return v.kind == isNumber || v.kind == isUndef }

func arithmetic(op string, x, y float64) value {
	switch op {
	case "<":
		return boolValue(x < y)
	case "<=":
		return boolValue(x <= y)
	case ">":
		return boolValue(x > y)
	case ">=":
		return boolValue(x >= y)
	case "+":
		return numberValue(x + y)
	case "-":
		return numberValue(x - y)
	case "*":
		return numberValue(x * y)
	case "/":
		return numberValue(x / y)
	case "%":
		return numberValue(math.Mod(x, y))
	case "^":
		return power(x, y)
	}
	return unknown
}

var ofOneNumber = map[string]func(float64) float64{
	"abs": math.Abs, "ceil": math.Ceil, "floor": math.Floor, "round": math.Round, "sqrt": math.Sqrt,
}

// power knows only results that need no rounding. Any other may differ from OpenSCAD's in
// the last digit, as pow(8, 1/3) does.
func power(x, y float64) value {
	if y == 0.5 && x >= 0 {
		x, y = math.Sqrt(x), 1
		if math.Trunc(x*1024) != x*1024 || x > 1<<16 {
			return unknown
		}
	}
	base := new(big.Rat).SetFloat64(x) // This is nil for NaN and the infinities.
	if base == nil || y != math.Trunc(y) || math.Abs(y) > 64 || x == 0 && y < 0 {
		return unknown
	}
	if y < 0 {
		base.Inv(base)
	}
	product := big.NewRat(1, 1)
	for range int(math.Abs(y)) {
		product.Mul(product, base)
	}
	if result, exact := product.Float64(); exact {
		return numberValue(result)
	}
	return unknown
}

// builtin applies those of OpenSCAD's functions that come out the same here. Logarithms
// and trigonometric ones might differ in the last digit, which floor would show.
func builtin(name string, args []value) value {
	if len(args) == 1 && args[0].kind == isList {
		switch name {
		case "len":
			return numberValue(float64(len(args[0].list)))
		case "min", "max":
			args = args[0].list
		}
	}
	var numbers []float64
	for _, arg := range args {
		if arg.kind != isNumber || math.IsNaN(arg.number) {
			return unknown
		}
		numbers = append(numbers, arg.number)
	}
	return ofNumbers(name, numbers)
}

func ofNumbers(name string, numbers []float64) value {
	switch f := ofOneNumber[name]; {
	case f != nil && len(numbers) == 1:
		return numberValue(f(numbers[0]))
	case name == "pow" && len(numbers) == 2:
		return power(numbers[0], numbers[1])
	case name == "min" && len(numbers) > 0:
		return numberValue(slices.Min(numbers))
	case name == "max" && len(numbers) > 0:
		return numberValue(slices.Max(numbers))
	}
	return unknown
}
