package screen

import (
	"bufio"
	"fmt"
	"image"
	"slices"

	"github.com/mazegen/mazegen/internal/model/sketch"
	"github.com/mazegen/mazegen/solve"
)

// Beside the characters of a maze, an animation has these.
const waitingChar, currentChar = '+', 0

var colors = map[byte]string{'#': "90", '.': "2", 'o': "1;32", '*': "1;31", '@': "34", waitingChar: "1;33", currentChar: "1;7"}

// captionRows is how many lines an animation needs beside those of its maze.
const captionRows = 8

// placeOf returns the column and the line of a block.
func placeOf(c sketch.Canvas, b int) image.Point { return image.Pt(b%c.Cols, c.Rows-1-b/c.Cols) }

// firstView returns as much of the maze as the terminal has room for, with the start in it.
func (r Run) firstView(c sketch.Canvas) image.Rectangle {
	view := image.Rect(0, 0, c.Cols, c.Rows)
	if r.Terminal.Y > 0 {
		view = view.Intersect(image.Rect(0, 0, r.Terminal.X-1, max(r.Terminal.Y-captionRows, 1)))
	}
	return follow(view, c, r.Maze.Start().Block)
}

// follow moves a view as little as keeps a block and its surroundings in it.
func follow(view image.Rectangle, c sketch.Canvas, b int) image.Rectangle {
	if b < 0 {
		return view
	}
	shift := func(at, first, length, whole int) int {
		margin := min(2, (length-1)/2)
		moved := min(max(first, at+margin+1-length), at-margin)
		return min(max(moved, 0), whole-length) - first
	}
	at := placeOf(c, b)
	return view.Add(image.Pt(shift(at.X, view.Min.X, view.Dx(), c.Cols), shift(at.Y, view.Min.Y, view.Dy(), c.Rows)))
}

func (r Run) redraw(out *bufio.Writer, c sketch.Canvas, view image.Rectangle, search *solve.Stepper, current, step int) {
	c.Chars = slices.Clone(c.Chars)
	waiting := slices.Collect(search.Waiting())
	for _, b := range waiting {
		if *c.Square(b) == '.' {
			*c.Square(b) = waitingChar
		}
	}
	fmt.Fprintf(out, "\x1b[HSolving maze '%s'.\x1b[K\n", r.Name)
	if view.Size() != image.Pt(c.Cols, c.Rows) {
		fmt.Fprintf(out, "Rows %d to %d, columns %d to %d", view.Min.Y, view.Max.Y-1, view.Min.X, view.Max.X-1)
	}
	out.WriteString("\x1b[K\n")
	for line := view.Min.Y; line < view.Max.Y; line++ {
		first := (c.Rows - 1 - line) * c.Cols
		for b := first + view.Min.X; b < first+view.Max.X; b++ {
			r.writeSquare(out, *c.Square(b), b == current)
		}
		out.WriteByte('\n')
	}
	r.writeWaiting(out, c, waiting, step)
}

func (r Run) writeSquare(out *bufio.Writer, char byte, isCurrent bool) {
	color := colors[char]
	if isCurrent {
		color = colors[currentChar]
	}
	if r.Color {
		fmt.Fprintf(out, "\x1b[%sm%c\x1b[0m", color, char)
	} else {
		out.WriteByte(char)
	}
}

func (r Run) writeWaiting(out *bufio.Writer, c sketch.Canvas, waiting []int, step int) {
	const perLine = 7
	where := "in the queue"
	if r.Strategy == solve.DFS {
		where = "on the stack"
		slices.Reverse(waiting)
	}
	fmt.Fprintf(out, "\nStep %d: %d waiting (+) %s; q quits\x1b[K\nNext (row,column):", step, len(waiting), where)
	for _, b := range waiting[:min(len(waiting), perLine)] {
		at := placeOf(c, b)
		fmt.Fprintf(out, " %d,%d", at.Y, at.X)
	}
	if len(waiting) > perLine {
		out.WriteString(" ...")
	}
	out.WriteString("\x1b[J")
}
