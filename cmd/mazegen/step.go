package main

import (
	"bufio"
	"cmp"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/screen"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
	"github.com/mazegen/mazegen/text"
)

var orderOption = option{name: "order", value: "URDL", usage: "add neighbours in the order URDL: up, right, down, left", preset: "URDL"}

func stepCommand() command {
	return command{
		name: "step", usage: "explore a text maze step by step, with a stack or a queue", operands: "[FILE]",
		about:    "This is the reference solution of the stepper assignment. It asks for what is not given.",
		examples: []string{"step", "step maze.txt --stack --no-pause > expected.out", "step maze.txt --queue --animate --no-pause"},
		options: []option{
			{name: "stack", usage: "take the newest square next"},
			{name: "queue", usage: "take the oldest square next"},
			{name: "no-pause", usage: "do not wait after each frame for Enter, or for q and Enter to quit"},
			orderOption, symbolsOption, endsOption,
			{name: "animate", usage: "on a terminal, redraw in place and show the waiting squares; q quits"},
			{name: "speed", value: "N", usage: "with --animate, run by itself at N steps a second (default: 12 with --no-pause)"},
		},
		action: step,
	}
}

// stepOptions are the flags of the step command.
type stepOptions struct {
	order        []blocks.Side
	read         mazefile.ReadOptions
	stack, queue bool
	animate      bool
	waitForEnter bool          // The user starts each step.
	delay        time.Duration // An animation that runs by itself shows each frame this long.
}

func readStepOptions(f *flags) stepOptions {
	const defaultSpeed = 12 // steps a second
	o := stepOptions{
		order:        readOrder(f),
		read:         mazefile.ReadOptions{Symbols: f.symbols(), Ends: f.ends()},
		stack:        f.given("stack"),
		queue:        f.given("queue"),
		animate:      f.given("animate"),
		waitForEnter: !f.given("no-pause") && !f.given("speed"),
	}
	if o.stack {
		f.refuse("does not go with --stack", "queue")
	}
	if !o.animate {
		f.refuse("is only for --animate", "speed")
	}
	speed := cmp.Or(f.number("speed", "", 0.1, 10_000), defaultSpeed)
	o.delay = time.Duration(float64(time.Second) / speed)
	return o
}

func readOrder(f *flags) []blocks.Side {
	letters, _ := f.text("order")
	order, err := recipe.ParseOrder(letters)
	f.failValue("order", err)
	return order
}

// step asks for what the command line leaves out, and then shows the search.
func step(f *flags) error {
	o := readStepOptions(f)
	if f.err != nil {
		return f.err
	}
	files := f.operands()
	if len(files) > 1 {
		return f.stray(files[1])
	}

	user := &dialogue{in: bufio.NewReader(os.Stdin), out: standardOutput()}
	run := screen.Run{Order: o.order, Color: os.Getenv("NO_COLOR") == ""}
	if err := chooseStepperMaze(&run, files, o.read, user); err != nil {
		return err
	}
	if err := chooseStackOrQueue(&run, o, user); err != nil {
		return err
	}
	if o.animate {
		run.Terminal, run.Animate = terminalSize()
	}

	if o.waitForEnter {
		run.Pause = func() bool {
			return !strings.EqualFold(user.waitForEnter(), "q")
		}
	} else if run.Animate {
		return autoplay(run, o.delay)
	}
	_, err := run.Show(user.out)
	return err
}

// chooseStepperMaze loads the file on the command line, or asks for one.
func chooseStepperMaze(run *screen.Run, files []string, o mazefile.ReadOptions, user *dialogue) error {
	if len(files) > 0 {
		return loadSquares(run, files[0], o)
	}
	return user.ask("Please enter a maze filename: ", "name a FILE", func(path string) error {
		return loadSquares(run, path, o)
	})
}

// loadSquares gives run the name of a file and its maze, with a square for each
// character of the maze's text form.
func loadSquares(run *screen.Run, path string, o mazefile.ReadOptions) error {
	file, err := readSoundFile(path, o)
	if err != nil {
		return err
	}
	if file.Maze == nil {
		return fmt.Errorf("%s: the stepper needs a maze of squares; use solve for this one", path)
	}
	meter.Phase("reading", 0)
	defer meter.Clear()
	squares, err := text.Expand(file.Maze, file.Layout)
	if err != nil {
		return fmt.Errorf("%s: the stepper works on text, and %w", path, err)
	}
	name := filepath.Base(path)
	run.Name = phrase.OneLine(strings.TrimSuffix(name, filepath.Ext(name)))
	run.Maze = squares
	return nil
}

// chooseStackOrQueue follows --stack or --queue, and asks if neither is given.
func chooseStackOrQueue(run *screen.Run, o stepOptions, user *dialogue) error {
	choose := func(answer string) error {
		switch strings.ToLower(answer) {
		case "s", "stack":
			run.Strategy = solve.DFS
		case "q", "queue":
			run.Strategy = solve.BFS
		default:
			return fmt.Errorf("%q is neither S nor Q; type one of them", answer)
		}
		return nil
	}
	switch {
	case o.stack:
		return choose("stack")
	case o.queue:
		return choose("queue")
	default:
		return user.ask("Please enter (S) to use a stack, or (Q) to use a queue: ", "add --stack or --queue", choose)
	}
}

// terminalSize returns the columns and the lines of stdout. It warns if that is no terminal.
func terminalSize() (size image.Point, isTerminal bool) {
	cols, rows, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil {
		warn("--animate needs a terminal, so the frames are printed one after another")
	}
	return image.Pt(cols, rows), err == nil
}
