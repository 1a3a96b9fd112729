package recipe

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/recipe/value"
)

// A Kind is a sort of value, which a form needs to know to show an option.
type Kind string

// The kinds of option.
const (
	Switch Kind = "switch"
	Whole  Kind = "whole"
	Number Kind = "number"
	Choice Kind = "choice"
	Words  Kind = "words"
	Sides  Kind = "sides" // Two numbers have an x between them.
	Upload Kind = "file"
)

// A field turns one field of a Recipe into text and back. Most of the types below
// are a function that finds the field.
type field interface {
	kind() Kind
	get(r *Recipe) (text string, given bool)
	set(r *Recipe, o Option, text string) error
}

type switchField func(*Recipe) *bool

func (switchField) kind() Kind                     { return Switch }
func (f switchField) get(r *Recipe) (string, bool) { return strconv.FormatBool(*f(r)), *f(r) }

func (f switchField) set(r *Recipe, _ Option, text string) error {
	on, err := strconv.ParseBool(text)
	if err != nil && text != "" {
		return fmt.Errorf("%q is neither true nor false; give one of them", text)
	}
	*f(r) = on || text == "" // An address may name a switch with no value.
	return nil
}

type wholeField func(*Recipe) *int

func (wholeField) kind() Kind                     { return Whole }
func (f wholeField) get(r *Recipe) (string, bool) { return strconv.Itoa(*f(r)), *f(r) != 0 }

func (f wholeField) set(r *Recipe, o Option, text string) error {
	n, err := value.Whole(text, int64(o.Min), int64(o.Max))
	*f(r) = int(n)
	return err
}

// seedField is a whole number for which 0 is a value like any other.
type seedField struct{}

func (seedField) kind() Kind { return Whole }

func (seedField) get(r *Recipe) (string, bool) {
	if r.Seed == nil {
		return "", false
	}
	return fmt.Sprint(*r.Seed), true
}

func (seedField) set(r *Recipe, o Option, text string) error {
	n, err := value.Whole(text, int64(o.Min), int64(o.Max))
	r.Seed = new(uint32(n))
	return err
}

type numberField func(*Recipe) *float64

func (numberField) kind() Kind                     { return Number }
func (f numberField) get(r *Recipe) (string, bool) { return phrase.Decimal(*f(r)), *f(r) != 0 }

func (f numberField) set(r *Recipe, o Option, text string) (err error) {
	*f(r), err = value.Number(text, o.Unit, o.Min, o.Max)
	return err
}

// floorField is a number for which 0 means that there is no floor.
type floorField struct{}

func (floorField) kind() Kind { return Number }

func (floorField) get(r *Recipe) (string, bool) {
	if r.FloorThickness == nil {
		return "", false
	}
	return phrase.Decimal(*r.FloorThickness), true
}

func (floorField) set(r *Recipe, o Option, text string) error {
	mm, err := value.Number(text, o.Unit, o.Min, o.Max)
	r.FloorThickness = &mm
	return err
}

type choiceField func(*Recipe) *string

func (choiceField) kind() Kind                     { return Choice }
func (f choiceField) get(r *Recipe) (string, bool) { return *f(r), *f(r) != "" }

func (f choiceField) set(r *Recipe, o Option, text string) error {
	i, err := value.Choice(text, o.Choices)
	*f(r) = o.Choices[i]
	return err
}

// A wordsField holds free text. Its tidy function, unless nil, checks the text and
// returns its standard form.
type wordsField struct {
	find func(*Recipe) *string
	tidy func(text string) (string, error)
}

func (wordsField) kind() Kind                     { return Words }
func (f wordsField) get(r *Recipe) (string, bool) { return *f.find(r), *f.find(r) != "" }

func (f wordsField) set(r *Recipe, _ Option, text string) (err error) {
	if strings.TrimSpace(text) == "" {
		return errors.New("is empty; give some text")
	}
	if f.tidy != nil {
		text, err = f.tidy(text)
	}
	*f.find(r) = text
	return err
}

// titleField is text that may be empty.
type titleField struct{}

func (titleField) kind() Kind { return Words }

func (titleField) get(r *Recipe) (string, bool) {
	if r.Title == nil {
		return "", false
	}
	return *r.Title, true
}

func (titleField) set(r *Recipe, _ Option, text string) error {
	r.Title = &text
	return nil
}

// A pairField holds two sides, which are more than 0 and at most the option's Max.
type pairField struct {
	find       func(*Recipe) *Pair
	oneForBoth bool   // One number may stand for both sides.
	mayBeOne   bool   // One number may stand alone, and the second side is then 0.
	wanted     string // This says in an error what the sides are.
}

func (pairField) kind() Kind { return Sides }

func (f pairField) get(r *Recipe) (string, bool) {
	pair := *f.find(r)
	return pair.String(), pair != Pair{}
}

func (f pairField) set(r *Recipe, o Option, text string) error {
	sides, err := value.Pair(text, value.Times, o.Example)
	if f.oneForBoth || f.mayBeOne {
		sides, err = value.Size(text, o.Example)
	}
	if err != nil {
		return err
	}
	if min(sides[0], sides[1]) <= 0 || max(sides[0], sides[1]) > o.Max {
		return fmt.Errorf("%v is out of range; give %s, like %s", Pair(sides), f.wanted, o.Example)
	}
	if f.mayBeOne && !strings.ContainsAny(text, value.Times) {
		sides[1] = 0
	}
	*f.find(r) = sides
	return nil
}

// String returns the pair as it is typed, such as 30x50.
func (p Pair) String() string {
	if p[0] != 0 && p[1] == 0 {
		return phrase.Decimal(p[0])
	}
	return phrase.Decimal(p[0]) + "x" + phrase.Decimal(p[1])
}

type fileField func(*Recipe) *File

func (fileField) kind() Kind                     { return Upload }
func (f fileField) get(r *Recipe) (string, bool) { return f(r).Name, f(r).Name != "" }

func (f fileField) set(r *Recipe, o Option, name string) error {
	if name == "" {
		return errors.New("is empty; give a file name")
	}
	if filepath.Ext(name) == "" && filepath.Base(name) == name && name != "-" && o.Choices != nil { // A word is a choice.
		i, err := value.Choice(name, o.Choices)
		*f(r) = File{Name: o.Choices[i]}
		if err != nil {
			return fmt.Errorf("%w (or name a file, with its extension)", err)
		}
		return nil
	}
	f(r).Name = name
	return nil
}
