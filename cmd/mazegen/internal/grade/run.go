package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/child"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/safefile"
)

// Options say how programs are called, and what is demanded of them.
type Options struct {
	Args      []string  // with {file} and {holder} in them
	Holders   [2]string // how a stack and a queue are spelt
	Stdin     bool      // answer the prompts for the file and the holder
	Strict    bool      // demand the pack's neighbour order
	TimeLimit time.Duration
	Progress  func() // called after each run
}

var holders = [2]string{"stack", "queue"}

// A Student is a program with the pack that it is graded on.
type Student struct {
	Name    string
	Command []string // which works from any folder
	Pack    *Pack
}

// Runs returns how many the student's program gets.
func (s Student) Runs() int { return len(holders) * len(s.Pack.mazes) }

// Class grades all students at once. They take turns, so one that hangs holds up no other for long.
func Class(students []Student, o Options) []Result {
	type run struct{ student, number int }
	var runs []run
	transcripts := make([][]*transcript, len(students))
	errs := make([][]error, len(students))
	for i, s := range students {
		transcripts[i] = make([]*transcript, s.Runs())
		errs[i] = make([]error, s.Runs())
		for number := range s.Runs() {
			runs = append(runs, run{i, number})
		}
	}
	slices.SortStableFunc(runs, func(a, b run) int { return a.number - b.number })
	queue := make(chan run, len(runs))
	for _, r := range runs {
		queue <- r
	}
	close(queue)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) + 2 {
		workers.Go(func() {
			for r := range queue {
				s := students[r.student]
				transcripts[r.student][r.number], errs[r.student][r.number] = o.run(s.Command, s.Pack.mazes[r.number/2], r.number%2)
				o.Progress()
			}
		})
	}
	workers.Wait()
	results := make([]Result, len(students))
	for i, s := range students {
		results[i].Err = cmp.Or(errs[i]...)
		if results[i].Err == nil {
			results[i] = s.Pack.mark(transcripts[i], o.Strict)
			o.trySquare(s, transcripts[i], results[i].Failures)
		}
		results[i].Program = s.Name
	}
	return results
}

// trySquare looks into a program that printed no maze, and may just have crashed. If
// it prints one that is as high as wide, it has rows and columns swapped.
func (o Options) trySquare(s Student, runs []*transcript, failures []Failure) {
	if slices.ContainsFunc(runs, func(t *transcript) bool { return t.overran || t.frames != nil }) {
		return
	}
	square, _ := readMaze("square", []byte("5 5\n#####\n#o..#\n#.#.#\n#..*#\n#####\n"))
	if t, err := o.run(s.Command, square, 0); err == nil && t.frames != nil {
		for i := range failures {
			failures[i].Mistake = RowsForColumns
		}
	}
}

// run gives a program a copy of the maze in a folder of its own. An error means that it could not be started.
func (o Options) run(command []string, m maze, holder int) (*transcript, error) {
	dir, done, err := safefile.Scratch("")
	if err != nil {
		return nil, err
	}
	defer done()
	path := filepath.Join(dir, m.name+".txt")
	if err := os.WriteFile(path, m.file, 0o666); err != nil {
		return nil, err
	}
	args := slices.Clone(command[1:])
	for _, arg := range o.Args {
		args = append(args, strings.NewReplacer("{file}", path, "{holder}", o.Holders[holder]).Replace(arg))
	}
	input := strings.Repeat("\n", 4*len(m.squares)+100) // for a program that pauses
	if o.Stdin {
		input = path + "\n" + o.Holders[holder] + "\n" + input
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	most := 4<<20 + 4*len(m.squares)*len(m.squares)
	stdout, stderr := &capped{room: most, full: stop}, &capped{room: most, full: stop}
	cmd := exec.CommandContext(ctx, command[0], args...)
	cmd.Dir = dir
	cmd.Stdin = strings.NewReader(input)
	cmd.Stdout = stdout
	cmd.Stderr = stderr
	err = child.Run(cmd, o.TimeLimit)
	if cmd.Process == nil {
		return nil, err
	}
	t := readTranscript(m, stdout.text.String())
	t.overran = ctx.Err() != nil || errors.Is(err, child.ErrTimeLimit)
	switch {
	case ctx.Err() != nil:
		t.trouble = "it printed without end"
	case t.overran:
		t.trouble = fmt.Sprintf("it did not end within %v", o.TimeLimit)
	case err != nil:
		said := strings.TrimSpace(strings.ReplaceAll(stderr.text.String(), dir+string(filepath.Separator), ""))
		t.trouble = strings.TrimSuffix(fmt.Sprintf("it crashed with %v: %.120s", err, cmp.Or(cause().FindString(said), said[strings.LastIndexByte(said, '\n')+1:])), ": ")
	}
	return t, nil
}

var cause = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\w*(Error|Exception|panic)\b.*`) })

// A capped buffer calls full once it has had too much.
type capped struct {
	text strings.Builder
	room int
	full func()
}

func (c *capped) Write(p []byte) (int, error) {
	if c.text.Len() > c.room {
		c.full()
		return 0, io.ErrShortWrite
	}
	return c.text.Write(p)
}
