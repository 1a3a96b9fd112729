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

// open judges the file of the option "from", unless there is an error already.
func (files reply) open(ctx context.Context, asked request, v view, err error) design {
	maps.DeleteFunc(asked.query, func(name string, _ []string) bool { return name != "from" && !slices.Contains(readingOptions, name) })
	wanted, optionErr := asked.recipe(recipe.STL)
	d := design{Start: "file " + wanted.From.Name}
	if err = cmp.Or(err, optionErr); err == nil {
		d.Maze, err = files.check(ctx, wanted)
	}
	var wants []string
	if err != nil {
		d.Problem = problemOf(recipe.WithFlags(err), wanted)
		wants = optionsFor[settingFor(err)]
	}
	for _, f := range formFor(&recipe.Recipe{Format: recipe.STL, From: wanted.From}, asked.query) {
		if slices.Contains(readingOptions, f.Name) {
			f.Featured = slices.Contains(wants, f.Name) || asked.query.Has(f.Name)
			f.Recarves = false
			d.Fields = append(d.Fields, f)
		}
	}
	d.Query = v.address(asked.query)
	return d
}

// optionsFor has those of readingOptions that give each setting.
var optionsFor = map[mend.Setting][]string{
	mend.Ends: {"ends"}, mend.Symbols: {"symbols"}, mend.Points: {"start", "goal"}, mend.Up: {"up"}, mend.Ball: {"ball"},
}
