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
	if len(f.operands()) != 1 || !slices.Contains(shells, f.operands()[0]) {
		return errors.New("completion needs one shell; name bash, fish or zsh")
	}
	script, err := completionScripts.ReadFile("completion/" + f.operands()[0])
	if err == nil {
		_, err = standardOutput().Write(script)
	}
	return err
}

// complete returns what the last of the words may become. Nothing means a file.
func complete(all []command, words []string) []string {
	if len(words) == 0 {
		words = []string{""}
	}
	c, _ := findCommand(all, words[0])
	current := words[len(words)-1]
	if n := len(words); n > 3 && words[n-2] == "=" { // bash parts --flag=value in three
		words = []string{words[0], words[n-3], current}
	} else if n > 2 && current == "=" {
		current = ""
	} else if flag, value, joined := strings.Cut(current, "="); joined && isFlag(flag) && n > 1 {
		values := complete(all, []string{words[0], flag, value})
		for i := range values {
			values[i] = flag + "=" + values[i]
		}
		return values
	}
	var candidates []string
	if len(words) == 1 {
		candidates = append(commandNames(all), "--help", "--version")
	} else if o, ok := c.option(strings.TrimLeft(words[len(words)-2], "-")); ok && o.value != "" && isFlag(words[len(words)-2]) {
		candidates = slices.Clone(o.choices)
	} else if strings.HasPrefix(current, "-") || c.operands == "" {
		candidates = c.flagNames()
	} else if c.name == "completion" {
		candidates = slices.Clone(shells)
	}
	return slices.DeleteFunc(candidates, func(word string) bool { return !strings.HasPrefix(word, current) })
}
