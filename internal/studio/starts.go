package studio

import (
	"encoding/json"
	"net/http"
	"slices"

	"github.com/mazegen/mazegen/internal/recipe"
)

// A start is a design to begin from.
type start struct {
	ID    string `json:"id"` // The page has a picture by this name.
	Title string `json:"title"`
	Query string `json:"query"`

	featured []string // These options matter most, and come first in the form.
}

var starts = []start{
	{"scad", "OpenSCAD maze", "format=scad&rows=10&cols=10",
		[]string{"grid", "rows", "cols", "rings", "difficulty", "block-width", "wall-height", "simple"}},
	{"marble", "Marble maze", "format=stl&ball=8&fit=120x120",
		[]string{"ball", "fit", "grid", "rows", "cols", "rings", "difficulty", "inlay", "label"}},
	{"keyring", "Keyring", "format=stl&ball=3&fit=42x55&wall-thickness=1.2&captive=true&keyring=true&label=Ada",
		[]string{"label", "ball", "fit", "difficulty", "captive", "keyring"}},
	{"box", "Gift box", "format=stl&box=30x50",
		[]string{"box", "difficulty", "nest", "label", "side-label", "clearance", "part"}},
	{"cube", "Marble cube", "format=stl&rows=5&cols=5&levels=4&ball=8",
		[]string{"ball", "rows", "cols", "levels", "difficulty", "label", "blind"}},
	{"worksheet", "Worksheet", "format=pdf&rows=20&cols=15&solution=true",
		[]string{"title", "grid", "rows", "cols", "rings", "difficulty", "inlay", "count", "solution"}},
	{"text", "Text for a class", "format=text&rows=5&cols=8",
		[]string{"rows", "cols", "loops", "unsolvable", "no-border"}},
}

// startOf returns the start that a recipe is most like.
func startOf(r *recipe.Recipe) start {
	id := "worksheet"
	switch {
	case r.Format == recipe.Text:
		id = "text"
	case !r.Format.IsSolid():
	case r.Given("box"):
		id = "box"
	case r.Given("levels"):
		id = "cube"
	case r.Keyring:
		id = "keyring"
	case r.Format == recipe.SCAD:
		id = "scad"
	default:
		id = "marble"
	}
	return starts[slices.IndexFunc(starts, func(s start) bool { return s.ID == id })]
}

func serveStarts(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	json.NewEncoder(w).Encode(starts) // This fails only if the page has gone.
}
