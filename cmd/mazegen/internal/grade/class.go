package grade

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/submission"
)

// Options say how programs are built and called, and what is demanded of them.
type Options struct {
	submission.Commands
	BuildLimit time.Duration

	Args      []string  // with {file} and {holder} in them
	Holders   [2]string // how a stack and a queue are spelt
	Stdin     bool      // The file and the holder are typed at the program's prompts.
	TimeLimit time.Duration

	Unconfined bool
	Allow      []string // Programs may read these folders too. The paths are absolute.
	Private    []string // They must not be able to read these.

	Strict   bool    // The pack's neighbour order is demanded.
	Deduct   float64 // Each kind of slip costs so many points.
	Progress func()  // called after each student

	turns chan struct{} // A run holds a place in this.
}

// FromSource reports whether students hand in sources, and not programs that are ready to run.
func (o Options) FromSource() bool { return o.Build != "" || o.Run != nil }

// A Student is a program or a submission, with the pack that it is graded on.
type Student struct {
	Name       string // Without a submission, this is the program as the teacher gave it.
	Submission *submission.Submission
	Pack       *Pack
}

// Runs returns how many the student's program gets.
func (s Student) Runs() int { return len(holders) * len(s.Pack.mazes) }

// Class grades the students. An error is never a student's fault, and leaves everyone without a mark.
func Class(students []Student, o Options) ([]Result, error) {
	if err := o.checkConfinement(); err != nil {
		return nil, err
	}
	// Only a few students are in hand at a time, so memory does not grow with the class.
	// The spare turns keep the cores busy while some programs sleep.
	cores := runtime.GOMAXPROCS(0)
	o.turns = make(chan struct{}, cores+2)
	results := make([]Result, len(students))
	err := inParallel(len(students), cores+1, func(i int) (err error) {
		results[i], err = o.grade(students[i], students)
		return err
	})
	return results, err
}

// inParallel calls do with the numbers below n, from so many goroutines, until one call fails.
func inParallel(n, workers int, do func(int) error) error {
	var next atomic.Int64
	var group sync.WaitGroup
	errs := make([]error, n)
	for range workers {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				if errs[i] = do(i); errs[i] != nil {
					next.Store(int64(n))
				}
			}
		})
	}
	group.Wait()
	return cmp.Or(errs...)
}

// grade gives a row to a student who has no program too.
func (o Options) grade(s Student, class []Student) (result Result, err error) {
	defer o.Progress()
	if s.Submission != nil {
		result, err = o.gradeSubmission(s)
	} else if p, unready := o.readyToRun(s.Name, class); unready != nil {
		err = unready
	} else {
		result, err = o.gradeProgram(s, p)
	}
	if result, err = rowFor(s, result, err); err != nil {
		return Result{}, fmt.Errorf("grading %s: %w", s.Name, scratchError(err))
	}
	return result, nil
}

// rowFor turns an error that is the student's into a result.
func rowFor(s Student, result Result, err error) (Result, error) {
	if problem, ok := errors.AsType[setback](err); ok {
		return newResult(s, problem.status, problem.detail), nil
	}
	if fault, ok := errors.AsType[submission.Fault](err); ok && fault.Missing {
		return newResult(s, Missing, fault.Message), nil
	} else if ok {
		return newResult(s, Unreadable, fault.Message), nil
	}
	return result, err
}

func (o Options) gradeProgram(s Student, p program) (Result, error) {
	runs := make([]*run, s.Runs())
	err := inParallel(len(runs), cap(o.turns), func(i int) (err error) {
		runs[i], err = o.run(p, s.Pack.mazes[i/len(holders)], i%len(holders))
		return err
	})
	if err != nil {
		return Result{}, err
	}
	if o.printsOnlySquareMazes(p, runs) {
		for _, r := range runs {
			r.swapsRows = true
		}
	}
	result := mark(s, runs, o)
	if r := o.findUnsteady(p, runs); r != nil {
		result.Status = Unsteady
		result.Detail = fmt.Sprintf("it crashed on %s with a %s, and did otherwise on a second try, so its points may differ from one grading to the next", r.maze.name, holders[r.holder])
	}
	return result, nil
}

// printsOnlySquareMazes looks into a program that printed no maze. If it prints one of
// them once walls make it as high as it is wide, it has rows and columns swapped.
func (o Options) printsOnlySquareMazes(p program, runs []*run) bool {
	if slices.ContainsFunc(runs, func(r *run) bool { return r.overran || r.frames != nil }) {
		return false
	}
	square, err := runs[0].maze.squared()
	if err != nil {
		return false
	}
	r, err := o.run(p, square, 0)
	return err == nil && r.frames != nil
}

// findUnsteady tries the runs that crashed again, and returns one that then goes another way, or nil.
// The first try is still the one that counts.
func (o Options) findUnsteady(p program, runs []*run) *run {
	const tries = 12
	crashed := slices.DeleteFunc(slices.Clone(runs), func(r *run) bool { return !r.crashed() })
	for i := 0; i < tries && len(crashed) > 0; i++ {
		first := crashed[i%len(crashed)]
		again, err := o.run(p, first.maze, first.holder)
		if err == nil && (!again.crashed() || !slices.Equal(again.frames, first.frames)) {
			return first
		}
	}
	return nil
}

// CommandsAtFault returns an error if the marks say more about the teacher's commands than
// about the students: if a tool is not installed, or if nothing worked for anyone.
func (o Options) CommandsAtFault(results []Result) error {
	if !o.FromSource() || slices.ContainsFunc(results, Result.PrintedMaze) {
		return nil
	}
	if len(results) > 1 {
		first := cmp.Or(results[0].Detail, "it does not print the maze")
		if results[0].Ran() {
			first = results[0].Failures[0].Problem
		}
		first, _, _ = strings.Cut(first, "\n")
		return fmt.Errorf("none of the %d submissions got as far as printing a maze (%s: %s); check --build, --run and --args, or --allow a folder that the tools need",
			len(results), results[0].Program, first)
	}
	for _, command := range [][]string{strings.Fields(o.Build), o.Run} {
		if len(command) > 0 && !results[0].Ran() && isMissingTool(command[0]) {
			return fmt.Errorf("%s is not on the PATH; install it, or write ./%[1]s for a student's own program", command[0])
		}
	}
	return nil
}

func isMissingTool(word string) bool {
	isOfTheShell := strings.ContainsAny(word, `/\=($'"`) || slices.Contains(strings.Fields(". cd export for if set ulimit"), word)
	_, err := exec.LookPath(word)
	return err != nil && !isOfTheShell
}
