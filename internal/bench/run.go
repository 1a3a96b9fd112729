//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// A bench runs shell commands in a scratch folder. After an error it runs no more.
type bench struct {
	dir string
	err error
}

// run returns how long a command took, and the most memory that it held in bytes.
func (b *bench) run(script string) (took time.Duration, peak int64) {
	if b.err != nil {
		return 0, 0
	}
	old, _ := filepath.Glob(filepath.Join(b.dir, "out.*"))
	for _, path := range old { // so that every run writes a new file
		os.Remove(path)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "sh", "-c", script)
	cmd.Dir = b.dir
	start := time.Now()
	out, err := cmd.CombinedOutput()
	took = time.Since(start)
	if err != nil || len(out) > 0 { // a pipeline hides an exit code, but not a message
		b.err = fmt.Errorf("%s: %v\n%s", script, err, out)
		return 0, 0
	}
	peak = int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	return took, peak
}

// time returns the median time of each command. They take turns, so that a
// slow spell of the machine falls on all alike.
func (b *bench) time(rounds int, scripts ...string) []time.Duration {
	rounds = max(rounds / *shrink, 1)
	all := make([][]time.Duration, len(scripts))
	for range rounds {
		for i, script := range scripts {
			took, _ := b.run(script)
			all[i] = append(all[i], took)
		}
	}
	medians := make([]time.Duration, len(scripts))
	for i, times := range all {
		slices.Sort(times)
		medians[i] = times[rounds/2]
	}
	return medians
}
