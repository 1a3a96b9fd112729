package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/grade"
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
			{name: "csv", usage: "print a gradebook"}, jsonOption,
		},
		action: gradeClass,
	}
}

func readGradeOptions(f *flags) grade.Options {
	o := grade.Options{Stdin: f.on("stdin"), Strict: f.on("strict"), TimeLimit: f.seconds("time-limit"), Progress: func() { meter.Add(1) }}
	if args, _ := f.text("args"); f.given("args") || !o.Stdin {
		if o.Args = strings.Fields(args); !o.Stdin && !(strings.Contains(args, "{file}") && strings.Contains(args, "{holder}")) {
			f.failf("--args %q does not say which maze and holder to use; put {file} and {holder} in it, or add --stdin", args)
		}
	}
	holders, _ := f.text("holders")
	if o.Holders[0], o.Holders[1], _ = strings.Cut(holders, ","); o.Holders[1] == "" || o.Holders[0] == o.Holders[1] {
		f.failf("--holders %q is not two words; write it like stack,queue", holders)
	}
	if f.given("csv") {
		f.refuse("does not go with --csv", "json")
	}
	return o
}

func gradeClass(f *flags) error {
	o := readGradeOptions(f)
	if f.err != nil {
		return f.err
	} else if len(f.operands()) < 2 {
		return errors.New("grade needs a pack and a program; name the pack's folder, and then one or more")
	}
	students, unusable, err := grade.Roster(f.operands()[0], f.operands()[1:])
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return ioError("read", failed.Path, err)
	} else if err != nil {
		return err
	}
	runs, worst := 0, 0
	for _, s := range students {
		runs += s.Runs()
	}
	meter.Phase("grading", int64(runs))
	results := slices.DeleteFunc(grade.Class(students, o), func(r grade.Result) bool {
		if r.Err != nil {
			unusable = append(unusable, fmt.Errorf("cannot run %s: %w; build it for this machine, or give its interpreter too", r.Program, r.Err))
		} else if r.Passed < r.Total {
			worst = exitFailed
		}
		return r.Err != nil
	})
	for _, err := range unusable {
		worst = report(err)
	}
	switch {
	case len(results) == 0:
	case f.given("csv"):
		err = grade.WriteCSV(standardOutput(), results)
	case f.given("json"):
		for _, r := range results {
			err = cmp.Or(err, printJSON(r))
		}
	default:
		_, err = io.WriteString(standardOutput(), grade.Report(results, oneLine))
	}
	if err == nil && worst != 0 {
		return exit{code: worst}
	}
	return err
}
