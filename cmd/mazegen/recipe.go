package main

import "strings"

// recipe returns the flags that were read and that shape the file, but for the seed.
func (f *flags) recipe() (words []string) {
	for _, o := range f.options {
		value, used := f.used[o.name]
		// A mask's rows and columns mean something else when they are left out.
		needed := o.name == "rows" || o.name == "cols" || o.name == "rings" || f.given(o.name) && o.group == sizeGroup
		switch {
		case !used || o.name == "seed" || o.group == outputGroup || o.value != "" && value == o.preset && !needed:
		case o.value == "":
			words = append(words, "--"+o.name)
		default:
			words = append(words, "--"+o.name, shellQuote(value))
		}
	}
	return words
}

func shellQuote(word string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,_-:="
	if word != "" && strings.Trim(word, plain) == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
