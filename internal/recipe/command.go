package recipe

import (
	"path/filepath"
	"strings"
)

// A recording says when an option is part of the command that a file records.
type recording int

const (
	unlessDefault recording = iota
	whenGiven               // Its default means something else than leaving it out.
	never                   // It is about the series or the page, and not about the maze.
)

// Command returns the command line that builds this recipe, quoted for a POSIX shell.
// Files are named without their folders.
func (r *Recipe) Command() string {
	return r.command(shellQuote, func(Option, string) bool { return true })
}

// WindowsCommand is Command for PowerShell. Unless a value has $, `, %, ! or a double quote, cmd takes it too.
func (r *Recipe) WindowsCommand() string {
	return r.command(windowsQuote, func(Option, string) bool { return true })
}

// recordedCommand returns the command that makes one maze again, for the file's own
// metadata. The seed comes first, since a binary STL has room for only the beginning.
func (o order) recordedCommand() string {
	r := o.Recipe
	r.Seed = nil
	if o.usesChance() {
		r.Seed = &o.carving.Seed
	}
	if r.Ends == "corners" && !r.Given("from") { // They are there anyway.
		r.Ends = ""
	}
	if !r.hasLettering() { // The font was for the title.
		r.Font = File{}
	}
	return r.command(shellQuote, func(o Option, text string) bool {
		return o.record == whenGiven || o.record == unlessDefault && text != o.Default
	})
}

func (r *Recipe) command(quote func(string) string, wanted func(o Option, text string) bool) string {
	words := []string{"mazegen", string(r.Format)}
	for _, o := range r.Format.Options() {
		text, given := o.field.get(r)
		if !given || !wanted(o, text) {
			continue
		}
		flag := "--" + o.Name
		switch {
		case o.Kind() == Switch:
			words = append(words, flag)
		case o.Kind() == Upload:
			words = append(words, flag, quote(filepath.Base(text)))
		case o.Repeats:
			for one := range strings.FieldsSeq(text) {
				words = append(words, flag, quote(one))
			}
		default:
			words = append(words, flag, quote(text))
		}
	}
	return strings.Join(words, " ")
}

// plain has the characters that no shell takes for its own.
const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-:="

func shellQuote(word string) string {
	if word != "" && strings.Trim(word, plain+",") == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// PowerShell takes curly quotes for straight ones, and a bare comma for a list.
func windowsQuote(word string) string {
	switch {
	case word != "" && strings.Trim(word, plain) == "":
		return word
	case !strings.ContainsAny(word, "$`%!\"“”„") && !strings.HasSuffix(word, `\`):
		return `"` + word + `"`
	}
	return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛").Replace(word) + "'"
}
