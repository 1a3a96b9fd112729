package scad

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/blocks"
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
}

// Values beyond these limits are not ones that describe a maze.
const maxValueTokens, maxValues = 16, 10_000

type parser struct {
	*lexer
	source
	solidLine    int // where draw_solid is first named
	solidDefined bool
}

func parse(r io.Reader) (*source, error) {
	p := parser{lexer: newLexer(r), source: source{values: map[string]value{}}}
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
		_, err := p.rest()
		return err
	}
	v := value{line: p.line}
	var err error
	if name == "maze_blocks" && p.is('[') {
		p.table, err = p.blockList()
	} else if v.tokens, err = p.rest(); name == "maze_blocks" {
		p.table = nil
	}
	if len(p.values) == maxValues {
		return fmt.Errorf("line %d: the file sets more than 10,000 variables; keep the maze in a file of its own", v.line)
	}
	p.values[name] = v
	return err
}

// rest moves past the end of a statement, and returns its first tokens.
func (p *parser) rest() (tokens []string, err error) {
	for depth, first := 0, p.line; ; p.next() {
		switch {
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
			tokens = append(tokens, string(p.text))
		}
	}
}

func (p *parser) blockList() (*table, error) {
	t := &table{}
	for p.next(); !p.accept(']'); {
		line := p.line
		var entry [3]int
		for i := range entry {
			if !p.accept("[,,"[i]) {
				return nil, p.unexpected("a block as [x, y, wall_type]")
			}
			var ok bool
			if entry[i], ok = p.wholeNumber(); !ok {
				return nil, p.unexpected("a whole number or a constant in maze_blocks")
			}
			p.next()
		}
		if p.accept(','); !p.accept(']') {
			return nil, p.unexpected("] after a block's three numbers")
		}
		if err := t.add(entry[0], entry[1], entry[2]); err != nil {
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
		if !p.accept(',') && !p.is(']') {
			return nil, p.unexpected("a comma after a block")
		}
	}
	if !p.accept(';') {
		return nil, p.unexpected("; after maze_blocks")
	}
	return t, nil
}

// wholeNumber returns the value of the token.
func (p *parser) wholeNumber() (int, bool) {
	if p.kind == numeral && len(p.text) < 10 && bytes.IndexAny(p.text, ".eE") < 0 {
		n := 0
		for _, digit := range p.text {
			n = 10*n + int(digit-'0')
		}
		return n, true
	}
	v, ok := p.number(string(p.text), 0)
	return int(v), ok && p.kind != quoted && v == math.Trunc(v) && math.Abs(v) < 1e9
}

// number evaluates a numeral, or a name that leads to one. The usual constants
// need not be defined.
func (s *source) number(token string, depth int) (float64, bool) {
	if v, assigned := s.values[token]; assigned {
		if depth > 8 {
			return 0, false
		}
		return s.number(strings.Join(v.tokens, ""), depth+1)
	}
	if n, usual := s.constants()[token]; usual {
		return float64(n), true
	}
	v, err := strconv.ParseFloat(token, 64)
	return v, err == nil && !isLetter(token[0])
}

func (s *source) shape() (blocks.Shape, bool) {
	v, assigned := s.values["maze_grid"]
	for shape := range vocabularies {
		if strings.Join(v.tokens, "") == shape.String() {
			return shape, true
		}
	}
	return blocks.Square, !assigned
}

func (s *source) constants() map[string]int {
	shape, _ := s.shape()
	return usualConstants[shape]
}

var usualConstants = func() map[blocks.Shape]map[string]int {
	all := map[blocks.Shape]map[string]int{}
	for shape, v := range vocabularies {
		all[shape] = map[string]int{"SOLID": int(blocks.SolidBlock), "OUTSIDE": int(blocks.AbsentBlock), "NO_DOOR": int(blocks.NoSide)}
		for _, c := range append(v.Types, v.Sides...) {
			all[shape][c.Name] = c.Value
		}
	}
	return all
}()
