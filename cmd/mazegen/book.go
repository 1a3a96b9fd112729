package main

import (
	"context"
	"errors"

	"github.com/mazegen/mazegen/internal/recipe"
)

func bookCommand() command {
	c := command{
		name: "book", usage: "make a puzzle book with contents and answers, from a list of chapters", operands: "FILE",
		about: "Each line of FILE is a chapter, in the options of pdf:\n" +
			`  --title "Warm up" --count 10 --grid hex --difficulty easy` + "\nBlank lines are skipped, and so are those that begin with #.",
		examples: []string{`book chapters.txt --title "Mazes for May" --paper 6x9in --seed 4 -o book.pdf`},
		action:   writeBook,
	}
	for _, name := range recipe.BookOptions {
		o, _ := recipe.PDF.Option(name)
		o.Group = ""
		switch name {
		case "title":
			o.Help = "put TEXT on the title page"
		case "author":
			o.Help = "name TEXT as the author, on the title page and in the file's properties"
		case "caption", "start-picture", "goal-picture":
			o.Help += ", unless a chapter has its own"
		}
		c.options = append(c.options, flagFor(o))
	}
	c.options = append(c.options, outputOption, quietOption)
	return c
}

func writeBook(f *flags) error {
	book := recipe.Book{Whole: readRecipe(f, recipe.PDF)}
	files := newDestination(f, recipe.PDF)
	switch operands := f.operands(); {
	case f.err != nil:
		return f.err
	case len(operands) == 0:
		return errors.New("book needs a file of chapters; name one, or - for stdin")
	case len(operands) > 1:
		return f.stray(operands[1])
	}
	path := f.operands()[0]
	chapters, lines, err := readChapters(path)
	if err != nil {
		return wordReadError(err)
	}
	book.Chapters = chapters
	files.inputs = []string{path}
	defer files.abandon()

	result, err := recipe.BuildBook(context.Background(), book, f.front(files))
	if inChapter, ok := errors.AsType[recipe.ChapterError](err); ok {
		err = atLine(path, lines[inChapter.Chapter], wordReadError(err))
	} else {
		err = wordReadError(err)
	}
	return finish(f, files, result, err)
}
