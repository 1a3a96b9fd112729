package studio

import (
	"net/url"
	"slices"

	"github.com/mazegen/mazegen/internal/recipe"
)

// A preset is a starting point: a design, and a form that suits it.
type preset struct {
	ID    string `json:"id"` // The page has a picture by this name.
	Title string `json:"title"`
	Query string `json:"query"`

	featured []string // These options matter most, and come first in the form.
	needs    string   // Without this option the design would be something else.
}

var presets = []preset{
	{
		ID: "scad", Title: "OpenSCAD maze", Query: "preset=scad&format=scad&rows=10&cols=10",
		featured: []string{"grid", "rows", "cols", "rings", "difficulty", "block-width", "wall-height", "simple"},
	},
	{
		ID: "marble", Title: "Marble maze", Query: "preset=marble&format=stl&ball=8&fit=120x120",
		featured: []string{"ball", "fit", "shape", "grid", "difficulty", "inlay", "label", "rows", "cols", "rings"},
	},
	{
		ID: "keyring", Title: "Keyring",
		Query:    "preset=keyring&format=stl&ball=3&fit=42x55&wall-thickness=1.2&captive=true&keyring=true&label=Ada",
		featured: []string{"label", "ball", "fit", "difficulty", "captive", "keyring"},
	},
	{
		ID: "party", Title: "Party set", Query: "preset=party&format=3mf&ball=4&keyring=true&count=6&bed=220x220",
		featured: []string{"names", "column", "count", "bed", "ball", "keyring", "fit", "difficulty"},
	},
	{
		ID: "box", Title: "Gift box", Query: "preset=box&format=stl&box=30x50", needs: "box",
		featured: []string{"box", "difficulty", "nest", "label", "side-label", "clearance", "part"},
	},
	{
		ID: "cube", Title: "Marble cube", Query: "preset=cube&format=stl&rows=5&cols=5&levels=4&ball=8", needs: "levels",
		featured: []string{"ball", "rows", "cols", "levels", "difficulty", "label", "blind"},
	},
	{
		ID: "cup", Title: "Pen cup", Query: "preset=cup&format=stl&on=cup", needs: "on",
		featured: []string{"on", "size", "difficulty", "block-width", "wall-height", "label"},
	},
	{
		ID: "worksheet", Title: "Worksheet", Query: "preset=worksheet&format=pdf&rows=20&cols=15&solution=true",
		featured: []string{"title", "shape", "grid", "rows", "cols", "rings", "difficulty", "inlay", "count", "solution", "names", "column"},
	},
	{
		ID: "text", Title: "Text for a class", Query: "preset=text&format=text&rows=5&cols=8",
		featured: []string{"rows", "cols", "loops", "unsolvable", "no-border"},
	},
}

// firstPreset is shown at an address with no design.
const firstPreset = "marble"

// A file has the maze, so its sizes are what is left to choose.
var filePreset = preset{ID: "file", featured: []string{"from", "block-width", "wall-height", "wall-thickness", "ball", "label"}}

// presetNamed returns the zero preset if there is none.
func presetNamed(id string) preset {
	if id == filePreset.ID {
		return filePreset
	}
	if i := slices.IndexFunc(presets, func(p preset) bool { return p.ID == id }); i >= 0 {
		return presets[i]
	}
	return preset{}
}

// presetLike chooses one for a link that names none.
func presetLike(format recipe.Format, values map[string]string) preset {
	has := func(name string) bool { _, isEntered := values[name]; return isEntered }
	switch {
	case has("from"):
		return filePreset
	case format == recipe.Text:
		return presetNamed("text")
	case !format.IsSolid():
		return presetNamed("worksheet")
	case has("names"):
		return presetNamed("party")
	case has("box"):
		return presetNamed("box")
	case has("levels"):
		return presetNamed("cube")
	case has("on"):
		return presetNamed("cup")
	case has("keyring"):
		return presetNamed("keyring")
	case format == recipe.SCAD:
		return presetNamed("scad")
	}
	return presetNamed("marble")
}

func (p preset) value(option string) string {
	query, _ := url.ParseQuery(p.Query) // It is well formed.
	return query.Get(option)
}
