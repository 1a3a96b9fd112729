// Package child runs other programs so that none outlives its time limit, or mazegen.
package child

import (
	"errors"
	"os/exec"
	"sync"
	"time"
)

// ErrTimeLimit is the error for a program that was ended for taking too long.
var ErrTimeLimit = errors.New("it passed its time limit")

var running = struct {
	sync.Mutex
	all map[*group]bool
}{all: map[*group]bool{}}

// Run is cmd.Run that also ends whatever the program has started. On Linux, a program
// that is kept waiting for a processor gets more time.
func Run(cmd *exec.Cmd, limit time.Duration) error {
	cmd.WaitDelay = 2 * time.Second // for pipes that its children hold open
	running.Lock()
	g, err := startGroup(cmd)
	if err == nil {
		running.all[g] = true
	}
	running.Unlock()
	if err != nil {
		return err
	}
	defer end(g)
	exited, passedLimit := make(chan struct{}), make(chan bool)
	go func() { passedLimit <- watch(g, limit, exited) }()
	err = cmd.Wait()
	close(exited)
	if <-passedLimit {
		return ErrTimeLimit
	}
	if errors.Is(err, exec.ErrWaitDelay) {
		return nil
	}
	return err
}

// watch ends a group at its limit, and reports whether it came to that.
func watch(g *group, limit time.Duration, exited <-chan struct{}) bool {
	const mostExtensions = 200
	wait := limit
	for range mostExtensions {
		select {
		case <-exited:
			return false
		case <-time.After(wait):
		}
		if !g.isOwedTime(limit) {
			break
		}
		wait = limit / 10
	}
	end(g)
	return true
}

// end ends a group only once, because the system may then give its number to another.
func end(g *group) {
	running.Lock()
	defer running.Unlock()
	if running.all[g] {
		g.end()
		delete(running.all, g)
	}
}

// EndAll ends every running program, and lets no other start. It is for a
// mazegen that is about to exit.
func EndAll() {
	running.Lock() // It stays locked for good.
	for g := range running.all {
		g.end()
	}
}
