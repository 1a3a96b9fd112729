package studio

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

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
	Choices  []string    `json:"choices"`
	Min      float64     `json:"min"`
	Max      float64     `json:"max"`
	Featured bool        `json:"featured"`
	Recarves bool        `json:"recarves"` // A change of it makes another maze, which edits would not fit.
}

// formFor returns the options that apply to a recipe, with those that matter most first.
func formFor(r *recipe.Recipe, query url.Values) []field {
	featured := startOf(r).featured
	if r.Given("from") { // The file has the maze, so its sizes are what is left to choose.
		featured = slices.Concat([]string{"block-width", "wall-height", "wall-thickness"}, featured)
	}
	var fields []field
	for _, o := range r.Format.Options() {
		if !query.Has(o.Name) && !r.Offers(o) {
			continue
		}
		isDecided := o.Group == recipe.GridGroup && o.Kind() == recipe.Whole && r.Given("fit", "word", "inlay")
		f := field{
			Name: o.Name, Label: o.Label, Help: "--" + o.Name + " " + o.Value + ": " + o.Help, Kind: o.Kind(), Group: o.Group,
			Unit: o.Unit, Default: o.Default, Example: o.Example, Choices: r.ChoicesOf(o), Min: o.Min, Max: o.Max,
			Featured: slices.Contains(featured, o.Name) && !isDecided, Recarves: recarves(r, o),
		}
		if isDecided || o.Group == recipe.SizeGroup && r.Given("ball", "fit", "from") {
			f.Default = "" // Something else gives it its value.
		}
		fields = append(fields, f)
	}
	rank := func(f field) int {
		if f.Featured {
			return slices.Index(featured, f.Name)
		}
		return len(featured)
	}
	slices.SortStableFunc(fields, func(a, b field) int { return rank(a) - rank(b) })
	return fields
}

func recarves(r *recipe.Recipe, o recipe.Option) bool {
	switch o.Name {
	case "toggle", "ends", "unsolvable":
		return false
	case "fit", "box":
		return !r.Given("from")
	case "font":
		return r.Given("word", "inlay")
	}
	isAboutTheMaze := o.Group == recipe.GridGroup || o.Group == recipe.CarvingGroup || o.Group == recipe.ShapeGroup
	takesRoom := o.Group == recipe.SizeGroup || o.Group == recipe.ExtrasGroup
	return isAboutTheMaze || takesRoom && r.Given("fit") && !r.Given("from")
}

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
