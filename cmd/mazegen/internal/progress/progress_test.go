package progress

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// The clock in these tests is synctest's, not the machine's.
func TestABarAppearsOnlyAfterASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen strings.Builder
		m := New(&screen)
		after := func(d time.Duration) string {
			time.Sleep(d)
			synctest.Wait()
			m.mu.Lock()
			defer m.mu.Unlock()
			defer screen.Reset()
			return screen.String()
		}
		m.Phase("writing", 200)
		m.Add(50)
		if got := after(990 * time.Millisecond); got != "" {
			t.Errorf("before a second: %q", got)
		}
		if got := after(20 * time.Millisecond); !strings.Contains(got, "writing") || !strings.Contains(got, "25%") {
			t.Errorf("after a second: %q", got)
		}
		m.Add(1000)
		if got := after(interval); !strings.Contains(got, "99%") {
			t.Errorf("past a total that was a guess: %q", got)
		}
		m.Clear()
		if got := after(time.Second); got == "" || strings.TrimSpace(got) != "" {
			t.Errorf("cleared: %q", got)
		}
	})
}
