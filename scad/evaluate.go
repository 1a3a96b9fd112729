package scad

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// An evaluator works through a program's assignments in OpenSCAD's order.
type evaluator struct {
	*program
	values  map[string]value // assigned so far
	places  map[string]place // of every assignment that counts
	assumed map[string]int   // constants that a bare list may use without assigning them
	fuel    int              // for this assignment, since functions may recurse or fan out
	err     error            // the first assert that fails

	calledFunction bool // Without that, only a long expression can use up the fuel.
}

// A scope is the variables of a let or a function.
type scope struct {
	name  string
	value value
	outer *scope
}

const fuel = 10_000

func (e *evaluator) top(n *node) value {
	e.fuel = fuel
	return e.eval(n, nil)
}

func (e *evaluator) eval(n *node, in *scope) value {
	// Data that is written out is free outside a function, where it is gone through only once.
	if isData := n.op == "literal" || n.op == "list" || n.op == "unary-"; !isData || e.calledFunction {
		e.fuel--
	}
	if e.fuel < 0 {
		return unknown
	}
	operand := func(i int) value { return e.eval(n.items[i], in) }
	switch n.op {
	case "", "blocks":
		return unknown
	case "literal":
		return n.value
	case "name":
		return e.lookUp(n.name, in)
	case "list":
		return e.list(n.items, in)
	case "call":
		return e.call(n.items[0], n.items[1], in)
	case "let":
		return e.let(n.items[0], n.items[1], in)
	case "assert":
		e.assert(n.items[0], in)
		return operand(1)
	case "echo":
		return operand(1)
	case ".":
		return operate("[", operand(0), numberValue(float64(slices.Index([]string{"x", "y", "z"}, n.name))))
	case "unary+":
		return operand(0)
	case "unary-":
		return operate("*", numberValue(-1), operand(0))
	case "unary!", "?", "&&", "||":
		return e.decide(n, in)
	}
	return operate(n.op, operand(0), operand(1))
}

func (e *evaluator) list(items []*node, in *scope) value {
	v := value{kind: isList}
	for _, item := range items {
		element := e.eval(item, in)
		if element.kind == isUnknown { // It may stand for several elements, or none.
			return unknown
		}
		v.list = append(v.list, element)
	}
	return v
}

func (e *evaluator) let(bindings, body *node, in *scope) value {
	for i, name := range bindings.names {
		if slices.Contains(bindings.names[:i], name) {
			return unknown
		}
		in = &scope{name, e.eval(bindings.items[i], in), in}
	}
	return e.eval(body, in)
}

// decide works out the operators that look at no more operands than they must.
func (e *evaluator) decide(n *node, in *scope) value {
	switch first := e.eval(n.items[0], in); {
	case first.kind == isUnknown:
		return unknown
	case n.op == "unary!":
		return boolValue(!first.truth())
	case n.op == "?" && first.truth():
		return e.eval(n.items[1], in)
	case n.op == "?":
		return e.eval(n.items[2], in)
	case first.truth() == (n.op == "||"):
		return boolValue(first.truth())
	}
	if second := e.eval(n.items[1], in); second.kind != isUnknown {
		return boolValue(second.truth())
	}
	return unknown
}

func (e *evaluator) lookUp(name string, in *scope) value {
	for ; in != nil; in = in.outer {
		if in.name == name {
			return in.value
		}
	}
	at, assigned := e.places[name]
	constant, usual := e.assumed[name]
	switch v, ok := e.values[name]; {
	case strings.HasPrefix(name, "$"): // which may come from any caller
		return unknown
	case ok:
		return v
	case name == "PI":
		return numberValue(math.Pi)
	case len(e.missing) > 0, strings.HasPrefix(name, "0x"): // Newer versions read that as a number.
		return unknown
	case assigned:
		return value{text: fmt.Sprintf("%s is used before it is assigned on %v", name, at)}
	case usual:
		return numberValue(float64(constant))
	}
	return value{text: name + " is never assigned"}
}

func (e *evaluator) call(callee, arguments *node, in *scope) value {
	var args []value
	for _, item := range arguments.items {
		args = append(args, e.eval(item, in))
	}
	named := slices.ContainsFunc(arguments.names, func(name string) bool { return name != "" })
	if callee.op != "name" || named || e.lookUp(callee.name, in).kind == isUnknown { // a variable may hold a function
		return unknown
	}
	function := e.functions[callee.name]
	if function == nil && e.mayBeReplaced(callee.name) {
		return unknown
	}
	if function == nil {
		return builtin(callee.name, args)
	}
	e.calledFunction = true
	var own *scope
	for i, name := range function.names {
		v := value{}
		if i < len(args) {
			v = args[i]
		} else if name != "" {
			v = e.eval(function.items[i], nil)
		}
		own = &scope{cmp.Or(name, function.items[i].name), v, own}
	}
	return e.eval(function.items[len(function.names)], own)
}

// assert fails only if its condition is known to be false.
func (e *evaluator) assert(arguments *node, in *scope) {
	if len(arguments.items) == 0 || arguments.names[0] != "" || e.err != nil {
		return
	}
	if v := e.eval(arguments.items[0], in); v.kind != isUnknown && !v.truth() {
		message := "it fails"
		if len(arguments.items) > 1 && arguments.items[1].value.kind == isString {
			message = arguments.items[1].value.text
		}
		e.err = arguments.errorf("OpenSCAD stops at this assert: %s", message)
	}
}
