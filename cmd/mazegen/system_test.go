//go:build linux

package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// These tests need signals, pipes and terminals. TestMain has put mazegen on the path.

// shell runs a script in a new folder that holds the file "old".
func shell(t *testing.T, script string) (dir, output string) {
	t.Helper()
	dir = t.TempDir()
	cmd := exec.CommandContext(t.Context(), "sh", "-c", "echo precious > old; "+script)
	cmd.Dir = dir
	out, _ := cmd.CombinedOutput()
	// Under go test -cover, a limit on file sizes also stops the counters from being saved.
	return dir, regexp.MustCompile(`error: coverage .*\n+`).ReplaceAllString(string(out), "")
}

func wantUntouched(t *testing.T, dir string) {
	t.Helper()
	entries, _ := os.ReadDir(dir)
	if old, _ := os.ReadFile(filepath.Join(dir, "old")); string(old) != "precious\n" || len(entries) != 1 {
		t.Errorf("the folder holds %v, and the old file %.20q", entries, old)
	}
}

func TestFailedWritesLoseNothing(t *testing.T) {
	for script, want := range map[string]string{
		"ulimit -f 8; mazegen stl -o old; echo $?":                                "mazegen: cannot write old: file too large; make room, or use a smaller maze\n2\n",
		"ulimit -f 1; mazegen classpack new/pack; echo $?":                        "mazegen: cannot write new/pack: file too large; make room, or use a smaller maze\n2\n",
		"mazegen text >/dev/full; echo $?":                                        "mazegen: cannot write stdout: no space left on device; make room, or use a smaller maze\n2\n",
		"mazegen svg -o /dev/full; echo $?":                                       "mazegen: cannot write /dev/full: no space left on device; make room, or use a smaller maze\n2\n",
		"mazegen --help 2>/dev/null >/dev/full; echo $?":                          "2\n",
		"echo 'o*' | mazegen check - 2>/dev/null >/dev/full; echo $?":             "2\n",
		"echo 'o*' | mazegen step - --stack 2>/dev/null >/dev/full; echo $?":      "2\n",
		"(mazegen stl --rows 300 --cols 300; echo $? >&2) | head -c 1 >/dev/null": "mazegen: cannot write stdout: broken pipe; let the next program read it all\n2\n",
	} {
		dir, got := shell(t, script)
		if wantUntouched(t, dir); got != want {
			t.Errorf("%s:\n got %q\nwant %q", script, got, want)
		}
	}
}

func TestLinksPipesAndDevicesAreWrittenThrough(t *testing.T) {
	const maze = "mazegen text -q --rows 1 --cols 2 -o "
	for _, script := range []string{
		"chmod 640 old; ln -s old link; " + maze + "link; test -L link && test $(stat -c %a old) = 640 && cat old",
		"mkdir d; ln -s ../new d/link; " + maze + "d/link; test -L d/link && cat new",
		"mkfifo pipe; " + maze + "pipe & cat pipe; wait; test -p pipe || echo replaced",
		maze + "/dev/stdout >> new; cat new",
	} {
		if _, got := shell(t, script); got != "3 5\n#####\n#o.*#\n#####\n" {
			t.Errorf("%s: %q", script, got)
		}
	}
}

func TestASignalLeavesNothing(t *testing.T) {
	const slow = "stl --rows 3000 --cols 3000 --algorithm aldous-broder -o old"
	for _, c := range []struct {
		args   string
		signal os.Signal
		code   int
	}{{slow, os.Interrupt, 130}, {"classpack pack --students 10000", os.Interrupt, 130}, {slow, os.Kill, -1}} {
		dir, _ := shell(t, "")
		if probe, err := os.OpenFile(dir, os.O_WRONLY|unix.O_TMPFILE, 0o666); err == nil {
			probe.Close()
		} else if c.signal == os.Kill {
			t.Skip("this file system has no files without a name")
		}
		cmd := exec.CommandContext(t.Context(), "mazegen", strings.Fields(c.args)...)
		cmd.Dir = dir
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		for deadline := time.Now().Add(time.Minute); !writesIn(cmd.Process.Pid, dir) && time.Now().Before(deadline); {
			time.Sleep(time.Millisecond)
		}
		cmd.Process.Signal(c.signal)
		if cmd.Wait(); cmd.ProcessState.ExitCode() != c.code {
			t.Errorf("%s: %v", c.args, cmd.ProcessState)
		}
		wantUntouched(t, dir)
	}
}

// writesIn reports whether a process has made a second file in dir, with a name or without.
func writesIn(pid int, dir string) bool {
	entries, _ := os.ReadDir(dir)
	open, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid))
	return len(entries) > 1 || slices.ContainsFunc(open, func(fd string) bool {
		target, _ := os.Readlink(fd)
		return strings.HasSuffix(target, "(deleted)") && strings.HasPrefix(target, dir)
	})
}

// onTerminal runs mazegen with a terminal for its output.
func onTerminal(t *testing.T, env string, args ...string) (screen string, code int) {
	t.Helper()
	control, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer control.Close()
	unix.IoctlSetPointerInt(int(control.Fd()), unix.TIOCSPTLCK, 0)
	number, _ := unix.IoctlGetInt(int(control.Fd()), unix.TIOCGPTN)
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "mazegen", args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.Env = strings.NewReader("o.*"), terminal, terminal, append(os.Environ(), env)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	terminal.Close()
	out, _ := io.ReadAll(control) // which ends in an error when the program does
	cmd.Wait()
	return string(out), cmd.ProcessState.ExitCode()
}

func TestBinaryOutputIsKeptOffATerminal(t *testing.T) {
	for _, format := range []string{"stl", "3mf", "png", "pdf"} {
		if screen, code := onTerminal(t, "", format); code != 2 || !strings.Contains(screen, "add -o maze."+format) {
			t.Errorf("%s: exit %d, %.80q", format, code, screen)
		}
	}
	if screen, code := onTerminal(t, "", "stl", "--ascii", "--rows", "1"); code != 0 || !strings.Contains(screen, "endsolid") {
		t.Errorf("ASCII: exit %d, %.80q", code, screen)
	}
}

func TestAnimationRespectsNoColor(t *testing.T) {
	for env, color := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false} {
		screen, _ := onTerminal(t, env, "step", "-", "--queue", "--animate", "--no-pause")
		if !strings.Contains(screen, "\x1b[H") || strings.Contains(screen, "\x1b[0m") != color {
			t.Errorf("%s: %q", env, screen)
		}
	}
}

func TestLargeMazesAreNeverWholeInMemory(t *testing.T) {
	for _, format := range []string{"text", "scad", "stl"} {
		write := exec.CommandContext(t.Context(), "mazegen", format, "--rows", "1000", "--cols", "1000", "--quiet")
		check := exec.CommandContext(t.Context(), "mazegen", "check", "-")
		check.Stdin, _ = write.StdoutPipe()
		write.Start()
		out, err := check.CombinedOutput()
		if write.Wait(); err != nil {
			t.Fatalf("%s: %v: %s", format, err, out)
		}
		for _, cmd := range []*exec.Cmd{write, check} {
			if peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss >> 10; peak > 64 { // the STL is 278 MB
				t.Errorf("%v held %d MiB", cmd.Args, peak)
			}
		}
	}
}
