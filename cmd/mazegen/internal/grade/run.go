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
	"github.com/mazegen/mazegen/cmd/mazegen/internal/confine"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/submission"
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

// run gives a program a folder of its own, with a copy of the maze and of what was built.
func (o Options) run(p program, m maze, holder int) (*run, error) {
	o.turns <- struct{}{}
	defer func() { <-o.turns }()
	own, done, err := scratch()
	if err != nil {
		return nil, err
	}
	defer done()
	path, dir := filepath.Join(own, m.name+".txt"), own
	err = os.WriteFile(path, m.file, 0o666)
	if err == nil && p.built != "" {
		dir = filepath.Join(own, "copy", p.dir)
		err = submission.CopyBuilt(p.built, filepath.Join(own, "copy"))
	}
	if err != nil {
		return nil, scratchError(err)
	}

	name := p.words[0]
	if strings.HasPrefix(name, "./") {
		name = filepath.Join(dir, name)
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
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir = dir
	cmd.Stdin = strings.NewReader(input)
	cmd.Stdout = stdout
	cmd.Stderr = stderr
	err = o.execute(cmd, confine.Rights{Read: p.readable, Write: own, LargestFile: uint64(most)}, o.TimeLimit)
	if _, ok := errors.AsType[confine.StartError](err); ok {
		said := withoutFolders(err.Error(), dir)
		return nil, setback{Missing, fmt.Sprintf("cannot run %s: %s; build it for this machine, or give its interpreter too", p.words[0], said)}
	}
	if fault := machineFault(err, stderr.text.String(), own); fault != nil && ctx.Err() == nil {
		return nil, fault
	}

	r := readRun(m, holder, stdout.text.String())
	r.overran = ctx.Err() != nil || errors.Is(err, child.ErrTimeLimit)
	switch {
	case ctx.Err() != nil:
		r.trouble = "it printed without end"
	case r.overran:
		r.trouble = fmt.Sprintf("it did not end within %v", o.TimeLimit)
	case err != nil:
		said := lastWords(withoutFolders(stderr.text.String(), dir, own))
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

// Write keeps just as much however the text is cut into pieces.
func (c *capped) Write(p []byte) (int, error) {
	n, _ := c.text.Write(p[:min(len(p), c.room-c.text.Len())])
	if n < len(p) {
		c.full()
		return n, io.ErrShortWrite
	}
	return n, nil
}
