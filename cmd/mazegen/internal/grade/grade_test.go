package grade

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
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

func gradeHabit(pack *Pack, habit string, o Options) Result {
	self, _ := os.Executable()
	o.Holders, o.Progress, o.TimeLimit = [2]string{"S", "Q"}, func() {}, cmp.Or(o.TimeLimit, time.Minute)
	if !o.Stdin {
		o.Args = []string{"{file}", "{holder}", "false"}
	}
	return Class([]Student{{Name: habit, Command: []string{self, "student", habit}, Pack: pack}}, o)[0]
}

func TestHabitsCostNothing(t *testing.T) {
	dir, pack := writePack(t, 1)
	for _, habit := range []string{"plain", "chatters", "prompts", "litters", "own order"} {
		want := Order{"URDL", "URDL"}
		if habit == "own order" {
			want.Stack = "LDRU"
		}
		if r := gradeHabit(pack, habit, Options{Stdin: habit == "prompts"}); r.Passed != 24 || r.Points != 25 || r.Order != want {
			t.Errorf("%s: got %+v", habit, r)
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) != classpack.Size() {
		t.Errorf("the pack now holds %v", entries)
	}
}

func TestEachMistakeIsNamed(t *testing.T) {
	for seed := range uint32(mazetest.Cases(4)) {
		_, pack := writePack(t, seed)
		for habit, want := range map[string]Mistake{
			"swaps rows": RowsForColumns, "no bounds": Wraps, "own order": OtherOrder, "swaps holders": Swapped,
			"adds once": AddsOnce, "keeps marked": KeepsMarked, "layers": WholeLayer,
		} {
			r := gradeHabit(pack, habit, Options{Strict: habit == "own order"})
			if r.Points == 25 || r.Passed+len(r.Failures) != 24 || r.Passed == 24 {
				t.Errorf("seed %d, %s: got %+v", seed, habit, r)
			}
			for _, f := range r.Failures {
				if f.Mistake != want || habit == "layers" && !regexp.MustCompile(`frames are wrong from step \d+, and its verdict is right`).MatchString(f.Problem) {
					t.Errorf("seed %d, %s, on %s with a %s: got %q, %q", seed, habit, f.Maze, f.Holder, f.Mistake, f.Problem)
				}
			}
		}
	}
}

func TestRunsAreEnded(t *testing.T) {
	_, pack := writePack(t, 1)
	pack.mazes = pack.mazes[:2]
	for habit, c := range map[string]struct {
		limit time.Duration
		want  string
	}{"hangs": {200 * time.Millisecond, "did not end within 200ms"}, "floods": {time.Minute, "printed without end"}} {
		if r := gradeHabit(pack, habit, Options{TimeLimit: c.limit}); r.Points != 0 || !strings.Contains(r.Failures[0].Problem, c.want) {
			t.Errorf("%s: got %+v", habit, r)
		}
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	var out strings.Builder
	WriteCSV(&out, []Result{{Program: "=1+1"}, {Program: "007"}, {Program: "a,b"}})
	for _, want := range []string{"\n'=1+1,", "\n'007,", "\n\"a,b\","} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in %q", want, out.String())
		}
	}
}

func FuzzTranscript(f *testing.F) {
	m, _ := readMaze("maze", []byte("2 3\no.#\n..*\n"))
	f.Add("o.#\n..*\n\no@#\n..*\nFinished: goal reached!")
	f.Fuzz(func(t *testing.T, output string) {
		run := readTranscript(m, output)
		r := (&Pack{mazes: []maze{m}, order: "URDL"}).mark([]*transcript{run, run}, false)
		if Report([]Result{r}, strings.Clone); r.Passed > 0 && !strings.Contains(strings.ToLower(output), "finished") {
			t.Errorf("%q passes", output)
		}
	})
}
