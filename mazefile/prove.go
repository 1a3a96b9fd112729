package mazefile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/kinds"
	"github.com/mazegen/mazegen/mesh"
)

// prove sends what encode writes both to w and to the format's reader, and holds what
// that finds against the maze and the options.
func prove(ctx context.Context, w io.Writer, m *blocks.Maze, o Options, encode func(io.Writer) error) (*Report, error) {
	report, err := readBack(w, o.Format, mesh.DecodeOptions{Quick: true, Core: m, Context: ctx}, encode)
	if err != nil {
		return nil, err
	}
	if flaw := o.findFlaw(m, report); flaw != nil {
		return nil, fmt.Errorf("%w: %v", ErrRefuted, flaw)
	}
	report.Lost = o.lost(m, report.Maze)
	return report, nil
}

func readBack(w io.Writer, format Format, decode mesh.DecodeOptions, encode func(io.Writer) error) (*Report, error) {
	var report *Report
	var readErr error
	writeBoth := func(toReader io.Writer) error { return encode(io.MultiWriter(toReader, w)) }
	read := func(r io.Reader) error {
		report, readErr = reader{decode: decode}.readAs(format, r)
		return nil // An error of the writer would say more, so it is left to finish.
	}
	if err, _ := pipe.Run(writeBoth, read); err != nil {
		return nil, err
	}
	if readErr != nil {
		return nil, fmt.Errorf("%w: it cannot be read back (%v)", ErrRefuted, readErr)
	}
	return report, nil
}

// findFlaw returns the first way in which a file is not what it should be, or nil.
func (o Options) findFlaw(m *blocks.Maze, file *Report) error {
	if err := checkReadable(file); err != nil {
		return err
	}
	if err := checkMaze(m, file.Maze); err != nil {
		return err
	}
	if o.Format != Text {
		made, err := kinds.New(m, o.spec())
		if err != nil {
			return err
		}
		if err := checkClaims(made.Claims(), m, file); err != nil {
			return err
		}
	}
	return o.checkOutcome(file)
}

func (o Options) checkOutcome(file *Report) error {
	if !o.Unsolvable {
		return file.Err()
	}
	if file.Outcome == Solvable {
		return errors.New("it has a route, and should have none")
	}
	return nil
}

// checkReadable fails a file that is broken, or whose walls could not be made out.
func checkReadable(file *Report) error {
	isBroken := file.Mesh != nil && file.Mesh.Fault != "" || file.Escape != ""
	if isBroken || file.Outcome == Unknown {
		return file.Err()
	}
	if file.Maze == nil {
		return errors.New("its walls are not on the maze's grid")
	}
	return nil
}

func checkMaze(want, read *blocks.Maze) error {
	if len(want.OtherGoals()) > 0 || len(read.OtherGoals()) > 0 {
		if want.Grid() != read.Grid() || !slices.Equal(goals(want), goals(read)) {
			return errors.New("it has other goals")
		}
		// Text does not say which goal is the first.
		read.SetEnds(read.Start(), want.Goal(), want.OtherGoals()...)
	}
	if diff := want.Diff(read); diff != "" {
		return errors.New("in it, " + diff)
	}
	return nil
}

func goals(m *blocks.Maze) []int {
	all := append([]int{m.Goal().Block}, m.OtherGoals()...)
	slices.Sort(all)
	return slices.Compact(all)
}

func checkClaims(claims object.Claims, m *blocks.Maze, file *Report) error {
	if err := claims.CheckSizes(file.Sizes, file.Box); err != nil {
		return err
	}
	switch {
	case claims.Shells > 0 && file.Mesh != nil && file.Mesh.Shells != claims.Shells:
		return fmt.Errorf("it has %s, and not %d", phrase.Plural(file.Mesh.Shells, "shell"), claims.Shells)
	case claims.Doors && !slices.Equal(m.Gaps(), file.Maze.Gaps()):
		return errors.New("its outer wall has other gaps")
	}
	return nil
}

// lost names what a file that passed does not hold.
func (o Options) lost(m, read *blocks.Maze) (what []string) {
	if !sameOutline(m, read) {
		what = append(what, "the outline")
	}
	if o.Sizes.Ball == 0 && !slices.Equal(m.Gaps(), read.Gaps()) {
		what = append(what, "the doors")
	}
	return what
}

func sameOutline(a, b *blocks.Maze) bool {
	if a.Full() && b.Full() {
		return true
	}
	for block := range a.Grid().Len() {
		if a.Kind(block) != b.Kind(block) {
			return false
		}
	}
	return true
}
