package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"

	"github.com/mazegen/mazegen/internal/recipe"
)

func TestNoCommandWritesOverAnInput(t *testing.T) {
	mask, err := os.ReadFile("../../examples/gallery/heart-mask.png")
	if err != nil {
		t.Fatal(err)
	}
	const titledMaze = "Week 3\n#####\n#o.*#\n#####\n"
	inputs := []struct {
		flags   string
		content []byte
	}{
		{"--mask input", mask},
		{"--mask -", mask},
		{"--word O --font input", gobold.TTF},
		{"--from input", []byte(titledMaze)},
		{"--from -", []byte(titledMaze)},
	}
	for _, input := range inputs {
		commands := map[string]string{"book chapters": input.flags}
		for _, format := range recipe.Formats() {
			commands[string(format)+" "+input.flags] = ""
		}
		for line, chapter := range commands {
			if strings.HasSuffix(chapter, "-") {
				continue
			}
			if strings.HasPrefix(line, "gif") {
				line += " --show stack"
			}
			dir := t.TempDir()
			path := filepath.Join(dir, "input")
			os.WriteFile(path, input.content, 0o666)
			os.WriteFile(filepath.Join(dir, "chapters"), []byte(chapter), 0o666)
			stdin, err := os.Open(path)
			if err != nil {
				t.Fatal(err)
			}
			cmd := exec.CommandContext(t.Context(), "mazegen", strings.Fields(line+" -o input")...)
			cmd.Dir, cmd.Stdin = dir, stdin
			said, _ := cmd.CombinedOutput()
			stdin.Close()
			after, _ := os.ReadFile(path)
			if cmd.ProcessState.ExitCode() != 2 || !bytes.Contains(said, []byte("is an input")) || !bytes.Equal(after, input.content) {
				t.Errorf("%s (%s): exit code %d: %s", line, chapter, cmd.ProcessState.ExitCode(), said)
			}
		}
	}
}
