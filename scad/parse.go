package scad

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"strings"
)

// A value is the right side of a top-level assignment, as its tokens.
type value struct {
	tokens []string
	line   int
}

// A source is what a file assigns at its top level. As in OpenSCAD, the last
// assignment to a name is the one that counts.
type source struct {
	values map[string]value
	table  *table // maze_blocks, if that is a plain list

	evaluations int // since the last call of evaluate from outside
}

// Values beyond these limits are not ones that describe a maze.
const maxValueTokens, maxValues = 64, 10_000

type parser struct {
	*lexer
	source
	solidLine    int // where draw_solid is first named
	solidDefined bool
	openBlocks   int
	inList       map[string]bool // the names that maze_blocks has used
}

func parse(r io.Reader) (*source, error) {
	p := parser{lexer: newLexer(r), source: source{values: map[string]value{}}, inList: map[string]bool{}}
	for p.next(); p.kind != endOfFile; {
		if err := p.statement(); err != nil {
			return nil, err
		}
	}
	if p.err != io.EOF {
		return nil, p.err
	}
	if p.solidLine > 0 && !p.solidDefined {
		return nil, fmt.Errorf("line %d: draw_solid is called but never defined, so the file is cut short; save it again", p.solidLine)
	}
	return &p.source, nil
}

func (p *parser) statement() error {
	// A bare block is no scope in OpenSCAD.
	if p.accept('{') {
		p.openBlocks++
		return nil
	}
	if p.openBlocks > 0 && p.accept('}') {
		p.openBlocks--
		return nil
	}
	var name string
	if p.kind == word {
		name = string(p.text)
		p.next()
	}
	if (name == "use" || name == "include") && p.is('<') {
		for p.kind != endOfFile && !p.accept('>') {
			p.next()
		}
		return nil
	}
	if p.kind == word && string(p.text) == "draw_solid" {
		p.solidLine, p.solidDefined = cmp.Or(p.solidLine, p.line), p.solidDefined || name == "module"
	}
	if name == "" || !p.accept('=') {
		_, err := p.rest(name == "function")
		return err
	}
	if p.inList[name] {
		return fmt.Errorf("line %d: %s is set after maze_blocks has used it; move this line above the list", p.line, name)
	}
	v := value{line: p.line}
	var err error
	if name == "maze_blocks" && p.is('[') {
		p.table, err = p.blockList()
	} else if v.tokens, err = p.rest(false); name == "maze_blocks" {
		p.table = nil
	}
	if len(p.values) == maxValues {
		return fmt.Errorf("line %d: the file sets more than 10,000 variables; keep the maze in a file of its own", v.line)
	}
	p.values[name] = v
	return err
}

// rest moves past the end of a statement, and returns its first tokens. It
// catches the slips that hand edits make: a decimal comma, a unit, a missing semicolon.
func (p *parser) rest(defines bool) (tokens []string, err error) {
	for depth, first, before := 0, p.line, endOfFile; ; p.next() {
		switch assigns := p.is('=') && before == word && p.peek(0) != '='; {
		case depth == 0 && p.is(','):
			return nil, fmt.Errorf("line %d: a comma where the statement should end; write decimals with a point", p.line)
		case depth == 0 && before == numeral && p.kind == word:
			return nil, fmt.Errorf("line %d: %q follows a number; leave out units, and end each statement with a semicolon", p.line, p.text)
		case depth == 0 && assigns && !defines:
			return nil, fmt.Errorf("line %d: the statement runs into the next; end it with a semicolon", first)
		case p.kind == endOfFile:
			return nil, p.unexpected(fmt.Sprint("the end of the statement from line ", first))
		case p.is('(') || p.is('[') || p.is('{'):
			depth++
		case p.is(')') || p.is(']') || p.is('}'):
			if depth--; depth < 0 {
				return nil, p.unexpected("no closing bracket")
			}
		}
		if depth == 0 && (p.is(';') || p.is('}')) {
			p.next()
			return tokens, nil
		}
		if len(tokens) < maxValueTokens {
			tokens = append(tokens, p.token())
		}
		before = p.kind
	}
}

func (p *parser) blockList() (*table, error) {
	t := &table{}
	for p.next(); !p.accept(']'); {
		line := p.line
		entry, err := p.block()
		if err != nil {
			return nil, err
		}
		if err := t.add(entry[0], entry[1], entry[2]); err != nil {
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
	}
	if !p.accept(';') {
		return nil, p.unexpected("; after maze_blocks")
	}
	return t, nil
}

// block reads [x, y, wall_type] and the comma after it.
func (p *parser) block() (entry [3]int, err error) {
	if entry, ok := p.plainBlock(); ok {
		return entry, nil
	}
	for i := range entry {
		if !p.accept("[,,"[i]) {
			return entry, p.unexpected("a block as [x, y, wall_type]")
		}
		line, tokens := p.line, []string(nil)
		for ; p.kind != endOfFile && !p.is(',') && !p.is(']') && len(tokens) < maxValueTokens; p.next() {
			if tokens = append(tokens, p.token()); p.kind == word {
				p.inList[p.token()] = true
			}
		}
		v, ok := p.evaluate(tokens, 0)
		if p.kind == endOfFile {
			return entry, p.unexpected("the rest of the block")
		} else if !ok || v != math.Trunc(v) || math.Abs(v) >= 1e9 {
			return entry, fmt.Errorf("line %d: expected a whole number or a constant in maze_blocks, but found %.20q", line, strings.Join(tokens, " "))
		}
		entry[i] = int(v)
	}
	if p.accept(','); !p.accept(']') {
		return entry, p.unexpected("] after a block's three numbers")
	}
	if !p.accept(',') && !p.is(']') {
		return entry, p.unexpected("a comma after a block")
	}
	return entry, nil
}

// plainBlock is block for an entry that is spelled as Encode spells it. It takes
// that straight from the buffer, several times faster than token by token.
func (p *parser) plainBlock() (entry [3]int, ok bool) {
	rest := p.buf
	for i, end := range [3]byte{',', ',', ']'} {
		n := 0
		for ; n < len(rest) && n < 9 && isDigit(rest[n]); n++ {
			entry[i] = 10*entry[i] + int(rest[n]-'0')
		}
		if n == 0 || n+1 >= len(rest) || rest[n] != end {
			return entry, false
		}
		rest = rest[n+1:]
	}
	if !p.is('[') || rest[0] != ',' {
		return entry, false
	}
	p.buf = rest[1:]
	p.next()
	return entry, true
}
