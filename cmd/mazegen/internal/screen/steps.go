// Package screen shows the frames of a search in a terminal.
package screen

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/sketch"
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

	// Terminal is the columns and the lines that an animation has, or zero if those are unknown.
	Terminal image.Point
}

var errQuit = errors.New("quit")

// Show writes the transcript, and returns the number of steps.
func (r Run) Show(w io.Writer) (steps int, err error) {
	out := bufio.NewWriter(w)
	c, search := sketch.Squares(r.Maze), solve.NewStepper(r.Maze, r.Strategy, r.Order)
	view := r.firstView(c)
	frame := func(current int) error {
		if r.Animate {
			view = follow(view, c, current)
			r.redraw(out, c, view, search, current, steps)
		} else {
			out.WriteByte('\n')
			out.Write(c.Chars)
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
		sketch.Mark(c.Square(b))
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
