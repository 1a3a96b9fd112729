//go:build !unix

package child

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func ownGroup(*exec.Cmd) {}

// endGroup has Windows end the whole tree, if its root is still there.
func endGroup(p *os.Process) {
	if !errors.Is(p.Signal(syscall.Signal(0)), os.ErrProcessDone) {
		exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run()
		p.Kill()
	}
}
