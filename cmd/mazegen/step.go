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

func step(f *flags) error {
	run, o := screen.Run{Order: readOrder(f)}, mazefile.ReadOptions{Symbols: readSymbols(f)}
	o.Ends = readEnds(f)
	if f.given("stack") {
		f.refuse("does not go with --stack", "queue")
	}
	if !f.given("animate") {
		f.refuse("is only for --animate", "speed")
	}
	speed := cmp.Or(f.number("speed", "", 0.1, 10_000), 12)
	if f.err != nil {
		return f.err
	}
	user := &dialogue{in: bufio.NewReader(os.Stdin), out: standardOutput()}

	var err error
	switch files := f.operands(); len(files) {
	case 0:
		err = user.ask("Please enter a maze filename: ", "name a FILE", func(path string) error { return loadSquares(&run, path, o) })
	case 1:
		err = loadSquares(&run, files[0], o)
	default:
		err = f.stray(files[1])
	}
	if err != nil {
		return err
	}
	if f.given("stack") {
		run.Strategy = solve.DFS
	} else if !f.given("queue") {
		err := user.ask("Please enter (S) to use a stack, or (Q) to use a queue: ", "add --stack or --queue", func(answer string) error {
			return chooseStackOrQueue(&run, answer)
		})
		if err != nil {
			return err
		}
	}

	run.Animate, run.Color = f.given("animate") && canAnimate(run.Maze), os.Getenv("NO_COLOR") == ""
	if !f.given("no-pause") && !f.given("speed") {
		run.Pause = func() bool { return user.waitForEnter() != "q" || !run.Animate }
	} else if run.Animate {
		return playAlone(run, time.Duration(float64(time.Second)/speed))
	}
	_, err = run.Show(user.out)
	return err
}

func readOrder(f *flags) []blocks.Side {
	letters, _ := f.text("order")
	sides := map[rune]blocks.Side{'U': blocks.Up, 'R': blocks.Right, 'D': blocks.Down, 'L': blocks.Left}
	var order []blocks.Side
	for _, letter := range strings.ToUpper(letters) {
		if s, ok := sides[letter]; ok && !slices.Contains(order, s) {
			order = append(order, s)
		}
	}
	if len(order) != 4 || len(letters) != 4 {
		f.failf("--order %q is not an order; give each of U, R, D and L once, like URDL", letters)
	}
	f.used["order"] = strings.ToUpper(letters)
	return order
}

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
	name := filepath.Base(path)
	run.Name = oneLine(strings.TrimSuffix(name, filepath.Ext(name)))
	if run.Maze, err = text.Expand(file.Maze, file.Layout); err != nil {
		return fmt.Errorf("%s: the stepper works on text, and %w", path, err)
	}
	return nil
}

func chooseStackOrQueue(run *screen.Run, answer string) error {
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

func canAnimate(m *blocks.Maze) bool {
	cols, rows, err := term.GetSize(int(os.Stdout.Fd()))
	switch g := m.Grid(); {
	case err != nil:
		warn("--animate needs a terminal, so the frames are printed one after another")
	case rows > 0 && (g.Rows+screen.AnimationRows > rows || g.Cols > cols):
		warn("--animate needs a terminal of %d lines and %d columns, so the frames are printed one after another", g.Rows+screen.AnimationRows, g.Cols)
	default:
		return true
	}
	return false
}

// A dialogue puts its prompts on stdout, as the students' programs do.
type dialogue struct {
	in    *bufio.Reader
	out   *output
	ended bool // the input has
}

// ask repeats a question until take accepts the answer.
func (d *dialogue) ask(prompt, otherwise string, take func(answer string) error) error {
	for {
		if _, err := fmt.Fprint(d.out, prompt); err != nil {
			return err
		}
		line, err := d.in.ReadString('\n')
		if err != nil && line == "" {
			return fmt.Errorf("the input ended before the question was answered; %s", otherwise)
		}
		// Dragging a file into a terminal quotes its name, or escapes its spaces.
		answer := strings.Trim(strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")), `"'`)
		answer = strings.ReplaceAll(answer, `\ `, " ")
		if answer == "" {
			continue
		}
		if report(take(answer)) == 0 {
			return nil
		}
	}
}

// waitForEnter returns what was typed before it.
func (d *dialogue) waitForEnter() string {
	if d.ended {
		return ""
	}
	fmt.Fprintln(d.out, "Hit Enter to continue...") // the next frame reports a failed write
	line, err := d.in.ReadString('\n')
	d.ended = err != nil
	return strings.TrimSpace(line)
}
