package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A marker holds a program's runs with one holder against the rules.
type marker struct {
	rules       stepper // with the program's own order, unless the pack's is demanded
	model       fit
	searches    bool // Some run has marks, and is a real search.
	wrongHolder bool
	losesRuns   bool // Some runs earn nothing.
	knowsCause  bool // The model explains all of those, and no other does.
}

func (k marker) isInDoubt() bool { return k.losesRuns && !k.knowsCause }

func newMarker(rules stepper, runs []*run, strict bool) marker {
	k := marker{rules: rules, model: bestFit(rules, runs)}
	if !strict {
		k.rules.order = k.model.order
	}
	votes := 0
	for _, r := range runs {
		if len(r.trail.steps) == 0 || k.whyNoSearch(r) != "" {
			continue
		}
		k.searches = true
		switch {
		case !r.maze.tellsHolder:
		case k.showsOtherHolder(r):
			votes++
		default:
			votes--
		}
	}
	k.wrongHolder = votes > 0

	lost := slices.DeleteFunc(slices.Clone(runs), func(r *run) bool { return k.whyNothing(r) == "" })
	k.losesRuns = len(lost) > 0
	k.knowsCause = k.losesRuns && !slices.ContainsFunc(lost, func(r *run) bool { return k.modelsCause(r) == "" }) &&
		(k.model.edge == checksBounds || !k.model.hasRival(rules, runs))
	return k
}

// showsOtherHolder goes by what tells the two apart: a queue never passes over a nearer square.
func (k marker) showsOtherHolder(r *run) bool {
	if k.model.stack == k.rules.stack && k.model.explains(r) {
		return false
	}
	return r.maze.isBreadthFirst(r.trail.steps) == k.rules.stack
}

// whyNoSearch returns "" if the frames show a real search.
func (k marker) whyNoSearch(r *run) string {
	switch {
	case len(r.frames) == 0:
		return "it does not print the maze"
	case r.trail.flaw != "":
		return r.trail.flaw
	case r.trail.isDone || k.hidesLastStep(r):
		return ""
	case len(r.trail.steps) == 0:
		return noMarks
	}
	return "its marks neither reach the goal nor cover all that can be reached"
}

const noMarks = "it shows no search"

// hidesLastStep reports whether a run lacks only the frame of its last step, as the program's others do.
func (k marker) hidesLastStep(r *run) bool {
	return (k.model.skipsLast || k.model.stops == stopsUnshown) && !r.crashed() && k.model.explains(r)
}

// A finding is one thing that is wrong with a run.
type finding struct {
	mistake Mistake     // "" where the cause is not known
	seen    string      // This stands in for it then.
	shown   *difference // the frame that shows it, if any does
}

func (f finding) String() string { return cmp.Or(string(f.mistake), f.seen) }

// A review is the marks of one run.
type review struct {
	*run
	failure  *Failure // nil if the run passes
	earns    bool
	findings []finding
}

func (k marker) review(r *run) review {
	v := review{run: r, failure: k.failure(r)}
	if reason := k.whyNothing(r); reason != "" {
		v.findings = []finding{{mistake: k.cause(r), seen: reason, shown: k.rules.compare(r.maze, r.trail.frames)}}
	} else {
		v.earns = true
		if v.failure != nil {
			v.findings = k.slips(r)
		}
	}
	if v.failure != nil {
		v.failure.Mistake = v.findings[0].mistake
		v.failure.Earns = v.earns
	}
	return v
}

// whyNothing returns "" for a run that earns its share.
func (k marker) whyNothing(r *run) string {
	switch {
	case r.overran:
		return r.trouble
	case r.crashed():
		return "it crashes"
	case k.whyNoSearch(r) != "":
		return k.whyNoSearch(r)
	case r.verdict == "":
		return "it gives no verdict"
	case !r.hasRightVerdict():
		return "its verdict is wrong"
	case k.wrongHolder && k.rules.stack:
		return "its stack searches as a queue does"
	case k.wrongHolder:
		return "its queue does not take the nearest squares first"
	case !k.searches: // The start is walled in, so a guess looks like a search.
		return noMarks
	}
	return ""
}

// cause names the mistake for which a run earns nothing, or returns "" if it is not known.
func (k marker) cause(r *run) Mistake {
	switch {
	case r.swapsRows:
		return RowsForColumns
	case k.knowsCause:
		return k.modelsCause(r)
	}
	return ""
}

