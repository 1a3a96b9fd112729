package child

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// isOwedTime reports whether the group has had less than its limit of a processor, and is
// not just asleep.
func (g *group) isOwedTime(limit time.Duration) bool {
	// These are places in /proc/PID/stat, counted from the state. See proc_pid_stat(5).
	const state, groupID, firstTime, lastTime = 0, 2, 11, 14
	const tick = 10 * time.Millisecond
	var used time.Duration
	members, isAwake := 0, false
	processes, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, process := range processes {
		stat := readStat(process)
		if len(stat) <= lastTime || stat[groupID] != strconv.Itoa(g.id) {
			continue
		}
		members++
		for _, field := range stat[firstTime : lastTime+1] { // Its own and its ended children's.
			ticks, _ := strconv.Atoi(field)
			used += time.Duration(ticks) * tick
		}
		threads, _ := filepath.Glob(filepath.Dir(process) + "/task/*/stat")
		for _, thread := range threads {
			stat := readStat(thread)
			isAwake = isAwake || len(stat) > 0 && strings.Contains("RD", stat[state])
		}
	}
	hasJustEnded := members == 0
	return used < limit && isAwake || hasJustEnded
}

// readStat returns the fields after the program's name, or none if it has gone.
func readStat(path string) []string {
	data, _ := os.ReadFile(path)
	line := string(data)
	return strings.Fields(line[strings.LastIndexByte(line, ')')+1:])
}
