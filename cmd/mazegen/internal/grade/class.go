package grade

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Options say how programs are built and called, and what is demanded of them.
type Options struct {
	Build      string   // This shell command builds a submission, unless it is "".
	Run        []string // These words start what was built. Without them, it is the one program there.
	BuildLimit time.Duration

	Args      []string  // These have {file} and {holder} in them.
	Holders   [2]string // This is how a stack and a queue are spelt.
	Stdin     bool      // The file and the holder are typed at the program's prompts.
	TimeLimit time.Duration

	Strict   bool    // The pack's neighbour order is demanded.
	Deduct   float64 // Each kind of slip costs so many points.
	Progress func()  // This is called after each build and each run.
}

// FromSource reports whether students hand in sources, and not programs that are ready to run.
func (o Options) FromSource() bool { return o.Build != "" || o.Run != nil }

// A Student is a program or a submission, with the pack that it is graded on.
type Student struct {
	Name   string
	Source string // This is the path of the submission, or the program as the teacher gave it.
	Pack   *Pack
}

// Runs returns how many the student's program gets.
func (s Student) Runs() int { return len(holders) * len(s.Pack.mazes) }

// A sitting is one student's way through the grading.
type sitting struct {
	Student
	program program
	setback *setback // This is nil if there is a program to run.
	runs    []*run
	errs    []error // These say why a run could not be started.
}

// Class grades all students at once. They take turns, so one that hangs holds up no other for long.
func Class(students []Student, o Options) []Result {
	cores := runtime.GOMAXPROCS(0)
	sittings := make([]sitting, len(students))
	inParallel(len(students), cores, func(i int) {
		s := sitting{Student: students[i], runs: make([]*run, students[i].Runs()), errs: make([]error, students[i].Runs())}
		s.program, s.setback = o.prepare(s.Source)
		sittings[i] = s
		o.Progress()
	})

	mostRuns := 0
	for _, s := range sittings {
		defer s.program.discard()
		mostRuns = max(mostRuns, s.Runs())
	}
	inParallel(mostRuns*len(sittings), cores+2, func(i int) {
		s, number := &sittings[i%len(sittings)], i/len(sittings)
		if number >= s.Runs() {
			return
		}
		if s.setback == nil {
			s.runs[number], s.errs[number] = o.run(s.program, s.Pack.mazes[number/len(holders)], number%len(holders))
		}
		o.Progress()
	})

	results := make([]Result, len(students))
	inParallel(len(students), cores, func(i int) { results[i] = o.result(sittings[i]) })
	return results
}

// inParallel calls do with the numbers below n, in order, from so many goroutines.
func inParallel(n, workers int, do func(int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				do(i)
			}
		})
	}
	group.Wait()
}

func (o Options) result(s sitting) Result {
	if s.setback != nil {
		return newResult(s.Student, s.setback.status, s.setback.detail)
	}
	if err := cmp.Or(s.errs...); err != nil {
		said := withoutFolders(err.Error(), cmp.Or(s.program.dir, os.TempDir()))
		return newResult(s.Student, Missing, fmt.Sprintf("cannot run %s: %s; build it for this machine, or give its interpreter too", s.Name, said))
	}
	if o.printsOnlySquareMazes(s) {
		for _, r := range s.runs {
			r.swapsRows = true
		}
	}
	result := mark(s.Student, s.runs, o)
	if r := o.findUnsteady(s); r != nil {
		result.Status = Unsteady
		result.Detail = fmt.Sprintf("it crashed on %s with a %s, and did otherwise on a second try, so its points may differ from one grading to the next", r.maze.name, holders[r.holder])
	}
	return result
}

// printsOnlySquareMazes looks into a program that printed no maze. If it prints one of
// them once walls make it as high as it is wide, it has rows and columns swapped.
func (o Options) printsOnlySquareMazes(s sitting) bool {
	if slices.ContainsFunc(s.runs, func(r *run) bool { return r.overran || r.frames != nil }) {
		return false
	}
	square, err := s.Pack.mazes[0].squared()
	if err != nil {
		return false
	}
	r, err := o.run(s.program, square, 0)
	return err == nil && r.frames != nil
}

// findUnsteady tries the runs that crashed again, and returns one that then goes another way, or nil.
// The first try is still the one that counts.
func (o Options) findUnsteady(s sitting) *run {
	const tries = 12
	crashed := slices.DeleteFunc(slices.Clone(s.runs), func(r *run) bool { return !r.crashed() })
	for i := 0; i < tries && len(crashed) > 0; i++ {
		first := crashed[i%len(crashed)]
		again, err := o.run(s.program, first.maze, first.holder)
		if err == nil && (!again.crashed() || !slices.Equal(again.frames, first.frames)) {
			return first
		}
	}
	return nil
}
