// Package child runs other programs so that none outlives its time limit, or mazegen.
package child

import (
	"errors"
	"os"
	"os/exec"
	"sync"
	"time"
)

// ErrTimeLimit is the error for a program that was ended for taking too long.
var ErrTimeLimit = errors.New("it passed its time limit")

var running = struct {
	sync.Mutex
	all map[*os.Process]bool
}{all: map[*os.Process]bool{}}

// Run is cmd.Run that also ends whatever the program has started.
func Run(cmd *exec.Cmd, limit time.Duration) error {
	ownGroup(cmd)
	cmd.WaitDelay = 200 * time.Millisecond // for pipes that its children hold open
	running.Lock()
	err := cmd.Start()
	if err == nil {
		running.all[cmd.Process] = true
	}
	running.Unlock()
	if err != nil {
		return err
	}
	timer := time.AfterFunc(limit, func() { endGroup(cmd.Process) })
	err = cmd.Wait()
	if !timer.Stop() {
		err = ErrTimeLimit
	} else if errors.Is(err, exec.ErrWaitDelay) {
		err = nil
	}
	running.Lock()
	defer running.Unlock()
	endGroup(cmd.Process)
	delete(running.all, cmd.Process)
	return err
}

// EndAll ends every running program, and lets no other start. It is for a
// mazegen that is about to exit.
func EndAll() {
	running.Lock() // for good
	for process := range running.all {
		endGroup(process)
	}
}
