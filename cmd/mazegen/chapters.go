package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/mazegen/mazegen/internal/format/textenc"
	"github.com/mazegen/mazegen/internal/recipe"
)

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
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(content))
	for i, line := range strings.Split(plain, "\n") {
		words, err := splitChapter(line)
		if err != nil {
			return nil, nil, atLine(path, i+1, err)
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
	if stray := arranged[max(slices.Index(arranged, "--"), 0)+1:]; len(stray) > 0 {
		return chapter, strayInChapter(stray[0])
	}
	for _, flag := range arranged[1 : len(arranged)-1] {
		name, text, _ := strings.Cut(strings.TrimPrefix(flag, "--"), "=")
		if o, ok := recipe.PDF.Option(name); ok && o.NamesFile(text) && !filepath.IsAbs(text) {
			text = filepath.Join(folder, text)
		}
		if err := chapter.Set(name, text); err != nil {
			return chapter, err
		}
	}
	return chapter, nil
}

func strayInChapter(word string) error {
	return fmt.Errorf("%q is no option of a chapter; put a title of several words in double quotes, and a comment on a line of its own", word)
}

// straightQuotes undoes the curls that an editor gives to double quotes.
var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`)

// splitChapter returns the words of a line. People type these in Notepad, so unlike a shell it
// takes a backslash, a # and an apostrophe inside a word for letters.
func splitChapter(line string) (words []string, err error) {
	line = strings.TrimSpace(straightQuotes.Replace(line))
	if strings.HasPrefix(line, "#") {
		return nil, nil
	}
	if strings.ContainsAny(line, "\x00\uFFFD") { // This also finds bytes that are not UTF-8.
		return nil, errors.New("this line is not in UTF-8; save the file with that encoding")
	}
	mayGoOn := false // The last word is free text with no quotes, of which a # may be a part.
	for line != "" {
		word, rest, isQuoted, err := nextWord(line)
		if err != nil {
			return nil, err
		}
		option, isValue := optionOf(append(words, word))
		if !isValue && !isQuoted && strings.HasPrefix(word, "#") {
			if word != "#" || mayGoOn {
				return nil, strayInChapter(word)
			}
			break // Stored files have such remarks, and this one cannot be anything else.
		}
		mayGoOn = isValue && !isQuoted && (option.Value == "TEXT" || option.Value == "FILE")
		words = append(words, word)
		line = strings.TrimSpace(rest)
	}
	return words, nil
}

// optionOf returns the option whose value the last word holds.
func optionOf(words []string) (o recipe.Option, isValue bool) {
	flag, _, hasValue := strings.Cut(words[len(words)-1], "=")
	if (!hasValue || !isFlag(flag)) && len(words) > 1 {
		flag = words[len(words)-2]
	}
	o, known := recipe.PDF.Option(strings.TrimLeft(flag, "-"))
	return o, isFlag(flag) && known && o.Kind() != recipe.Switch
}

// A quote opens at the start of a word or after --name=, and closes at the end of a word.
var (
	openingQuote = pattern(`^(--?[a-z-]+=)?(["'‘])`)
	doubleQuoted = pattern(`^([^"]*)"(?:[\s\pZ]|$)`)
	singleQuoted = pattern(`^(.*?)['’](?:[\s\pZ]|$)`)
)

// pattern compiles on first use, so that other commands start no slower.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// nextWord takes the first word off a line, without its quotes.
func nextWord(line string) (word, rest string, isQuoted bool, err error) {
	opening := openingQuote().FindStringSubmatch(line)
	if opening == nil {
		word = strings.Fields(line)[0]
		if strings.Contains(word, `"`) {
			return "", "", false, fmt.Errorf("%s has a quote inside it; put the quotes round the whole text", word)
		}
		return word, line[len(word):], false, nil
	}
	line = line[len(opening[0]):]
	quoted := singleQuoted().FindStringSubmatch(line)
	if opening[2] == `"` {
		quoted = doubleQuoted().FindStringSubmatch(line)
	}
	// With an option in it, as in 'Tis --inlay Bess', the quotes may both be apostrophes.
	if quoted == nil || opening[2] != `"` && strings.Contains(quoted[1], " --") {
		return "", "", false, errors.New(`a quote is not closed at the end of a word; put text with an apostrophe in "double quotes", and text with those in 'single' ones`)
	}
	return opening[1] + quoted[1], line[len(quoted[0]):], true, nil
}
