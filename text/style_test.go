package text_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

// squaresOf returns a maze's rows of #, dots, o and *, with @ along its route.
func squaresOf(m *blocks.Maze) []string {
	big, _ := text.Expand(m, text.Bordered)
	var file strings.Builder
	text.Encode(&file, m, text.Bordered)
	_, body, _ := strings.Cut(file.String(), "\n")
	chars, g := []byte(body), big.Grid()
	for _, b := range solve.Maze(big, solve.BFS).Path {
		if c := &chars[(g.Rows-1-b/g.Cols)*(g.Cols+1)+b%g.Cols]; *c == '.' {
			*c = '@'
		}
	}
	return strings.Fields(string(chars))
}

// spelt draws each square as the symbol for it, with a mark between the squares.
func spelt(wall, open, route, start, goal, between string) func(*blocks.Maze) string {
	return func(m *blocks.Maze) (file string) {
		for _, row := range squaresOf(m) {
			cells := strings.Split(row, "")
			for i, c := range cells {
				cells[i] = map[string]string{"#": wall, ".": open, "@": route, "o": start, "*": goal}[c]
			}
			file += strings.Join(cells, between) + "\n"
		}
		return file
	}
}

// lines draws a maze with a gap at each end. Each post comes with the arms that it
// has, in the bits 1 for up, 2 down, 4 left and 8 right.
func lines(post func(arms int) string, across, upright string, height int) func(*blocks.Maze) string {
	return func(m *blocks.Maze) (file string) {
		rows := withGaps(m)
		wall := func(r, c int) bool { return r >= 0 && c >= 0 && r < len(rows) && c < len(rows[0]) && rows[r][c] == '#' }
		or := func(drawn bool, s string) string {
			if drawn {
				return s
			}
			return strings.Repeat(" ", len([]rune(s)))
		}
		for r := range rows {
			line := ""
			for c := range rows[r] {
				arms := 0
				for i, has := range []bool{wall(r-1, c), wall(r+1, c), wall(r, c-1), wall(r, c+1)} {
					if has {
						arms |= 1 << i
					}
				}
				line += []string{post(arms), or(wall(r, c), across), or(wall(r, c), upright), or(false, across)}[r%2*2+c%2]
			}
			file += strings.Repeat(line+"\n", []int{1, height}[r%2])
		}
		return file
	}
}

func withGaps(m *blocks.Maze) []string {
	rows := squaresOf(m)
	rows[0] = rows[0][:len(rows[0])-2] + ".#"
	rows[len(rows)-1] = "#." + rows[len(rows)-1][2:]
	return rows
}

func underscores(m *blocks.Maze) (file string) {
	rows := withGaps(m)
	for r := 0; r < len(rows); r += 2 {
		for c := range rows[r] {
			switch {
			case c%2 == 0 && r > 0 && rows[r-1][c] == '#':
				file += "|"
			case c%2 == 1 && rows[r][c] == '#':
				file += "_"
			default:
				file += " "
			}
		}
		file += "\n"
	}
	return file
}

func posts(all string) func(int) string {
	return func(arms int) string { return string([]rune(all)[arms%len([]rune(all))]) }
}

const light, double = " ╵╷│╴┘┐┤╶└┌├─┴┬┼", " ║║║═╝╗╣═╚╔╠═╩╦╬"

var styles = []struct {
	name, symbols string
	draw          func(*blocks.Maze) string
	byGaps        bool // whose first, the start, is at the top
}{
	{name: "plain", draw: spelt("#", ".", ".", "o", "*", "")},
	{name: "F", draw: spelt("█", " ", " ", "S", "F", "")},
	{name: "route of stars", draw: spelt("#", " ", "*", "S", "E", "")},
	{name: "route of dots", draw: spelt("#", " ", ".", "A", "B", "")},
	{name: "route of pluses", draw: spelt("X", ".", "+", "S", "G", "")},
	{name: "colours", draw: spelt("\x1b[1;34m#\x1b[0m", " ", "\x1b[31m@\x1b[m", "S", "E", "")},
	{name: "commas", draw: spelt("#", "", "", "S", "E", ",")},
	{name: "quoted cells", draw: spelt(`"#"`, `"."`, `"."`, `"o"`, `"*"`, ";")},
	{name: "tabs", draw: spelt("X", "", "", "S", "E", "\t")},
	{name: "spaces", draw: spelt("#", ".", ".", "o", "*", " ")},
	{name: "spaces of spaces", draw: spelt("#", " ", " ", "S", "E", " ")},
	{name: "digits", symbols: "wall=1,start=2,goal=3", draw: spelt("1", "0", "0", "2", "3", "")},
	{name: "digits apart", symbols: "wall=0", draw: spelt("0", "1", "1", "S", "F", ", ")},
	{name: "letters", symbols: "wall=W", draw: spelt("W", "C", "C", "S", "E", "")},
	{name: "emoji", symbols: "wall=⬛,start=🐭,goal=🧀", draw: spelt("⬛\ufe0f", "⬜", "⬜", "🐭", "🧀", "")},
	{name: "line art", byGaps: true, draw: lines(posts("+"), "---", "|", 1)},
	{name: "tall line art", byGaps: true, draw: lines(posts("+"), "-----", "|", 2)},
	{name: "boxes", byGaps: true, draw: lines(posts(light), "─", "│", 0)},
	{name: "tight boxes", byGaps: true, draw: lines(posts(light), "", "│", 0)},
	{name: "wide boxes", byGaps: true, draw: lines(posts(double), "═══", "║", 1)},
	{name: "underscores", byGaps: true, draw: underscores},
}

