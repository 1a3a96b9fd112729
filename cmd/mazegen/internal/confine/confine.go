// Package confine runs a program that can reach only some files, no network and no other program.
//
// On Linux, mazegen starts itself again, gives up its rights and becomes that program. So
// every binary that uses this package must call [Main] first.
package confine

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// Rights are what a program may use beside the system's own files. The paths are absolute.
type Rights struct {
	Read  []string // files or folders, whose programs it may also run
	Write string   // a folder

	LargestFile uint64 // in bytes, of those that it writes; only Linux holds it to that
}

// A StartError says that the system cannot run the program, as when it was built for another.
type StartError struct{ Err error }

func (e StartError) Error() string { return e.Err.Error() }

// ErrUnavailable is wrapped by the error for a program that could not be confined, and so was not run.
var ErrUnavailable = errors.New("programs cannot be confined here")

// Run is child.Run for a confined program. It changes cmd.
func Run(cmd *exec.Cmd, rights Rights, limit time.Duration) error { return run(cmd, rights, limit) }

// Main takes over, and does not return, if this package started the process.
func Main() {
	enter()
	if text, isProbe := os.LookupEnv(probeVariable); isProbe {
		var p probe
		json.Unmarshal([]byte(text), &p) // Without its targets, a probe fails.
		fmt.Print(p.run())
		os.Exit(0)
	}
}
