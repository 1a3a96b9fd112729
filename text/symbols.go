package text

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A role is what a symbol can stand for.
type role uint8

const (
	unknown role = iota
	open
	wall
	start
	goal
)

var roles = [256]role{
	'.': open, ' ': open, '@': open,
	'#': wall, '%': wall, 'X': wall, fullBlock: wall,
	'o': start, 'O': start, 'S': start, 'A': start, 'P': start,
	'*': goal, 'E': goal, 'G': goal, 'T': goal, 'B': goal,
}

// goalsFor lists the goal symbols that go with each start symbol.
var goalsFor = map[byte]string{'o': "*", 'O': "*", 'S': "EGT", 'A': "B", 'P': "."}

// quote returns the character that text begins with, fit for a message.
func quote(text ...byte) string {
	switch r, size := utf8.DecodeRune(text); {
	case r != utf8.RuneError || size > 1:
		return strconv.QuoteRune(r)
	case text[0] == fullBlock:
		return "'█'"
	}
	return fmt.Sprintf("byte 0x%02X", text[0])
}

func (s *sheet) unknownSymbol(row, col int) error {
	mend := "use # for walls, . for open squares, o for the start and * for the goal"
	switch c := s.rows[row][col]; {
	case c == '0' || c == '1':
		mend = "mazes of digits are not read, since courses disagree on what 0 and 1 mean; " + mend
	case '2' <= c && c <= '9':
		mend = "a header is one line of two numbers, the rows and the columns"
	case c == '+' || c == '-' || c == '|':
		mend = "line art must begin with its top left post, and have its marks inside"
	}
	return s.place(row, col).errorf("unknown symbol %s; %s", quote(s.rows[row][col:]...), mend)
}

// A spot is a row and a column of a sheet, from 0.
type spot struct{ row, col int }

// marks collects the start and goal symbols of a sheet, in reading order.
type marks struct {
	sheet  *sheet
	starts []spot
	goals  []spot
}

func (k *marks) note(at spot) {
	switch roles[k.symbol(at)] {
	case start:
		k.starts = append(k.starts, at)
	case goal:
		k.goals = append(k.goals, at)
	}
}

func (k *marks) symbol(at spot) byte { return k.sheet.rows[at.row][at.col] }

func (k *marks) place(at spot) place { return k.sheet.place(at.row, at.col) }

func (k *marks) none() bool { return len(k.starts)+len(k.goals) == 0 }

// dotsAreGoals reports whether this is a Pac-Man maze.
func (k *marks) dotsAreGoals() bool { return len(k.starts) > 0 && k.symbol(k.starts[0]) == 'P' }

// settle checks that there is one start, and goals of one symbol to suit it.
func (k *marks) settle() error {
	if len(k.starts) == 0 {
		return k.place(k.goals[0]).errorf("there is a goal %s but no start; mark one square with %s",
			quote(k.symbol(k.goals[0])), startFor(k.symbol(k.goals[0])))
	}
	first, symbol := k.place(k.starts[0]), k.symbol(k.starts[0])
	if len(k.starts) > 1 {
		return k.place(k.starts[1]).errorf("a second start %s; keep this one or the one at line %d, column %d",
			quote(k.symbol(k.starts[1])), first.line, first.col)
	}
	if k.dotsAreGoals() && len(k.goals) == 0 {
		for r, row := range k.sheet.rows {
			for c := range row {
				if row[c] == '.' {
					k.goals = append(k.goals, spot{r, c})
				}
			}
		}
	}
	suits := goalsFor[symbol]
	if len(k.goals) == 0 {
		return first.errorf("there is a start %s but no goal; mark one square with %s", quote(symbol), quote(suits[0]))
	}
	for _, at := range k.goals {
		if strings.IndexByte(suits, k.symbol(at)) < 0 {
			return k.place(at).errorf("the goal %s does not go with the other marks; use %s", quote(k.symbol(at)), quote(suits[0]))
		}
		suits = string(k.symbol(at))
	}
	return nil
}

func startFor(goal byte) string {
	starts := []byte("oSA")
	return quote(starts[bytes.IndexFunc(starts, func(r rune) bool { return strings.IndexByte(goalsFor[byte(r)], goal) >= 0 })])
}

// noMarks is the error for a maze without marks whose border has not two gaps.
func (s *sheet) noMarks(gaps int) error {
	return s.place(0, 0).errorf("the maze has no start and no goal, and its border has %d gaps rather than 2; mark them with o and *", gaps)
}
