package grade

import (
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
}

// Gradescope returns a test for each head of the rubric, and one that takes off the slips.
func (r Result) Gradescope() GradescopeResults {
	g := GradescopeResults{Score: r.Points, Output: r.Feedback()}
	for head, title := range rubricTitles {
		g.Tests = append(g.Tests, gradescopeTest{Name: title, Score: r.rubric[head], MaxScore: pointsPerHead, Output: r.remarksOn(head)})
	}
	if cost := r.slipCost(); cost > 0 {
		slips := r.only(func(v review) bool { return v.earns })
		g.Tests = append(g.Tests, gradescopeTest{Name: "Slips", Score: -cost, Output: strings.Join(slips.remarks(), "\n")})
	}
	return g
}

// remarksOn says why a head of the rubric lost points.
func (r Result) remarksOn(head int) string {
	if r.rubric[head] == pointsPerHead {
		return "All runs earn their share."
	}
	lost := r.only(func(v review) bool { return !v.earns && (head == 0 || v.maze.kind == rubricNames[head]) })
	return strings.Join(lost.remarks(), "\n")
}

// only returns the result with some of its runs, for remarks on those.
func (r Result) only(keep func(review) bool) Result {
	r.reviews = slices.DeleteFunc(slices.Clone(r.reviews), func(v review) bool { return !keep(v) })
	return r
}
