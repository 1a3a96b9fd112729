package grade

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/classpack"
	"github.com/mazegen/mazegen/internal/mazetest"
)

func writePack(t *testing.T, seed uint32) (string, *Pack) {
	dir := t.TempDir()
	files, _ := classpack.Make(seed, nil)
	for _, file := range files {
		if !strings.Contains(file.Name, "/") {
			os.WriteFile(filepath.Join(dir, file.Name), file.Data, 0o666)
		}
	}
	pack, err := ReadPack(dir)
	if err != nil {
		t.Fatal(err)
	}
	return dir, pack
}

func usual(o Options) Options {
	o.Holders, o.Progress, o.Deduct = [2]string{"S", "Q"}, func() {}, 1
	o.TimeLimit, o.BuildLimit = cmp.Or(o.TimeLimit, time.Minute), cmp.Or(o.BuildLimit, time.Minute)
	if !o.Stdin {
		o.Args = []string{"{file}", "{holder}", "false"}
	}
	return o
}

// gradeHabit leaves the program unconfined, which is quicker and works on any system.
func gradeHabit(pack *Pack, habit string, o Options) Result {
	self, _ := os.Executable()
	o = usual(o)
	o.Unconfined, o.turns = true, make(chan struct{}, 3)
	r, err := o.gradeProgram(Student{Name: habit, Pack: pack}, program{words: []string{self, "student", habit}})
	if err != nil {
		panic(err)
	}
	return r
}