var surroundings = []string{
	"%s", "Maze of the week\n================\n%s", "%s-----\nbest: 6\n", "*****\nWeek 3\n*****\n%s\nby the class\n",
	"##########\n# A maze #\n##########\n\n%s", "\n%ssteps: 12\n",
}

func TestEveryStyleReadsAsItsMaze(t *testing.T) {
	for _, s := range styles {
		t.Run(s.name, rapid.MakeCheck(func(t *rapid.T) {
			g := blocks.Grid{Rows: rapid.IntRange(3, 9).Draw(t, "rows"), Cols: rapid.IntRange(3, 9).Draw(t, "cols")}
			m, _ := gen.Carve(gen.Options{Grid: g, Seed: rapid.Uint32().Draw(t, "seed"), Algorithm: gen.Kruskal})
			file := fmt.Sprintf(rapid.SampledFrom(surroundings).Draw(t, "round it"), s.draw(m))
			if rapid.Bool().Draw(t, "trimmed") {
				file = regexp.MustCompile(" *\n").ReplaceAllString(file, "\r\n")
			}
			if s.byGaps {
				m.SetEnds(m.Goal(), m.Start())
			}
			symbols, _ := text.ParseSymbols(s.symbols)
			if read, _, err := (text.DecodeOptions{Symbols: symbols}).Decode(strings.NewReader(file)); err != nil {
				t.Fatalf("%v\n%s", err, file)
			} else if diff := m.Diff(read); diff != "" {
				t.Fatalf("%s\n%s", diff, file)
			}
		}))
	}
}

func TestARefusalShowsTheSymbolsThatReadTheFile(t *testing.T) {
	m, _ := gen.Carve(gen.Options{Grid: blocks.Grid{Rows: 4, Cols: 5}, Algorithm: gen.Prim})
	for _, draw := range []func(*blocks.Maze) string{
		spelt("1", "0", "0", "S", "E", ","), spelt("0", "1", "1", "S", "E", " "), spelt("X", "O", "O", "A", "B", ""),
		spelt("W", "C", "C", "S", "E", ""), spelt("=", " ", " ", "S", "E", ""), spelt("*", " ", " ", "S", "E", ""),
		spelt("#", "_", "_", "S", "$", ""), spelt("⬛", "⬜", "⬜", "S", "E", ""), spelt("#", ",", ",", "S", "E", ""),
	} {
		_, _, refusal := text.Decode(strings.NewReader(draw(m)))
		var list string
		if advice, ok := errors.AsType[*mend.Error](refusal); ok {
			list = advice.Value
		}
		symbols, err := text.ParseSymbols(strings.Trim(list, "'"))
		if err != nil {
			t.Errorf("%v\n%s", refusal, draw(m))
		} else if read, _, err := (text.DecodeOptions{Symbols: symbols}).Decode(strings.NewReader(draw(m))); err != nil || m.Diff(read) != "" {
			t.Errorf("with %s: %v\n%s", list, err, draw(m))
		}
	}
}

func TestBadListsOfSymbols(t *testing.T) {
	for list, want := range map[string]string{"": "does not name", "floor=0": "does not name", "wall=": "does not name", "wall=1,open=1": "second meaning", "wall= ": "can only be open"} {
		if _, err := text.ParseSymbols(list); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: %v", list, err)
		}
	}
}
