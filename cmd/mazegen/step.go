package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/screen"
	"github.com/mazegen/mazegen/internal/base/phrase"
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
			{name: "no-pause", usage: "do not wait for Enter after each frame"},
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

// readOrder returns the sides that --order names by their first letters.
func readOrder(f *flags) []blocks.Side {
	letters, _ := f.text("order")
	sides := map[rune]blocks.Side{'U': blocks.Up, 'R': blocks.Right, 'D': blocks.Down, 'L': blocks.Left}
	var order []blocks.Side
	for _, letter := range strings.ToUpper(letters) {
		if side, ok := sides[letter]; ok && !slices.Contains(order, side) {
			order = append(order, side)
		}
	}
	if len(order) != len(sides) || len(letters) != len(sides) {
		f.failf("--order %q is not an order; give each of U, R, D and L once, like URDL", letters)
	}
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
	run.Animate = o.animate && canAnimate(run.Maze)

	if o.waitForEnter {
		run.Pause = func() bool {
			typed := user.waitForEnter()
			quit := run.Animate && typed == "q"
			return !quit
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

// canAnimate reports whether stdout is a terminal with room for the maze, and
// warns if it is not.
func canAnimate(m *blocks.Maze) bool {
	cols, rows, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil {
		warn("--animate needs a terminal, so the frames are printed one after another")
		return false
	}
	neededRows := m.Grid().Rows + screen.AnimationRows
	neededCols := m.Grid().Cols
	sizeIsKnown := rows > 0
	if sizeIsKnown && (neededRows > rows || neededCols > cols) {
		warn("--animate needs a terminal of %d lines and %d columns, so the frames are printed one after another", neededRows, neededCols)
		return false
	}
	return true
}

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
