package main

import (
	"encoding/json"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"testing"
)

type outcome struct {
	status         int
	stdout, stderr string
}

// watersort runs the program without a terminal. In args, _ is a space within an argument.
func watersort(stdin, args string) outcome {
	var stdout, stderr strings.Builder
	status := run(split(args), console{stdin: strings.NewReader(stdin), screen: screen{out: &stdout}, stderr: &stderr})
	return outcome{status, stdout.String(), stderr.String()}
}

func split(args string) []string {
	words := strings.FieldsFunc(args, func(c rune) bool { return c == ' ' })
	for i := range words {
		words[i] = strings.ReplaceAll(words[i], "_", " ")
	}
	return words
}

func TestJSON(t *testing.T) {
	for _, c := range []struct {
		args        string
		tubes, size int
	}{
		{"--puzzle ABAB_BABA_-_-", 4, 4},
		{"--puzzle -_ABAB_-_BABA --strategy dfs", 4, 4},
		{"--puzzle ABAB_-_BABA --strategy bfs", 3, 4},
		{"--tubes 12 --colors 10 --size 5 --seed 1", 12, 5},
		{"--colors 2 --size 010 --seed 0", 4, 10},
		{"--tubes 2 --seed 1", 2, 4},
		{"--tubes 24 --size 2 --seed 18446744073709551615", 24, 2},
		{"--seed 1", 7, 4},
	} {
		got := watersort("", c.args+" --json")
		var report struct {
			Puzzle   string
			Solvable bool
			Moves    [][2]int
			States   int
		}
		if err := json.Unmarshal([]byte(got.stdout), &report); err != nil || got.status != 0 || got.stderr != "" {
			t.Fatalf("%s: %+v: %v", c.args, got, err)
		}
		if !report.Solvable || report.States <= len(report.Moves) || len(plainTubes(report.Puzzle)) != c.tubes || !solves(report.Puzzle, c.size, report.Moves) {
			t.Errorf("%s: %+v", c.args, report)
		}
	}
}

func TestAnswersWithoutMoves(t *testing.T) {
	for args, want := range map[string]outcome{
		"--puzzle AAAA_- --json":    {0, `{"puzzle":"AAAA -","solvable":true,"moves":[],"states":1}` + "\n", ""},
		"--puzzle ABAB_BABA --json": {1, `{"puzzle":"ABAB BABA","solvable":false,"moves":[],"states":1}` + "\n", ""},
		"--puzzle AB_BA --size 2":   {1, "Puzzle: AB BA\n\nStart\n│ B │ │ A │\n│ A │ │ B │\n└───┘ └───┘\n  1     2\n\nNo solution (1 state visited).\n", ""},
		"--help":                    {0, usage, ""},
	} {
		if got := watersort("", args); got != want {
			t.Errorf("%s: got %+v, want %+v", args, got, want)
		}
	}
}

func TestDrawnSeedDealsTheSamePuzzleAgain(t *testing.T) {
	first := watersort("", "--json")
	flag, ok := strings.CutPrefix(strings.TrimSpace(first.stderr), "Dealing with ")
	if again := watersort("", "--json "+flag); !ok || again != (outcome{0, first.stdout, ""}) {
		t.Errorf("first %+v, then %+v", first, again)
	}
}

func TestRefusals(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, want := range map[string]string{
		"--size 0":                    "from 1 to 12",
		"--size 13":                   "from 1 to 12",
		"--size 0x4":                  `--size: "0x4"`,
		"--tubes -3":                  "from 2 to 24",
		"--tubes 25":                  "from 2 to 24",
		"--colors 17":                 "from 1 to 16",
		"--seed 99999999999999999999": "--seed: ",
		"--max-states 0":              "--max-states: ",
		"--tubes 4 --colors 4":        "give 5 or more",
		"--strategy best":             "use bfs, dfs or astar",
		"--colours 3":                 "not defined: --colours",
		"--a\nb":                      "not defined",
		"--size":                      "needs an argument: --size",
		"--puzzle AAAA BBBB":          `stray argument "BBBB"`,
		"--puzzle AAAA --tubes 3":     "--puzzle and --tubes",
		"--puzzle AAAA --colors 3":    "--puzzle and --colors",
		"--puzzle AAAA --seed 3":      "--puzzle and --seed",
		"--play --json":               "--play and --json",
		"--play --gif a.gif":          "--play and --gif",
		"--gif --json":                "give a file name",
		"--gif=":                      "give a file name",
		"--seed 1 --gif no/a.gif":     `cannot write "no/a.gif"`,
		"--seed 1 --gif .":            `cannot write "."`,
		"--puzzle=":                   "no tubes",
		"--puzzle AAAA_B1":            "tube 2 has '1'",
		"--puzzle AAAA_--":            "tube 2 has '-'",
		"--puzzle AAA_BBBBA":          "tube 2 is overfull",
		"--puzzle AAAA_BBB":           "colour B has 3 units",
		"--puzzle A_B_C_D_E_F_G_H_I_J_K_L_M_N_O_P_Q --size 1": "17 colours",
		"--puzzle " + strings.Repeat("-_", 25):                "25 tubes",
		"--seed 1 --max-states 5 --json --gif a.gif":          "the answer is unknown; raise --max-states",
	} {
		got := watersort("", args)
		if got.status != 2 || got.stdout != "" || !strings.Contains(got.stderr, want) || strings.Count(got.stderr, "\n") != 1 {
			t.Errorf("%s: got %+v, want status 2 and one line with %q", args, got, want)
		}
	}
	if left, _ := filepath.Glob("*"); len(left) > 0 {
		t.Errorf("files are left: %v", left)
	}
}

// A fullDisk fails after some writes.
type fullDisk struct{ writes int }

func (d *fullDisk) Write(p []byte) (int, error) {
	if d.writes--; d.writes < 0 {
		return 0, errors.New("disk full")
	}
	return len(p), nil
}

func TestEveryFailedWriteIsAnError(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, args := range []string{"--help", "--seed 1", "--seed 1 --json", "--puzzle ABAB_BABA", "--seed 1 --play", "--seed 1 --gif a.gif"} {
		for writes := 0; ; writes++ {
			disk := fullDisk{writes}
			status := run(split(args), console{stdin: strings.NewReader("hint\n"), screen: screen{out: &disk}, stderr: io.Discard})
			if failed := disk.writes < 0; failed != (status == 2) {
				t.Fatalf("%s: status %d with room for %d writes", args, status, writes)
			} else if !failed {
				break
			}
		}
	}
}
