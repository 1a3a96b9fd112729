package text

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// suggestSymbols returns a list for ParseSymbols only where the body leaves no doubt.
// Otherwise it names the symbols, and leaves their meaning to the user.
func (l *legend) suggestSymbols() string {
	s, isPlain := l.plainSymbols()
	if !isPlain || !l.readsWith(s) {
		return "wall=, open=, start= and goal= for " + l.listSymbols()
	}
	list := s.String()
	if strings.ContainsAny(list, " !\"$&'()*;<>?[\\]^`{|}~") {
		list = "'" + strings.ReplaceAll(list, "'", `'\''`) + "'"
	}
	return list
}

func (l *legend) listSymbols() string {
	const most = 8
	var quoted []string
	for _, u := range l.uses[:min(len(l.uses), most)] {
		quoted = append(quoted, strconv.QuoteRune(u.symbol))
	}
	if len(l.uses) > most {
		quoted = append(quoted, "and the others")
	}
	return strings.Join(quoted, " ")
}

// plainSymbols returns the meaning of a body of squares that has just two common symbols,
// one of which is plainly the wall, and either two others that stand once or none.
func (l *legend) plainSymbols() (s Symbols, ok bool) {
	var common, single []*symbolUse
	for _, u := range l.uses {
		if u.count > 1 {
			common = append(common, u)
		} else {
			single = append(single, u)
		}
	}
	unprintable := func(u *symbolUse) bool { return !unicode.IsPrint(u.symbol) }
	if l.drawing || len(common) != 2 || len(single) != 0 && len(single) != 2 || slices.ContainsFunc(l.uses, unprintable) {
		return s, false
	}
	if l.isPlainlyWall(common[1].symbol) {
		slices.Reverse(common)
	}
	s.Wall = string(common[0].symbol)
	s.Open = string(common[1].symbol)
	if single != nil {
		if l.role(single[0].symbol) == goal || l.role(single[1].symbol) == start {
			slices.Reverse(single)
		}
		s.Start = string(single[0].symbol)
		s.Goal = string(single[1].symbol)
	}
	return s, l.isPlainlyWall(common[0].symbol) && !l.isPlainlyWall(common[1].symbol)
}

// isPlainlyWall reports whether a symbol is a usual one for walls, or fills the top and
// both sides but for two doors. The bottom may have been taken for a rule under the maze.
func (l *legend) isPlainlyWall(symbol rune) bool {
	if role := l.role(symbol); role == wall || role == open {
		return role == wall
	}
	others := 0
	for r, row := range l.rows {
		if r > 0 {
			last, _ := utf8.DecodeLastRune(row)
			row = []byte(string([]rune{firstRune(row), last}))
		}
		others += length(row) - bytes.Count(row, []byte(string(symbol)))
	}
	return others <= 2 && len(l.rows) > 2
}

// readsWith reports whether the body is a maze by some symbols.
func (l *legend) readsWith(s Symbols) bool {
	again := *l.body
	again.symbolTable = newSymbolTable(s)
	tried, _, _, err := again.read(false)
	return err == nil && (tried.start != nil || s.Start == "")
}