func TestHabitsCostNothing(t *testing.T) {
	dir, pack := writePack(t, 1)
	for _, habit := range []string{"plain", "chatters", "prompts", "litters", "own order"} {
		want := Order{"URDL", "URDL"}
		if habit == "own order" {
			want.Stack = "LDRU"
		}
		if r := gradeHabit(pack, habit, Options{Stdin: habit == "prompts"}); r.Passed != 26 || r.Points != 25 || r.Order != want {
			t.Errorf("%s: got %+v", habit, r)
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) != classpack.Size() {
		t.Errorf("the pack now holds %v", entries)
	}
}

var slipping = []struct {
	habit   string
	slip    Slip
	mistake Mistake
}{
	{"marks start", SlipMarksStart, MarksEnds},
	{"keeps marked", SlipIdleSteps, KeepsMarked},
	{"layers", SlipSeveralSquares, WholeLayer},
	{"adds once", SlipAddsOnce, AddsOnce},
	{"stops on sight", SlipStopsEarly, StopsOnSight},
	{"skips last", SlipOtherFrames, SkipsLast},
	{"marks when adding", SlipSeveralSquares, MarksWhenAdding},
	{"two a step", SlipSeveralSquares, MarksSeveral},
	{"returns on sight", SlipStopsEarly, StopsOnSight},
	{"turns", SlipOtherFrames, ""},
}

func TestOneSlipCostsOnePoint(t *testing.T) {
	for seed := range uint32(mazetest.Cases(3)) {
		_, pack := writePack(t, seed)
		for _, c := range slipping {
			r := gradeHabit(pack, c.habit, Options{})
			named := slices.ContainsFunc(r.Failures, func(f Failure) bool { return f.Mistake == c.mistake })
			if r.Points != 24 || !slices.Equal(r.Slips, []Slip{c.slip}) || r.RightVerdicts != 26 || r.Passed == 26 || !named {
				t.Errorf("seed %d: %s", seed, r.Feedback())
			}
			if unknown := c.habit == "turns"; (r.Order.Stack == "") != unknown || !unknown && r.Order.Stack != "URDL" {
				t.Errorf("seed %d, %s: the order is %v", seed, c.habit, r.Order)
			}
		}
	}
}

// In these pairs one slip may leave no trace of the other. If each square is added once, say, no marked one ever waits.
var masking = []string{"adds once+keeps marked", "layers+keeps marked", "skips last+keeps marked"}

func TestTwoSlipsCostTwoPoints(t *testing.T) {
	for seed := range uint32(mazetest.Cases(2)) {
		_, pack := writePack(t, seed)
		for i, a := range slipping[:6] {
			for _, b := range slipping[:i] {
				want := []Slip{a.slip, b.slip}
				r := gradeHabit(pack, a.habit+"+"+b.habit, Options{})
				if len(r.Slips) == 1 && slices.Contains(masking, a.habit+"+"+b.habit) {
					want = slices.DeleteFunc(want, func(slip Slip) bool { return slip != r.Slips[0] })
				}
				if r.Points != float64(25-len(want)) || !slices.Equal(slices.Sorted(slices.Values(r.Slips)), slices.Sorted(slices.Values(want))) {
					t.Errorf("seed %d: %s", seed, r.Feedback())
				}
			}
		}
	}
}

func TestAnotherOrderIsASlipOnlyWhenStrict(t *testing.T) {
	_, pack := writePack(t, 1)
	if r := gradeHabit(pack, "own order", Options{Strict: true}); r.Points != 24 || r.Failures[0].Mistake != OtherOrder {
		t.Error(r.Feedback())
	}
}

func TestABrokenSearchRanksBelowAnyThatSlips(t *testing.T) {
	for seed := range uint32(mazetest.Cases(2)) {
		_, pack := writePack(t, seed)
		for habit, want := range map[string]struct {
			most    float64
			mistake Mistake
			said    string
		}{
			"says no":            {5, "", "shows no search"},
			"says yes":           {5, "", "shows no search"},
			"crashes":            {5, "", "panic: oops"},
			"swaps rows":         {0, RowsForColumns, "never printed the maze"},
			"swaps holders":      {5, Swapped, "in 26 of 26 runs"},
			"only queue":         {15, Swapped, "in 13 of 26 runs"},
			"only queue+turns":   {15, "", "ts stack searches as a queue does"},
			"ghost":              {10, "", "marks a wall"},
			"gives up":           {18, "", "neither reach the goal nor cover"},
			"no bounds":          {20, Wraps, "index out of range"},
			"shuns last row":     {20, ShunsLastRow, "never enters the last row"},
			"shuns last column":  {21, ShunsLastColumn, "never enters the last column"},
			"no bounds+gives up": {18, "", "index out of range"},
			"reads empty":        {20, "", "t crashes, in 6 of 26 runs"},
		} {
			r := gradeHabit(pack, habit, Options{})
			otherCause := slices.ContainsFunc(r.Failures, func(f Failure) bool { return f.Mistake != want.mistake })
			if r.Points > want.most || otherCause || r.Status != Graded || !strings.Contains(r.Feedback(), want.said) {
				t.Errorf("seed %d: %s", seed, r.Feedback())
			}
		}
	}
}

func TestAReportSaysEachMistakeOnce(t *testing.T) {
	_, pack := writePack(t, 1)
	report := Report([]Result{gradeHabit(pack, "marks start+keeps marked", Options{})})
	for text, want := range map[string]int{string(MarksEnds) + ", in 26 of 26 runs": 1, string(KeepsMarked): 1, "expected": 2} {
		if strings.Count(report, text) != want {
			t.Errorf("want %q %d times in %s", text, want, report)
		}
	}
}

func TestAProgramThatCrashesNowAndThenIsUnsteady(t *testing.T) {
	_, pack := writePack(t, 1)
	if r := gradeHabit(pack, "crashes once+"+filepath.Join(t.TempDir(), "crashed"), Options{}); r.Status != Unsteady || r.Passed != 25 {
		t.Errorf("%s: %s", r.Status, r.Feedback())
	}
}

func TestGradescopesTestsAddUpToThePoints(t *testing.T) {
	_, pack := writePack(t, 1)
	r, sum := gradeHabit(pack, "marks start+reads empty", Options{}), 0.0
	for _, test := range r.Gradescope().Tests {
		sum += test.Score
		if test.Output == "" {
			t.Errorf("%s says nothing", test.Name)
		}
	}
	if sum != 19 || r.Points != 19 {
		t.Errorf("the tests add up to %v of %v", sum, r.Points)
	}
}

func TestGradescopeHidesTheMazesUntilTheMarksAreOut(t *testing.T) {
	_, pack := writePack(t, 1)
	results := gradeHabit(pack, "marks start+no bounds", Options{}).Gradescope()
	said := map[string]string{"": results.Output}
	for _, test := range results.Tests {
		said[test.Visibility] += test.Output
	}
	mazeOrItsOutput := regexp.MustCompile(`[#.@]{3}|index out of range`)
	if mazeOrItsOutput.MatchString(said[""]) || !strings.Contains(said[""], string(Wraps)) || !mazeOrItsOutput.MatchString(said["after_published"]) {
		t.Errorf("%q", said)
	}
}

func TestAResultHoldsNothingOfAFlood(t *testing.T) {
	_, pack := writePack(t, 1)
	inUse := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := inUse()
	r := gradeHabit(pack, "floods squares", Options{})
	if held := inUse() - before; held > 1<<20 || !strings.Contains(r.Feedback(), "printed without end") {
		t.Errorf("%d bytes are held for %s", held, r.Feedback())
	}
}

func TestRunsAreEnded(t *testing.T) {
	_, pack := writePack(t, 1)
	pack.mazes = pack.mazes[:2]
	for habit, c := range map[string]struct {
		limit time.Duration
		want  string
	}{"hangs": {200 * time.Millisecond, "did not end within 200ms"}, "floods": {time.Minute, "printed without end"}} {
		if r := gradeHabit(pack, habit, Options{TimeLimit: c.limit}); r.Points > 5 || !strings.Contains(r.Failures[0].Problem, c.want) {
			t.Errorf("%s: got %+v", habit, r)
		}
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	var out strings.Builder
	WriteCSV(&out, []Result{{Program: "=1+1"}, {Program: "007"}, {Program: "a,b", Detail: "@SUM(1)"}})
	for _, want := range []string{"\n'=1+1,", "\n'007,", "\n\"a,b\",", ",'@SUM(1)\n"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in %q", want, out.String())
		}
	}
}

func FuzzTranscript(f *testing.F) {
	m, _ := readMaze("maze", []byte("2 3\no.#\n..*\n"))
	f.Add("o.#\n..*\n\no@#\n..*\nFinished: goal reached!")
	f.Fuzz(func(t *testing.T, output string) {
		s := Student{Pack: &Pack{mazes: []maze{m}, order: "URDL"}}
		r := mark(s, []*run{readRun(m, 0, output), readRun(m, 1, output)}, Options{})
		if r.Gradescope(); (r.Passed > 0 || r.Points > 5) && !strings.Contains(strings.ToLower(output), "finished") {
			t.Errorf("%q passes", output)
		}
	})
}
