package text_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

const (
	rows  = "######\n#o.#*.\n#..##.\n#.....\n"
	clean = "4 6\n" + rows
)

func swap(s string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(s) }

func utf16(s string, order unicode.Endianness, bom unicode.BOMPolicy) string {
	out, _ := unicode.UTF16(order, bom).NewEncoder().String(s)
	return out
}

var sameAsClean = map[string]string{
	"CRLF":             swap(clean, "\n", "\r\n"),
	"CR":               swap(clean, "\n", "\r"),
	"mixed line ends":  "4 6\r\n######\r#o.#*.\n#..##.\r\n#.....",
	"byte order mark":  "\ufeff" + clean,
	"UTF-16":           utf16(swap(clean, "\n", "\r\n"), unicode.LittleEndian, unicode.UseBOM),
	"UTF-16 BE":        utf16(clean, unicode.BigEndian, unicode.UseBOM),
	"trailing spaces":  swap(clean, "\n", " \t \n"),
	"blank lines":      "\n \n4 6\n\n" + rows + "\n\n",
	"Ctrl-Z":           clean + "\x1a",
	"title":            "Week 3: a maze\n=====\n\n" + clean,
	"title, no header": "# My maze\n" + rows,
	"note below":       clean + "\n9 moves\n",
	"indented":         "    " + swap(clean, "\n", "\n    "),
	"indented by tabs": "4 6\n\t" + swap(rows, "\n", "\n\t"),
	"title as wide":    "Test 1\n" + rows,
	"wordless titles":  "Q1\n迷路\n======\n" + rows,
	"no header":        rows,
	"comma":            "4, 6\n" + rows,
	"tab":              "4\t6\n" + rows,
	"x":                "4x6\n" + rows,
	"capital O":        swap(clean, "o", "O"),
	"stepper's marks":  swap(clean, "#..", "#@@"),
	"percent":          swap(clean, "#", "%"),
	"X":                swap(clean, "#", "X"),
	"full block":       swap(clean, "#", "█"),
	"spaces":           swap(clean, ".", " "),
	"no-break spaces":  swap(clean, ".", "\u00a0"),
	"spaces, trimmed":  "######\n#o #*\n#  ##\n#\n",
	"S and E":          swap(clean, "o", "S", "*", "E"),
	"S and G":          swap(clean, "o", "S", "*", "G"),
	"S and T":          swap(clean, "o", "S", "*", "T"),
	"A and B":          swap(clean, "o", "A", "*", "B"),
	"Pac-Man":          swap(clean, "#", "%", ".", " ", "o", "P", "*", "."),
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, file := range sameAsClean {
		m, layout, err := text.Decode(iotest.OneByteReader(strings.NewReader(file)))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := encode(t, m, layout); got != clean {
			t.Errorf("%s reads as\n%s", name, got)
		}
	}
}

var otherForms = map[string]struct {
	file   string
	layout text.Layout
	moves  int // -1 for no route
}{
	"route of X":          {"######\n#SX# #\n# XXE#\n######\n", text.Squares, 4},
	"a key and an answer": {"3 5\nMy maze\n#S E#\n# ###\n#####\n# = wall\nS = start\n\n2\n", text.Squares, 2},
	"dots for posts":      {".__.__.__.\n   |     |\n|  .  |  |\n|__.__|__ \n", text.LineArt, 6},
	"two gaps":            {"# ###\n#   #\n### #\n", text.Squares, 4},
	"a wide gap":          {"#..##\n#...#\n###.#\n", text.Squares, 4},
	"nearest goal":        {"*...o..*\n", text.Squares, 3},
	"every row short":     {"2 4\no #\n* #\n", text.Squares, 1},
	"a row of spaces":     {"S#E\n # \n   \n", text.Borderless, 6},
	"a trimmed row":       {"3 4\n\nS #E\n  #\n", text.Squares, 5},
	"open on the left":    {"3 4\n S##\n ###\n E##\n", text.Squares, 4},
	"open on the right":   {"3 4\nS   \n### \nE   \n", text.Squares, 8},
	"and indented":        {"3 5\n    S #  \n    ###  \n    E #  \n", text.Squares, -1},
	"spaces between":      {"3 3\nS#E\n   \n###\n", text.Squares, 4},
	"no way round":        {"o#*\n.#.\n", text.Squares, -1},
	"a lone pillar":       {"#####\n#o..#\n#.#.#\n#..*#\n#####\n", text.Squares, 4},
	"a room":              {"#####\n#o..#\n#...#\n#..*#\n#####\n", text.Bordered, 4},
	"line art":            {"+--+--+\n      |\n+--+  +\n|     |\n+  +--+\n", text.LineArt, 3},
	"trimmed art":         {"+-+-+\n|S  |\n+-+ +\n|E\n+-+-+\n", text.LineArt, 3},
	"art, few posts":      {"+-------+\n| S     |\n+---+   |\n| E     |\n+-------+\n", text.LineArt, 3},
	"art, marked gap":     {"+S +--+\n|     E\n+--+--+\n", text.LineArt, 1},
	"micromouse":          {"o---o---o\n| G   G |\no---o   o\n| S     |\no---o---o\n", text.LineArt, 2},
	"art, no route":       {"+--+--+\n   |   \n+--+--+\n", text.LineArt, -1},
}

