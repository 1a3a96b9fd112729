package main

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"
)

// A command is one of mazegen's.
type command struct {
	name, usage string
	about       string   // more for its own help
	examples    []string // without "mazegen "
	operands    string   // for the usage line; "" if it takes none
	options     []option
	leading     []string // the few options that most people need, which its help lists first
	action      func(*flags) error
}

// A family is the commands for one kind of job.
type family struct {
	title    string
	commands []command
}

func families() []family {
	return []family{
		{"Design one by eye", []command{studioCommand()}},
		{"Write one for a 3D printer or a program, and prove the file", provedCommands()},
		{"Draw one for paper, a screen or a laser", drawingCommands()},
		{"Read one, from mazegen or from elsewhere", []command{checkCommand(), solveCommand()}},
		{"Teach", []command{stepCommand(), classpackCommand(), gradeCommand()}},
		{"Look up", []command{algorithmsCommand(), shapesCommand(), completionCommand(), manCommand()}},
	}
}

func commands() (all []command) {
	for _, f := range families() {
		all = append(all, f.commands...)
	}
	return all
}

func run(args []string, drawSeed func() uint32) error {
	all := commands()
	if len(args) > 0 && args[len(args)-1] == completionFlag {
		return printLines(complete(all, args[:len(args)-1])...)
	}
	args, err := arrange(all, args)
	if err != nil {
		return err
	}
	switch c, _ := findCommand(all, args[0]); {
	case args[0] == "--help":
		return printLines(overview())
	case args[0] == "--version":
		return printLines("mazegen version " + buildVersion())
	case args[1] == "--help":
		return printLines(c.help())
	default:
		// Left alone, the library prints usage to stdout and exits by itself.
		app := &cli.App{Commands: []*cli.Command{c.build(drawSeed)}, HideHelp: true, OnUsageError: usageError, ExitErrHandler: func(*cli.Context, error) {}}
		return app.Run(append([]string{"mazegen"}, args...))
	}
}

func usageError(_ *cli.Context, err error, _ bool) error {
	return fmt.Errorf("%w; see --help", err)
}

func (c command) build(drawSeed func() uint32) *cli.Command {
	built := &cli.Command{
		Name:         c.name,
		HideHelp:     true, // or a file could not be named "help"
		OnUsageError: usageError,
		Action: func(ctx *cli.Context) error {
			if c.operands == "" && ctx.Args().Present() {
				return c.stray(ctx.Args().First())
			}
			return c.action(&flags{command: c, ctx: ctx, drawSeed: drawSeed})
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
