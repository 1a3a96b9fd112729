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
	"slices"
	"strings"
	"sync"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/child"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/safefile"
)

var holders = [...]string{"stack", "queue"}

// A run is what a program did with one maze and one holder.
type run struct {
	*transcript
	trail     trail
	maze      maze
	holder    int
	trouble   string // This says how it ended, unless well.
	overran   bool   // It passed a limit.
	swapsRows bool   // The program prints mazes only if they are as high as they are wide.
}

func readRun(m maze, holder int, output string) *run {
	t := readTranscript(m, output)
	return &run{transcript: t, trail: readTrail(m, t), maze: m, holder: holder}
}

// crashed is false for a program that gave its verdict, whatever its exit code.
func (r *run) crashed() bool { return r.trouble != "" && !r.overran && r.verdict == "" }

func (r *run) hasRightVerdict() bool { return r.verdict == r.maze.verdict() }

// run gives a program a copy of the maze in a folder of its own. An error means that it could not be started.
func (o Options) run(p program, m maze, holder int) (*run, error) {
	dir, done, err := safefile.Scratch("")
	if err != nil {
		return nil, err
	}
	defer done()
	path := filepath.Join(dir, m.name+".txt")
	if err := os.WriteFile(path, m.file, 0o666); err != nil {
		return nil, err
	}
	args := slices.Clone(p.words[1:])
	for _, arg := range o.Args {
		args = append(args, strings.NewReplacer("{file}", path, "{holder}", o.Holders[holder]).Replace(arg))
	}
	input := strings.Repeat("\n", 4*len(m.squares)+100) // This is for a program that pauses.
	if o.Stdin {
		input = path + "\n" + o.Holders[holder] + "\n" + input
	}

	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	most := 4<<20 + 4*len(m.squares)*len(m.squares)
	stdout, stderr := &capped{room: most, full: stop}, &capped{room: most, full: stop}
	cmd := exec.CommandContext(ctx, p.words[0], args...)
	cmd.Dir = cmp.Or(p.dir, dir)
	cmd.Stdin = strings.NewReader(input)
	cmd.Stdout = stdout
	cmd.Stderr = stderr
	err = child.Run(cmd, o.TimeLimit)
	if cmd.Process == nil {
		return nil, err
	}

	r := readRun(m, holder, stdout.text.String())
	r.overran = ctx.Err() != nil || errors.Is(err, child.ErrTimeLimit)
	switch {
	case ctx.Err() != nil:
		r.trouble = "it printed without end"
	case r.overran:
		r.trouble = fmt.Sprintf("it did not end within %v", o.TimeLimit)
	case err != nil:
		said := lastWords(withoutFolders(stderr.text.String(), dir, cmd.Dir))
		r.trouble = strings.TrimSuffix(fmt.Sprintf("it crashed with %v: %.120s", err, said), ": ")
	}
	return r, nil
}

// withoutFolders takes the names of scratch folders out of a program's messages.
func withoutFolders(said string, dirs ...string) string {
	for _, dir := range dirs {
		said = strings.ReplaceAll(said, dir+string(filepath.Separator), "")
	}
	return strings.TrimSpace(said)
}

var errorLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\w*(Error|Exception|panic)\b.*`) })

// lastWords returns the line that names a crash, or else the last one.
func lastWords(said string) string {
	return cmp.Or(errorLine().FindString(said), said[strings.LastIndexByte(said, '\n')+1:])
}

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
