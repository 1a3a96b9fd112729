package recipe

import (
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/internal/base/phrase"
)

// An Option describes one field of a Recipe. The flags, the help, the man page, the
// studio's form and the command that a file records are all made from these.
type Option struct {
	Name    string   // Name is the flag, without its dashes.
	Label   string   // Label names it in a form, in plain words.
	Help    string   // Help is one line, in which Value stands for the value.
	Value   string   // Value is a placeholder such as N. A switch has none.
	Group   string   // Group is its heading in the help.
	Formats []Format // Formats are those that take it. If there are none, all do.

	Default  string   // Default is what applies if it is not given, where that is fixed.
	Choices  []string // Choices are all its values if it is a Choice, and otherwise some.
	Min, Max float64  // These bound a number.
	Unit     string   // Unit may follow a number.
	Example  string   // Example is a value, for one whose form is not obvious.
	Repeats  bool     // It may be given several times. Set takes all its values, with spaces between them.

	field  field
	record recording
}

// The groups of options.
const (
	GridGroup    = "Grid"
	FormatGroup  = "This format"
	SizeGroup    = "Sizes in mm"
	CarvingGroup = "Carving"
	EndsGroup    = "Ends, and changes by hand"
	ShapeGroup   = "Shapes and words"
	ReadingGroup = "Reading a maze from a file"
	ExtrasGroup  = "Extras"
	BoxGroup     = "Puzzle box"
	PrintGroup   = "To get the mazes of a print"
	SurfaceGroup = "On a surface"
)

// Kind says what sort of value the option takes.
func (o Option) Kind() Kind { return o.field.kind() }

// NamesFile reports whether a value is the name of a file. An Upload may have Choices that are not.
func (o Option) NamesFile(text string) bool {
	return o.Kind() == Upload && !slices.Contains(o.Choices, text)
}

// Options returns the options that a format takes.
func (f Format) Options() []Option {
	var taken []Option
	for _, o := range table {
		if o.isFor(f) {
			taken = append(taken, o)
		}
	}
	return taken
}

// Option returns the format's option of that name.
func (f Format) Option(name string) (Option, bool) {
	for _, o := range table {
		if o.Name == name && o.isFor(f) {
			return o, true
		}
	}
	return Option{}, false
}

func (o Option) isFor(f Format) bool { return o.Formats == nil || slices.Contains(o.Formats, f) }

// Set gives an option a value as it would be typed. A switch takes "true" or "false",
// and a file its name. The recipe must have its Format.
func (r *Recipe) Set(name, text string) error {
	o, ok := r.Format.Option(name)
	if !ok {
		return r.unknownOption(name)
	}
	if err := o.field.set(r, o, text); err != nil {
		return refusal(name, "%w", err)
	}
	return nil
}

// SetFile gives an option of the kind Upload a file with its content.
func (r *Recipe) SetFile(name string, file File) error {
	o, ok := r.Format.Option(name)
	if !ok {
		return r.unknownOption(name)
	}
	field, isFile := o.field.(fileField)
	if !isFile {
		return refusal(name, "does not take a file; give it a value")
	}
	*field(r) = file
	return nil
}

// Get returns the value of an option as Set would take it, and whether it is given.
func (r *Recipe) Get(name string) (text string, given bool) {
	o, ok := r.Format.Option(name)
	if !ok {
		return "", false
	}
	return o.field.get(r)
}

// Given reports whether any of the named options is given.
func (r *Recipe) Given(names ...string) bool { return r.firstGiven(names) != "" }

// firstGiven returns "" if none is.
func (r *Recipe) firstGiven(names []string) string {
	for _, name := range names {
		if _, given := r.Get(name); given {
			return name
		}
	}
	return ""
}

func (r *Recipe) unknownOption(name string) error {
	var known []string
	for _, o := range r.Format.Options() {
		known = append(known, o.Name)
	}
	advice := phrase.Suggest(name, known, "leave it out")
	return &OptionError{name, fmt.Errorf("%s has no option %q; %s", r.Format, name, advice)}
}
