package mazetest

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/mazegen/mazegen/blocks"
)

// Need skips the test under go test -short, or if an outside program is missing.
// Where the environment sets MAZEGEN_NEED_PROGRAMS, as .ci/run does, a missing
// program fails the test instead.
func Need(t testing.TB, program string) {
	t.Helper()
	if testing.Short() {
		t.Skipf("%s is slow; leave out -short to run this test", program)
	}
	if _, err := exec.LookPath(program); err == nil {
		return
	}
	if os.Getenv("MAZEGEN_NEED_PROGRAMS") != "" {
		t.Fatalf("%s is not installed", program)
	}
	t.Skipf("%s is not installed; install it to run this test", program)
}

// Run runs an outside program and returns all that it printed. There is a time
// limit, because admesh hangs on some files.
func Run(t testing.TB, program string, args ...string) string {
	t.Helper()
	Need(t, program)
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	out, err := exec.CommandContext(ctx, program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, out)
	}
	return string(out)
}

// File writes a temporary file and returns its path.
func File(t testing.TB, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// Bench runs a sub-benchmark of work on m, and reports the time for a block.
func Bench(b *testing.B, name string, m *blocks.Maze, work func() error) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			if err := work(); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*m.Grid().Len()), "ns/block")
	})
}

// NeedAbility is Need for an ability of the system, which is missing unless err is nil.
func NeedAbility(t testing.TB, err error) {
	t.Helper()
	if err != nil && os.Getenv("MAZEGEN_NEED_PROGRAMS") != "" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skip(err)
	}
}
