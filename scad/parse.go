package scad

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/mazegen/mazegen/internal/base/mend"
)

// A program is what a file and its includes say at their top level.
type program struct {
	assignments []assignment // at the place of each name's first, with the value of its last
	asserts     []*node
	functions   map[string]*node
	modules     map[string]bool
	calls       map[string]place // of modules, each where it is first called
	mentions    map[string]bool  // the variables that any code reads
	missing     []string         // includes
	read        []string         // the paths of the files that were included or used
	loneCR      bool

	// A function of a used file takes the place of a built-in one.
	usedFunctions map[string]bool
	usesUnread    bool // A used file could not be read, and so may define any.
}

func (p *program) mayBeReplaced(function string) bool {
	return p.usesUnread || p.usedFunctions[function]
}

type assignment struct {
	name  string
	value *node
}

// Beyond these limits a file is not one that describes a maze.
const maxIncludeDepth, maxIncludes, maxNesting, maxNodes = 16, 256, 2000, 5_000_000

// A parser takes the grammar of OpenSCAD 2021.01. After its first error it sees
// only the end of the file, so every loop ends.
type parser struct {
	*lexer
	program
	err      error
	index    map[string]int // in assignments
	main     string         // the path of the first file, or "" if includes are not followed
	outer    []*lexer       // of the files that include this one
	opened   []*os.File
	previous tokenKind
	nesting  int
	nodes    int
}

func parse(r io.Reader, path string) (*program, error) {
	p := &parser{lexer: newLexer(r, ""), main: path, index: map[string]int{}}
	p.program = program{functions: map[string]*node{}, modules: map[string]bool{}, calls: map[string]place{}, mentions: map[string]bool{}, usedFunctions: map[string]bool{}}
	for p.next(); p.kind != endOfFile; {
		p.statement(true)
	}
	for _, f := range p.opened {
		f.Close()
	}
	p.program.loneCR = p.lexer.loneCR
	return &p.program, p.err
}

// next moves on a token, into and out of included files.
func (p *parser) next() {
	for p.previous = p.kind; p.err == nil; {
		p.lexer.next()
		switch {
		case p.kind == endOfFile && p.lexer.err != io.EOF:
			p.err = p.lexer.err
		case p.kind == endOfFile && len(p.outer) > 0:
			p.lexer = p.outer[len(p.outer)-1]
			p.outer = p.outer[:len(p.outer)-1]
		case p.kind == word && (string(p.text) == "include" || string(p.text) == "use"):
			if name, ok := p.path(); !ok {
				return
			} else if string(p.text) == "include" {
				p.include(name)
			} else {
				p.use(name)
			}
		default:
			return
		}
	}
	p.kind = endOfFile
}

func (p *parser) include(name string) {
	if len(p.outer) == maxIncludeDepth || len(p.opened) == maxIncludes {
		p.fail("including %s passes the limit of 16 deep and 256 files; see that no file includes itself", name)
		return
	}
	f, name := p.open(name)
	if f == nil {
		p.missing = append(p.missing, name)
		return
	}
	p.opened = append(p.opened, f)
	p.outer = append(p.outer, p.lexer)
	p.lexer = newLexer(f, name)
}

// open returns a file that the source names, or nil, and its path.
func (p *parser) open(name string) (*os.File, string) {
	if !filepath.IsAbs(name) {
		name = filepath.Join(filepath.Dir(cmp.Or(p.file, p.main)), name)
	}
	if p.main == "" {
		return nil, name
	}
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return nil, name
	}
	p.read = append(p.read, name)
	f, _ := os.Open(name) // This is nil after an error.
	return f, name
}

// use notes which functions a used file defines.
func (p *parser) use(name string) {
	f, _ := p.open(name)
	if f == nil {
		p.usesUnread = true
		return
	}
	defer f.Close()
	used, err := parse(f, "")
	p.usesUnread = p.usesUnread || err != nil || used.missing != nil
	for function := range used.functions {
		p.usedFunctions[function] = true
	}
}

func (p *parser) fail(format string, args ...any) {
	p.kind = endOfFile
	if p.err == nil {
		p.err = p.errorf(format, args...)
	}
}

var newOperators = []string{"<<", ">>", "&", "|", "~"}

