package main

import (
	"errors"
	"fmt"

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
			quietOption,
		},
		action: writeClasspack,
	}
}

func writeClasspack(f *flags) error {
	seed, students := f.seed(), int(f.whole("students", 1, 10_000))
	switch dirs := f.operands(); {
	case f.err != nil:
		return f.err
	case len(dirs) == 0 || dirs[0] == "":
		return errors.New("classpack needs a folder; name a new or empty one")
	case len(dirs) > 1:
		return f.stray(dirs[1])
	}
	dir := f.operands()[0]
	folder, err := safefile.CreateFolder(dir)
	if errors.Is(err, safefile.ErrNotEmpty) {
		return fmt.Errorf("%s is not empty; name a new or empty folder", dir)
	}
	defer folder.Abandon()
	if err != nil {
		return ioError("write", dir, err)
	}

	packs := max(students, 1)
	meter.Phase("writing", int64(packs))
	for i := range packs {
		files, err := classpack.Make(seed + uint32(i))
		if err != nil {
			return failedCheck("the pack", err)
		}
		for _, file := range files {
			if students > 0 {
				file.Name = fmt.Sprintf("%0*d/%s", max(2, len(fmt.Sprint(students))), i+1, file.Name)
			}
			if err := folder.Write(file.Name, file.Data); err != nil {
				return ioError("write", dir, err)
			}
		}
		meter.Add(1)
	}
	if folder.Commit(); !f.given("quiet") {
		note(fmt.Sprintf("%s of %d mazes with answers in %s, seed %d", plural(packs, "pack"), classpack.Size(), dir, seed))
	}
	return nil
}
