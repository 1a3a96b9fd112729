package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/screen"
)

// savedTerminal holds the settings to which stdin must return. It is nil unless
// the terminal is in raw mode, in which each key arrives as it is pressed.
var savedTerminal atomic.Pointer[term.State]

// restoreTerminal leaves raw mode. It may be called at any time, from any goroutine.
func restoreTerminal() {
	if state := savedTerminal.Swap(nil); state != nil {
		term.Restore(int(os.Stdin.Fd()), state)
	}
}

// ctrlC is the byte that Ctrl-C sends in raw mode, where it raises no signal.
const ctrlC = 3

// autoplay animates a run, with a delay after each frame, until the run ends or
// the user quits.
func autoplay(run screen.Run, delay time.Duration) error {
	var out io.Writer = standardOutput()
	quit := make(chan byte, 1)
	// If stdin is not a terminal, there are no keys to watch for.
	if state, err := term.MakeRaw(int(os.Stdin.Fd())); err == nil {
		savedTerminal.Store(state)
		defer restoreTerminal()
		out = crlfWriter{out}
		go watchForQuitKey(quit)
	}

	interrupted := false
	run.Pause = func() bool {
		select {
		case key := <-quit:
			interrupted = key == ctrlC
			return false
		case <-time.After(delay):
			return true
		}
	}
	_, err := run.Show(out)
	if interrupted {
		return exit{code: 130} // A shell gives this code to a program that Ctrl-C ended.
	}
	return err
}

// watchForQuitKey reads stdin, and sends the first q or Ctrl-C to quit.
func watchForQuitKey(quit chan<- byte) {
	keys := bufio.NewReader(os.Stdin)
	for {
		key, err := keys.ReadByte()
		if err != nil {
			return
		}
		if key == 'q' || key == 'Q' || key == ctrlC {
			quit <- key
			return
		}
	}
}

// A crlfWriter ends lines with "\r\n", as a terminal in raw mode needs.
type crlfWriter struct{ io.Writer }

func (w crlfWriter) Write(p []byte) (int, error) {
	_, err := w.Writer.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n")))
	return len(p), err
}
