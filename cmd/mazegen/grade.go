package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/shlex"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/grade"
)

func gradeCommand() command {
	return command{
		name: "grade", usage: "run students' steppers on a class pack, and mark them", operands: "PACK PROGRAM...",
		about: "A PROGRAM is a file, a folder that holds one, or a command in quotes. With --build or --run, it is a\n" +
			"folder in which each folder or zip is a student's. This is no sandbox: a program can do all that you can.\n" +
			"The exit code is 1 if any student fails a run, and 2 if the pack or a program that you named cannot be used.",
		examples: []string{
			"grade pack submissions --build 'g++ -o maze *.cpp' --run ./maze",
			"grade pack submissions --run 'python3 maze.py' --csv > marks.csv",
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
			{name: "strict", usage: "demand the pack's neighbour order"},
			{name: "deduct", value: "POINTS", usage: "take off POINTS for each kind of slip; 0 marks only the searches", preset: "1"},
			{name: "feedback", value: "DIR", usage: "write a file for each student into DIR"},
			{name: "csv", usage: "print a gradebook"},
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
	if f.given("csv") {
		f.refuse("does not go with --csv", "json", "gradescope")
	}
	if f.given("json") {
		f.refuse("does not go with --json", "gradescope")
	}
	return o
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
	students, err := readRoster(f, o)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return ioError("read", pathErr.Path, err)
	}
	if err != nil {
		return err
	}
	if err := prepareFeedback(feedbackDir, f.operands()); err != nil {
		return err
	}

	work := len(students)
	for _, student := range students {
		work += student.Runs()
	}
	meter.Phase("grading", int64(work))
	results := grade.Class(students, o)
	if len(results) == 1 && !results[0].Ran() && !o.FromSource() && !f.given("gradescope") {
		return errors.New(results[0].Detail)
	}
	if err := printMarks(f, results); err != nil {
		return err
	}
	if err := writeFeedback(feedbackDir, results, f.operands()); err != nil {
		return err
	}
	return gradeExit(results, o)
}

func readRoster(f *flags, o grade.Options) (students []grade.Student, err error) {
	operands := f.operands()
	if len(operands) < 2 {
		return nil, errors.New("grade needs a pack and a program; name the pack's folder, and then one or more")
	}
	var leftOut []string
	mend := "begin its name with a number, as the others do"
	if o.FromSource() {
		students, leftOut, err = grade.Submissions(operands[1:], f.given("gradescope"))
		mend = "put it into a folder or a zip"
	} else {
		students, leftOut = grade.Programs(operands[1:])
	}
	if err != nil {
		return nil, err
	}
	if f.given("gradescope") && len(students) > 1 {
		return nil, fmt.Errorf("--gradescope prints the results of one program, and here are %d; name one, or use --csv", len(students))
	}
	for _, path := range leftOut {
		warn("%s is not graded; if it is a student's, %s", path, mend)
	}
	return grade.Roster(operands[0], students)
}

// gradeExit counts a submission that does not build as the student's failure. A program
// that was named and cannot be run is the teacher's to mend, and so is a build that works for no one.
func gradeExit(results []grade.Result, o grade.Options) error {
	notRun := slices.DeleteFunc(slices.Clone(results), grade.Result.Ran)
	switch {
	case len(notRun) > 0 && !o.FromSource():
		for _, result := range notRun {
			report(errors.New(result.Detail))
		}
		return exit{code: exitError}
	case len(notRun) > 1 && len(notRun) == len(results):
		return fmt.Errorf("none of the %d submissions could be built and run; check --build and --run", len(results))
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
