package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/shlex"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/confine"
	"github.com/mazegen/mazegen/internal/mazetest"
)

// drawnSeedVariable names the seed that a command without --seed gets in these tests.
// Set it to try them on other mazes.
const drawnSeedVariable = "MAZEGEN_DRAWN_SEED"

func TestMain(m *testing.M) {
	confine.Main()
	seed, err := strconv.ParseUint(cmp.Or(os.Getenv(drawnSeedVariable), "1"), 10, 32)
	if err != nil {
		log.Fatalf("%s: %v", drawnSeedVariable, err)
	}
	drawSeed := func() uint32 { return uint32(seed) }
	testscript.Main(m, map[string]func(){"mazegen": func() { mazegen(drawSeed) }})
}

var update = flag.Bool("update", false, "rewrite the expected output in the scripts")

// The scripts are the command's manual, in a form that runs.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", UpdateScripts: *update, RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Values["t"] = env.T()
			env.Setenv(drawnSeedVariable, os.Getenv(drawnSeedVariable))
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "confines" {
				return false, fmt.Errorf("there is no condition %q", name)
			}
			return confine.Check(t.TempDir()) == nil || os.Getenv("MAZEGEN_NEED_PROGRAMS") != "", nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "refuses": refuses, "replace": replace, "damage": damage, "paint": paint,
			"needs": func(ts *testscript.TestScript, _ bool, args []string) {
				mazetest.Need(ts.Value("t").(testing.TB), args[0])
			},
		},
	})
}

// exits CODE ARGS... runs mazegen and wants that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if err, ok := errors.AsType[*exec.ExitError](ts.Exec("mazegen", args[1:]...)); ok {
		code = err.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// refuses TEXT ARGS... wants exit code 2, no output, and one line with the text.
func refuses(ts *testscript.TestScript, _ bool, args []string) {
	exits(ts, false, append([]string{"2"}, args[1:]...))
	if message := ts.ReadFile("stderr"); ts.ReadFile("stdout") != "" || strings.Count(message, "\n") != 1 || !strings.Contains(message, args[0]) {
		ts.Fatalf("want only one line, with %q", args[0])
	}
}

// replace FILE OLD NEW edits the first match in a file.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	if !strings.Contains(text, args[1]) {
		ts.Fatalf("%s has no %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(text, args[1], args[2], 1)), 0o666))
}

// damage HOW FROM TO copies a binary STL of under 256 triangles, with a fault.
func damage(ts *testscript.TestScript, _ bool, args []string) {
	file := []byte(ts.ReadFile(args[1]))
	switch last := file[len(file)-50:]; args[0] {
	case "remove":
		file = file[:len(file)-50]
		file[80]--
	case "flip":
		copy(last[12:36], slices.Concat(last[24:36], last[12:24]))
	case "truncate":
		file = file[:len(file)-7]
	case "unlabel":
		copy(file, "another program")
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[2]), file, 0o666))
}

// paint FILE ROWS... writes a PNG with a black pixel for each x.
func paint(ts *testscript.TestScript, _ bool, args []string) {
	picture := image.NewGray(image.Rect(0, 0, len(args[1]), len(args)-1))
	for i, mark := range strings.Join(args[1:], "") {
		if mark != 'x' {
			picture.Pix[i] = 255
		}
	}
	f, err := os.Create(ts.MkAbs(args[0]))
	ts.Check(err)
	ts.Check(errors.Join(png.Encode(f, picture), f.Close()))
}

func TestTheHelpHasEveryFlagOnceWithTheUsualOnesFirst(t *testing.T) {
	for _, c := range commands() {
		var listed []string
		for _, match := range regexp.MustCompile(`(?m)^  --([\w-]+)(, -\w)?( \S+)?  `).FindAllStringSubmatch(c.help(), -1) {
			listed = append(listed, match[1])
		}
		want := []string{"help"}
		for _, o := range c.options {
			want = append(want, o.name)
		}
		if !slices.Equal(slices.Sorted(slices.Values(listed)), slices.Sorted(slices.Values(want))) {
			t.Fatalf("%s lists %v, and takes %v", c.name, listed, want)
		}
		if !slices.Equal(listed[:len(c.leading)], c.leading) {
			t.Errorf("%s does not begin with %v: %v", c.name, c.leading, listed)
		}
		if c.name == "stl" && (listed[0] != "output" || listed[len(listed)-1] != "up") {
			t.Errorf("stl lists %v", listed)
		}
	}
}

func TestEveryExampleInTheHelpIsAValidCommandLine(t *testing.T) {
	for _, c := range commands() {
		for _, example := range c.examples {
			words, _ := shlex.Split(example)
			if _, err := arrange(commands(), words); err != nil || !strings.HasPrefix(example, c.name) {
				t.Errorf("%s: %v", example, err)
			}
		}
	}
}
