package text

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

// Symbols list the characters that stand for each part of a maze. A part with none
// keeps its usual ones. If Wall is given and Open is not, the one character that is
// left over is open.
type Symbols struct{ Wall, Open, Start, Goal string }

// ParseSymbols reads a list such as "wall=1,start=A,goal=B".
func ParseSymbols(list string) (Symbols, error) {
	var s Symbols
	item := regexp.MustCompile(`^ *(wall|open|start|goal)=(.[^,]*)(,|$)`)
	for rest := strings.ReplaceAll(list, asEmoji, ""); rest != "" || s == (Symbols{}); {
		found := item.FindStringSubmatch(rest)
		if found == nil {
			return s, fmt.Errorf("%q does not name a wall, open, start or goal; write it like wall=1,start=A,goal=B", rest)
		} else if strings.ContainsAny(s.Wall+s.Open+s.Start+s.Goal, found[2]) {
			return s, fmt.Errorf("%q gives a symbol a second meaning; name each once", found[1]+"="+found[2])
		} else if found[1] != "open" && strings.Contains(found[2], " ") {
			return s, fmt.Errorf("%q has a space, which can only be open; leave it out", found[1]+"="+found[2])
		}
		*map[string]*string{"wall": &s.Wall, "open": &s.Open, "start": &s.Start, "goal": &s.Goal}[found[1]] += found[2]
		rest = rest[len(found[0]):]
	}
	return s, nil
}

// String returns the list that ParseSymbols reads.
func (s Symbols) String() string {
	var items []string
	for _, item := range [][2]string{{"wall", s.Wall}, {"open", s.Open}, {"start", s.Start}, {"goal", s.Goal}} {
		if strings.Contains(item[1], ",") { // which only the first of a list can be
			item[1] = "," + strings.ReplaceAll(item[1], ",", "")
		}
		if item[1] != "" {
			items = append(items, item[0]+"="+item[1])
		}
	}
	return strings.Join(items, ",")
}

// A role is what a symbol can stand for.
type role uint8

const (
	unknown role = iota
	open
	wall
	start
	goal
)

func (s Symbols) byRole() [goal + 1]string {
	return [...]string{open: s.Open, wall: s.Wall, start: s.Start, goal: s.Goal}
}

var usualSymbols = Symbols{Wall: "#%X█", Open: ".@", Start: "oOSAP", Goal: "*EFGTB"}

// goalsFor lists the usual goals that go with each usual start.
var goalsFor = map[rune]string{'o': "*", 'O': "*", 'S': "EGTF", 'A': "B", 'P': "."}

// A symbolTable gives each symbol's role.
type symbolTable struct {
	named Symbols
	ascii [utf8.RuneSelf]role
	other map[rune]role
}

func newSymbolTable(named Symbols) *symbolTable {
	t := &symbolTable{named: named, other: map[rune]role{}}
	t.set(" ", open)
	usual, given := usualSymbols.byRole(), named.byRole()
	for as := open; as <= goal; as++ {
		if given[as] == "" {
			t.set(usual[as], as)
		}
	}
	for as := open; as <= goal; as++ {
		t.set(given[as], as)
	}
	return t
}

func (t *symbolTable) set(symbols string, as role) {
	for _, r := range symbols {
		if r < utf8.RuneSelf {
			t.ascii[r] = as
		} else {
			t.other[r] = as
		}
	}
}

func (t *symbolTable) role(r rune) role {
	if r < utf8.RuneSelf {
		return t.ascii[r]
	}
	return t.other[r]
}

func (t *symbolTable) infersOpen() bool { return t.named.Wall != "" && t.named.Open == "" }

// goalsOf returns the goals that go with a start.
func (t *symbolTable) goalsOf(first rune) string {
	if t.named.Start != "" {
		return cmp.Or(t.named.Goal, usualSymbols.Goal)
	}
	return cmp.Or(t.named.Goal, goalsFor[first])
}
