package main

import (
	"strings"
	"testing"
)

func TestPlay(t *testing.T) {
	const small = "--size 2 --puzzle AB_BA_-"
	for _, c := range []struct {
		name, args, input string
		status            int
		ending, complaint string
	}{
		{"to the end", small, "1 3\r\n\n2>1\n 2 3 \nundo\n", 0, "Solved in 3 moves.\n", ""},
		{"no input", small, "", 0, "Stopped after 0 moves.\n", ""},
		{"no last line break", small, "1 3", 0, "Stopped after 1 move.\n", ""},
		{"quit", small, "1 3\nQUIT\n2 1\n", 0, "Stopped after 1 move.\n", ""},
		{"undo", small, "1 3\nu\n", 0, "Undone\n│ B │ │ A │ │   │\n│ A │ │ B │ │   │\n└───┘ └───┘ └───┘\n  1     2     3\nStopped after 0 moves.\n", ""},
		{"hint", small, "1 3\nhint\n", 0, "Hint: pour 2 into 1 (2 moves to go).\nStopped after 1 move.\n", ""},
		{"dead end", "--size 3 --puzzle ABC_BAC_CAB_-", "3 4\nh\n", 0, "no solution from here; undo.\nStopped after 1 move.\n", ""},
		{"unsolvable", "--puzzle ABAB_BABA", "h\n", 0, "has no solution.\nStopped after 0 moves.\n", ""},
		{"already solved", "--puzzle AAAA", "h\n", 0, "Solved in 0 moves.\n", ""},
		{"hint at the limit", small + " --max-states 1", "h\n1 3\n", 0, "after 1 move.\n", "the answer is unknown"},
		{"nothing to undo", small, "undo\n", 0, "after 0 moves.\n", "nothing to undo"},
		{"no command", small, "pour\n1 3\n", 0, "after 1 move.\n", `"pour" is not a command`},
		{"help", small, "help\n", 0, "stop\nStopped after 0 moves.\n", ""},
		{"restart", small, "1 3\n2 1\nrestart\n1 3\n", 0, "Stopped after 1 move.\n", ""},
		{"tube 0", small, "0 1\n", 0, "after 0 moves.\n", `no tube "0"`},
		{"tube 4", small, "1 4\n", 0, "after 0 moves.\n", `no tube "4"`},
		{"itself", small, "1 1\n", 0, "after 0 moves.\n", "into itself"},
		{"empty", small, "3 1\n", 0, "after 0 moves.\n", "tube 3 is empty"},
		{"full", small, "1 2\n", 0, "after 0 moves.\n", "tube 2 is full"},
		{"other colour", small, "1 3\n2 3\n", 0, "after 1 move.\n", "differ on top"},
		{"endless line", small, strings.Repeat("1", 1<<17), 2, "", "cannot read standard input"},
	} {
		got := watersort(c.input, "--play "+c.args)
		_, complaint, _ := strings.Cut(got.stderr, "\n") // after the instructions
		if got.status != c.status || !strings.HasSuffix(got.stdout, c.ending) || !strings.Contains(complaint, c.complaint) || (complaint == "") != (c.complaint == "") {
			t.Errorf("%s: got %+v", c.name, got)
		}
	}
}