func TestOtherForms(t *testing.T) {
	for name, c := range otherForms {
		m, layout, err := text.Decode(strings.NewReader(c.file))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		moves, ok := solve.Moves(m)
		if layout != c.layout || ok != (c.moves >= 0) || ok && moves*layout.Stride() != c.moves {
			t.Errorf("%s: layout %d, solvable %v in %d moves; want %d and %d", name, layout, ok, moves*layout.Stride(), c.layout, c.moves)
		}
	}
}

var ambiguous = map[string]string{
	"":                         "there is no maze",
	"SFFF\nFHFH\nFFFH\nHFFG\n": "goal= for 'S' 'F' 'H' 'G', or",
	"xxxxx\nS###E\n.###.\n#####\n.....\nxx...\n": "unknown symbol 'x'",
	"S,#,E\n,#,\n,,\n":                           "may be a corridor",
	",S,#\n,#,#\n,E,#\n":                         "may be a corridor",
	"#@..#\n#.#$#\n":                             "start=@,goal=$",
	"S 1 0\n0 1 0\n0 0 E\n":                      "goal= for 'S' '1' '0' 'E', or",
	"#####\n#S\t#\n#E\t#\n":                      "such as wall=, open=, start= and goal= for",
	strings.Repeat("┬", 1000) + strings.Repeat("\n├", 1000): "far shorter than its widest",
	"Dear reader,\nhello\n":                      "there is no maze",
	"4 6\n":                                      "line 1, column 1: no rows follow",
	"6 4\n" + rows:                               `line 1, column 1: the header says 6 rows of 4 but there are 4 rows of 6, so it looks swapped; write "4 6"`,
	"5 6\n" + rows:                               "line 1, column 1: the header says 5 rows of 6 but there are 4 rows of 6; mend",
	"3 7\n#####\n#S E#\n#####\n":                 "line 1, column 1: the header says 3 rows of 7",
	swap(clean, "#..##.", "#..##"):               "line 4, column 6: this row has 5 squares and the others have 6",
	swap(rows, "######", "#######"):              "line 1, column 7: this row has 7 squares",
	"#####\n#S  E#\n#####\n":                     "line 2, column 6: this row has 6 squares",
	swap(clean, "o", "."):                        "line 3, column 5: there is a goal '*' but no start; give what its symbols mean",
	swap(clean, "*", "."):                        "line 3, column 2: there is a start 'o' but no goal",
	swap(clean, "*", ".", "o", "."):              "line 2, column 1: the maze has no start and no goal, and its border has 1 gaps",
	swap(clean, "#..#", "#.o#"):                  "line 4, column 3: a second start 'o'",
	swap(clean, "*", "E"):                        "line 3, column 5: the goal 'E' does not go with",
	"SEG\n":                                      "line 1, column 3: the goal 'G' does not go with",
	"  o.?*\n":                                   "line 1, column 5: unknown symbol '?'",
	"█o.é*\n":                                    "line 1, column 4: unknown symbol 'é'",
	"#.....# top\n#o###*#\n":                     "line 1, column 9: unknown symbol 't'",
	"#####\n#S#E#\n# # #\n# #":                   "line 4, column 4: this row has 3 squares",
	"@@@@@\n@S@E@\n@@@@@\n":                      "line 1, column 1: '@' may be a wall",
	"4\n6\n" + rows:                              "line 2, column 1: a number above the maze; a header is one line",
	"3 5\n1 0\n1 4\nxxxxx\n  x  \nxxxxx\n":       "line 2, column 1: a number above the maze",
	"3\nXXX\nXS \nXXX\n3\nXXX\nXS \nXXX\n":       "line 5, column 1: this looks like the header of a second maze",
	clean + "\n" + clean:                         "line 7, column 1: this looks like the header of a second maze",
	swap(clean, "#..##.", "#o.##."):              "or keep only this one or the one at line 3, column 2",
	swap(clean, "o", " ", ".", " "):              "or mark one square with 'o'",
	" S\n+ +\n":                                  "line 2, column 1: unknown symbol '+'",
	"#abc#\n#o.*#\n#####\n":                      "line 1, column 2: unknown symbol 'a'",
	"2 2\n1 0\n0 1\n":                            "goal= for '1' '0', or",
	"#o.*X\n":                                    "line 1, column 5: both '#' and 'X' stand for walls",
	"#o. ..*#\n":                                 "line 1, column 4: a space in a maze whose open squares are '.'",
	"#####\n#S~~#\n# #~#\n#E  #\n":               "line 2, column 3: unknown symbol '~'",
	"4\n" + rows + "######\n":                    "line 1, column 1: the header says 4 rows but there are 5",
	"\x1b[47m   \x1b[0mS\n\x1b[47m \x1b[0m  E\n": "only colours could tell",
	"┌───┐\n│ │ │\n└───┘\n":                      "this wall is only partly drawn",
	rows + "#..abc\n":                            "line 5, column 4: unknown symbol 'a'",
	"#o\xe9*\n":                                  "line 1, column 3: a byte that is not UTF-8",
	"\xdb\xdb\xdb\xdb\n\xdbo*\xdb\n":             "line 1, column 1: a byte that is not UTF-8",
	utf16(clean, unicode.LittleEndian, unicode.IgnoreBOM): "line 1, column 2: a zero byte, as in UTF-16",
	"o.\n\n.*\n":                     "line 2, column 1: a blank line inside",
	"type octile\nmap\n@@\n":         "line 3, column 1: '@' may be a wall",
	"+--+--+\n|S  E |\n":             "line 2, column 1: the line art does not end on a regular lattice",
	"+--+--+\n|S  |E|\n+--+--+\n":    "line 2, column 5: '|' is off the lattice",
	"+--+--+\n|S E  |\n+--+--+\n":    "line 2, column 4: the mark 'E' stands between two blocks",
	"+--+--+\n|S  E |\n+--+- +\n":    "line 3, column 5: this wall is only partly drawn",
	"+--+--+\n|     |\n+--+--+\n":    "its border has 0 gaps",
	"100000 100000\n":                "line 1, column 1: 100000 by 100000 squares are past the limit",
	"1 99999999999999999999\no*\n":   "past the limit",
	"20001 20001\n####":              "line 2 or the next is cut short",
	strings.Repeat("#\n", 2_000_100): "past the limit of 2,000,000 lines",
}