// unexpected fails on the token, with a mend for the slips that hand edits make.
func (p *parser) unexpected(want string) {
	switch {
	case p.kind == endOfFile:
		p.fail("expected %s, but the file is cut short; save it again", want)
	case p.kind == mark && slices.Contains(newOperators, string(p.text)):
		p.fail("%w", mend.Give(mend.Render, fmt.Errorf("%q is an operator only since OpenSCAD 2025, and is not worked out here", p.text)))
	case want == ";" && p.is(",") && p.previous == numeral:
		p.fail("a comma where the statement should end; write decimals with a point")
	case want == ";" && p.kind == word && p.previous == numeral:
		p.fail("%q follows a number; leave out units, and end each statement with a semicolon", p.text)
	case want == ";" && p.kind == word:
		p.fail("the statement before runs into %q; end it with a semicolon", p.text)
	default:
		p.fail("expected %s, but found %.20q; OpenSCAD would stop there too, so mend it", want, p.text)
	}
}

// is reports whether the token is the given mark or keyword.
func (p *parser) is(text string) bool {
	return (p.kind == mark || p.kind == word) && string(p.text) == text
}

func (p *parser) accept(text string) bool {
	found := p.is(text)
	if found {
		p.next()
	}
	return found
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.unexpected(text)
	}
}

var keywords = []string{"module", "function", "if", "else", "let", "assert", "echo", "for", "each", "true", "false", "undef"}

func (p *parser) name() string {
	name := string(p.text)
	if p.kind != word || slices.Contains(keywords, name) {
		p.unexpected("a name")
	}
	p.next()
	return name
}

// descend bounds the recursion. The caller defers what it returns.
func (p *parser) descend() (back func()) {
	p.nesting++
	if p.nesting > maxNesting {
		p.fail("the code nests more than 2,000 deep; keep the maze in a file of its own")
	}
	return func() { p.nesting-- }
}

// statement keeps what it reads only at the top level, of which a bare block is part.
func (p *parser) statement(top bool) {
	defer p.descend()()
	switch {
	case p.kind == endOfFile:
		p.unexpected("a statement")
	case p.accept(";"):
	case p.accept("{"):
		for p.err == nil && !p.accept("}") {
			p.statement(top)
		}
	case p.accept("module"):
		name := p.name()
		p.modules[name] = p.modules[name] || top
		p.arguments()
		p.statement(false)
	case p.accept("function"):
		name, function := p.name(), p.arguments()
		p.expect("=")
		function.items = append(function.items, p.expression())
		p.expect(";")
		if top {
			p.functions[name] = function
		}
	default:
		p.instantiation(top, true)
	}
}

// instantiation reads a call of a module with its children or, if it may, an assignment.
func (p *parser) instantiation(top, mayAssign bool) {
	defer p.descend()()
	word := string(p.text)
	switch {
	case p.acceptAny("!", "#", "%", "*"):
		p.instantiation(false, false)
	case p.accept("if"):
		p.expect("(")
		p.expression()
		p.expect(")")
		p.children()
		if p.accept("else") {
			p.children()
		}
	case p.acceptAny("for", "let", "echo", "each", "assert"):
		call := p.arguments()
		if top && word == "assert" {
			p.asserts = append(p.asserts, call)
		}
		p.children()
	default:
		p.callOrAssignment(top, mayAssign)
	}
}

func (p *parser) acceptAny(texts ...string) bool { return slices.ContainsFunc(texts, p.accept) }

func (p *parser) callOrAssignment(top, mayAssign bool) {
	at := p.place
	name := p.name()
	switch {
	case p.is("=") && mayAssign:
		p.assign(name, at, top)
	case p.is("="):
		at.line--
		p.err = at.errorf("the statement runs into the next; end it with a semicolon")
		p.kind = endOfFile
	case p.err == nil:
		if _, seen := p.calls[name]; !seen {
			p.calls[name] = at
		}
		p.arguments()
		p.children()
	}
}

// children reads what follows a call: a semicolon, another call, or a block.
func (p *parser) children() {
	if p.accept(";") {
		return
	}
	if !p.accept("{") {
		p.instantiation(false, false)
		return
	}
	for p.err == nil && !p.accept("}") {
		if p.is("module") || p.is("function") {
			p.unexpected("a call or an assignment")
		}
		p.statement(false)
	}
}

func (p *parser) assign(name string, at place, top bool) {
	p.expect("=")
	var value *node
	if top && name == "maze_blocks" && p.is("[") {
		value = p.blockList()
	} else {
		value = p.expression()
	}
	p.expect(";")
	value.place = at
	if i, again := p.index[name]; top && again {
		p.assignments[i].value = value
	} else if top {
		p.index[name] = len(p.assignments)
		p.assignments = append(p.assignments, assignment{name, value})
	}
}
