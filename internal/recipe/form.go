package recipe

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/surface"
)

// The methods here are for a front that shows a form, and changes one option at a time.

// formRules add what a body would refuse once it is made, so that a form can set that aside beforehand.
var formRules = append(slices.Clip(rules), rule{
	func(r *Recipe) bool { return r.Given("on") && !slices.Contains(labelledBodies(), r.On.Name) },
	[]string{"label"}, "needs a plain base, which this body does not have",
}, rule{
	func(r *Recipe) bool { return r.Given("on") && !slices.Contains(surface.Names, r.On.Name) },
	[]string{"block-width"}, "does not go with an OBJ, whose faces are the blocks",
})

var labelledBodies = sync.OnceValue(func() []string {
	return slices.DeleteFunc(slices.Clone(surface.Names), func(name string) bool {
		_, err := surface.Kind.Settle(object.Request{On: name, Spec: object.Spec{Lettering: blocks.Lettering{Text: "A"}}})
		return err != nil
	})
})

// Resets returns the options whose values are meant for one value of this one, and go when it changes.
func (o Option) Resets() []string {
	if o.Name == "on" {
		return []string{"size"}
	}
	return nil
}

// Allows reports whether the options that are given leave room for this one.
func (r *Recipe) Allows(name string) bool {
	if _, taken := r.Format.Option(name); !taken {
		return false
	}
	return !slices.ContainsFunc(formRules, func(rule rule) bool {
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
	return len(trial.refused()) <= len(r.refused())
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

// refused returns the options that are given although the others do not allow them.
func (r *Recipe) refused() (names []string) {
	for _, rule := range formRules {
		if rule.when(r) {
			names = append(names, slices.DeleteFunc(slices.Clone(rule.refuses), func(name string) bool { return !r.Given(name) })...)
		}
	}
	return names
}

// Outline returns the recipe that some entries of a form are on their way to, for asking what else
// applies. A value that is only half typed counts as given. Entries that the others leave no
// room for are set aside, each with a reason that follows "it".
func Outline(format Format, entries map[string]string) (outline Recipe, aside map[string]string) {
	aside = map[string]string{}
	fill := func() *Recipe {
		outline = Recipe{Format: format}
		for _, o := range format.Options() {
			if text, entered := entries[o.Name]; entered && aside[o.Name] == "" && outline.Set(o.Name, text) != nil {
				outline.Set(o.Name, o.sample())
			}
		}
		return &outline
	}
	for {
		r := fill()
		broken := slices.IndexFunc(formRules, func(rule rule) bool { return r.Given(rule.refuses...) && rule.when(r) })
		if broken < 0 {
			return outline, aside
		}
		aside[r.firstGiven(formRules[broken].refuses)], _, _ = strings.Cut(formRules[broken].why, ";")
	}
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

// WithAnswer returns one of those with the route drawn, if its format can have that and it has not.
func (r *Result) WithAnswer(picture Recipe) (Recipe, bool) {
	hasRoom := r.Solvable && !picture.Solution && picture.Allows("solution")
	picture.Solution = true
	return picture, hasRoom
}

// UsesSeed is false of a maze that was read from a file, and left as it was.
func (r *Result) UsesSeed() bool { return r.puzzle.usesChance() }

// HasCard reports whether its PDF is given away as the answer, since the object is the puzzle.
func (r *Result) HasCard() bool { return r.puzzle.kind.Card != "" }

// Settled returns the numbers that options came to have, also where they were not given. They are rounded to be read.
func (r *Result) Settled() map[string]string {
	d := r.Design
	numbers := map[string]float64{
		"rows": float64(d.Grid.LevelRows()), "cols": float64(d.Grid.Cols), "rings": float64(d.Grid.Rows),
		"ball": d.Sizes.Ball, "block-width": d.Sizes.BlockWidth, "wall-thickness": cmp.Or(d.Wall, d.Sizes.WallThickness),
		"wall-height": d.Sizes.WallHeight, "floor-thickness": d.Sizes.FloorThickness,
		"nubs": float64(d.Box.Nubs), "clearance": d.Box.Clearance, "nest": float64(d.Box.Nest),
	}
	short := func(number float64) float64 { return math.Round(number*100) / 100 }
	settled := map[string]string{}
	for name, number := range numbers {
		if number > 0 {
			settled[name] = phrase.Decimal(short(number))
		}
	}
	if body, isOnBody := d.Grid.Body.(*surface.Body); isOnBody && body.Size.X > 0 {
		settled["size"] = Pair{short(body.Size.X), short(body.Size.Y)}.String()
	}
	return settled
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
	o.Names, o.Column, o.Count, o.Label = r.asked.Names, r.asked.Column, r.asked.Count, r.asked.Label
	return o
}

// inFormat carries the design over to a format, and leaves out the options of the old one.
func (o order) inFormat(format Format) (Recipe, bool) {
	other := Recipe{Format: format}
	// OpenSCAD draws a plate in its own way, so that would be another object.
	if hasPlate := o.design.Extras.Keyring || o.Label != "" && !slices.Contains(o.kind.Unpictured, "label"); hasPlate && format == SCAD {
		return other, false
	}
	if _, takesSets := format.Option("names"); o.isSet() && !takesSets {
		return other, false
	} else if o.isSet() {
		other.Names, other.Column, other.Count = o.Names, o.Column, o.Count
	}
	if slices.Contains(meshes, format) {
		other.Bed = o.Bed
	}
	for _, option := range o.Format.Options() {
		text, given := option.field.get(&o.Recipe)
		_, taken := format.Option(option.Name)
		switch {
		case !given || option.Group == FormatGroup || slices.Contains([]string{"bed", "two-color", "color-change"}, option.Name):
		case option.Name == "font" && !o.hasLettering(): // It was for the title.
		case slices.Contains(pictures, format) && slices.Contains(o.kind.Unpictured, option.Name) && !o.isSet():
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