func TestAmbiguousFilesAreRefusedWithTheirPlace(t *testing.T) {
	for file, want := range ambiguous {
		if _, _, err := text.Decode(strings.NewReader(file)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.60q:\n got %v\nwant %s", file, err, want)
		}
	}
}

func TestAReadErrorIsNotTheEnd(t *testing.T) {
	broken := errors.New("broken disk")
	for _, file := range []string{clean, "3 5\n#####\n#o.*#\n#####\n", "3 5\n#####\n"} {
		if _, _, err := text.Decode(io.MultiReader(strings.NewReader(file), iotest.ErrReader(broken))); !errors.Is(err, broken) {
			t.Errorf("%q: got %v", file, err)
		}
	}
}

// Whatever is accepted must survive being written and read again.
func FuzzDecode(f *testing.F) {
	for _, file := range sameAsClean {
		f.Add(file)
	}
	for _, c := range otherForms {
		f.Add(c.file)
	}
	f.Add("3 5\n#####\n#o.*#\n#####\n")
	m, _ := gen.Carve(gen.Options{Grid: blocks.Grid{Rows: 2, Cols: 3}})
	for _, s := range styles {
		f.Add(s.draw(m))
	}
	f.Fuzz(func(t *testing.T, file string) {
		text.DecodeOptions{Symbols: text.Symbols{Wall: "1"}, Ends: gen.Center}.Decode(strings.NewReader(file))
		m, layout, err := text.Decode(strings.NewReader(file))
		if err != nil || m.IsGoal(m.Start().Block) {
			return
		}
		written := encode(t, m, layout)
		sameBothWays(t, []byte(written))
		again, againLayout, err := text.Decode(strings.NewReader(written))
		if err != nil || encode(t, again, againLayout) != written {
			t.Fatalf("%q is written as %q, which does not read back: %v", file, written, err)
		}
	})
}
