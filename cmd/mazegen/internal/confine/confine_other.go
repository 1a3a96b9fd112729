//go:build !linux && !darwin

package confine

import (
	"fmt"
	"os/exec"
	"runtime"
	"time"
)

// System is empty where nothing can be confined.
var System []string

func run(*exec.Cmd, Rights, time.Duration) error {
	return fmt.Errorf("%w: mazegen knows no way to do that on %s", ErrUnavailable, runtime.GOOS)
}

func enter() {}
