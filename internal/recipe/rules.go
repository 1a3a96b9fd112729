package recipe

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/object/kinds"
)

// A rule says that some options make no sense under a condition.
type rule struct {
	when    func(*Recipe) bool
	refuses []string
	why     string // This follows the name of the option, and ends with the mend.
}

func with(names ...string) func(*Recipe) bool {
	return func(r *Recipe) bool { return r.Given(names...) }
}

func without(names ...string) func(*Recipe) bool {
	return func(r *Recipe) bool { return !r.Given(names...) }
}

// kindRules refuse what does not go with the option that asks for a kind of object.
func kindRules() (all []rule) {
	for _, kind := range kinds.All {
		if kind.Option != "" {
			all = append(all, rule{with(kind.Option), kind.Refuses, fmt.Sprintf("does not go with --%s, %s; leave it out", kind.Option, kind.Because)})
		}
	}
	return all
}

const notLive = "does not go with --live, which carves a plain maze with the backtracker; leave it out"

// rules say which options go together. The first one that is broken gives the error.
var rules = append(kindRules(), []rule{
	{with("simple"), []string{"fast", "ball", "label", "keyring"}, "does not go with --simple, which draws plain square blocks; leave it out"},
	{with("live"), []string{"from", "mask", "word", "inlay", "difficulty", "loops", "rooms", "unsolvable", "min-moves", "max-moves"}, notLive},
	{with("live"), EditOptions, notLive},
	{with("two-color"), []string{"color-change"}, "is for one nozzle, and --two-color for two; leave it out"},
	{func(r *Recipe) bool { return r.Format == SVG && !r.Cut }, []string{"kerf", "layers", "cover", "bed"}, "is only for --cut; leave it out"},
	{with("cut"), []string{"solution"}, "does not go with --cut, whose every line is burnt; leave it out"},
	{with("unsolvable"), []string{"solution"}, "has no route to draw in an --unsolvable maze; leave it out"},
	{with("grow-to"), []string{"from", "box", "fit", "word", "inlay"}, "does not go with --grow-to, which sets the rows and columns; leave it out"},
	{with("names"), append([]string{"label", "count", "grow-to", "from"}, EditOptions...), "does not go with --names, which gives each name a maze and a label; leave it out"},
	{func(r *Recipe) bool { return r.Part == string(blocks.TestRings) }, []string{"names", "count"}, "does not go with --part test, of which one is enough; leave it out"},
	{without("names"), []string{"column"}, "is only for --names; leave it out"},
	{without("from"), []string{"symbols", "start", "goal", "up"}, "is only for --from; leave it out"},
	{without("box", "from"), []string{"nest", "nubs", "clearance", "side-label"}, "is for a box; add --box, such as --box 30x50"},
	{without("levels", "from"), []string{"blind"}, "is for a cube; add --levels, such as --levels 4"},
	{without("on", "from"), []string{"size"}, "is for a maze on a surface; add --on, such as --on cup"},
	{
		func(r *Recipe) bool { return (r.Format == SVG || r.Format == PNG) && !r.Given("on") }, []string{"wall-height"},
		"shows in a picture only with --on, where it can change the blocks; leave it out",
	},
	{without("captive", "keyring"), []string{"press"}, "is only for --captive; leave it out"},
	{without("mask", "shape"), []string{"mask-by"}, "is only for --mask or --shape; leave it out"},
	{with("shape"), []string{"mask", "word", "inlay", "live", "simple", "fast"}, "does not go with --shape, which bends the maze to an outline; leave it out"},
	{with("word"), []string{"mask", "from"}, "does not go with --word, which gives the shape; leave it out"},
	{with("inlay"), []string{"mask", "word", "from"}, "does not go with --inlay, which needs a full maze; leave it out"},
	{without("label", "names", "side-label", "word", "inlay", "title", "caption"), []string{"font"}, "has no letters to shape without --label, --word, --inlay or --title; leave it out"},
	{with("from"), []string{"rows", "cols", "rings", "levels", "grid", "algorithm", "difficulty", "mask", "min-moves", "max-moves"}, "does not go with --from, which gives the maze; leave it out"},
	{func(r *Recipe) bool { return r.shape() == blocks.Circle }, []string{"rows", "cols", "mask", "shape", "word"}, "does not go with --grid circle, whose size is --rings; leave it out"},
	{func(r *Recipe) bool { return r.shape() != blocks.Circle }, []string{"rings"}, "is only for --grid circle; leave it out"},
	{without("ball", "from", "cut"), []string{"finish", "captive", "cover"}, "is for a marble maze; add a ball, such as --ball 12"},
}...)

// validate checks all that needs no file and no geometry, and puts each value into its
// standard form.
func (r *Recipe) validate() error {
	if !slices.Contains(Formats(), r.Format) {
		return fmt.Errorf("%q is not a format; use one of %v", r.Format, Formats())
	}
	if err := r.validateValues(); err != nil {
		return err
	}
	if err := r.validateLive(); err != nil {
		return err
	}
	for _, rule := range rules {
		if name := r.firstGiven(rule.refuses); name != "" && rule.when(r) {
			return refusal(name, "%s", rule.why)
		}
	}
	if err := r.validateSeries(); err != nil {
		return err
	}
	return r.validateForFormat()
}

// validateValues sets each field again from its own text, since a program may have
// filled it in directly.
func (r *Recipe) validateValues() error {
	for _, o := range table {
		text, given := o.field.get(r)
		if !given {
			continue
		}
		if err := r.Set(o.Name, text); err != nil {
			return err
		}
	}
	return nil
}

// validateLive lets a live file have some options only at their usual values.
func (r *Recipe) validateLive() error {
	switch {
	case !r.Live:
		return nil
	case r.Algorithm != "" && r.Algorithm != algorithmNames[0]:
		return refusal("algorithm", notLive)
	case r.Ends != "" && r.Ends != "corners":
		return refusal("ends", notLive)
	}
	return nil
}

func (r *Recipe) validateSeries() error {
	if r.Count > 1 && r.Given("from") {
		return refusal("count", "does not go with --from, which gives one maze; leave it out")
	}
	if name := r.firstGiven(EditOptions); r.Count > 1 && name != "" {
		return refusal("count", "does not go with --%s, which edits one maze; leave it out", name)
	}
	isWhole := r.GrowTo == Pair{math.Floor(r.GrowTo[0]), math.Floor(r.GrowTo[1])}
	if r.Given("grow-to") && (r.Count <= 1 || !isWhole) {
		return refusal("grow-to", "needs whole numbers and several mazes; write it like --count 20 --grow-to 30x20")
	}
	return nil
}

func (r *Recipe) validateForFormat() error {
	if part := r.flatPart(); part != blocks.AllParts && (r.Format != STL || r.Given("box")) {
		return refusal("part", "%s is only for a flat maze as stl; leave it out", part)
	}
	if r.Part != "" && r.flatPart() == blocks.AllParts && !r.Given("box", "from") && !r.isTestPiece() {
		return refusal("part", "%s is for a box; add --box, such as --box 30x50", r.Part)
	}
	if r.isTestPiece() && r.Given("from") {
		return refusal("part", "test carves a maze of its own; give --ball in place of --from")
	}
	if r.Format == GIF && r.Given("from") && r.searches() == nil {
		return &OptionError{"show", errors.New("a file does not say how it was carved; add --show stack, queue or both")}
	}
	return nil
}
