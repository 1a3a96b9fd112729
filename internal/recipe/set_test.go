package recipe

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var party = strings.Fields(`Mia Noah Maximiliana-Rose Zoë Liam Ava Ben Chloe Dan Ella Finn Gia Hugo Ida Jon Kai Lea Max Nia
	Oli Pia Quinn Rosa Sam Mia`)

// designs has one of each kind that takes a label.
var designs = []string{
	"keyring ball=4", "keyring", "ball=8 fit=120x100", "fit=90x90 block-width=8", "ball=5 fit=70x80 captive", "ball=6 fit=90 cover=2",
	"shape=heart ball=6 fit=120", "shape=star keyring", "box=30x50", "box=40x40 nest=2 side-label=7", "levels=4 blind", "on=cup", "on=vase",
}

// recipeOf takes options like "keyring ball=4". Its seed is 7, unless one is among them.
func recipeOf(t testing.TB, format Format, options string, names ...string) Recipe {
	t.Helper()
	r := Recipe{Format: format, Seed: new(uint32(7))}
	for option := range strings.FieldsSeq(options) {
		name, text, _ := strings.Cut(option, "=")
		if err := r.Set(name, text); err != nil {
			t.Fatal(err)
		}
	}
	if names != nil {
		r.Names = File{"class.txt", []byte(strings.Join(names, "\n"))}
	}
	return r
}

// piecesFor returns the mazes that Build would write.
func piecesFor(t *testing.T, r Recipe) ([]puzzle, *Result) {
	t.Helper()
	o, err := settle(t.Context(), r, Front{DrawSeed: func() uint32 { return 7 }})
	if err != nil {
		t.Fatalf("%s: %v", r.Command(), err)
	}
	if !o.isSet() {
		return sheets(t, r)
	}
	pieces, result, err := carveSet(t.Context(), o, Front{})
	if err != nil {
		t.Fatalf("%s: %v", r.Command(), err)
	}
	return pieces, result
}

func TestASetIsFairAndAllDifferent(t *testing.T) {
	for _, design := range designs {
		pieces, result := piecesFor(t, recipeOf(t, PDF, design, party...))
		var moves, efforts []int
		for i, p := range pieces {
			moves, efforts = append(moves, p.moves), append(efforts, p.measure().Effort)
			isSame := func(other puzzle) bool { return p.maze.Diff(other.maze) == "" }
			if p.design.Lettering.Text != party[i] || p.measure().Decoys == 0 || slices.ContainsFunc(pieces[:i], isSame) {
				t.Errorf("%s: the maze of %s has the label %q and %+v, or is another's", design, party[i], p.Label, p.measure())
			}
		}
		if len(pieces) != 25 || 4*slices.Max(moves) > 5*slices.Min(moves) || 4*slices.Max(efforts) > 5*slices.Min(efforts) {
			t.Errorf("%s: the moves are %v, and the efforts %v", design, moves, efforts)
		}
		if want := fmt.Sprintf("seed 7, solvable in %d to %d moves", slices.Min(moves), slices.Max(moves)); !strings.Contains(result.Summary(), want) {
			t.Errorf("%s: the summary is %q", design, result.Summary())
		}
	}
}

func TestAPieceDoesNotDependOnTheRestOfTheList(t *testing.T) {
	const design = "keyring ball=4"
	whole, _ := piecesFor(t, recipeOf(t, PDF, design, party[:24]...))
	others := slices.Concat(party[5:24], []string{"Newcomer"})
	slices.Reverse(others)
	for _, list := range [][]string{others, {"Zoë"}, {"Zoe\u0308 "}} {
		pieces, _ := piecesFor(t, recipeOf(t, PDF, design, list...))
		for _, p := range pieces {
			if i := slices.Index(party, p.name); p.name != "Newcomer" && (i < 0 || p.maze.Diff(whole[i].maze) != "") {
				t.Errorf("%q has another maze in a list of %d", p.name, len(list))
			}
		}
	}
	if other, _ := piecesFor(t, recipeOf(t, PDF, design+" seed=8", "Mia")); other[0].maze.Diff(whole[0].maze) == "" {
		t.Error("another seed gives the same maze")
	}
}

