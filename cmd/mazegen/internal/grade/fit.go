package grade

import (
	"cmp"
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

// A fit says how well a stepper gives a program's runs with one holder.
type fit struct {
	stepper
	explained, exact, contradicted int  // These count runs.
	agreed                         int  // This counts steps.
	isTied                         bool // Another neighbour order fits as well.
}

// bestFit returns the stepper that is most like a program. It has a mistake only if that
// explains more runs than the rules do. It must explain most of them, as a few can agree by chance.
func bestFit(rules stepper, runs []*run) fit {
	best := bestOrder(rules, runs)
	for _, s := range mistaken(rules) {
		if best.exact == len(runs) {
			break
		}
		f := bestOrder(s, runs)
		isBetter := f.explained > best.explained || f.exact == best.explained && f.exact > best.exact
		isNoChance := 2*f.explained > len(runs) && (f.contradicted == 0 || f.explained >= best.explained+3)
		if isBetter && isNoChance {
			best = f
		}
	}
	return best
}

// hasRival reports whether a stepper with another idea of the edges explains the runs as well.
func (f fit) hasRival(rules stepper, runs []*run) bool {
	return slices.ContainsFunc(append(mistaken(rules), rules), func(s stepper) bool {
		if s.edge.mistake() == f.edge.mistake() {
			return false
		}
		return bestOrder(s, runs).explained >= f.explained
	})
}

// bestOrder gives a stepper the order in which it fits best. Its own wins a tie.
func bestOrder(s stepper, runs []*run) fit {
	best, own := measure(s, runs), s.order
	for _, s.order = range orders {
		if s.order == own {
			continue
		}
		f := measure(s, runs)
		switch gain := cmp.Or(f.explained-best.explained, f.exact-best.exact, f.agreed-best.agreed); {
		case gain > 0:
			best = f
		case gain == 0:
			best.isTied = true
		}
	}
	return best
}

func measure(s stepper, runs []*run) fit {
	f := fit{stepper: s}
	for _, r := range runs {
		if len(r.frames) == 0 {
			continue
		}
		like, agreed := s.match(r)
		f.agreed += agreed
		switch like {
		case unlike:
			f.contradicted++
		case bunched:
			f.explained++
		case alike:
			f.explained++
			f.exact++
		}
	}
	return f
}

// knownOrder returns "" unless one order alone agrees with every run.
func (f fit) knownOrder() string {
	if f.isTied || f.contradicted > 0 {
		return ""
	}
	return f.order
}

// mistaken returns the steppers that break the rules in up to three ways, those with the fewest first.
func mistaken(rules stepper) []stepper {
	byCount := [4][]stepper{{rules}}
	for _, choices := range deviations {
		for count := len(byCount) - 1; count > 0; count-- {
			for _, s := range byCount[count-1] {
				byCount[count] = append(byCount[count], choices(s)...)
			}
		}
	}
	return slices.Concat(byCount[1:]...)
}

// Each of the deviations returns a stepper with one more rule broken, in each way that it can be.
var deviations = []func(stepper) []stepper{
	func(s stepper) []stepper {
		s.stack = !s.stack
		return []stepper{s}
	},
	func(s stepper) (all []stepper) {
		for _, s.adds = range []adding{addsOnce, marksAsItAdds} {
			all = append(all, s)
		}
		return all
	},
	func(s stepper) (all []stepper) {
		for _, s.stops = range []stopping{stopsAfterStep, stopsAtOnce, stopsUnshown} {
			all = append(all, s)
		}
		return all
	},
	func(s stepper) (all []stepper) {
		for _, s.edge = range []edge{crashes, wrapsBack, runsOn, shunsLastRow, shunsLastColumn, shunsFirstRow, shunsFirstColumn} {
			all = append(all, s)
		}
		return all
	},
	func(s stepper) []stepper {
		s.skipsLast = true
		return []stepper{s}
	},
}
