package studio

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/recipe"
)

// A view is what the page's address says beside the options of the recipe.
type view struct {
	format    recipe.Format
	preset    preset
	mode      string // edit, play, teach or open, or "" for designing
	order     string // A lesson's searches add neighbours in this order.
	edited    string // the fingerprint of the maze that the edits were made in
	isWindows bool   // The user's commands are quoted for that.
}

// Entries are all that the user has entered, whether or not it applies for now. An answer
// never changes them: it only sets some aside, and pins what was left open.
type entries struct {
	view
	values  map[string]string // as typed, by option
	files   map[string][]byte
	aside   map[string]string // why an option is not used, in words that follow "it"
	pins    map[string]string // The address is to get these, so that it shows the same design next time.
	unknown []string
	outline recipe.Recipe
}

// keptUnsolvable is the page's own value of "unsolvable": the edits may leave no route, but none is cut.
const keptUnsolvable = "kept"

// Sites add such keys to a link, and the page has one beside each file.
var otherKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^utm_|clid$|^(igshid|mc_cid|mc_eid|ref|si)$|-sum$`)
})

// A phone's keypad may have no point.
var decimalComma = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d*),(\d\d?\D*)$`) })

func readEntries(asked request) *entries {
	e := &entries{values: map[string]string{}, files: asked.files, pins: map[string]string{}}
	e.mode, e.order, e.edited = asked.take("mode"), asked.take("order"), asked.take("edited")
	e.isWindows = asked.take("system") == "windows"
	maps.DeleteFunc(asked.query, func(name string, _ []string) bool { return otherKey().MatchString(name) })
	isDesign := func(name string) bool { _, isOption := recipe.STL.Option(name); return isOption || name == "format" }
	if !slices.ContainsFunc(slices.Collect(maps.Keys(asked.query)), isDesign) {
		first, _ := url.ParseQuery(presetNamed(firstPreset).Query) // It is well formed.
		for name := range first {
			asked.query.Set(name, first.Get(name))
			e.pins[name] = first.Get(name)
		}
	}
	chosen := asked.take("preset")
	if e.format = recipe.Format(asked.take("format")); fileKinds[e.format].title == "" {
		e.format = recipe.STL
	}

	for _, name := range slices.Sorted(maps.Keys(asked.query)) {
		o, isOption := e.format.Option(name)
		text := strings.TrimSpace(asked.query.Get(name))
		if o.Repeats {
			text = strings.TrimSpace(strings.Join(asked.query[name], " "))
		}
		switch {
		case !isOption:
			e.unknown = append(e.unknown, name)
		case o.Kind() == recipe.Number && text != "":
			e.values[name] = decimalComma().ReplaceAllString(text, "$1.$2")
		case text != "" || o.Kind() == recipe.Switch || name == "seed":
			e.values[name] = text
		}
	}

	if e.preset = presetNamed(chosen); e.preset.ID == "" {
		e.preset = presetLike(e.format, e.values)
		e.pins["preset"] = e.preset.ID
	}
	expected := maps.Clone(e.values)
	if need := e.preset.needs; need != "" { // While it is being retyped, the form stays as it is.
		expected[need] = e.values[need]
	}
	e.outline, e.aside = recipe.Outline(e.format, expected)
	return e
}

// recipe has the entries that apply, but for some names, and returns the first refusal.
func (e *entries) recipe(without ...string) (recipe.Recipe, error) {
	used := request{query: url.Values{}, files: e.files}
	for name, text := range e.values {
		if name == "unsolvable" && text == keptUnsolvable {
			text = "true"
		}
		if e.aside[name] == "" && !slices.Contains(without, name) {
			used.query.Set(name, text)
		}
	}
	r, err := used.recipe(e.format)
	if need, isTaken := e.format.Option(e.preset.needs); isTaken && e.values[need.Name] == "" {
		err = &recipe.OptionError{Option: need.Name, Err: fmt.Errorf("this is needed; give it, such as %s", e.preset.value(need.Name))}
	}
	if seed, isEntered := e.values["seed"]; isEntered && seed == "" {
		err = &recipe.OptionError{Option: "seed", Err: errors.New("a maze needs its seed; type one, or press “Another maze”")}
	}
	return r, err
}

// pinSeed keeps a drawn seed, so that no other is drawn until that is asked for.
func (e *entries) pinSeed(seed uint32) {
	if _, isEntered := e.values["seed"]; !isEntered {
		e.values["seed"] = fmt.Sprint(seed)
		e.pins["seed"] = e.values["seed"]
	}
}

func (e *entries) hasEdits() bool {
	return slices.ContainsFunc(recipe.EditOptions, func(name string) bool { return e.values[name] != "" })
}

// fitEdits sets the edits aside unless they were made in this maze. It returns the fingerprint
// of the maze without them, or "" if the page has no use for that.
func (e *entries) fitEdits(ctx context.Context) (string, error) {
	isKept := e.values["unsolvable"] == keptUnsolvable
	if !e.hasEdits() && !isKept && e.mode != "edit" {
		return "", nil
	}
	plain, err := e.recipe(append([]string{"unsolvable"}, recipe.EditOptions...)...)
	if err != nil {
		return "", err
	}
	unedited, err := draft(ctx, plain)
	if err != nil {
		return "", err
	}
	e.pinSeed(unedited.Seed)
	base := fingerprint(unedited.Maze)
	if e.hasEdits() && e.edited == "" {
		e.pins["edited"] = base
	}
	if cmp.Or(e.edited, base) != base {
		for _, name := range recipe.EditOptions {
			e.aside[name] = "belongs to another maze"
		}
	} else if isKept {
		whole, _ := e.recipe("unsolvable") // The build gives any refusal.
		if edited, err := draft(ctx, whole); err == nil && edited.Solvable {
			e.aside["unsolvable"] = "would cut the route that this maze has"
		}
	}
	return base, nil
}

// fingerprint tells mazes apart by their blocks, walls and ends.
func fingerprint(m *blocks.Maze) string {
	sum := fnv.New32a()
	fmt.Fprint(sum, m.Grid(), m.Start(), m.Goal())
	var to blocks.Neighbors
	for b := range m.Grid().Len() {
		sum.Write([]byte{byte(m.Kind(b)), byte(m.Passages(b, &to))})
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}
