package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/grade"
	"github.com/mazegen/mazegen/internal/base/phrase"
)

func gradeCommand() command {
	return command{
		name: "grade", usage: "run students' steppers on a class pack, and mark them", operands: "PACK PROGRAM...",
		about: "A PROGRAM is a file, a folder that holds one, or a command in quotes. This is no sandbox: it can do all that you can.\n" +
			"The exit code is 1 if any fails, and 2 if the pack or a program cannot be used.",
		examples: []string{"grade pack ./ada 'python3 bo.py'", "grade class submissions --csv > marks.csv", "grade pack 'mazegen step' --stdin"},
		options: []option{
			{name: "args", value: "WORDS", usage: "call each program with WORDS", preset: "{file} {holder} false"},
			{name: "holders", value: "STACK,QUEUE", usage: "spell {holder} as STACK,QUEUE", preset: "S,Q"},
			{name: "stdin", usage: "type the file and the holder at the program's prompts, and give no arguments but --args"},
			{name: "strict", usage: "demand the pack's neighbour order"},
			{name: "time-limit", value: "SECONDS", usage: "end each run after SECONDS", preset: "5"},
			{name: "csv", usage: "print a gradebook"},
			jsonOption,
		},
		action: gradeClass,
	}
}

func readGradeOptions(f *flags) grade.Options {
	o := grade.Options{
		Stdin:     f.given("stdin"),
		Strict:    f.given("strict"),
		TimeLimit: f.seconds("time-limit"),
		Progress:  func() { meter.Add(1) },
	}
	o.Args = readProgramArgs(f, o.Stdin)
	o.Holders = readHolders(f)
	if f.given("csv") {
		f.refuse("does not go with --csv", "json")
	}
	return o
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

// gradeClass marks every program that can be run, and reports those that cannot.
func gradeClass(f *flags) error {
	o := readGradeOptions(f)
	if f.err != nil {
		return f.err
	}
	operands := f.operands()
	if len(operands) < 2 {
		return errors.New("grade needs a pack and a program; name the pack's folder, and then one or more")
	}
	students, unusable, err := grade.Roster(operands[0], operands[1:])
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return ioError("read", pathErr.Path, err)
	}
	if err != nil {
		return err
	}

	results, notStarted := gradeStudents(students, o)
	unusable = append(unusable, notStarted...)
	for _, err := range unusable {
		report(err)
	}
	if err := printMarks(f, results); err != nil {
		return err
	}

	if len(unusable) > 0 {
		return exit{code: exitError}
	}
	for _, result := range results {
		if result.Passed < result.Total {
			return exit{code: exitFailed}
		}
	}
	return nil
}

// gradeStudents returns the marks of the programs that ran, and an error for
// each of the others.
func gradeStudents(students []grade.Student, o grade.Options) (results []grade.Result, notStarted []error) {
	runs := 0
	for _, student := range students {
		runs += student.Runs()
	}
	meter.Phase("grading", int64(runs))
	for _, result := range grade.Class(students, o) {
		if result.Err != nil {
			err := fmt.Errorf("cannot run %s: %w; build it for this machine, or give its interpreter too", result.Program, result.Err)
			notStarted = append(notStarted, err)
			continue
		}
		results = append(results, result)
	}
	return results, notStarted
}

// printMarks prints the results as a gradebook, as JSON or as a report.
func printMarks(f *flags, results []grade.Result) error {
	switch {
	case len(results) == 0:
		return nil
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
		_, err := io.WriteString(standardOutput(), grade.Report(results, phrase.OneLine))
		return err
	}
}
