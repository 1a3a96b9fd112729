package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/shlex"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/confine"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/grade"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/safefile"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/submission"
)

func gradeCommand() command {
	return command{
		name: "grade", usage: "run students' steppers on a class pack, and mark them", operands: "PACK PROGRAM...",
		about: "A PROGRAM is a file, a folder that holds one, or a command in quotes. With --build or --run, it is a\n" +
			"folder in which each folder or zip is a student's, or Canvas's download. Builds and runs are confined.\n" +
			"The exit code is 1 if any student fails a run, and 2 if the trouble is not a student's.",
		examples: []string{
			"grade pack submissions --build 'g++ -o maze *.cpp' --run ./maze",
			"grade pack submissions --run 'python3 maze.py' --csv > marks.csv",
			"grade pack submissions.zip --build make --run ./maze --canvas 'Project 2' > marks.csv",
			"grade pack ./ada 'python3 bo.py'", "grade pack 'mazegen step' --stdin",
		},
		options: []option{
			{name: "build", value: "COMMAND", usage: "build each submission with the shell's COMMAND, in a copy"},
			{name: "run", value: "COMMAND", usage: "start each submission with COMMAND, in that copy"},
			{name: "build-limit", value: "SECONDS", usage: "end each build after SECONDS", preset: "60"},
			{name: "args", value: "WORDS", usage: "call each program with WORDS", preset: "{file} {holder} false"},
			{name: "holders", value: "STACK,QUEUE", usage: "spell {holder} as STACK,QUEUE", preset: "S,Q"},
			{name: "stdin", usage: "type the file and the holder at the program's prompts, and give no arguments but --args"},
			{name: "time-limit", value: "SECONDS", usage: "end each run after SECONDS", preset: "5"},
			{name: "allow", value: "DIR", usage: "let programs read DIR too; may be repeated", repeats: true},
			{name: "unconfined", usage: "let programs do all that you can, where they cannot be confined"},
			{name: "strict", usage: "demand the pack's neighbour order"},
			{name: "deduct", value: "POINTS", usage: "take off POINTS for each kind of slip; 0 marks only the searches", preset: "1"},
			{name: "feedback", value: "DIR", usage: "write a file for each student into DIR"},
			{name: "csv", usage: "print a gradebook"},
			{name: "canvas", value: "TITLE", usage: "print the marks for Canvas to import into the assignment TITLE"},
			{name: "gradescope", usage: "print one program's results.json for Gradescope"},
			jsonOption,
		},
		action: gradeClass,
	}
}

func readGradeOptions(f *flags) grade.Options {
	o := grade.Options{
		Stdin:      f.given("stdin"),
		Strict:     f.given("strict"),
		TimeLimit:  f.seconds("time-limit"),
		BuildLimit: f.seconds("build-limit"),
		Deduct:     f.number("deduct", "points", 0, 25),
		Progress:   func() { meter.Add(1) },
	}
	o.Args = readProgramArgs(f, o.Stdin)
	o.Holders = readHolders(f)
	o.Build, o.Run = readBuild(f)
	o.Unconfined = f.given("unconfined")
	o.Allow = readAllowed(f)
	forms := []string{"csv", "json", "gradescope", "canvas"}
	for i, form := range forms {
		if f.given(form) {
			f.refuse("does not go with --"+form, forms[i+1:]...)
		}
	}
	if title, given := f.text("canvas"); given && strings.TrimSpace(title) == "" {
		f.failf("--canvas is empty; give the assignment's title, just as Canvas has it")
	}
	return o
}

func readAllowed(f *flags) (dirs []string) {
	for _, dir := range f.list("allow") {
		if _, err := os.Stat(dir); err != nil {
			f.fail(ioError("read", dir, err))
		}
		dirs = append(dirs, safefile.RealPath(dir))
	}
	return dirs
}

// readBuild returns the commands that build and start a submission.
func readBuild(f *flags) (build string, run []string) {
	build, hasBuild := f.text("build")
	if hasBuild && strings.TrimSpace(build) == "" {
		f.failf("--build is empty; give a command such as 'g++ -o maze *.cpp', or leave it out")
	}
	if !hasBuild {
		f.refuse("needs --build", "build-limit")
	}
	line, hasRun := f.text("run")
	if !hasRun {
		return build, nil
	}
	run, err := shlex.Split(filepath.ToSlash(line))
	if err != nil || len(run) == 0 {
		f.failf("--run %q is no command; write it like ./maze or 'java Maze'", line)
	}
	return build, run
}

// readProgramArgs returns the arguments for the students' programs. A program
// that asks for its maze and its holder on stdin gets none by default.
func readProgramArgs(f *flags, stdin bool) []string {
	if stdin && !f.given("args") {
		return nil
	}
	args, _ := f.text("args")
	namesBoth := strings.Contains(args, "{file}") && strings.Contains(args, "{holder}")
	if !stdin && !namesBoth {
		f.failf("--args %q does not say which maze and holder to use; put {file} and {holder} in it, or add --stdin", args)
	}
	return strings.Fields(args)
}

