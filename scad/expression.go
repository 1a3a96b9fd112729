package scad

import (
	"slices"
	"strconv"
	"strings"
)

// A node is an expression. Its op is an operator, "name", "call", "list",
// "arguments", a keyword, or "" for one that is never worked out.
type node struct {
	op    string
	name  string   // of a variable, a member or a function
	value value    // of a "literal"
	items []*node  // the operands
	names []string // for each argument, "" if it has none
	table *table   // of "blocks"
	place
}

func (p *parser) node(op string, items ...*node) *node {
	p.nodes++
	if p.nodes > maxNodes {
		p.fail("the code has more than 5,000,000 terms; keep the maze in a file of its own")
	}
	return &node{op: op, items: items, place: p.place}
}

// arguments reads those of a call, or the parameters of a definition.
func (p *parser) arguments() *node {
	p.expect("(")
	list := p.argumentList()
	p.expect(")")
	return list
}

func (p *parser) argumentList() *node {
	list := p.node("arguments")
	for p.err == nil && !p.is(")") && !p.is(";") {
		name, item := "", p.expression()
		if item.op == "name" && p.accept("=") {
			name, item = item.name, p.expression()
		}
		list.names = append(list.names, name)
		list.items = append(list.items, item)
		if !p.accept(",") {
			break
		}
		for p.accept(",") {
		}
	}
	return list
}

func (p *parser) expression() *node {
	defer p.descend()()
	switch op := string(p.text); {
	case p.accept("function"):
		return p.node("", p.arguments(), p.expression())
	case p.accept("let"):
		return p.node(op, p.arguments(), p.expression())
	case p.accept("assert") || p.accept("echo"):
		arguments := p.arguments()
		if p.kind == mark && strings.Contains(";,)]:", string(p.text)) {
			return p.node(op, arguments, p.node("literal"))
		}
		return p.node(op, arguments, p.expression())
	}
	n := p.binary(0)
	if p.accept("?") {
		n = p.node("?", n, p.expression())
		p.expect(":")
		n.items = append(n.items, p.expression())
	}
	return n
}

var precedence = [][]string{{"||"}, {"&&"}, {"==", "!="}, {"<", "<=", ">", ">="}, {"+", "-"}, {"*", "/", "%"}}

func (p *parser) binary(level int) *node {
	if level == len(precedence) {
		return p.unary()
	}
	n := p.binary(level + 1)
	for p.kind == mark && slices.ContainsFunc(precedence[level], p.is) {
		op := string(p.text)
		p.next()
		n = p.node(op, n, p.binary(level+1))
	}
	return n
}

func (p *parser) unary() *node {
	defer p.descend()()
	if op := string(p.text); p.accept("-") || p.accept("+") || p.accept("!") {
		return p.node("unary"+op, p.unary())
	}
	for n := p.primary(); ; {
		switch {
		case p.is("("):
			n = p.node("call", n, p.arguments())
		case p.accept("["):
			n = p.node("[", n, p.expression())
			p.expect("]")
		case p.accept("."):
			n = p.node(".", n)
			n.name = p.name()
		case p.accept("^"):
			return p.node("^", n, p.unary())
		default:
			return n
		}
	}
}

func (p *parser) primary() *node {
	n := p.node("literal")
	switch {
	case p.kind == numeral:
		v, _ := strconv.ParseFloat(string(p.text), 64)
		n.value = numberValue(v)
	case p.kind == quoted:
		n.value = value{kind: isString, text: string(p.text)}
	case p.is("true") || p.is("false"):
		n.value = boolValue(p.is("true"))
	case p.is("undef"):
	case p.kind == word:
		n.op, n.name = "name", p.name()
		p.mentions[n.name] = true
		return n
	case p.accept("("):
		n = p.element()
		if n.op == "name" { // which must not pass for that of an argument
			n = p.node("unary+", n)
		}
		p.expect(")")
		return n
	case p.accept("["):
		return p.list()
	default:
		p.unexpected("a value")
	}
	p.next()
	return n
}

// list reads what follows a [, which may also be a range.
func (p *parser) list() *node {
	n := p.node("list")
	for p.err == nil && !p.accept("]") {
		n.items = append(n.items, p.element())
		for parts := 1; len(n.items) == 1 && parts < 3 && p.accept(":"); parts++ {
			n.op = ""
			p.expression()
		}
		if !p.is("]") && (n.op == "" || !p.is(",")) {
			p.unexpected("a comma or ]")
		}
		for p.accept(",") {
		}
	}
	return n
}

// element reads an entry of a list, which may be a comprehension.
func (p *parser) element() *node {
	defer p.descend()()
	switch {
	case p.accept("for"):
		p.expect("(")
		p.argumentList()
		if p.accept(";") {
			p.expression()
			p.expect(";")
			p.argumentList()
		}
		p.expect(")")
		p.element()
	case p.accept("if"):
		p.expect("(")
		p.expression()
		p.expect(")")
		p.element()
		if p.accept("else") {
			p.element()
		}
	case p.accept("each"):
		p.element()
	case p.accept("let"):
		return p.node("let", p.arguments(), p.element())
	default:
		return p.expression()
	}
	return p.node("")
}
