package difficulty

import (
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/random"
)

// A Grade is how hard a maze is for its size.
type Grade uint8

// The grades. The zero value is none.
const (
	Easy Grade = 1 + iota
	Medium
	Hard
)

// Names are those of the grades, from the easiest.
var Names = []string{"easy", "medium", "hard"}

func (g Grade) String() string { return Names[g-1] }

// MaxBlocks bounds a maze that is graded, which then takes a few seconds at most.
const MaxBlocks = 250_000

// A Job says what to make of a maze.
type Job struct {
	Grade Grade
	Usual int // the median effort of the backtracker, with the same blocks and ends

	StartKeepsDoors bool
}

// A span is the whole numbers from least to most.
type span struct{ least, most int }

// miss returns how far n is from the span.
func (s span) miss(n int) int { return max(s.least-n, n-s.most, 0) }

// Demands are bounds on a tally. Those that are plain numbers are the least that will do.
type demands struct {
	halfSteps, moves      span
	depths                int // different ones among the decoys
	choices, decoys, deep int
	inEachStretch         int // decoys
	away, turnsInAHundred int
	mostBehindGoal        int
}

// miss is 0 if a tally meets the demands. Its unit is about half a block that has to move.
func (d *demands) miss(t *tally) int {
	decoys, lacking := 0, 0
	for _, n := range t.decoys {
		decoys += n
		lacking += max(d.inEachStretch-n, 0)
	}
	lacking += max(d.decoys-decoys, 0) + max(d.choices-t.choices, 0) + max(d.deep-t.deep, 0) + max(d.away-t.away, 0)
	lacking += max(d.depths-t.depths, 0)
	return d.halfSteps.miss(t.halfSteps) + 4*d.moves.miss(t.moves) + 10*lacking +
		2*max(d.turnsInAHundred*t.moves/100-t.turns, 0) + 50*max(t.behindGoal-d.mostBehindGoal, 0)
}

// An aim has what a grade promises, and the figures within it that one maze is steered to.
type aim struct{ must, want demands }

func (a *aim) miss(t *tally) int { return 2*a.must.miss(t) + a.want.miss(t) }

// A Reach says how near a maze came to its grade.
type Reach uint8

// A maze that is Near has the effort of a hard one only as far as a narrow shape allows.
// One that has the Effort lacks something else, such as the decoys that there was no room for.
const (
	Missed Reach = iota
	Near
	Effort
	Whole
)

func (j Job) reach(a *aim, t *tally) Reach {
	switch {
	case a.must.miss(t) == 0:
		return Whole
	case t.choices == 0:
		return Missed
	case a.must.halfSteps.miss(t.halfSteps) == 0:
		return Effort
	case j.Grade == Hard && t.halfSteps >= j.effort(125, 125).least:
		return Near
	}
	return Missed
}

// effort returns the half steps that lie between two percentages of the usual effort, once rounded.
func (j Job) effort(least, most int) span {
	return span{2*((j.Usual*least+99)/100) - 1, 2 * (j.Usual * most / 100)}
}

// aim draws its figures from well within the grade, so that mazes of one grade differ.
// Counts are given for 400 blocks. They grow more slowly than a larger maze does, which leaves
// room for its decoys to be deeper.
func (j Job) aim(m *blocks.Maze, carved tally, rng *random.Source) aim {
	open := 0
	for b := range m.Grid().Len() {
		if m.Kind(b) == blocks.Open {
			open++
		}
	}
	size := float64(open) / 400
	scale := min(size, math.Sqrt(size*math.Sqrt(size)))
	scaled := func(at400 int) int { return int(math.Round(float64(at400) * scale)) }
	between := func(least, most int) int { return least + rng.Intn(most-least+1) }
	const endless = 1000

	var a aim
	a.want.moves.most = math.MaxInt
	a.must = demands{moves: a.want.moves, choices: 1, mostBehindGoal: carved.behindGoal}
	switch j.Grade {
	case Easy:
		a.must.halfSteps = j.effort(0, 90)
		a.want.halfSteps = j.effort(0, between(76, 84))
		a.want.moves.least = 5 + scaled(30)
		a.want.decoys, a.want.turnsInAHundred = max(scaled(3), 1), 35
	case Medium:
		a.must.halfSteps = j.effort(100, 130)
		least := between(108, 118)
		a.want.halfSteps = j.effort(least, least+5)
		a.want.moves.least = scaled(between(100, 130))
		a.want.decoys, a.want.inEachStretch, a.want.deep = max(scaled(12), 1), scaled(1), scaled(4)
	case Hard:
		a.must.halfSteps = j.effort(140, endless)
		a.must.moves.least = (open*40 + 99) / 100
		a.must.decoys, a.must.inEachStretch, a.must.deep = max(scaled(25), 1), scaled(3), scaled(4)
		a.must.depths, a.want.depths = min(scaled(7), 10), min(scaled(10), 14)
		a.must.away, a.must.turnsInAHundred = min(1+open/40, 2), 50

		a.want.halfSteps = j.effort(between(152, 168), endless)
		a.want.moves.least = (open*between(41, 46) + 99) / 100
		a.want.decoys, a.want.inEachStretch, a.want.deep = max(scaled(between(27, 31)), 2), scaled(4), scaled(5)
		a.want.away, a.want.turnsInAHundred = 2, 55
	}
	return a
}
