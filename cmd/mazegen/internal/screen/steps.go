package screen

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/solve"
)

// A Run is the stack-and-queue stepper on one maze.
type Run struct {
	Name     string
	Maze     *blocks.Maze // with one block to a square
	Strategy solve.Strategy
	Order    []blocks.Side

	Pause   func() bool // called after each frame, unless nil; false ends the run
	Animate bool        // redraw in place, and show the waiting squares
	Color   bool        // with Animate
}

var errQuit = errors.New("quit")

// Show writes the transcript, and returns the number of steps.
func (r Run) Show(w io.Writer) (steps int, err error) {
	out := bufio.NewWriter(w)
	c, search := drawSquares(r.Maze), solve.NewStepper(r.Maze, r.Strategy, r.Order)
	frame := func(current int) error {
		if r.Animate {
			r.redraw(out, c, search, current, steps)
		} else {
			out.WriteByte('\n')
			out.Write(c.chars)
		}
		if err := out.WriteByte('\n'); err != nil || r.Pause == nil {
			return err
		}
		if err := out.Flush(); err != nil {
			return err
		}
		if !r.Pause() {
			return errQuit
		}
		return nil
	}

	if r.Animate {
		out.WriteString("\x1b[2J")
	} else {
		fmt.Fprintf(out, "Solving maze '%s'.\nInitial maze: \n", r.Name)
	}
	for err = frame(-1); err == nil && !search.Done(); {
		b := search.Step()
		steps++
		mark(c.square(b))
		err = frame(b)
	}
	if err == errQuit {
		return steps, nil
	} else if search.Result().Solvable() {
		out.WriteString("Finished: goal reached!\n")
	} else {
		out.WriteString("Finished: no solution possible!\n")
	}
	return steps, out.Flush() // which repeats any earlier error
}

// Beside the characters of a maze, an animation has these.
const waitingChar, currentChar = '+', 0

var colors = map[byte]string{'#': "90", '.': "2", 'o': "1;32", '*': "1;31", '@': "34", waitingChar: "1;33", currentChar: "1;7"}

// AnimationRows is how many lines an animation needs beside those of its maze.
const AnimationRows = 8

func (r Run) redraw(out *bufio.Writer, c canvas, search *solve.Stepper, current, step int) {
	c.chars = slices.Clone(c.chars)
	waiting := slices.Collect(search.Waiting())
	for _, b := range waiting {
		if *c.square(b) == '.' {
			*c.square(b) = waitingChar
		}
	}
	fmt.Fprintf(out, "\x1b[HSolving maze '%s'.\x1b[K\n\x1b[K\n", r.Name)
	for i, char := range c.chars {
		color := colors[char]
		if current >= 0 && &c.chars[i] == c.square(current) {
			color = colors[currentChar]
		}
		if r.Color && color != "" {
			fmt.Fprintf(out, "\x1b[%sm%c\x1b[0m", color, char)
		} else {
			out.WriteByte(char)
		}
	}
	where := "in the queue"
	if r.Strategy == solve.DFS {
		where = "on the stack"
		slices.Reverse(waiting)
	}
	fmt.Fprintf(out, "\nStep %d: %d waiting (+) %s; q quits\x1b[K\nNext (row,column):", step, len(waiting), where)
	for i, b := range waiting {
		if i == 7 { // as many as a line has room for
			out.WriteString(" ...")
			break
		}
		fmt.Fprintf(out, " %d,%d", c.rows-1-b/c.cols, b%c.cols)
	}
	out.WriteString("\x1b[J")
}
