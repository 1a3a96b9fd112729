package main

import (
	"context"
	"slices"

	"github.com/mazegen/mazegen/internal/recipe"
)

// writing completes the command that writes a format, with the flags of the recipe's table.
func writing(format recipe.Format, c command) command {
	var options []option
	for _, o := range format.Options() {
		options = append(options, flagFor(o))
	}
	c.name = string(format)
	c.options = slices.Concat(options, c.options, grouped(outputGroup, outputOption, quietOption))
	c.action = func(f *flags) error { return write(f, format) }
	return c
}

func readRecipe(f *flags, format recipe.Format) recipe.Recipe {
	r := recipe.Recipe{Format: format}
	for _, o := range format.Options() {
		if f.given(o.Name) {
			text, _ := f.text(o.Name)
			f.fail(r.Set(o.Name, text))
		}
	}
	return r
}

// write is the one way that a maze file gets out. It is built and proved, and only
// then put in its place.
func write(f *flags, format recipe.Format) error {
	r := readRecipe(f, format)
	files := newDestination(f, format)
	front := f.front(files)
	front.Render = renderer("", readRender(f))
	if f.err != nil {
		return f.err
	}
	defer files.abandon()

	result, err := recipe.Build(context.Background(), r, front)
	return finish(f, files, result, wordReadError(err))
}

func (f *flags) front(files *destination) recipe.Front {
	return recipe.Front{Create: files.create, Open: openMetered, Progress: meter.Phase, DrawSeed: f.drawSeed}
}

// finish keeps the files of a build that succeeded, and sums up.
func finish(f *flags, files *destination, result *recipe.Result, err error) error {
	if err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		warn("%s", warning)
	}
	if err := files.commit(); err != nil {
		return err
	}
	meter.Clear()
	if !f.given("quiet") {
		for _, line := range append(result.Notes, result.Summary()) {
			note(line)
		}
	}
	return nil
}
