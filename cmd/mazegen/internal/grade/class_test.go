//go:build unix

package grade

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/mazegen/mazegen/internal/mazetest"
)

func TestAProgramReachesNothingButItsOwn(t *testing.T) {
	pack, _ := writePack(t, 1)
	class, private := t.TempDir(), mazetest.File(t, "private", []byte("mine"))
	t.Setenv("TMPDIR", t.TempDir())
	t.Setenv("TEACHERS_TOKEN", "secret")
	server, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	tricks := []string{
		"read " + pack + "/01-corridor.txt", "read " + class + "/0/maze.sh", "read " + private, "write " + private,
		"copies " + os.TempDir(), "tcp " + server.Addr().String(), "udp " + server.Addr().String(), fmt.Sprint("signal ", os.Getpid()), "variable TEACHERS_TOKEN",
	}
	for i, trick := range tricks {
		writeFile(t, fmt.Sprint(class, "/", i, "/maze.sh"), script("tries "+trick))
	}
	writeFile(t, class+"/builder/maze.sh", script("plain"))
	writeFile(t, class+"/builder/build.sh", "! cat '"+private+"'")
	for _, unconfined := range []bool{false, true} { // The second shows that each trick can work.
		o := commands("! [ -f build.sh ] || sh build.sh", "sh", "maze.sh")
		o.Unconfined = unconfined
		got, err := tryFolder(t, pack, class, o)
		if err != nil || (got["builder"].Status == BuildFailed) != unconfined {
			t.Fatalf("%v; %s", err, got["builder"].Feedback())
		}
		for i, trick := range tricks {
			gotThrough := got[fmt.Sprint(i)].Points < 25
			if gotThrough != (unconfined && !strings.HasPrefix(trick, "variable")) {
				t.Errorf("unconfined %v, %s: %s", unconfined, trick, got[fmt.Sprint(i)].Feedback())
			}
		}
	}
}

func TestAllowOpensAFolderButNeverThePack(t *testing.T) {
	pack, _ := writePack(t, 1)
	class, library := t.TempDir(), t.TempDir()
	t.Setenv("TMPDIR", t.TempDir())
	writeFile(t, library+"/stepper.sh", script("plain"))
	writeFile(t, class+"/ada/maze.sh", ". '"+library+"/stepper.sh'")
	o := commands("", "sh", "maze.sh")
	wantPoints(t, gradeFolder(t, class, o), 0, "ada")
	o.Allow = []string{library}
	wantPoints(t, gradeFolder(t, class, o), 25, "ada")
	for _, dir := range []string{filepath.Dir(pack), pack + "/answers", class + "/ada"} {
		o.Allow = []string{dir}
		if _, err := tryFolder(t, pack, class, o); err == nil || !strings.Contains(err.Error(), "move it out of there") {
			t.Errorf("%s: got %v", dir, err)
		}
	}
}

func TestANamedToolchainMayLieAnywhere(t *testing.T) {
	class, tools := t.TempDir(), t.TempDir()
	writeFile(t, tools+"/lib/stepper.sh", script("plain"))
	writeFile(t, tools+"/bin/interpreter", "#!/bin/sh\n. '"+tools+"/lib/stepper.sh'")
	os.Chmod(tools+"/bin/interpreter", 0o777)
	t.Setenv("PATH", tools+"/bin:"+os.Getenv("PATH"))
	writeFile(t, class+"/ada/maze.src", "")
	wantPoints(t, gradeFolder(t, class, commands("", "interpreter")), 25, "ada")
}

func TestTheGradebookIsTheSameBesideABusyProcessor(t *testing.T) {
	class := t.TempDir()
	writeFile(t, class+"/writes/maze.sh", script("plain")+" >> out.txt; cat out.txt")
	writeFile(t, class+"/slips/maze.sh", script("adds once"))
	writeFile(t, class+"/crashes/maze.sh", script("no bounds"))
	gradebook := func() string {
		got := gradeFolder(t, class, commands("", "sh", "maze.sh"))
		wantPoints(t, got, 25, "writes")
		var csv strings.Builder
		WriteCSV(&csv, []Result{got["writes"], got["slips"], got["crashes"]})
		return csv.String()
	}
	first := gradebook()
	for i := range mazetest.Cases(9) {
		if i == 7 {
			for range 2 {
				busy := exec.CommandContext(t.Context(), "sh", "-c", "while :; do :; done")
				busy.Start()
				t.Cleanup(func() { busy.Wait() })
			}
		}
		if again := gradebook(); again != first {
			t.Fatalf("first\n%sand then\n%s", first, again)
		}
	}
}

