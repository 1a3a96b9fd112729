package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/classpack"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/safefile"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/recipe"
)

func classpackCommand() command {
	return command{
		name: "classpack", usage: "write a set of text mazes with the stepper's answers", operands: "DIR",
		about:    "DIR must be new or empty. Student N gets the pack of the seed plus N-1.",
		examples: []string{"classpack pack --seed 1", "classpack class --students 30"},
		options: []option{
			{name: "seed", value: "N", usage: "the same N gives the same pack (default: drawn)"},
			{name: "students", value: "N", usage: "write N different packs, in numbered folders"},
			{name: "answers", value: "DIR", usage: "put the answers in DIR, which students do not get (default with --handout or --students: beside the pack)"},
			{name: "handout", usage: "add handout.html, a page with the rules and a worked example"},
			orderOption, quietOption,
		},
		action: writeClasspack,
	}
}

// A packWriter writes the packs of a class.
type packWriter struct {
	seed            uint32
	students        int // 0 for a single pack with no numbered folder
	order           []blocks.Side
	orderName       string
	handout         bool
	dir, answersDir string
	packs, answers  *safefile.Folder // They are the same folder if answersDir is "".
}

func writeClasspack(f *flags) error {
	w := packWriter{seed: f.seed(), students: int(f.whole("students", 1, 10_000)), order: readOrder(f), answersDir: f.path("answers")}
	w.handout = f.given("handout")
	letters, _ := f.text("order")
	w.orderName = strings.ToUpper(letters)
	dirs := f.operands()
	switch {
	case f.err != nil:
		return f.err
	case len(dirs) == 0 || dirs[0] == "":
		return errors.New("classpack needs a folder; name a new or empty one")
	case len(dirs) > 1:
		return f.stray(dirs[1])
	}
	w.dir = dirs[0]
	if isToGiveAway := w.handout || w.students > 0; isToGiveAway && w.answersDir == "" {
		w.answersDir = answersBeside(w.dir)
	}
	if err := w.writeAll(); err != nil {
		return err
	}
	if !f.given("quiet") {
		packs := phrase.Plural(max(w.students, 1), "pack")
		note(fmt.Sprintf("%s of %d mazes with answers in %s, seed %d", packs, classpack.Size(), cmp.Or(w.answersDir, w.dir), w.seed))
	}
	return nil
}

// answersBeside returns PACK-answers, also for a name such as pack/ or "." that a suffix would lead into.
func answersBeside(dir string) string {
	dir = filepath.Clean(dir)
	if name := filepath.Base(dir); name == "." || name == ".." {
		dir = safefile.RealPath(dir)
	}
	return dir + "-answers"
}

// writeAll leaves no folder behind unless every pack was written.
func (w *packWriter) writeAll() (err error) {
	if w.answersDir != "" && safefile.Within(w.answersDir, w.dir) {
		return fmt.Errorf("--answers %s lies in the pack that students get; name a folder beside %s", w.answersDir, w.dir)
	}
	w.packs, err = createFolder(w.dir)
	if err != nil {
		return err
	}
	defer w.packs.Abandon()
	w.answers = w.packs
	if w.answersDir != "" {
		w.answers, err = createFolder(w.answersDir)
		if err != nil {
			return err
		}
		defer w.answers.Abandon()
	}

	count := max(w.students, 1)
	meter.Phase("writing", int64(count))
	for i := range count {
		if err := w.writePack(i); err != nil {
			return err
		}
		meter.Add(1)
	}
	w.answers.Commit()
	w.packs.Commit()
	return nil
}

// writePack writes the pack of student i, counting from 0.
func (w *packWriter) writePack(i int) error {
	files, err := classpack.Make(w.seed+uint32(i), w.order)
	if err != nil {
		return recipe.OwnFault(err)
	}
	if w.orderName != classpack.UsualOrder {
		files = append(files, classpack.File{Name: classpack.OrderFile, Data: []byte(w.orderName + "\n")})
	}
	if w.handout {
		page, err := classpack.Handout(w.order, w.orderName)
		if err != nil {
			return recipe.OwnFault(err)
		}
		files = append(files, page)
	}
	for _, file := range files {
		folder, dir := w.packs, w.dir
		if answer, ok := strings.CutPrefix(file.Name, "answers/"); ok && w.answersDir != "" {
			folder, dir = w.answers, w.answersDir
			file.Name = answer
		}
		if w.students > 0 {
			digits := max(2, len(strconv.Itoa(w.students)))
			file.Name = fmt.Sprintf("%0*d/%s", digits, i+1, file.Name)
		}
		if err := folder.Write(file.Name, file.Data); err != nil {
			return ioError("write", dir, err)
		}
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