// modelsCause returns the mistake by which the model would lose a run, or "".
func (k marker) modelsCause(r *run) Mistake {
	checked := k.model.stepper
	checked.edge = checksBounds
	switch {
	case !k.model.explains(r):
		return ""
	case !checked.explains(r) || k.model.crashesOn(r.maze) || k.model.edge.shuns(r.maze, r.maze.goal) || k.model.edge.shuns(r.maze, r.maze.start):
		return k.model.edge.mistake()
	case k.wrongHolder && k.model.stack != k.rules.stack && r.hasRightVerdict():
		return Swapped
	}
	return ""
}

// slips returns what is wrong with the frames of a real search.
func (k marker) slips(r *run) []finding {
	var found []finding
	if r.trail.markedEnd != nil {
		found = append(found, finding{mistake: MarksEnds, shown: r.trail.markedEnd})
	}
	wrong := k.rules.compare(r.maze, r.trail.frames)
	if r.trail.marksSeveral() {
		found = append(found, finding{mistake: k.whySeveral(r), shown: wrong})
	}
	other := finding{seen: "its frames are not those of the rules", shown: wrong}
	if !k.model.explains(r) || k.model.contradicted > 0 {
		return append(found, other)
	}
	for _, mistake := range k.neededMistakes(r) {
		found = append(found, finding{mistake: mistake, shown: wrong})
	}
	if idle := k.model.firstIdle(r.maze, r.trail); idle != nil {
		found = append(found, finding{mistake: KeepsMarked, shown: idle})
	}
	if found == nil {
		return []finding{other}
	}
	return found
}

func (k marker) whySeveral(r *run) Mistake {
	like, _ := k.model.match(r)
	switch {
	case k.model.adds == marksAsItAdds && like == alike:
		return MarksWhenAdding
	case r.trail.marksLayers(r.maze):
		return WholeLayer
	}
	return MarksSeveral
}

// neededMistakes mends the model's mistakes one by one, and returns those without which
// it no longer gives a run's frames.
func (k marker) neededMistakes(r *run) (needed []Mistake) {
	model := k.model.stepper
	mend := func(mistake Mistake, change func(*stepper)) {
		mended := model
		change(&mended)
		if mended.explains(r) {
			model = mended
		} else {
			needed = append(needed, mistake)
		}
	}
	mend(OtherOrder, func(s *stepper) { s.order = k.rules.order })
	mend(SkipsLast, func(s *stepper) { s.skipsLast = false })
	mend(model.edge.mistake(), func(s *stepper) { s.edge = checksBounds })
	mend(StopsOnSight, func(s *stepper) { s.stops = stopsWhenTaken })
	switch {
	case model.adds == addsOnce:
		mend(AddsOnce, func(s *stepper) { s.adds = addsAgain })
	case !r.trail.marksSeveral(): // Otherwise that is named already.
		mend(MarksWhenAdding, func(s *stepper) { s.adds = addsAgain })
	}
	return needed
}

// failure returns nil for a run that follows the rules to the letter.
func (k marker) failure(r *run) *Failure {
	d := cmp.Or(k.rules.compare(r.maze, r.frames), k.rules.firstIdle(r.maze, r.trail))
	if d == nil && r.hasRightVerdict() && !r.overran {
		return nil
	}
	f := &Failure{Maze: r.maze.name, Holder: holders[r.holder], VerdictRight: r.hasRightVerdict(), Problem: r.describe(d)}
	if d != nil {
		f.Step = &d.step
		f.Expected = d.want
		f.Got = d.got
	}
	if len(r.frames) == 0 {
		f.Got = strings.Join(r.oddLines, "\n")
	}
	return f
}

// describe says what was seen of a run, given where its frames go wrong.
func (r *run) describe(d *difference) string {
	frames := "its frames are right"
	if len(r.frames) == 0 {
		frames = "it never printed the maze"
	} else if d != nil {
		frames = fmt.Sprintf("its frames are wrong from step %d", d.step)
	}
	verdict := "its verdict is wrong"
	if r.hasRightVerdict() {
		verdict = "its verdict is right"
	} else if r.verdict == "" {
		verdict = "it gave no verdict"
	}
	return strings.TrimSuffix(frames+", and "+verdict+"; "+r.trouble, "; ")
}
