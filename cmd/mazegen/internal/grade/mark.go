package grade

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/classpack"
)

// A Result is one program's marks.
type Result struct {
	Program       string    `json:"program"`
	Passed        int       `json:"passed"` // So many runs follow the rules to the letter.
	Total         int       `json:"total"`
	Points        float64   `json:"points"`
	Order         Order     `json:"order"`
	Failures      []Failure `json:"failures"`
	RightVerdicts int       `json:"right_verdicts"`
	Slips         []Slip    `json:"slips"`
	Status        Status    `json:"status"`
	Detail        string    `json:"detail,omitempty"` // This says why the status is not Graded.

	canvasID    string
	printedMaze bool
	rubric      [len(rubricNames)]float64
	remarks     []remark
}

// A Status says whether a program could be graded.
type Status string

// Those after Unsteady get no points.
const (
	Graded      Status = "graded"
	Unsteady    Status = "unsteady" // It crashed on a maze, and did otherwise when it got the same one again.
	Missing     Status = "missing"
	Unreadable  Status = "unreadable" // What was handed in could not be copied or unpacked.
	BuildFailed Status = "build_failed"
)

// Ran reports whether the program could be run.
func (r Result) Ran() bool { return r.Status == Graded || r.Status == Unsteady }

// PrintedMaze reports whether the program got that far in any run.
func (r Result) PrintedMaze() bool { return r.printedMaze }

// An Order is that in which a program adds neighbours, or "" where its output does not show it.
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
	Earns        bool    `json:"earns"` // It only slips, so it earns its share.
	Problem      string  `json:"problem"`
	Mistake      Mistake `json:"mistake,omitempty"`
	Expected     string  `json:"expected,omitempty"`
	Got          string  `json:"got,omitempty"`
}

// rubricNames are the course's five heads.
var rubricNames = [...]string{"reading", classpack.Walls, classpack.NoWalls, classpack.NoSolution, classpack.Loops}

const pointsPerHead = 5

// newResult returns a student's row with no points yet.
func newResult(s Student, status Status, detail string) Result {
	r := Result{Program: s.Name, Total: s.Runs(), Failures: []Failure{}, Slips: []Slip{}, Status: status, Detail: detail}
	if s.Submission != nil {
		r.canvasID = s.Submission.CanvasID
	}
	return r
}

// mark gives the marks for all of a student's runs.
func mark(s Student, runs []*run, o Options) Result {
	var markers [len(holders)]marker
	for holder := range markers {
		own := slices.DeleteFunc(slices.Clone(runs), func(r *run) bool { return r.holder != holder })
		markers[holder] = newMarker(stepper{stack: holder == 0, order: s.Pack.order}, own, o.Strict)
	}
	result := newResult(s, Graded, "")
	result.Order = Order{markers[0].model.knownOrder(), markers[1].model.knownOrder()}
	if slices.ContainsFunc(markers[:], marker.isInDoubt) { // One program has one cause.
		markers[0].knowsCause, markers[1].knowsCause = false, false
	}
	var reviews []review
	for _, r := range runs {
		v := markers[r.holder].review(r)
		reviews = append(reviews, v)
		result.add(v)
	}
	result.addUp(reviews, o.Deduct)
	result.remarks = remarksOn(reviews, o.Deduct)
	return result
}

func (r *Result) add(v review) {
	r.printedMaze = r.printedMaze || len(v.frames) > 0
	if v.hasRightVerdict() {
		r.RightVerdicts++
	}
	if v.failure == nil {
		r.Passed++
	} else {
		r.Failures = append(r.Failures, *v.failure)
	}
	for _, f := range v.findings {
		if slip := f.mistake.slip(); v.earns && !slices.Contains(r.Slips, slip) {
			r.Slips = append(r.Slips, slip)
		}
	}
}

// addUp gives each head its share of points, rounded down to a tenth, and takes off the slips.
func (r *Result) addUp(reviews []review, deduct float64) {
	var earned, of [len(rubricNames)]int
	for _, v := range reviews {
		head := slices.Index(rubricNames[:], v.maze.kind)
		of[0]++
		of[head]++
		if len(v.frames) > 0 && v.trail.frames[0] == v.maze.squares {
			earned[0]++
		}
		if v.earns {
			earned[head]++
		}
	}
	sum := 0.0
	for head := range r.rubric {
		tenths := 10 * pointsPerHead * earned[head] / max(of[head], 1)
		r.rubric[head] = float64(tenths) / 10
		sum += r.rubric[head]
	}
	r.Points = rounded(max(sum-deduct*float64(len(r.Slips)), 0))
}

func rounded(points float64) float64 { return math.Round(100*points) / 100 }
