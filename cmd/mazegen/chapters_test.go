package main

import (
	"strings"
	"testing"
)

func TestAChapterIsSplitAsItWasTyped(t *testing.T) {
	for line, want := range map[string]string{
		`  # --count 3, Gr` + "\xfc\xdfe":               "",
		`--title Ada's --count 2 --inlay Ada's`:         "--title|Ada's|--count|2|--inlay|Ada's",
		`--mask 'sub\heart.png' --font C:\new\a.ttf`:    `--mask|sub\heart.png|--font|C:\new\a.ttf`,
		`--mask "my pictures\" --cols 3`:                `--mask|my pictures\|--cols|3`,
		`--title "Room #4" --count 3`:                   "--title|Room #4|--count|3",
		`--title #4 --word No#1`:                        "--title|#4|--word|No#1",
		`--title=“Ada’s room” --inlay ‘Ada’s room’`:     "--title=Ada’s room|--inlay|Ada’s room",
		`--title 'Say "hi"'` + "\u00a0--count\t2 # two": `--title|Say "hi"|--count|2`,
		`--title "" # no title`:                         "--title|",
	} {
		if words, err := splitChapter(line); err != nil || strings.Join(words, "|") != want {
			t.Errorf("%s: got %q, %v", line, words, err)
		}
	}
}

func TestAnAmbiguousChapterIsRefused(t *testing.T) {
	for line, want := range map[string]string{
		`--title Room #4 --count 3`:           `"#4" is no option`,
		`--title Room # 4 --count 3`:          `"#" is no option`,
		`--title 'Tis --count 2 --word Bess'`: "not closed",
		`--title "Warm up --word "B"`:         "not closed",
		`--title Ada"s room"`:                 "quote inside",
		"--title Gr\xfc\xdfe":                 "not in UTF-8",
	} {
		if words, err := splitChapter(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %q, %v", line, words, err)
		}
	}
}

func FuzzSplitChapter(f *testing.F) {
	f.Add(`--title "Room #4" --mask='a b' # c`)
	f.Fuzz(func(t *testing.T, line string) {
		words, _ := splitChapter(line)
		for _, word := range words {
			if text := word[strings.LastIndex(word, "=")+1:]; !strings.Contains(straightQuotes.Replace(line), text) {
				t.Errorf("%q is not in %q", word, line)
			}
		}
	})
}
