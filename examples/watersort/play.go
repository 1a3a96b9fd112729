package main

import (
	"bufio"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/solve"
)

const commands = `type two tube numbers to pour, as in "1 3", or undo, restart, hint, help or quit`

const help = `Pour onto the same colour or into an empty tube, until each is empty or full of one colour.
  1 3         pour tube 1 into tube 3
  undo, u     take back a move
  restart, r  take back all of them
  hint, h     show a good next move
  help, ?     show this
  quit, q     stop
`

// A game is a puzzle being played.
type game struct {
	history []rack // the start first
	options solve.Options
}

func (g *game) now() rack { return g.history[len(g.history)-1] }

// play reads a command a line, until the puzzle is solved, the player quits or
// the input ends. A bad command is answered on stderr, and the game goes on.
func play(start rack, o solve.Options, c console) error {
	g := game{[]rack{start}, o}
	if err := c.screen.print(fmt.Sprintf("Puzzle: %v\n\n%s", start, c.screen.draw(start))); err != nil {
		return err
	}
	fmt.Fprintf(c.stderr, "To play, %s.\n", commands)
	lines := bufio.NewScanner(c.stdin)
	for !g.now().solved() {
		if c.prompt {
			fmt.Fprint(c.stderr, "> ")
		}
		if !lines.Scan() {
			if c.prompt {
				fmt.Fprintln(c.stderr)
			}
			break
		}
		var reply string
		var err error
		switch line := strings.ToLower(strings.TrimSpace(lines.Text())); line {
		case "":
			continue
		case "quit", "q":
			return c.screen.print(g.verdict())
		case "hint", "h":
			reply, err = g.hint()
		case "help", "?":
			reply = help
		case "restart", "r":
			g.history = g.history[:1]
			reply = "\nRestarted\n" + c.screen.draw(g.now())
		case "undo", "u":
			err = g.undo()
			reply = "\nUndone\n" + c.screen.draw(g.now())
		default:
			var m move
			m, err = g.pour(line)
			reply = fmt.Sprintf("\nMove %d: %v\n%s", len(g.history)-1, m, c.screen.draw(g.now()))
		}
		if err != nil {
			fmt.Fprintln(c.stderr, err)
		} else if err := c.screen.print(reply); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("cannot read standard input: %w; give one command a line", cause(err))
	}
	return c.screen.print(g.verdict())
}

// pour makes the move that is typed as "1 3", or as "1>3" like a listed one.
func (g *game) pour(line string) (move, error) {
	words := strings.Fields(strings.Replace(line, ">", " ", 1))
	var tubes [2]int
	if len(words) != len(tubes) {
		return move{}, fmt.Errorf("%.40q is not a command; %s", line, commands)
	}
	for i, word := range words {
		n, err := strconv.Atoi(word)
		if last := len(g.now().tubes); err != nil || n < 1 || n > last {
			return move{}, fmt.Errorf("there is no tube %.40q; use a number from 1 to %d", word, last)
		}
		tubes[i] = n - 1
	}
	m := move{tubes[0], tubes[1]}
	if err := g.now().check(m); err != nil {
		return move{}, err
	}
	g.history = append(g.history, g.now().pour(m))
	return m, nil
}

func (g *game) undo() error {
	if len(g.history) == 1 {
		return errors.New("there is nothing to undo; pour first")
	}
	g.history = g.history[:len(g.history)-1]
	return nil
}

func (g *game) hint() (string, error) {
	found, err := search(g.now(), g.options)
	switch {
	case err != nil:
		return "", fmt.Errorf("no hint: %w; raise --max-states", err)
	case found.solvable:
		return fmt.Sprintf("Hint: %v (%s to go).\n", found.moves[0], plural(len(found.moves), "move")), nil
	case len(g.history) > 1:
		return "Hint: there is no solution from here; undo.\n", nil
	}
	return "Hint: this puzzle has no solution.\n", nil
}

func (g *game) verdict() string {
	moves := plural(len(g.history)-1, "move")
	if g.now().solved() {
		return "Solved in " + moves + ".\n"
	}
	return "Stopped after " + moves + ".\n"
}
