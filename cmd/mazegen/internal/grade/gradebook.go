package grade

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/base/phrase"
)

// WriteCSV writes a gradebook.
func WriteCSV(w io.Writer, results []Result) error {
	rows := table(results)
	for _, row := range rows[1:] {
		row[0] = asText(row[0])
		row[len(row)-1] = asText(row[len(row)-1])
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// WriteCanvas writes what Canvas's gradebook imports. It goes by the ID, and makes an
// assignment of any other column, so there is none. Where no program was found or
// unpacked the mark is blank, which leaves it to the teacher.
func WriteCanvas(w io.Writer, results []Result, assignment string) error {
	rows := [][]string{{"Student", "ID", "Section", assignment}}
	for _, r := range results {
		points := ""
		if r.IsMarked() {
			points = fmt.Sprint(r.Points)
		}
		rows = append(rows, []string{asText(r.Program), r.canvasID, "", points})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// IsMarked is false if there was nothing to build or to run.
func (r Result) IsMarked() bool { return r.Status != Missing && r.Status != Unreadable }

// asText keeps a spreadsheet from taking a student's words for a formula or a number.
func asText(cell string) string {
	if _, err := strconv.ParseFloat(cell, 64); err == nil || strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@\t\r") == 0 {
		return "'" + cell
	}
	return cell
}

// table returns a heading and a row for each result. The program comes first, and the detail last.
func table(results []Result) [][]string {
	rows := [][]string{slices.Concat(
		[]string{"program", "passed", "total", "points"},
		rubricNames[:],
		[]string{"stack_order", "queue_order", "right_verdicts", "slips", "status", "detail"},
	)}
	for _, r := range results {
		row := []string{r.Program, fmt.Sprint(r.Passed), fmt.Sprint(r.Total), fmt.Sprint(r.Points)}
		for _, points := range r.rubric {
			row = append(row, fmt.Sprint(points))
		}
		var slips []string
		for _, slip := range r.Slips {
			slips = append(slips, string(slip))
		}
		detail := phrase.OneLine(strings.Join(strings.Fields(strings.ReplaceAll(r.Detail, "\n", " | ")), " "))
		rows = append(rows, append(row, r.Order.Stack, r.Order.Queue, fmt.Sprint(r.RightVerdicts), strings.Join(slips, " "), string(r.Status), detail))
	}
	return rows
}

// GradescopeResults is the results.json that Gradescope reads from an autograder.
type GradescopeResults struct {
	Score  float64          `json:"score"`
	Output string           `json:"output"`
	Tests  []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name     string  `json:"name"`
	Score    float64 `json:"score"`
	MaxScore float64 `json:"max_score"`
	Output   string  `json:"output"`

	Visibility string `json:"visibility,omitempty"`
}

// Gradescope returns a test for each head of the rubric, and one that takes off the slips.
// Students see those at once. So the examples, which show the mazes and what the program
// said of them, are a test that stays hidden until the marks are published.
func (r Result) Gradescope() GradescopeResults {
	g := GradescopeResults{Score: r.Points, Output: r.summary()}
	if !r.Ran() { // It has seen no maze.
		g.Output = r.Feedback()
	}
	for head, title := range rubricTitles {
		said := r.headlines(func(remark remark) bool {
			return head == 0 && remark.kinds != nil || slices.Contains(remark.kinds, rubricNames[head])
		})
		if r.rubric[head] == pointsPerHead {
			said = "All runs earn their share."
		}
		g.Tests = append(g.Tests, gradescopeTest{Name: title, Score: r.rubric[head], MaxScore: pointsPerHead, Output: cmp.Or(said, "Nothing was run.")})
	}
	if cost := r.slipCost(); cost > 0 {
		slips := r.headlines(func(remark remark) bool { return remark.kinds == nil })
		g.Tests = append(g.Tests, gradescopeTest{Name: "Slips", Score: -cost, Output: slips})
	}
	if r.remarks != nil {
		g.Tests = append(g.Tests, gradescopeTest{Name: "Examples", Output: r.Feedback(), Visibility: "after_published"})
	}
	return g
}

func (r Result) headlines(wanted func(remark) bool) string {
	var lines []string
	for _, remark := range r.remarks {
		if wanted(remark) {
			lines = append(lines, remark.headline)
		}
	}
	return strings.Join(lines, "\n")
}
