package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/classpack"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/safefile"
)

func classpackCommand() command {
	return command{
		name: "classpack", usage: "write a set of text mazes with the stepper's answers", operands: "DIR",
		about:    "DIR must be new or empty. Student N gets the pack of the seed plus N-1.",
		examples: []string{"classpack pack --seed 1", "classpack class --students 30"},
		options: []option{
			{name: "seed", value: "N", usage: "the same N gives the same pack (default: drawn)"},
			{name: "students", value: "N", usage: "write N different packs, in numbered folders"},
			{name: "answers", value: "DIR", usage: "put the answers in DIR, which students do not get"},
			orderOption, quietOption,
		},
		action: writeClasspack,
	}
}

func writeClasspack(f *flags) error {
	seed, students := f.seed(), int(f.whole("students", 1, 10_000))
	order, answersDir := readOrder(f), f.path("answers")
	switch dirs := f.operands(); {
	case f.err != nil:
		return f.err
	case len(dirs) == 0 || dirs[0] == "":
		return errors.New("classpack needs a folder; name a new or empty one")
	case len(dirs) > 1:
		return f.stray(dirs[1])
	}
	dir := f.operands()[0]
	folder, err := createFolder(dir)
	if err != nil {
		return err
	}
	defer folder.Abandon()
	answers := folder
	if answersDir != "" {
		if within(answersDir, dir) {
			return fmt.Errorf("--answers %s lies in the pack that students get; name a folder beside %s", answersDir, dir)
		}
		if answers, err = createFolder(answersDir); err != nil {
			return err
		}
		defer answers.Abandon()
	}

	packs := max(students, 1)
	meter.Phase("writing", int64(packs))
	for i := range packs {
		files, err := classpack.Make(seed+uint32(i), order)
		if err != nil {
			return failedCheck("the pack", err)
		}
		if letters := f.used["order"]; letters != classpack.UsualOrder {
			files = append(files, classpack.File{Name: classpack.OrderFile, Data: []byte(letters + "\n")})
		}
		for _, file := range files {
			into, name := folder, dir
			if answer, ok := strings.CutPrefix(file.Name, "answers/"); ok && answersDir != "" {
				into, name, file.Name = answers, answersDir, answer
			}
			if students > 0 {
				file.Name = fmt.Sprintf("%0*d/%s", max(2, len(fmt.Sprint(students))), i+1, file.Name)
			}
			if err := into.Write(file.Name, file.Data); err != nil {
				return ioError("write", name, err)
			}
		}
		meter.Add(1)
	}
	answers.Commit()
	if folder.Commit(); !f.given("quiet") {
		note(fmt.Sprintf("%s of %d mazes with answers in %s, seed %d", plural(packs, "pack"), classpack.Size(), cmp.Or(answersDir, dir), seed))
	}
	return nil
}

func createFolder(dir string) (*safefile.Folder, error) {
	folder, err := safefile.CreateFolder(dir)
	if errors.Is(err, safefile.ErrNotEmpty) {
		return nil, fmt.Errorf("%s is not empty; name a new or empty folder", dir)
	} else if err != nil {
		folder.Abandon()
		return nil, ioError("write", dir, err)
	}
	return folder, nil
}

func within(path, dir string) bool {
	path, _ = filepath.Abs(path)
	dir, _ = filepath.Abs(dir)
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}
