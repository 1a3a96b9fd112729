package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// stepTime is how long each move is shown, on a terminal and in a GIF.
const stepTime = 500 * time.Millisecond

// A screen is standard output and what it can do.
type screen struct {
	out        io.Writer
	cols, rows int // 0 where the cursor cannot move
	color      bool
	pause      time.Duration // between moves
}

func newScreen(f *os.File) screen {
	s := screen{out: f}
	if fd := int(f.Fd()); term.IsTerminal(fd) && os.Getenv("TERM") != "dumb" {
		s.cols, s.rows, _ = term.GetSize(fd) // without a size, pictures follow one another
		s.color = os.Getenv("NO_COLOR") == ""
		s.pause = stepTime
	}
	return s
}

func (s screen) print(text string) error {
	if _, err := io.WriteString(s.out, text); err != nil {
		return fmt.Errorf("cannot write to standard output: %w; send it somewhere else", cause(err))
	}
	return nil
}

// draw returns a picture of r, in as many rows of tubes as the screen's width needs.
func (s screen) draw(r rack) string {
	const tubeWidth, usualCols = 6, 80
	perRow := usualCols / tubeWidth
	if s.cols > 0 {
		perRow = max(s.cols/tubeWidth, 1)
	}
	letters := r.letters()
	var b strings.Builder
	for first := 0; first < len(r.tubes); first += perRow {
		line := func(cell func(tube int) string) {
			var cells []string
			for i := first; i < min(first+perRow, len(r.tubes)); i++ {
				cells = append(cells, cell(i))
			}
			b.WriteString(strings.TrimRight(strings.Join(cells, " "), " ") + "\n")
		}
		for level := r.size - 1; level >= 0; level-- {
			line(func(i int) string { return "│" + s.unit(r.tubes[i], level, letters) + "│" })
		}
		line(func(int) string { return "└───┘" })
		line(func(i int) string { return fmt.Sprintf("%3d  ", i+1) })
	}
	return b.String()
}

func (s screen) unit(tube string, level int, letters string) string {
	switch {
	case level >= len(tube):
		return "   "
	case s.color:
		return fmt.Sprintf("\x1b[38;5;16;48;5;%dm %c \x1b[0m", palette[strings.IndexByte(letters, tube[level])], tube[level])
	}
	return fmt.Sprintf(" %c ", tube[level])
}

// show steps through a solution. On a terminal that is large enough, each
// picture takes the place of the one before.
func (s screen) show(found solution) error {
	if err := s.print(fmt.Sprintf("Puzzle: %v\n", found.start)); err != nil {
		return err
	}
	for f := range found.frames {
		picture := "\n" + f.caption + "\n" + s.draw(f.rack)
		if f.number > 0 {
			time.Sleep(s.pause)
			if lines := strings.Count(picture, "\n"); lines < s.rows && s.cols >= captionWidth {
				picture = fmt.Sprintf("\x1b[%dF\x1b[J", lines) + picture
			}
		}
		if err := s.print(picture); err != nil {
			return err
		}
	}
	return s.print("\n" + found.summary())
}