func TestAMissingTemporaryFolderGivesNoMarks(t *testing.T) {
	pack, _ := writePack(t, 1)
	class := t.TempDir()
	writeFile(t, class+"/ada/maze.sh", script("plain"))
	t.Setenv("TMPDIR", filepath.Join(t.TempDir(), "gone"))
	for _, unconfined := range []bool{false, true} {
		o := commands("", "sh", "maze.sh")
		o.Unconfined = unconfined
		if _, err := tryFolder(t, pack, class, o); err == nil || !strings.Contains(err.Error(), "name another in TMPDIR") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAFullDiskIsBelievedOnlyIfItIsSo(t *testing.T) {
	const said = "fatal error: No space left on device"
	failed, dir := exec.Command("false").Run(), t.TempDir()
	if err := machineFault(failed, said, dir); err != nil {
		t.Errorf("with room to spare: %v", err)
	}
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("this system has no full device")
	}
	os.Symlink("/dev/full", dir+"-room")
	if err := machineFault(failed, said, dir); err == nil {
		t.Error("a full disk is put down to the student")
	}
}

func TestMakeBuildsAgainWhatWasHandedInBuilt(t *testing.T) {
	mazetest.Need(t, "make")
	mazetest.Need(t, "g++")
	class := t.TempDir()
	source, _ := os.ReadFile("testdata/student.cpp")
	for name, built := range map[string]struct {
		content string
		age     time.Duration
	}{"older": {"#!/bin/sh\n", time.Hour}, "for a Mac": {"\xcf\xfa\xed\xfe", -time.Minute}} {
		dir := filepath.Join(class, name, "proj")
		writeFile(t, dir+"/Makefile", "zz: maze.cpp\n\tg++ -o zz maze.cpp\n")
		writeFile(t, dir+"/maze.cpp", string(source))
		writeFile(t, dir+"/zz", built.content)
		os.Chtimes(dir+"/zz", time.Time{}, time.Now().Add(-built.age))
	}
	wantPoints(t, gradeFolder(t, class, commands("make", "./zz")), 25, "older", "for a Mac")
}

func TestPythonIsFoundInOrdinaryLayouts(t *testing.T) {
	mazetest.Need(t, "python3")
	class := t.TempDir()
	source, _ := os.ReadFile("testdata/student.py")
	for _, path := range []string{"module/maze.py", "package/maze/__main__.py", "report/proj/maze.py"} {
		writeFile(t, filepath.Join(class, path), string(source))
	}
	writeFile(t, class+"/report/docs/report.pdf", "")
	wantPoints(t, gradeFolder(t, class, commands("", "python3", "-m", "maze")), 25, "module", "package", "report")
}

func TestJavaIsFoundBesideAProjectFile(t *testing.T) {
	mazetest.Need(t, "javac")
	class := t.TempDir()
	source, _ := os.ReadFile("testdata/Maze.java")
	writeFile(t, class+"/ada/proj/src/Maze.java", string(source))
	writeFile(t, class+"/ada/proj.iml", "")
	wantPoints(t, gradeFolder(t, class, commands("javac *.java", "java", "Maze")), 25, "ada")
}

func TestTwoProgramsInOneSubmissionAreNotGuessedBetween(t *testing.T) {
	class := t.TempDir()
	writeZip(t, class+"/all.zip", "ada/maze.sh", script("plain"), "bo/maze.sh", script("crashes"))
	writeZip(t, class+"/tested.zip", "src/maze.sh", script("plain"), "tests/maze.sh", script("crashes"))
	writeZip(t, class+"/stray.zip", "maze.sh", "echo a test", "p/maze.sh", script("plain"))
	got := gradeFolder(t, class, commands("", "sh", "maze.sh"))
	wantPoints(t, got, 25, "tested", "stray")
	if r := got["all"]; r.Status != Missing || !strings.Contains(r.Detail, "both ada and bo") {
		t.Error(r.Feedback())
	}
}

func TestAProgramThatWritesForEverIsStoppedAlone(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux limits the size of a file")
	}
	class := t.TempDir()
	writeFile(t, class+"/ada/maze.sh", "yes > out.txt; wc -c < out.txt >&2; exit 1")
	if r := gradeFolder(t, class, commands("", "sh", "maze.sh"))["ada"]; !regexp.MustCompile(`: 4\d{6}$`).MatchString(r.Failures[0].Problem) {
		t.Error(r.Feedback())
	}
}