// readHolders returns the words that tell a program to use a stack and a queue.
func readHolders(f *flags) [2]string {
	holders, _ := f.text("holders")
	stack, queue, _ := strings.Cut(holders, ",")
	if queue == "" || stack == queue {
		f.failf("--holders %q is not two words; write it like stack,queue", holders)
	}
	return [2]string{stack, queue}
}

// gradeClass gives every student a row, also those whose programs cannot be run.
func gradeClass(f *flags) error {
	o, feedbackDir := readGradeOptions(f), f.path("feedback")
	if f.err != nil {
		return f.err
	}
	if len(f.operands()) < 2 {
		return errors.New("grade needs a pack and a program; name the pack's folder, and then one or more")
	}
	pack, programs := f.operands()[0], f.operands()[1:]
	o.Private = []string{pack, answersBeside(pack)}
	var students []grade.Student
	if o.FromSource() {
		class, err := submission.Find(programs, f.given("gradescope"), o.Commands)
		if err != nil {
			return wordReadError(err)
		}
		defer class.Close()
		warnOfLeftOut(class.LeftOut, "put it into a folder or a zip")
		for _, s := range class.Submissions {
			students = append(students, grade.Student{Name: s.Name, Submission: &s})
		}
		o.Private = append(o.Private, programs...)
	} else {
		var leftOut []string
		students, leftOut = grade.Programs(programs)
		warnOfLeftOut(leftOut, "begin its name with a number, as the others do")
	}
	if err := checkForm(f, students); err != nil {
		return err
	}
	students, err := grade.Roster(pack, students)
	if err != nil {
		return wordReadError(err)
	}
	if err := prepareFeedback(feedbackDir, f.operands()); err != nil {
		return err
	}

	meter.Phase("grading", int64(len(students)))
	results, err := grade.Class(students, o)
	if errors.Is(err, confine.ErrUnavailable) {
		return fmt.Errorf("%w; grade on Linux 6.12 or later, or give --unconfined where there is nothing to lose", err)
	}
	if err != nil {
		return err
	}
	if len(results) == 1 && !results[0].Ran() && !o.FromSource() {
		return errors.New(results[0].Detail)
	}
	mistake := o.CommandsAtFault(results)
	if mistake != nil && (f.given("gradescope") || f.given("canvas")) { // These marks would be entered unread.
		return mistake
	}
	if err := cmp.Or(printMarks(f, results), writeFeedback(feedbackDir, results, f.operands()), mistake); err != nil {
		return err
	}
	return gradeExit(results, o)
}

func warnOfLeftOut(paths []string, mend string) {
	for _, path := range paths {
		warn("%s is not graded; if it is a student's, %s", path, mend)
	}
}

// checkForm refuses a form of output that cannot hold these students.
func checkForm(f *flags, students []grade.Student) error {
	switch first := students[0].Submission; {
	case f.given("gradescope") && len(students) > 1:
		return fmt.Errorf("--gradescope prints the results of one program, and here are %d; name one, or use --csv", len(students))
	case f.given("canvas") && (first == nil || first.CanvasID == ""):
		return errors.New("--canvas needs the students' ids; give --run, and the zip of Canvas's Download Submissions with its names unchanged")
	}
	return nil
}

// gradeExit counts a submission that does not build as the student's failure. A program
// that was named and cannot be run is the teacher's to mend.
func gradeExit(results []grade.Result, o grade.Options) error {
	notRun := slices.DeleteFunc(slices.Clone(results), grade.Result.Ran)
	switch {
	case len(notRun) > 0 && !o.FromSource():
		for _, result := range notRun {
			report(errors.New(result.Detail))
		}
		return exit{code: exitError}
	case slices.ContainsFunc(results, func(r grade.Result) bool { return r.Passed < r.Total }):
		return exit{code: exitFailed}
	}
	return nil
}

// printMarks prints the results in the form that was asked for.
func printMarks(f *flags, results []grade.Result) error {
	switch {
	case f.given("gradescope"):
		return printJSON(results[0].Gradescope())
	case f.given("canvas"):
		for _, result := range results {
			if !result.IsMarked() {
				warn("%s gets no mark: %s", result.Program, result.Detail)
			}
		}
		title, _ := f.text("canvas")
		return grade.WriteCanvas(standardOutput(), results, title)
	case f.given("csv"):
		return grade.WriteCSV(standardOutput(), results)
	case f.given("json"):
		for _, result := range results {
			if err := printJSON(result); err != nil {
				return err
			}
		}
		return nil
	default:
		_, err := io.WriteString(standardOutput(), grade.Report(results))
		return err
	}
}
