package studio

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/mazegen/mazegen/internal/model/shape"
	"github.com/mazegen/mazegen/internal/recipe"
)

// A field is one control of the form.
type field struct {
	Name     string      `json:"name"`
	Label    string      `json:"label"`
	Help     string      `json:"help"`
	Kind     recipe.Kind `json:"kind"`
	Group    string      `json:"group"`
	Unit     string      `json:"unit"`
	Default  string      `json:"default"`
	Example  string      `json:"example"`
	Choices  []string    `json:"choices"` // A file may have some, which stand in for one.
	Resets   []string    `json:"resets"`  // A change empties these fields.
	Min      float64     `json:"min"`
	Max      float64     `json:"max"`
	Featured bool        `json:"featured"`
	Hidden   bool        `json:"hidden"` // It does not apply, and nothing is entered in it.
	Aside    bool        `json:"aside"`  // What is entered in it is not used for now.
	Note     string      `json:"note"`

	Pictures map[string]string `json:"pictures,omitempty"` // an SVG path for each choice, in a square of 100
	TypedAs  string            `json:"typedAs,omitempty"`  // The file may be typed instead, and then has this name.
}

// formFor returns every option of the format, in an order that only the preset decides, so that no
// answer moves a field. Settled has the numbers of the design, or is nil if that was refused.
func formFor(e *entries, settled map[string]string) (fields []field) {
	r := &e.outline
	for _, o := range e.format.Options() {
		_, isEntered := e.values[o.Name]
		f := field{
			Name: o.Name, Label: o.Label, Help: "--" + o.Name + " " + o.Value + ": " + o.Help, Kind: o.Kind(), Group: o.Group,
			Unit: o.Unit, Default: cmp.Or(settled[o.Name], o.Default), Example: o.Example,
			Choices: r.ChoicesOf(o), Min: o.Min, Max: o.Max, Resets: o.Resets(),
			Featured: slices.Contains(e.preset.featured, o.Name),
			Hidden:   !isEntered && (!r.Offers(o) || o.Group == recipe.PrintGroup),
			Aside:    isEntered && e.aside[o.Name] != "",
		}
		if o.Name == "shape" {
			f.Pictures = shapePictures()
		}
		if o.Name == "names" {
			f.TypedAs = "list-of-names.txt"
			f.Hidden = f.Hidden && !f.Featured // Names take the place of a count.
		}
		switch takesRoom := o.Name == "label" && !r.Keyring; { // A keyring has its plate anyway.
		case f.Aside:
			f.Note = inPlainWords("kept, but not used for now: it "+e.aside[o.Name], e.format)
		case o.Name == "color-change" && r.ColorChange:
			f.Note = "In PrusaSlicer, use File > Open Project, or the change is lost. " +
				"In Bambu Studio and OrcaSlicer, add a pause at the first layer above the floor."
		case takesRoom && isEntered && r.Given("fit") && !r.Given("from", "levels", "rows", "rings"):
			f.Note = inPlainWords("its plate shares the --fit, so this is a smaller maze than without it", e.format)
		}
		fields = append(fields, f)
	}
	rank := func(f field) int {
		if f.Featured {
			return slices.Index(e.preset.featured, f.Name)
		}
		return len(e.preset.featured)
	}
	slices.SortStableFunc(fields, func(a, b field) int { return rank(a) - rank(b) })
	return fields
}

var shapePictures = sync.OnceValue(func() map[string]string {
	pictures := map[string]string{}
	for _, name := range shape.Names {
		loops := shape.Named(name).Loops
		box := loops.Bounds()
		middle, scale := box.Min.Toward(box.Max, 0.5), 100/max(box.Size().X, box.Size().Y)
		var path []byte
		for _, loop := range loops {
			path = append(path, 'M')
			for _, p := range loop {
				path = fmt.Appendf(path, "%.1f,%.1f ", 50+(p.X-middle.X)*scale, 50-(p.Y-middle.Y)*scale)
			}
			path = append(path, 'Z')
		}
		pictures[name] = string(path)
	}
	return pictures
})

var flagPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`--[a-z][a-z-]*`) })

// inPlainWords makes a sentence of a message, with the labels of the form for its flags.
func inPlainWords(message string, format recipe.Format) string {
	message = flagPattern().ReplaceAllStringFunc(message, func(flag string) string {
		if o, ok := format.Option(strings.TrimPrefix(flag, "--")); ok {
			return "“" + o.Label + "”"
		}
		return flag
	})
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + message[size:] + "."
}
