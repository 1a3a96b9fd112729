package child

import (
	"os/exec"
	"strconv"
	"testing"
	"time"
)

func TestOnlyAProgramThatWaitsForAProcessorIsOwedTime(t *testing.T) {
	for line, want := range map[string]bool{"while :; do :; done": true, "exec sleep 600": false} {
		cmd := exec.Command("sh", "-c", line)
		g, err := startGroup(cmd)
		if err != nil {
			t.Fatal(err)
		}
		for !want && readStat("/proc/" + strconv.Itoa(g.id) + "/stat")[0] != "S" {
			time.Sleep(time.Millisecond)
		}
		if g.isOwedTime(time.Hour) != want || g.isOwedTime(0) {
			t.Errorf("%s: want %v while it is under its limit, and false after", line, want)
		}
		g.end()
		cmd.Wait()
	}
}
