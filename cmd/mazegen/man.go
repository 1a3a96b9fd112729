package main

import (
	"fmt"
	"strings"
)

func manCommand() command {
	return command{
		name: "man", usage: "print the manual page, made from this help",
		examples: []string{"man > mazegen.1"},
		action:   func(*flags) error { return printLines(manPage()) },
	}
}

// manPage describes a flag once if several commands share it.
func manPage() string {
	var page strings.Builder
	roff := strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`).Replace
	line := func(macro, text string) { fmt.Fprintf(&page, "%s\n\\&%s\n", macro, roff(text)) }
	examples := func(all []string) { line(".PP\n.EX", "mazegen "+strings.Join(all, "\nmazegen ")+"\n.EE") }
	item := func(item [2]string) { fmt.Fprintf(&page, ".TP\n\\fB%s\\fR\n\\&%s\n", roff(item[0]), roff(item[1])) }

	fmt.Fprintf(&page, ".TH MAZEGEN 1 \"\" \"mazegen %s\"\n.SH NAME\nmazegen \\- %s\n", buildVersion(), purpose)
	line(".SH SYNOPSIS", "mazegen COMMAND [options]")
	for _, step := range firstSteps.items {
		item(step)
	}
	page.WriteString(".SH COMMANDS\n")
	described := map[[2]string]bool{}
	for _, c := range commands() {
		line(".SS "+roff(c.synopsis()), strings.ToUpper(c.usage[:1])+c.usage[1:]+".\n"+strings.ReplaceAll(c.about, "\n  ", "\n.br\n"))
		examples(c.examples)
		var above []string
		for _, s := range c.sections() {
			for _, flag := range s.items {
				if name, _, _ := strings.Cut(flag[0], " "); described[flag] {
					above = append(above, strings.TrimSuffix(name, ","))
				} else {
					item(flag)
				}
				described[flag] = true
			}
		}
		if above != nil {
			line(".PP\n.nh\n.ad l", "As above: "+strings.Join(above, ", ")+".")
		}
	}
	page.WriteString(".SH EXIT STATUS\n")
	item([2]string{"0", "success"})
	item([2]string{"1", "no solution, or a failed check"})
	item([2]string{"2", "bad usage, bad input, an I/O error, or no telling whether there is a route"})
	return strings.TrimSuffix(strings.ReplaceAll(page.String(), "\n\n", "\n"), "\n")
}
