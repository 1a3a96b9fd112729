package grade

import (
	"slices"
)

// orders are the 24 in which neighbours can be added.
var orders = func() (all []string) {
	all = []string{""}
	for _, side := range "LDRU" {
		var longer []string
		for _, order := range all {
			for i := range len(order) + 1 {
				longer = append(longer, order[:i]+string(side)+order[i:])
			}
		}
		all = longer
	}
	return all
}()

// A Mistake is a usual way to break the rules, in the words of the report.
type Mistake string

// Those down to MarksWhenAdding can be acted out.
const (
	Swapped         Mistake = "the stack and the queue are swapped"
	AddsOnce        Mistake = "it adds each square only once"
	KeepsMarked     Mistake = "it does not drop marked squares"
	Wraps           Mistake = "it has no bounds check"
	WholeLayer      Mistake = "it marks a whole layer in each step"
	MarksEnds       Mistake = "it marks the start or the goal with @"
	MarksWhenAdding Mistake = "it marks squares as it adds them"
	OtherOrder      Mistake = "it uses another neighbour order"
	RowsForColumns  Mistake = "rows and columns are swapped"
)

// A stepper follows the rules, but for one mistake. Some come in two variants.
type stepper struct {
	stack   bool
	order   string
	mistake Mistake
	variant bool
}

var mistaken = []stepper{
	{mistake: Swapped}, {mistake: AddsOnce}, {mistake: KeepsMarked}, {mistake: KeepsMarked, variant: true}, {mistake: Wraps}, {mistake: Wraps, variant: true},
	{mistake: WholeLayer}, {mistake: WholeLayer, variant: true}, {mistake: MarksEnds}, {mistake: MarksEnds, variant: true}, {mistake: MarksWhenAdding},
}

// A difference is where a transcript leaves a stepper's.
type difference struct {
	step      int
	want, got string // "" past the end
}

// compare returns nil if a transcript has the stepper's frames, whichever of them it repeats.
func (s stepper) compare(m maze, t *transcript) *difference {
	i, step := -1, 0
	for frame := range s.frames(m) {
		if i < 0 || string(frame) != t.frames[i] {
			i++
			if i == len(t.frames) {
				return &difference{step, string(frame), ""}
			} else if string(frame) != t.frames[i] {
				return &difference{step, string(frame), t.frames[i]}
			}
		}
		step++
	}
	if i+1 < len(t.frames) {
		return &difference{step, "", t.frames[i+1]}
	}
	return nil
}

// idles returns the first step in which a transcript stands still just as a stepper
// that keeps marked squares would, or nil. That alone tells it from one that prints frames twice.
func (s stepper) idles(m maze, t *transcript) *difference {
	times, last := []int(nil), ""
	for frame := range s.frames(m) {
		if string(frame) != last {
			times = append(times, 0)
			last = string(frame)
		}
		times[len(times)-1]++
	}
	n := len(times)
	if n != len(t.times) || n < 3 || !slices.Equal(times[1:n-1], t.times[1:n-1]) {
		return nil
	}
	if i := slices.IndexFunc(times[1:n-1], func(count int) bool { return count > 1 }); i >= 0 {
		return &difference{i + 3, t.frames[i+2], t.frames[i+1]}
	}
	return nil
}
