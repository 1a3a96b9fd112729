package mazefile

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/mesh"
)

// A Claim is what a file is meant to hold.
type Claim struct {
	Format     Format
	Maze       *blocks.Maze
	Unsolvable bool
}

// A Refutation says how the bytes of a file differ from its Claim.
type Refutation string

func (r Refutation) Error() string { return string(r) }

// Prove sends what encode writes both to w and, on another core, to the
// format's reader. The error is a Refutation if the claim is false.
func Prove(w io.Writer, claim Claim, encode func(io.Writer) error) (*File, error) {
	var file *File
	var readErr error
	both, readBack := newTee(w)
	done := make(chan struct{})
	go func() {
		defer close(done)
		file, readErr = readAs(claim.Format, readBack, mesh.DecodeOptions{Quick: true})
		io.Copy(io.Discard, readBack) // so that the writer never waits for a reader that gave up
	}()
	err := both.finish(encode(both))
	<-done
	switch {
	case err != nil:
		return nil, err
	case readErr != nil:
		return nil, Refutation(fmt.Sprintf("it cannot be read back (%v)", readErr))
	}
	if flaw := claim.refute(file); flaw != "" {
		return nil, Refutation(flaw)
	}
	return file, nil
}

func (c Claim) refute(f *File) string {
	if f.Fault() != "" {
		return f.Fault()
	}
	if diff := c.Maze.Diff(f.Maze); diff != "" {
		return "in the file, " + diff
	}
	switch {
	case c.Format != Text && c.gapsDiffer(f):
		return "in the file, the outer wall has other gaps"
	case c.Unsolvable && f.Solvable:
		return "it has a route, and should have none"
	case !c.Unsolvable && !f.Solvable:
		return cmp.Or(f.Blocked, "it has no route")
	}
	return ""
}

// gapsDiffer is false for a marble maze, whose solid shuts every gap.
func (c Claim) gapsDiffer(f *File) bool {
	return f.Sizes.Ball == 0 && !slices.Equal(c.Maze.Gaps(), f.Maze.Gaps())
}
