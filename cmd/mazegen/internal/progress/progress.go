// Package progress shows a bar for work that turns out to take long.
package progress

import (
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
)

const delay, interval = time.Second, 100 * time.Millisecond

// A Meter follows one phase of work after another. A nil Meter shows nothing.
type Meter struct {
	out  io.Writer
	done atomic.Int64

	mu    sync.Mutex
	label string // "" between phases
	total int64
	bar   *progressbar.ProgressBar // nil while none is on the screen
}

// New returns a meter that draws on a terminal, from a second after this call.
func New(terminal io.Writer) *Meter {
	m := &Meter{out: terminal}
	time.AfterFunc(delay, m.draw)
	return m
}

// Phase starts a piece of work. Its total may be a guess, or 0 if unknown.
func (m *Meter) Phase(label string, total int64) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.erase()
	m.label, m.total = label, total
	m.done.Store(0)
}

// Clear ends the phase and frees the line for other output.
func (m *Meter) Clear() { m.Phase("", 0) }

// Interrupt frees the line for print, and then goes on with the phase.
func (m *Meter) Interrupt(print func()) {
	if m != nil {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.erase()
	}
	print()
}

func (m *Meter) erase() {
	if m.bar != nil {
		m.bar.Clear()
		m.bar = nil
	}
}

// Add counts work as done.
func (m *Meter) Add(n int) {
	if m != nil {
		m.done.Add(int64(n))
	}
}

func (m *Meter) draw() {
	m.mu.Lock()
	defer m.mu.Unlock()
	defer time.AfterFunc(interval, m.draw)
	if m.label == "" {
		return
	}
	if m.bar == nil {
		steps := 100
		if m.total == 0 {
			steps = -1 // a spinner
		}
		m.bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(m.out), progressbar.OptionSetDescription(m.label),
			progressbar.OptionSetWidth(30), progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(true))
	}
	if m.total == 0 {
		m.bar.Add(1)
	} else {
		m.bar.Set(int(min(100*m.done.Load()/m.total, 99)))
		m.bar.RenderBlank()
	}
}
