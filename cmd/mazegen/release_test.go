package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The folders testdata/v1 and testdata/v1.1 hold files as those releases wrote
// them, and the golden file beside each holds what that release read from them.
// None of this ever changes.

// A releaseFolder is a folder in which mazegen is run.
type releaseFolder struct {
	t   *testing.T
	dir string
}

// run returns what mazegen printed, trimmed, and its exit code.
func (f releaseFolder) run(args ...string) (stdout, stderr string, exit int) {
	f.t.Helper()
	var out, messages strings.Builder
	cmd := exec.CommandContext(f.t.Context(), "mazegen", args...)
	cmd.Dir = f.dir
	cmd.Stdout = &out
	cmd.Stderr = &messages
	if err := cmd.Run(); cmd.ProcessState == nil {
		f.t.Fatal(err)
	}
	return strings.TrimSpace(out.String()), strings.TrimSpace(messages.String()), cmd.ProcessState.ExitCode()
}

func withoutSpaces(text string) string {
	return strings.Join(strings.Fields(text), "")
}

// v1.golden has three lines for each file: the verdict, the solution, and the
// ends and walls.
func TestReleasedFilesReadTheSame(t *testing.T) {
	golden, err := os.ReadFile("testdata/v1.golden")
	if err != nil {
		t.Fatal(err)
	}
	folder := releaseFolder{t, "testdata/v1"}
	mazeData := regexp.MustCompile(`(?m)^maze_(start|goal|blocks) = [^;]*;`)
	lines := strings.Split(strings.TrimSpace(string(golden)), "\n")
	for answers := range slices.Chunk(lines, 3) {
		verdict, solution, maze := answers[0], answers[1], answers[2]
		name, _, _ := strings.Cut(verdict, ":")
		if got, _, _ := folder.run("check", name); !strings.HasPrefix(got, verdict) {
			t.Errorf("got %s\nwant %s", got, verdict)
		}
		if got, _, _ := folder.run("solve", "--json", name); !strings.HasPrefix(got, strings.TrimSuffix(solution, "}")) {
			t.Errorf("%s: got %s\nwant %s", name, got, solution)
		}
		convert := []string{"scad", "--from", name}
		if strings.Contains(verdict, "no solution") {
			convert = append(convert, "--unsolvable")
		}
		scad, _, _ := folder.run(convert...)
		if got := withoutSpaces(strings.Join(mazeData.FindAllString(scad, -1), "")); got != maze {
			t.Errorf("%s: got %s\nwant %s", name, got, maze)
		}
	}
}

// A releasedFile is an entry of v1.1.golden. Solve and Variables are empty where
// the release refused to solve or to convert the file.
type releasedFile struct {
	File      string
	Command   string                     // Command is what wrote the file.
	Exit      int                        // Exit is the exit code of check.
	Check     string                     // Check is the line that check printed.
	Solve     map[string]json.RawMessage // Solve holds the fields of solve --json.
	Variables map[string]string          // Variables are those of scad --from, without spaces.
}

// forEachReleasedFile runs a parallel subtest for each entry of v1.1.golden.
func forEachReleasedFile(t *testing.T, test func(*testing.T, releasedFile)) {
	golden, err := os.ReadFile("testdata/v1.1.golden")
	if err != nil {
		t.Fatal(err)
	}
	var files []releasedFile
	if err := json.Unmarshal(golden, &files); err != nil {
		t.Fatal(err)
	}
	if entries, err := os.ReadDir("testdata/v1.1"); err != nil || len(entries) != len(files) {
		t.Fatalf("there are answers for %d of %d files (%v)", len(files), len(entries), err)
	}
	for _, file := range files {
		t.Run(file.File, func(t *testing.T) {
			t.Parallel()
			test(t, file)
		})
	}
}

