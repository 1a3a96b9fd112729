//go:build unix

package child

import (
	"context"
	"os/exec"
	"syscall"
)

// A group is a program with all that it starts: here, a process group.
type group struct{ id int }

func startGroup(cmd *exec.Cmd) (*group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &group{cmd.Process.Pid}, nil
}

func (g *group) end() { syscall.Kill(-g.id, syscall.SIGKILL) }

// Shell returns a command that gives a line to the system's shell.
func Shell(ctx context.Context, line string) *exec.Cmd {
	return exec.CommandContext(ctx, "/bin/sh", "-c", line)
}
