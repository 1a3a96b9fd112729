//go:build unix

package grade

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/confine"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/submission"
	"github.com/mazegen/mazegen/internal/mazetest"
)

// writeZip takes names and contents in turn.
func writeZip(t *testing.T, path string, files ...string) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i := 0; i < len(files); i += 2 {
		w, _ := archive.Create(files[i])
		io.WriteString(w, files[i+1])
	}
	archive.Close()
	writeFile(t, path, data.String())
}

func writeFile(t *testing.T, path, text string) {
	os.MkdirAll(filepath.Dir(path), 0o777)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// tryFolder grades a class confined, on a pack that is there to be reached for.
func tryFolder(t *testing.T, pack, dir string, o Options) (map[string]Result, error) {
	class, err := submission.Find([]string{dir}, false, o.Commands)
	if err != nil {
		t.Fatal(err)
	}
	defer class.Close()
	var students []Student
	for _, s := range class.Submissions {
		students = append(students, Student{Name: s.Name, Submission: &s})
	}
	if students, err = Roster(pack, students); err != nil {
		t.Fatal(err)
	}
	self, _ := os.Executable()
	o.Allow, o.Private = append(o.Allow, self), []string{pack, dir}
	results, err := Class(students, usual(o))
	if errors.Is(err, confine.ErrUnavailable) {
		mazetest.NeedAbility(t, err)
	}
	byName := map[string]Result{}
	for _, r := range results {
		byName[r.Program] = r
	}
	return byName, err
}

func gradeFolder(t *testing.T, dir string, o Options) map[string]Result {
	pack, _ := writePack(t, 1)
	byName, err := tryFolder(t, pack, dir, o)
	if err != nil {
		t.Fatal(err)
	}
	return byName
}

func commands(build string, run ...string) Options {
	return Options{Commands: submission.Commands{Build: build, Run: run}}
}

// script is a student's, for sh.
func script(habit string) string {
	self, _ := os.Executable()
	return fmt.Sprintf("'%s' student '%s' \"$@\"", self, habit)
}

func wantPoints(t *testing.T, got map[string]Result, points float64, names ...string) {
	t.Helper()
	for _, name := range names {
		if got[name].Points != points {
			t.Errorf("want %v for %s: %s", points, name, got[name].Feedback())
		}
	}
}

func TestEverySubmissionGetsARow(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", t.TempDir())
	good := script("plain")
	writeFile(t, dir+"/07-ada/maze.src", good)
	writeFile(t, dir+"/$(touch hacked); 'bo/hw 3/maze.src", good)
	writeFile(t, dir+"/$(touch hacked); 'bo/notes.pdf", "")
	writeZip(t, dir+"/mac.zip", "hw/maze.src", good, "__MACOSX/hw/._maze.src", "", ".DS_Store", "")
	writeZip(t, dir+"/windows.ZIP", "\x9abung\\maze.src", good)
	writeZip(t, dir+"/site/upload.zip", "maze.src", good)
	writeFile(t, dir+"/broken/other.src", "")
	writeFile(t, dir+"/empty/README.md", "")
	writeFile(t, dir+"/cut.zip", "PK")
	writeZip(t, dir+"/climbs.zip", "maze.src", good, "../escaped", "")
	writeZip(t, dir+"/huge.zip", "maze.src", strings.Repeat(" ", 100<<20+1))
	writeZip(t, dir+"/many.zip", slices.Repeat([]string{"a", ""}, 10_001)...)
	writeFile(t, dir+"/__MACOSX/._mac.zip", "")
	before, _ := exec.Command("find", dir).Output()

	got := gradeFolder(t, dir, commands("cp maze.src maze.sh", "sh", "maze.sh"))
	want := map[string]string{
		"07-ada": "graded 25", "$(touch hacked); 'bo": "graded 25", "mac": "graded 25", "windows": "graded 25", "site": "graded 25",
		"broken": "build_failed 0 cp: .*maze.src", "empty": "missing 0", "cut": "unreadable 0 cut.zip cannot be unpacked",
		"climbs": "unreadable 0 .*leads out", "huge": "unreadable 0 .*100 MiB", "many": "unreadable 0 .*10,000 files",
	}
	for name, pattern := range want {
		if row := fmt.Sprint(got[name].Status, " ", got[name].Points, " ", got[name].Detail); !regexp.MustCompile(pattern).MatchString(row) {
			t.Errorf("%s: got %q, want %q", name, row, pattern)
		}
	}
	after, _ := exec.Command("find", dir).Output()
	left, _ := filepath.Glob(os.TempDir() + "/*")
	if len(got) != len(want) || !bytes.Equal(before, after) || left != nil {
		t.Errorf("there are %d rows, %v is left behind, and the submissions are\n%s", len(got), left, after)
	}
}

func TestABuildIsEnded(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir+"/ada/maze.c", "")
	for want, o := range map[string]Options{
		"did not end within 50ms": {Commands: submission.Commands{Build: "sleep 600"}, BuildLimit: 50 * time.Millisecond},
		"printed without end":     commands("yes"),
	} {
		if r := gradeFolder(t, dir, o)["ada"]; r.Status != BuildFailed || !strings.Contains(r.Detail, want) || strings.Count(r.Detail, "\n") > shownLines {
			t.Errorf("got %s: %.300s", r.Status, r.Detail)
		}
	}
}

func TestABuildMayNameTheFolderOfTheSources(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir+"/ada/src/maze.src", "#!/bin/sh\n")
	if r := gradeFolder(t, dir, commands("cp src/maze.src maze && chmod +x maze"))["ada"]; r.Status != Graded {
		t.Errorf("got %s: %s", r.Status, r.Detail)
	}
}

// A class of 30 in C++ shows each slip alone and in pairs, from another hand than the Go student's.
func TestAClassIsGradedFromItsSources(t *testing.T) {
	mazetest.Need(t, "g++")
	source, _ := os.ReadFile("testdata/student.cpp")
	slips := []string{"MARKS_START", "IDLES", "TWO_A_STEP", "ADDS_ONCE", "STOPS_ON_SIGHT", "SKIPS_LAST"}
	want := map[string]float64{"SAYS_NO": 5, "SAYS_YES": 5, "CRASHES": 5, "SYNTAX_ERROR": 0}
	for i, a := range slips {
		want[a] = 24
		for _, b := range slips[:i] {
			want[a+" "+b] = 23
		}
	}
	for _, hider := range []string{"ADDS_ONCE", "TWO_A_STEP", "SKIPS_LAST"} { // These leave no trace of the other.
		want[hider+" IDLES"] = 24
	}
	for i := 0; len(want) < 30; i++ {
		want[fmt.Sprint("PLAIN", i)] = 25
	}
	dir := t.TempDir()
	for i, name := range slices.Sorted(maps.Keys(want)) {
		text := "#define " + strings.ReplaceAll(name, " ", "\n#define ") + "\n" + string(source)
		if i%2 == 0 {
			writeZip(t, filepath.Join(dir, name+".zip"), "hw/maze.cpp", text)
		} else {
			writeFile(t, filepath.Join(dir, name, "maze.cpp"), text)
		}
	}
	got := gradeFolder(t, dir, commands("g++ -o maze *.cpp", "./maze"))
	for name, points := range want {
		if got[name].Points != points {
			t.Errorf("want %v for %s", points, got[name].Feedback())
		}
	}
	if r := got["SYNTAX_ERROR"]; r.Status != BuildFailed || !strings.Contains(r.Feedback(), "maze.cpp:") {
		t.Error(r.Feedback())
	}
}
