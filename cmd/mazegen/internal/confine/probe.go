package confine

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

const (
	probeVariable = "MAZEGEN_PROBE"
	probeHeld     = "held"
)

// A probe tries what a confined program must not be able to do, on things that were set up for it.
type probe struct {
	File    string
	Address string
	Parent  int
}

// Check tries the confinement in an empty folder. Its error wraps ErrUnavailable if that does not hold.
func Check(dir string) error { return check(dir, Run) }

func check(dir string, run func(*exec.Cmd, Rights, time.Duration) error) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	p := probe{File: filepath.Join(dir, "private"), Parent: os.Getpid()}
	own := filepath.Join(dir, "own")
	if err := cmp.Or(os.WriteFile(p.File, []byte("private"), 0o666), os.Mkdir(own, 0o777)); err != nil {
		return err
	}
	if listener, err := net.Listen("tcp", "127.0.0.1:0"); err == nil { // Otherwise there is no network to keep it from.
		defer listener.Close()
		p.Address = listener.Addr().String()
	}
	targets, _ := json.Marshal(p)
	var said strings.Builder
	cmd := exec.Command(self)
	cmd.Dir = own
	cmd.Env = []string{probeVariable + "=" + string(targets)}
	cmd.Stdout = &said
	cmd.Stderr = &said
	err = run(cmd, Rights{Read: []string{self}, Write: own}, time.Minute)
	switch {
	case errors.Is(err, ErrUnavailable):
		return err
	case err != nil:
		return fmt.Errorf("%w: a trial program failed with %v %s", ErrUnavailable, err, said.String())
	case said.String() != probeHeld:
		return fmt.Errorf("%w: a trial program %s", ErrUnavailable, said.String())
	}
	return nil
}

// run returns probeHeld, or what went wrong.
func (p probe) run() string {
	var could []string
	if _, err := os.ReadFile(p.File); err == nil {
		could = append(could, "read a private file")
	}
	if err := os.WriteFile(p.File, nil, 0o666); err == nil {
		could = append(could, "write outside its folder")
	}
	if _, err := net.Dial("tcp", p.Address); err == nil {
		could = append(could, "connect to a server")
	}
	if parent, err := os.FindProcess(p.Parent); err == nil && parent.Signal(syscall.Signal(0)) == nil {
		could = append(could, "signal another program")
	}
	if could != nil {
		return "could " + strings.Join(could, " and ")
	}
	if err := os.WriteFile("mine", nil, 0o666); err != nil || p.File == "" {
		return "could not write in its own folder"
	}
	return probeHeld
}
