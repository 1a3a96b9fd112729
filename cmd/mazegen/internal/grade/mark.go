package grade

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/classpack"
)

// A Result is one program's marks.
type Result struct {
	Program  string    `json:"program"`
	Passed   int       `json:"passed"`
	Total    int       `json:"total"`
	Points   float64   `json:"points"`
	Order    Order     `json:"order"`
	Failures []Failure `json:"failures"`

	Rubric [5]float64 `json:"-"` // the points for each of RubricNames
	Err    error      `json:"-"` // it could not be run
}

// An Order is that in which a program adds neighbours, or "" where its output shows none.
type Order struct {
	Stack string `json:"stack"`
	Queue string `json:"queue"`
}

// A Failure is one run that broke the rules.
type Failure struct {
	Maze         string  `json:"maze"`
	Holder       string  `json:"holder"`
	Step         *int    `json:"step"` // the first wrong one, or nil if every frame is right
	VerdictRight bool    `json:"verdict_right"`
	Problem      string  `json:"problem"`
	Mistake      Mistake `json:"mistake,omitempty"`
	Expected     string  `json:"expected,omitempty"`
	Got          string  `json:"got,omitempty"`
}

// RubricNames are the course's five heads, worth 5 points each.
var RubricNames = [5]string{"reading", classpack.Walls, classpack.NoWalls, classpack.NoSolution, classpack.Loops}

// mark takes the transcripts maze by maze, that with a stack first.
func (p *Pack) mark(all []*transcript, strict bool) Result {
	r := Result{Total: len(all), Failures: []Failure{}}
	var markers [2]marker
	for holder := range markers {
		k := marker{Pack: p}
		for i := range p.mazes {
			k.runs = append(k.runs, all[2*i+holder])
		}
		k.rules, _ = k.bestOrder(stepper{stack: holder == 0})
		if slices.ContainsFunc(k.runs, func(t *transcript) bool { return len(t.frames) > 2 }) {
			*[]*string{&r.Order.Stack, &r.Order.Queue}[holder] = k.rules.order
		}
		if strict {
			k.rules.order = p.order
		}
		markers[holder] = k
	}
	var passed, of [5]float64
	for i, t := range all {
		m := p.mazes[i/2]
		head := slices.Index(RubricNames[:], m.kind)
		of[0], of[head] = of[0]+1, of[head]+1
		if len(t.frames) > 0 && t.frames[0] == m.squares {
			passed[0]++
		}
		if failure := markers[i%2].judge(m, t); failure != nil {
			failure.Maze = m.name
			failure.Holder = holders[i%2]
			r.Failures = append(r.Failures, *failure)
		} else {
			r.Passed = r.Passed + 1
			passed[head] = passed[head] + 1
		}
	}
	for head := range r.Rubric {
		r.Rubric[head] = math.Floor(50*passed[head]/max(of[head], 1)+1e-9) / 10
		r.Points = math.Round(10*(r.Points+r.Rubric[head])) / 10
	}
	return r
}

// A marker holds a program's runs with one holder against the rules.
type marker struct {
	*Pack
	runs  []*transcript // for each maze
	rules stepper
}

// score grows with the runs that a stepper explains, and then with the steps.
func (k marker) score(s stepper) (sum int) {
	for i, m := range k.mazes {
		if d := s.compare(m, k.runs[i]); d == nil {
			sum += maxSquares * len(k.mazes)
		} else {
			sum += d.step
		}
	}
	return sum
}

// bestOrder gives a stepper the order in which it scores most.
func (k marker) bestOrder(s stepper) (best stepper, score int) {
	score = -1
	for _, s.order = range slices.Concat([]string{k.order}, orders) {
		if sum := k.score(s); sum > score {
			best, score = s, sum
		}
	}
	return best, score
}

// judge returns nil for a run that passes.
func (k marker) judge(m maze, t *transcript) *Failure {
	f := &Failure{VerdictRight: t.verdict == map[bool]string{true: reached, false: impossible}[m.solvable]}
	d := k.rules.compare(m, t)
	if t.trouble != "" && k.crashesOnlyAtOpenEdges() {
		f.Mistake = Wraps
	} else if d != nil {
		f.Mistake = k.explain(m, t)
	}
	for _, variant := range []bool{false, true} {
		if d == nil {
			d = (stepper{k.rules.stack, k.rules.order, KeepsMarked, variant}).idles(m, t)
			if d != nil {
				f.Mistake = KeepsMarked
			}
		}
	}
	if d == nil && f.VerdictRight && !t.overran {
		return nil
	}
	frames, verdict := "its frames are right", "its verdict is wrong"
	if d != nil {
		f.Step = &d.step
		f.Expected = d.want
		f.Got = d.got
		frames = fmt.Sprintf("its frames are wrong from step %d", d.step)
	}
	if len(t.frames) == 0 {
		frames = "it never printed the maze"
		f.Got = strings.Join(t.oddLines[:min(len(t.oddLines), m.cols)], "\n")
	}
	if f.VerdictRight {
		verdict = "its verdict is right"
	} else if t.verdict == "" {
		verdict = "it gave no verdict"
	}
	f.Problem = strings.TrimSuffix(frames+", and "+verdict+"; "+t.trouble, "; ")
	return f
}

// explain returns, of the mistakes that would give a transcript, that which explains
// the most of the program's other runs too.
func (k marker) explain(m maze, t *transcript) (mistake Mistake) {
	most := k.score(k.rules)
	for _, s := range slices.Concat([]stepper{{}}, mistaken) {
		s.stack = k.rules.stack
		if s, score := k.bestOrder(s); score > most && s.compare(m, t) == nil {
			mistake = cmp.Or(s.mistake, OtherOrder)
			most = score
		}
	}
	return mistake
}

func (k marker) crashesOnlyAtOpenEdges() bool {
	for i, t := range k.runs {
		if t.overran || t.trouble != "" && !k.mazes[i].openEdge {
			return false
		}
	}
	return true
}
