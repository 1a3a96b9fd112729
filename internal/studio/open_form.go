package studio

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/recipe"
)

// readingOptions are the options of mazegen check.
var readingOptions = []string{"ends", "symbols", "start", "goal", "up", "ball", "on"}

// open judges the file of the option "from", unless there is an error already. The other
// entries wait for the other modes.
func (files reply) open(ctx context.Context, e *entries, err error) (d design) {
	maps.DeleteFunc(e.values, func(name, _ string) bool { return name != "from" && !slices.Contains(readingOptions, name) })
	if on, _ := recipe.STL.Option("on"); !on.NamesFile(e.values["on"]) { // A file's header names any other body.
		delete(e.values, "on")
	}
	e.format, e.preset, e.aside = recipe.STL, preset{}, nil
	e.outline = recipe.Recipe{Format: e.format, From: recipe.File{Name: e.values["from"]}}
	wanted, optionErr := e.recipe()
	if err = cmp.Or(err, optionErr); err == nil {
		d.Maze, err = files.check(ctx, wanted)
	}
	if err != nil {
		d.Problem = e.problemOf(recipe.WithFlags(err), wanted)
	}
	if settingFor(err) == mend.Model {
		d.Problem.Option = "on"
	}
	wants := optionsFor[settingFor(err)]
	for _, f := range formFor(e, nil) {
		if _, isEntered := e.values[f.Name]; slices.Contains(readingOptions, f.Name) {
			f.Featured, f.Hidden = true, !isEntered && !slices.Contains(wants, f.Name) && f.Name != "ball" && f.Name != "ends"
			if f.Kind == recipe.Upload {
				f.Choices, f.Resets = nil, nil
			}
			d.Fields = append(d.Fields, f)
		}
	}
	return d
}

// optionsFor has those of readingOptions that give each setting.
var optionsFor = map[mend.Setting][]string{
	mend.Ends: {"ends"}, mend.Symbols: {"symbols"}, mend.Points: {"start", "goal"}, mend.Up: {"up"}, mend.Ball: {"ball"},
	mend.Model: {"on"},
}
