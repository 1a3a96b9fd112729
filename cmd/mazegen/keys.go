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

// cookedTerminal holds the settings of stdin while single keys are being read.
var cookedTerminal atomic.Pointer[term.State]

func restoreTerminal() {
	if state := cookedTerminal.Swap(nil); state != nil {
		term.Restore(int(os.Stdin.Fd()), state)
	}
}

// playAlone animates a run until it ends or q is pressed.
func playAlone(run screen.Run, pause time.Duration) error {
	const ctrlC = 3
	var out io.Writer = standardOutput()
	quit := make(chan byte, 1)
	if state, err := term.MakeRaw(int(os.Stdin.Fd())); err == nil {
		cookedTerminal.Store(state)
		defer restoreTerminal()
		out = rawLines{out}
		go func() {
			keys := bufio.NewReader(os.Stdin)
			for key, err := keys.ReadByte(); err == nil; key, err = keys.ReadByte() {
				if key == 'q' || key == 'Q' || key == ctrlC {
					quit <- key
					return
				}
			}
		}()
	}
	var key byte
	run.Pause = func() bool {
		select {
		case key = <-quit:
			return false
		case <-time.After(pause):
			return true
		}
	}
	_, err := run.Show(out)
	if key == ctrlC {
		return exit{code: 130}
	}
	return err
}

// rawLines ends lines as a terminal needs them while it passes on single keys.
type rawLines struct{ io.Writer }

func (r rawLines) Write(p []byte) (int, error) {
	_, err := r.Writer.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n")))
	return len(p), err
}
