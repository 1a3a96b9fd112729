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
var readingOptions = []string{"ends", "symbols", "start", "goal", "up", "ball"}

// open judges the file of the option "from", unless there is an error already. The other
// entries wait for the other modes.
func (files reply) open(ctx context.Context, e *entries, err error) (d design) {
	maps.DeleteFunc(e.values, func(name, _ string) bool { return name != "from" && !slices.Contains(readingOptions, name) })
	e.format, e.preset, e.aside = recipe.STL, preset{}, nil
	e.outline = recipe.Recipe{Format: e.format, From: recipe.File{Name: e.values["from"]}}
	wanted, optionErr := e.recipe()
	if err = cmp.Or(err, optionErr); err == nil {
		d.Maze, err = files.check(ctx, wanted)
	}
	if err != nil {
		d.Problem = e.problemOf(recipe.WithFlags(err), wanted)
	}
	wants := optionsFor[settingFor(err)]
	for _, f := range formFor(e, nil) {
		if _, isEntered := e.values[f.Name]; slices.Contains(readingOptions, f.Name) {
			f.Featured, f.Hidden = true, !isEntered && !slices.Contains(wants, f.Name) && f.Name != "ball" && f.Name != "ends"
			d.Fields = append(d.Fields, f)
		}
	}
	return d
}

// optionsFor has those of readingOptions that give each setting.
var optionsFor = map[mend.Setting][]string{
	mend.Ends: {"ends"}, mend.Symbols: {"symbols"}, mend.Points: {"start", "goal"}, mend.Up: {"up"}, mend.Ball: {"ball"},
}
