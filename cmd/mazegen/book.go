package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/google/shlex"

	"github.com/mazegen/mazegen/internal/format/textenc"
	"github.com/mazegen/mazegen/internal/recipe"
)

func bookCommand() command {
	c := command{
		name: "book", usage: "make a puzzle book with contents and answers, from a list of chapters", operands: "FILE",
		about: "Each line of FILE is a chapter, in the options of pdf:\n" +
			`  --title "Warm up" --count 10 --grid hex --difficulty easy` + "\nBlank lines and # comments are skipped.",
		examples: []string{`book chapters.txt --title "Mazes for May" --paper 6x9in --seed 4 -o book.pdf`},
		action:   writeBook,
	}
	for _, name := range recipe.BookOptions {
		o, _ := recipe.PDF.Option(name)
		o.Group = ""
		if name == "title" {
			o.Help = "put TEXT on the title page"
		}
		c.options = append(c.options, flagFor(o))
	}
	c.options = append(c.options, outputOption, quietOption)
	return c
}

func writeBook(f *flags) error {
	book := recipe.Book{Whole: readRecipe(f, recipe.PDF)}
	files := &destination{path: f.path("output"), recipe: &book.Whole}
	switch operands := f.operands(); {
	case f.err != nil:
		return f.err
	case len(operands) == 0:
		return errors.New("book needs a file of chapters; name one, or - for stdin")
	case len(operands) > 1:
		return f.stray(operands[1])
	case isSameFile(operands[0], files.path):
		return fmt.Errorf("-o %s would overwrite the chapters; name another", files.path)
	}
	path := f.operands()[0]
	chapters, lines, err := readChapters(path)
	if err != nil {
		return wordReadError(err)
	}
	book.Chapters = chapters
	defer files.abandon()

	result, err := recipe.BuildBook(context.Background(), book, recipe.Front{Create: files.create, Open: openMetered, Progress: meter.Phase})
	if inChapter, ok := errors.AsType[recipe.ChapterError](err); ok {
		err = atLine(path, lines[inChapter.Chapter], wordReadError(err))
	} else {
		err = wordReadError(err)
	}
	return finish(f, files, result, err)
}

func atLine(path string, line int, err error) error {
	return fmt.Errorf("%s: line %d: %w", recipe.DisplayName(path), line, err)
}

// readChapters also returns the line that each chapter stands on.
func readChapters(path string) (chapters []recipe.Recipe, lines []int, err error) {
	const maxSize = 1 << 20
	in, err := openMetered(path)
	if err != nil {
		return nil, nil, err
	}
	defer in.Close()
	content, err := io.ReadAll(io.LimitReader(textenc.NewReader(in), maxSize+1))
	if err != nil {
		return nil, nil, err
	}
	if len(content) > maxSize {
		return nil, nil, fmt.Errorf("%s is past the limit of 1 MiB; give a file with a line for each chapter", path)
	}
	// An editor may curl the quotes, and a Windows path has backslashes.
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n", "“", `"`, "”", `"`, "\u00a0", " ", `\`, `\\`).Replace(string(content))
	for i, line := range strings.Split(plain, "\n") {
		words, err := shlex.Split(line)
		if err != nil {
			return nil, nil, atLine(path, i+1, errors.New(`a quote is never closed; put a title with an apostrophe in "double quotes"`))
		}
		if len(words) == 0 {
			continue
		}
		chapter, err := readChapter(words, filepath.Dir(path))
		if err != nil {
			return nil, nil, atLine(path, i+1, err)
		}
		chapters = append(chapters, chapter)
		lines = append(lines, i+1)
	}
	return chapters, lines, nil
}

// readChapter takes the names of files from the folder of the chapters.
func readChapter(words []string, folder string) (recipe.Recipe, error) {
	chapter := recipe.Recipe{Format: recipe.PDF}
	arranged, err := arrange(commands(), append([]string{"pdf"}, words...))
	if err != nil {
		return chapter, err
	}
	if last := arranged[len(arranged)-1]; last != "--" {
		return chapter, fmt.Errorf("%q is no option of a chapter; put a title of several words in quotes", last)
	}
	for _, flag := range arranged[1 : len(arranged)-1] {
		name, text, _ := strings.Cut(strings.TrimPrefix(flag, "--"), "=")
		if o, ok := recipe.PDF.Option(name); ok && o.Kind() == recipe.Upload && !filepath.IsAbs(text) {
			text = filepath.Join(folder, text)
		}
		if err := chapter.Set(name, text); err != nil {
			return chapter, err
		}
	}
	return chapter, nil
}
