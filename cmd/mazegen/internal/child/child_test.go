//go:build unix

package child

import (
	"io"
	"os"
	"os/exec"
	"testing"
	"time"
)

func TestNothingOutlivesARun(t *testing.T) {
	for script, want := range map[string]error{"sleep 600 & wait": ErrTimeLimit, "sleep 600 &": nil} {
		// The pipe ends only when no process holds it.
		held, holder, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		cmd := exec.Command("sh", "-c", script)
		cmd.Stdout = holder
		limit := time.Hour
		if want != nil {
			limit = 50 * time.Millisecond
		}
		if err := Run(cmd, limit); err != want {
			t.Errorf("%s: got %v, want %v", script, err, want)
		}
		holder.Close()
		held.SetDeadline(time.Now().Add(time.Minute))
		if _, err := io.ReadAll(held); err != nil {
			t.Errorf("%s: something still runs: %v", script, err)
		}
	}
}