func TestPaperAndAPiecesOwnCommandGiveThePrintedMazes(t *testing.T) {
	for _, design := range designs {
		for _, names := range [][]string{{"Al", "Maximiliana-Rose", "Mary Ann Lee"}, nil} {
			if names == nil {
				design += " count=3"
			}
			printed, _ := piecesFor(t, recipeOf(t, ThreeMF, design, names...))
			drawn, _ := piecesFor(t, recipeOf(t, PDF, design+" solution", names...))
			for i, p := range printed {
				alone := recipeOf(t, ThreeMF, design+" count=1")
				alone.Seed, alone.Label = &p.carving.Seed, p.name
				again, err := Draft(t.Context(), alone, Front{})
				if err != nil {
					t.Fatal(err)
				}
				if diff := p.maze.Diff(drawn[i].maze); diff != "" {
					t.Errorf("%s: maze %d differs on paper: %s", design, i+1, diff)
				}
				if p.maze.Diff(again.Maze) != "" || p.design.Sizes != again.Design.Sizes || p.recordedCommand() != again.puzzle.recordedCommand() {
					t.Errorf("%s does not make piece %d again", p.recordedCommand(), i+1)
				}
			}
		}
	}
}

// In so small a design, some names come upon the same maze.
func TestNamesThatWouldShareAMazeDoNot(t *testing.T) {
	r := recipeOf(t, PDF, "rows=4 cols=4", party...)
	pieces, result := piecesFor(t, r)
	all := mazeSet{}
	for _, p := range pieces {
		all.add(p.maze)
	}
	if len(all) != 25 || !strings.Contains(fmt.Sprint(result.Notes), "would have had the maze of an earlier name") {
		t.Errorf("there are %d mazes, with the notes %q", len(all), result.Notes)
	}

	r = recipeOf(t, PDF, "rows=4 cols=4", party[:14]...)
	_, given := piecesFor(t, r)
	r.Seed = nil
	if _, drawn := piecesFor(t, r); given.Notes == nil || drawn.Notes != nil || drawn.Seed == given.Seed {
		t.Errorf("the seed %d was kept, with the notes %q after %q", drawn.Seed, drawn.Notes, given.Notes)
	}
}

func TestASetIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	for _, c := range []struct {
		Recipe
		want string
	}{
		{recipeOf(t, PDF, "", "Al", "", "李明"), "^class.txt: line 3: .*has no .李"},
		{recipeOf(t, PDF, "", "Al", strings.Repeat("Wo ", 80)), "^class.txt: line 2: .*too long"},
		{recipeOf(t, PDF, "rows=3 cols=3", party...), "3x3 maze has too few .* more --rows"},
		{recipeOf(t, PDF, "", slices.Repeat(party, 41)...), "1025 names, and a set has at most 1000"},
		{recipeOf(t, PDF, "label=Al", "Bo"), "^--label does not go with --names"},
		{recipeOf(t, PDF, "column=2"), "^--column is only for --names"},
	} {
		var file bytes.Buffer
		_, err := Build(t.Context(), c.Recipe, To(&file))
		if !regexp.MustCompile(c.want).MatchString(fmt.Sprint(err)) || file.Len() > 0 {
			t.Errorf("%s: %d bytes, and %v", c.Command(), file.Len(), err)
		}
	}
}

func BenchmarkSet(b *testing.B) {
	front := Front{Create: func(Output) (io.Writer, error) { return io.Discard, nil }}
	for _, count := range []int{0, 25, 250} {
		r, title := recipeOf(b, ThreeMF, "keyring ball=4 label=Mia"), "single"
		if count > 0 {
			var names []string
			for i := range count {
				names = append(names, fmt.Sprint("Mia ", i))
			}
			r, title = recipeOf(b, ThreeMF, "keyring ball=4 bed=220", names...), fmt.Sprint(count)
		}
		b.Run(title, func(b *testing.B) {
			for b.Loop() {
				if _, err := Build(b.Context(), r, front); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
