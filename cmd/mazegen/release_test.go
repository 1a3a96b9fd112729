package main

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// testdata/v1 holds files as the release wrote them, and v1.golden what it read
// from each: the verdict, the solution, and the ends and walls. Neither ever changes.
func TestReleasedFilesReadTheSame(t *testing.T) {
	golden, err := os.ReadFile("testdata/v1.golden")
	if err != nil {
		t.Fatal(err)
	}
	mazegen := func(args ...string) string {
		cmd := exec.CommandContext(t.Context(), "mazegen", args...)
		cmd.Dir = "testdata/v1"
		out, _ := cmd.Output()
		return strings.TrimSpace(string(out))
	}
	for want := range slices.Chunk(strings.Split(strings.TrimSpace(string(golden)), "\n"), 3) {
		name, _, _ := strings.Cut(want[0], ":")
		if got := mazegen("check", name); !strings.HasPrefix(got, want[0]) {
			t.Errorf("got %s\nwant %s", got, want[0])
		}
		if got := mazegen("solve", "--json", name); !strings.HasPrefix(got, strings.TrimSuffix(want[1], "}")) {
			t.Errorf("%s: got %s\nwant %s", name, got, want[1])
		}
		convert := []string{"scad", "--from", name}
		if strings.Contains(want[0], "no solution") {
			convert = append(convert, "--unsolvable")
		}
		data := regexp.MustCompile(`(?m)^maze_(start|goal|blocks) = [^;]*;`).FindAllString(mazegen(convert...), -1)
		if got := strings.Join(strings.Fields(strings.Join(data, "")), ""); got != want[2] {
			t.Errorf("%s: got %s\nwant %s", name, got, want[2])
		}
	}
}
