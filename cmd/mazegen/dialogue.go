package main

import (
	"bufio"
	"fmt"
	"strings"
)

// A dialogue asks the user questions. It puts its prompts on stdout, as the
// students' programs do.
type dialogue struct {
	in         *bufio.Reader
	out        *output
	inputEnded bool
}

// ask repeats a prompt until accept returns nil for the answer. If the input
// ends first, the error ends with the advice.
func (d *dialogue) ask(prompt, advice string, accept func(answer string) error) error {
	for {
		if _, err := fmt.Fprint(d.out, prompt); err != nil {
			return err
		}
		line, err := d.in.ReadString('\n')
		if err != nil && line == "" {
			return fmt.Errorf("the input ended before the question was answered; %s", advice)
		}
		answer := cleanAnswer(line)
		if answer == "" {
			continue
		}
		err = accept(answer)
		report(err) // This also clears the meter when there is no error.
		if err == nil {
			return nil
		}
	}
}

// cleanAnswer removes what the user did not type: a byte order mark, and the
// quotes or backslashes that a terminal adds when a file is dragged into it.
func cleanAnswer(line string) string {
	answer := strings.TrimPrefix(line, "\ufeff")
	answer = strings.TrimSpace(answer)
	answer = strings.Trim(answer, `"'`)
	return strings.ReplaceAll(answer, `\ `, " ")
}

// waitForEnter returns what was typed before Enter. Once the input has ended,
// it neither prompts nor waits.
func (d *dialogue) waitForEnter() string {
	if d.inputEnded {
		return ""
	}
	fmt.Fprintln(d.out, "Hit Enter to continue...") // If this write fails, the next frame reports it.
	line, err := d.in.ReadString('\n')
	d.inputEnded = err != nil
	return strings.TrimSpace(line)
}
