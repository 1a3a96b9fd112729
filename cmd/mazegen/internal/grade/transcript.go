package grade

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// A transcript is what counts of a run's output.
type transcript struct {
	frames   []string // without repeats
	times    []int    // how often each came in a row
	verdict  string   // reached, impossible or ""
	oddLines []string // lines of squares that fit no frame
}

const reached, impossible = "goal reached", "no solution"

var escapes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`) })

// readTranscript finds the frames among other lines. A frame is the maze's rows in
// their order, with @ on any square, and its first row may follow a prompt.
func readTranscript(m maze, output string) *transcript {
	t, rows := &transcript{}, strings.Fields(m.squares)
	var frame []string
	for line := range strings.Lines(escapes().ReplaceAllString(output, "")) {
		line = strings.TrimSpace(line)
		t.verdict = verdictIn(line)
		if t.verdict != "" {
			return t
		}
		squares := line != "" && strings.Trim(line, "#.o*@") == ""
		switch end := line[max(len(line)-m.cols, 0):]; {
		case fits(line, rows[len(frame)]):
			frame = append(frame, line)
		case fits(end, rows[0]) && (!squares || end == line):
			frame = append(frame[:0], end)
		case squares && len(t.oddLines) < m.cols:
			t.oddLines = append(t.oddLines, fmt.Sprintf("%.200s", line)) // A copy lets the output go.
		}
		if len(frame) == len(rows) {
			if len(t.frames) < 4*len(m.squares) { // No search has more, even if it also marks and frees the ends.
				t.add(strings.Join(frame, "\n") + "\n")
			}
			frame = frame[:0]
		}
	}
	return t
}

// fits reports whether a line is a row of the maze, with @ on any of its squares.
func fits(line, row string) bool {
	for i := range min(len(line), len(row)) {
		if line[i] != row[i] && line[i] != '@' {
			return false
		}
	}
	return len(line) == len(row)
}

// verdictIn returns "" unless the line ends a run.
func verdictIn(line string) string {
	_, after, _ := strings.Cut(strings.ToLower(line), "finished:")
	for _, verdict := range []string{reached, impossible} {
		if strings.HasPrefix(strings.TrimSpace(after), verdict) {
			return verdict
		}
	}
	return ""
}

func (t *transcript) add(frame string) {
	if n := len(t.frames); n == 0 || t.frames[n-1] != frame {
		t.frames = append(t.frames, frame)
		t.times = append(t.times, 0)
	}
	t.times[len(t.times)-1]++
}
