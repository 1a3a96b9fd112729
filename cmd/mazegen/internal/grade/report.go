package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/mazegen/mazegen/internal/base/phrase"
)

// Report returns the marks as a table, and then what is wrong with each program.
func Report(results []Result) string {
	var out strings.Builder
	columns := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, row := range table(results) {
		row[0] = phrase.OneLine(row[0])
		fmt.Fprintln(columns, strings.Join(row[:len(row)-1], "\t")) // The detail follows below.
	}
	columns.Flush()
	for _, r := range results {
		for _, paragraph := range r.paragraphs() {
			fmt.Fprintf(&out, "\n%s: %s", phrase.OneLine(r.Program), paragraph)
		}
	}
	return out.String()
}

// Feedback returns a student's own page, which names no other.
func (r Result) Feedback() string {
	var out strings.Builder
	out.WriteString(r.summary())
	for _, paragraph := range r.paragraphs() {
		fmt.Fprintf(&out, "\n%s%s", strings.ToUpper(paragraph[:1]), paragraph[1:])
	}
	return out.String()
}

// summary has the points, and nothing of the mazes.
func (r Result) summary() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s: %v of %d points\n\n", phrase.OneLine(r.Program), r.Points, pointsPerHead*len(rubricNames))
	for head, title := range rubricTitles {
		fmt.Fprintf(&out, "  %3v of %d  %s\n", r.rubric[head], pointsPerHead, title)
	}
	if cost := r.slipCost(); cost > 0 {
		fmt.Fprintf(&out, "  %3v       %s\n", -cost, phrase.Plural(len(r.Slips), "slip"))
	}
	if r.Ran() {
		fmt.Fprintf(&out, "\nOf %d runs, %d had the right verdict, and %d followed the rules in every frame.\n", r.Total, r.RightVerdicts, r.Passed)
	}
	return out.String()
}

var rubricTitles = [len(rubricNames)]string{
	"Reads and prints the maze", "Solves mazes with walls", "Solves mazes without walls", "Finds that a maze has no solution", "Solves mazes with loops",
}

// slipCost returns the points that the slips took off.
func (r Result) slipCost() float64 {
	sum := 0.0
	for _, points := range r.rubric {
		sum += points
	}
	return rounded(sum - r.Points)
}

// paragraphs returns one on the status, and one for each thing that is wrong.
func (r Result) paragraphs() (paragraphs []string) {
	switch r.Status {
	case Graded:
	case Unsteady:
		paragraphs = append(paragraphs, "it is unsteady: "+phrase.OneLine(r.Detail)+".\n")
	case BuildFailed:
		return []string{"it does not build.\n" + indented(r.Detail)}
	default:
		return []string{"there is no program to run.\n" + indented(r.Detail)}
	}
	for _, remark := range r.remarks {
		paragraphs = append(paragraphs, remark.headline+"\n"+remark.example)
	}
	return paragraphs
}

// A remark is one thing that is wrong with a program, in words.
type remark struct {
	headline string // This gives nothing of a maze away.
	example  string
	kinds    []string // It cost runs on these kinds of maze. A slip has none.
}

func remarksOn(reviews []review, deduct float64) (remarks []remark) {
	var charged []Slip
	for _, t := range topics(reviews) {
		cost := "Those runs earn nothing."
		if slip := t.mistake.slip(); t.example.earns {
			cost = describeCost(deduct, slices.Contains(charged, slip))
			charged = append(charged, slip)
		}
		headline := fmt.Sprintf("%s, in %d of %d runs. %s", t.finding, t.count, len(reviews), cost)
		remarks = append(remarks, remark{headline, t.show(), t.lostKinds})
	}
	return remarks
}

func describeCost(deduct float64, isCharged bool) string {
	switch {
	case deduct == 0:
		return "This slip costs nothing."
	case isCharged:
		return "This is a slip of a kind that is already counted."
	case deduct == 1:
		return "This slip costs 1 point."
	}
	return fmt.Sprintf("This slip costs %v points.", deduct)
}

// A topic is one finding, with the number of runs that have it and the plainest of them.
type topic struct {
	finding
	example   review
	count     int
	lostKinds []string
}

func topics(reviews []review) (topics []topic) {
	for _, v := range reviews {
		for _, f := range v.findings {
			i := slices.IndexFunc(topics, func(t topic) bool { return t.String() == f.String() && t.example.earns == v.earns })
			if i < 0 {
				i, topics = len(topics), append(topics, topic{finding: f, example: v})
			}
			t := &topics[i]
			t.count++
			if !v.earns {
				t.lostKinds = append(t.lostKinds, v.maze.kind)
			}
			if t.shown == nil && f.shown != nil || len(v.findings) < len(t.example.findings) {
				t.finding, t.example = f, v
			}
		}
	}
	return topics
}

// show returns the example, with the frame that was expected beside the program's own.
func (t topic) show() string {
	v := t.example
	text := phrase.OneLine(fmt.Sprintf("On %s with a %s, %s.", v.maze.name, holders[v.holder], v.describe(t.shown)))
	switch {
	case len(v.frames) == 0:
		return "  " + text + "\n" + sideBySide(v.maze.squares, v.failure.Got)
	case t.shown != nil:
		return "  " + text + "\n" + sideBySide(t.shown.want, t.shown.got)
	}
	return "  " + text + "\n"
}

func indented(text string) string {
	var out strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		fmt.Fprintf(&out, "    %s\n", phrase.OneLine(strings.ReplaceAll(line, "\t", "    ")))
	}
	return out.String()
}

func sideBySide(want, got string) string {
	left := strings.Fields("expected " + cmp.Or(want, "(none)"))
	right := strings.Fields("got " + cmp.Or(got, "(none)"))
	var out strings.Builder
	width := max(len(left[0]), len(left[1]))
	for i := range max(len(left), len(right)) {
		left = append(left, "")
		right = append(right, "")
		fmt.Fprintln(&out, strings.TrimRight(fmt.Sprintf("    %-*s   %.200s", width, left[i], right[i]), " "))
	}
	return out.String()
}
