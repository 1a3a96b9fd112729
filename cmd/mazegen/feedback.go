package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/grade"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/safefile"
)

// prepareFeedback makes the folder before the grading, which takes a while. It does nothing for "".
func prepareFeedback(dir string, inputs []string) error {
	if dir == "" {
		return nil
	}
	for _, input := range inputs {
		if safefile.Within(dir, input) {
			return fmt.Errorf("--feedback %s lies in %s, which is read for the grading; name a folder beside it", dir, input)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return ioError("write", dir, err)
	}
	return nil
}

// writeFeedback writes a file for each student, in place of one from an earlier grading.
func writeFeedback(dir string, results []grade.Result, inputs []string) error {
	if dir == "" {
		return nil
	}
	taken := map[string]bool{}
	for _, result := range results {
		path := filepath.Join(dir, feedbackName(result.Program, taken))
		if err := protectInputs(path, inputs, nil); err != nil {
			return err
		}
		if err := writeText(path, result.Feedback()); err != nil {
			return ioError("write", path, err)
		}
	}
	return nil
}

func writeText(path, text string) error {
	file, err := safefile.Create(path)
	if err != nil {
		return err
	}
	defer file.Abandon()
	if _, err := io.WriteString(file, text); err != nil {
		return err
	}
	return file.Commit()
}

// feedbackName returns a file name that any system takes, and that differs from those taken in more than its case.
func feedbackName(program string, taken map[string]bool) string {
	safe := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, strings.TrimLeft(program, "./"))
	safe = fmt.Sprintf("%.60s", cmp.Or(safe, "program"))
	name := safe
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s-%d", safe, n)
	}
	taken[strings.ToLower(name)] = true
	return name + ".txt"
}
