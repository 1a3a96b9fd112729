package main

import (
	"embed"
	"errors"
	"slices"
	"strings"
)

//go:embed completion
var completionScripts embed.FS

// completionFlag ends the command line when a shell asks what may come next. It
// is answered here, because after a "--" urfave/cli would run the command.
const completionFlag = "--generate-bash-completion"

var shells = []string{"bash", "fish", "zsh"}

func completionCommand() command {
	return command{
		name: "completion", usage: "print a script for tab completion", operands: strings.Join(shells, "|"),
		about: "To load it in every shell, add one of these to that shell's start-up file:\n" +
			"  source <(mazegen completion bash)\n  source <(mazegen completion zsh)\n  mazegen completion fish | source",
		examples: []string{"completion bash"},
		action:   printCompletion,
	}
}

func printCompletion(f *flags) error {
	operands := f.operands()
	if len(operands) != 1 || !slices.Contains(shells, operands[0]) {
		return errors.New("completion needs one shell; name bash, fish or zsh")
	}
	script, err := completionScripts.ReadFile("completion/" + operands[0])
	if err != nil {
		return err
	}
	_, err = standardOutput().Write(script)
	return err
}

// complete returns what the last of the words may become. If it returns
// nothing, the shell offers the names of files.
func complete(all []command, words []string) []string {
	if len(words) == 0 {
		words = []string{""}
	}
	last := len(words) - 1
	current := words[last]
	if last == 0 {
		return startingWith(current, append(commandNames(all), "--help", "--version"))
	}
	c, _ := findCommand(all, words[0])
	previous := words[last-1]

	// Bash splits --flag=value into three words.
	if previous == "=" && last >= 3 {
		return c.completeAfter(words[last-2], current)
	}
	if current == "=" && last >= 2 {
		return c.completeAfter(previous, "")
	}

	// The other shells keep it as one word, which they replace whole.
	if flag, value, hasValue := strings.Cut(current, "="); hasValue && isFlag(flag) {
		var completions []string
		for _, choice := range c.completeAfter(flag, value) {
			completions = append(completions, flag+"="+choice)
		}
		return completions
	}
	return c.completeAfter(previous, current)
}

// completeAfter returns what the current word may become, given the word before it.
func (c command) completeAfter(previous, current string) []string {
	o, known := c.option(strings.TrimLeft(previous, "-"))
	needsValue := isFlag(previous) && known && o.value != ""
	switch {
	case needsValue:
		return startingWith(current, o.choices)
	case strings.HasPrefix(current, "-") || c.operands == "":
		return startingWith(current, c.flagNames())
	case c.name == "completion":
		return startingWith(current, shells)
	default:
		return nil
	}
}

// startingWith returns the words that have the prefix.
func startingWith(prefix string, words []string) []string {
	var matches []string
	for _, word := range words {
		if strings.HasPrefix(word, prefix) {
			matches = append(matches, word)
		}
	}
	return matches
}
