package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

const version = "1.0.0"

// A command is one of mazegen's.
type command struct {
	name, usage string
	about       string   // more for its own help
	examples    []string // without "mazegen "
	operands    string   // for the usage line; "" if it takes none
	options     []option
	action      func(*flags) error
}

func commands() []command {
	return []command{
		scadCommand(), stlCommand(), threeMFCommand(), textCommand(), svgCommand(), pngCommand(), pdfCommand(), gifCommand(),
		checkCommand(), solveCommand(), stepCommand(), classpackCommand(), gradeCommand(), algorithmsCommand(), completionCommand(),
	}
}

func run(args []string) error {
	all := commands()
	if len(args) > 0 && args[len(args)-1] == completionFlag {
		return printLines(complete(all, args[:len(args)-1])...)
	}
	args, err := arrange(all, args)
	if err != nil {
		return err
	}
	help := &strings.Builder{}
	app := &cli.App{
		Name: "mazegen", HelpName: "mazegen", Version: version,
		Usage:     "carve mazes, each proved solvable from its own bytes",
		UsageText: "mazegen COMMAND [options]\nmazegen COMMAND --help",
		Description: examples(
			"scad --rows 10 --cols 10 > maze.scad",
			"stl --ball 12 --fit 180x120 -o marble.stl",
			"text --rows 5 --cols 8 > maze.txt",
			"pdf --grid circle --count 5 --solution -o sheets.pdf",
			"check maze.scad marble.stl maze.txt"),
		Writer:          help,
		HideHelpCommand: true,
		// Left alone, the library prints usage to stdout and exits by itself.
		OnUsageError:   usageError,
		ExitErrHandler: func(*cli.Context, error) {},
	}
	for _, c := range all {
		app.Commands = append(app.Commands, c.build())
	}
	if err := app.Run(append([]string{app.Name}, args...)); err != nil || help.Len() == 0 {
		return err
	}
	return printLines(strings.TrimRight(help.String(), "\n"))
}

func usageError(_ *cli.Context, err error, _ bool) error {
	return fmt.Errorf("%w; see --help", err)
}

func examples(lines ...string) string {
	return "Examples:\n  mazegen " + strings.Join(lines, "\n  mazegen ")
}

func (c command) build() *cli.Command {
	built := &cli.Command{
		Name: c.name, Usage: c.usage,
		UsageText:       strings.TrimSpace("mazegen " + c.name + " [options] " + c.operands),
		Description:     strings.TrimSpace(c.about + "\n\n" + examples(c.examples...)),
		HideHelpCommand: true, // or a file could not be named "help"
		OnUsageError:    usageError,
		Action: func(ctx *cli.Context) error {
			if c.operands == "" && ctx.Args().Present() {
				return c.stray(ctx.Args().First())
			}
			return c.action(&flags{command: c, ctx: ctx, used: map[string]string{}})
		},
	}
	for _, o := range c.options {
		built.Flags = append(built.Flags, o.build())
	}
	return built
}

func (c command) stray(arg string) error {
	if _, writes := c.option("output"); writes {
		return fmt.Errorf("%s takes no argument %q; name an output with -o FILE, or an input with --from FILE", c.name, arg)
	}
	return fmt.Errorf("%q is one argument too many for %s; see mazegen %[2]s --help", arg, c.name)
}

func (c command) option(name string) (option, bool) {
	i := slices.IndexFunc(c.options, func(o option) bool { return o.name == name || o.short == name && name != "" })
	if i < 0 {
		return option{}, false
	}
	return c.options[i], true
}

func findCommand(all []command, name string) (command, bool) {
	i := slices.IndexFunc(all, func(c command) bool { return c.name == name })
	if i < 0 {
		return command{}, false
	}
	return all[i], true
}