func TestReleasedBoxesAndToysReadTheSame(t *testing.T) {
	forEachReleasedFile(t, func(t *testing.T, want releasedFile) {
		folder := releaseFolder{t, "testdata/v1.1"}
		stdout, stderr, exit := folder.run("check", want.File)
		if got := stdout + stderr; exit != want.Exit || !strings.HasPrefix(got, want.Check) {
			t.Errorf("got exit code %d and %s\nwant %d and %s", exit, got, want.Exit, want.Check)
		}
		folder.wantSameSolution(want)
		folder.wantSameVariables(want)
	})
}

func TestReleasedCommandsGiveTheSameMazes(t *testing.T) {
	// A model may be cut into other triangles, so long as its size and its maze stay.
	triangles := regexp.MustCompile(`\d+ triangles`)
	// These objects were mended, and so have other sizes round the same maze.
	mended := strings.NewReplacer(
		"62.65 x 27.07", "63.88 x 27.07", // The foot of a box has wedges.
		"26.98 x 26.98", "29.44 x 26.98",
		"42.8 x 40.5 x 8 mm", "42.8 x 40.49 x 8 mm", // A keyring is rounded.
		"36 x 28.4 x 9.6 mm", "36 x 28.4 x 9.8 mm", // A covered maze ends in a cup.
	)
	forEachReleasedFile(t, func(t *testing.T, want releasedFile) {
		if want.File != "box.3mf" { // Its one nub needs no more wedges than it had.
			want.Check = mended.Replace(want.Check)
		}
		folder := releaseFolder{t, t.TempDir()}
		switch want.File {
		case "word.3mf":
			if _, stderr, exit := folder.run(strings.Fields(want.Command)...); exit != 2 || !strings.Contains(stderr, "--rows 14") {
				t.Errorf("a word that cannot be read gives exit code %d: %s", exit, stderr)
			}
			return
		case "cover.stl":
			want.Variables["floor_thickness"] = "2.2"
			fallthrough
		case "hole.stl", "captive.stl": // Blocks lay behind their goals. The route stays.
			delete(want.Variables, "maze_blocks")
			want.Solve = map[string]json.RawMessage{"path": want.Solve["path"]}
		}
		if _, stderr, exit := folder.run(append(strings.Fields(want.Command), "-o", want.File)...); exit != 0 {
			t.Fatalf("%s: exit code %d: %s", want.Command, exit, stderr)
		}
		stdout, stderr, exit := folder.run("check", want.File)
		got := triangles.ReplaceAllString(stdout+stderr, "")
		if exit != want.Exit || !strings.HasPrefix(got, triangles.ReplaceAllString(want.Check, "")) {
			t.Errorf("got exit code %d and %s\nwant %d and %s", exit, stdout+stderr, want.Exit, want.Check)
		}
		folder.wantSameSolution(want)
		folder.wantSameVariables(want)
	})
}

// wantSameSolution lets the JSON gain fields, but not lose or change any.
func (f releaseFolder) wantSameSolution(want releasedFile) {
	if want.Solve == nil {
		return
	}
	stdout, stderr, _ := f.run("solve", "--json", want.File)
	var got map[string]json.RawMessage
	if err := json.Unmarshal([]byte(stdout), &got); err != nil {
		f.t.Fatalf("solve: %v: %s", err, stderr)
	}
	for field, value := range want.Solve {
		if !bytes.Equal(got[field], value) {
			f.t.Errorf("solve: %s is %s, want %s", field, got[field], value)
		}
	}
}

// wantSameVariables converts a file to OpenSCAD, which shows its walls, its ends
// and its sizes.
func (f releaseFolder) wantSameVariables(want releasedFile) {
	if want.Variables == nil {
		return
	}
	scad, stderr, exit := f.run("scad", "--from", want.File)
	if exit != 0 {
		f.t.Fatalf("scad --from: exit code %d: %s", exit, stderr)
	}
	got := map[string]string{}
	for _, assignment := range regexp.MustCompile(`(?m)^(\w+) = ([^;]*);`).FindAllStringSubmatch(scad, -1) {
		got[assignment[1]] = withoutSpaces(assignment[2])
	}
	for name, value := range want.Variables {
		if got[name] != value {
			f.t.Errorf("scad --from: %s is %s, want %s", name, got[name], value)
		}
	}
}
