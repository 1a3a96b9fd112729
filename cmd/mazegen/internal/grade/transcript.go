package grade

import (
	"regexp"
	"strings"
	"sync"
)

// A transcript is what counts of a run's output.
type transcript struct {
	frames  []string // without repeats
	times   []int    // how often each came in a row
	verdict string   // reached, impossible or ""
	strays  []string // lines of squares that fit no frame
	trouble string   // how the run ended, unless well
	overran bool     // it passed a limit
}

const reached, impossible = "goal reached", "no solution"

var escapes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`) })

// readTranscript finds the frames among other lines. A frame is the maze's rows in
// their order, with @ on any square, and its first row may follow a prompt.
func readTranscript(m maze, output string) *transcript {
	t, rows := &transcript{}, strings.Fields(m.squares)
	fits := func(line, row string) bool {
		for i := range min(len(line), len(row)) {
			if line[i] != row[i] && line[i] != '@' {
				return false
			}
		}
		return len(line) == len(row)
	}
	var frame []string
	for line := range strings.Lines(escapes().ReplaceAllString(output, "")) {
		line = strings.TrimSpace(line)
		if _, after, ok := strings.Cut(strings.ToLower(line), "finished:"); ok {
			for _, verdict := range []string{reached, impossible} {
				if strings.HasPrefix(strings.TrimSpace(after), verdict) {
					t.verdict = verdict
					return t
				}
			}
		}
		squares := line != "" && strings.Trim(line, "#.o*@") == ""
		switch end := line[max(len(line)-m.cols, 0):]; {
		case fits(line, rows[len(frame)]):
			frame = append(frame, line)
		case fits(end, rows[0]) && (!squares || end == line):
			frame = append(frame[:0], end)
		case squares && len(t.strays) < 1000:
			t.strays = append(t.strays, line)
		}
		if len(frame) == len(rows) {
			t.add(strings.Join(frame, "\n") + "\n")
			frame = frame[:0]
		}
	}
	return t
}

func (t *transcript) add(frame string) {
	if n := len(t.frames); n == 0 || t.frames[n-1] != frame {
		t.frames, t.times = append(t.frames, frame), append(t.times, 0)
	}
	t.times[len(t.times)-1]++
}
