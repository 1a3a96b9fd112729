package recipe

import (
	"cmp"
	"errors"
	"slices"

	"github.com/mazegen/mazegen/internal/base/phrase"
)

// The methods here are for a front that shows a form, and changes one option at a time.

// Allows reports whether the options that are given leave room for this one.
func (r *Recipe) Allows(name string) bool {
	if _, taken := r.Format.Option(name); !taken {
		return false
	}
	return !slices.ContainsFunc(rules, func(rule rule) bool {
		return slices.Contains(rule.refuses, name) && rule.when(r)
	})
}

// Offers reports whether an option could be added without any other having to go.
func (r *Recipe) Offers(o Option) bool {
	if !r.Allows(o.Name) {
		return false
	}
	if o.Kind() == Choice {
		return len(r.ChoicesOf(o)) > 0
	}
	trial := *r
	trial.Set(o.Name, o.sample())
	return len(trial.Refused()) <= len(r.Refused())
}

// ChoicesOf returns those of an option's choices that make sense in this recipe.
func (r *Recipe) ChoicesOf(o Option) []string {
	return slices.DeleteFunc(slices.Clone(o.Choices), func(choice string) bool {
		trial := *r
		trial.Set(o.Name, choice)
		blamed, isBlamed := errors.AsType[*OptionError](cmp.Or(trial.validateLive(), trial.validateForFormat()))
		return isBlamed && blamed.Option == o.Name
	})
}

// Refused returns the options that are given although the others do not allow them.
func (r *Recipe) Refused() (names []string) {
	for _, o := range r.Format.Options() {
		if _, given := o.field.get(r); given && !r.Allows(o.Name) {
			names = append(names, o.Name)
		}
	}
	return names
}

// sample returns a value that the option takes.
func (o Option) sample() string {
	switch {
	case o.Example != "":
		return o.Example
	case o.Kind() == Choice:
		return o.Choices[len(o.Choices)-1]
	case o.Kind() == Switch:
		return "true"
	case o.Kind() == Whole || o.Kind() == Number:
		return phrase.Decimal(min(o.Max, 3))
	}
	return "text"
}

// Recipes returns one for each format that can hold this very design, its own first.
func (r *Result) Recipes() []Recipe {
	o := r.again()
	all := []Recipe{o.Recipe}
	for _, format := range Formats() {
		if other, ok := o.inFormat(format); ok && format != o.Format {
			all = append(all, other)
		}
	}
	return all
}

// Solid returns the recipe for this design as a plain binary STL, if it has one.
func (r *Result) Solid() (Recipe, bool) {
	solid, ok := r.again().inFormat(STL)
	return solid, ok && r.Object != nil
}

// again returns the order as it was asked for, with the seed that it got.
func (r *Result) again() order {
	o := r.puzzle.order
	o.Seed = &r.Seed
	o.Rows, o.Cols, o.Rings = r.asked.Rows, r.asked.Cols, r.asked.Rings
	return o
}

// inFormat carries the design over to a format, and leaves out the options of the old one.
func (o order) inFormat(format Format) (Recipe, bool) {
	other := Recipe{Format: format}
	for _, option := range o.Format.Options() {
		text, given := option.field.get(&o.Recipe)
		_, taken := format.Option(option.Name)
		switch {
		case !given || option.Group == FormatGroup:
		case option.Name == "font" && !o.hasLettering(): // It was for the title.
		case taken && option.Kind() == Upload:
			other.SetFile(option.Name, *option.field.(fileField)(&o.Recipe))
		case taken:
			other.Set(option.Name, text)
		case !slices.Contains(o.kind.Unpictured, option.Name):
			return other, false
		}
	}
	o.Recipe = other
	return other, o.validate() == nil && o.admit(o.design.Grid) == nil
}
