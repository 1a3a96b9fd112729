package grade

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

// WriteCSV writes a gradebook.
func WriteCSV(w io.Writer, results []Result) error {
	rows := table(results)
	for _, row := range rows[1:] { // a spreadsheet would take these names for formulas or numbers
		if _, err := strconv.ParseFloat(row[0], 64); err == nil || strings.IndexAny(strings.TrimLeft(row[0], " "), "=+-@\t\r") == 0 {
			row[0] = "'" + row[0]
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func table(results []Result) [][]string {
	rows := [][]string{slices.Concat([]string{"program", "passed", "total", "points"}, RubricNames[:], []string{"stack_order", "queue_order"})}
	for _, r := range results {
		row := []string{r.Program, fmt.Sprint(r.Passed), fmt.Sprint(r.Total), fmt.Sprint(r.Points)}
		for _, points := range r.Rubric {
			row = append(row, fmt.Sprint(points))
		}
		rows = append(rows, append(row, r.Order.Stack, r.Order.Queue))
	}
	return rows
}

// Report returns the marks as a table, and then each program's failures. The first
// of each kind shows its frames. plain makes a program's own words safe to print.
func Report(results []Result, plain func(string) string) string {
	var out strings.Builder
	columns := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, row := range table(results) {
		row[0] = plain(row[0])
		fmt.Fprintln(columns, strings.Join(row, "\t"))
	}
	columns.Flush()
	for _, r := range results {
		var kinds [][]Failure
		for _, f := range r.Failures {
			i := slices.IndexFunc(kinds, func(kind []Failure) bool {
				return kind[0].Mistake == f.Mistake && kind[0].VerdictRight == f.VerdictRight
			})
			if i < 0 {
				i, kinds = len(kinds), append(kinds, nil)
			}
			kinds[i] = append(kinds[i], f)
		}
		for _, kind := range kinds {
			f := kind[0]
			fmt.Fprintf(&out, "\n%s\n", plain(fmt.Sprintf("%s, on %s with a %s: %s.", r.Program, f.Maze, f.Holder, f.Problem)))
			if f.Mistake != "" {
				fmt.Fprintf(&out, "  The usual cause: %s.\n", f.Mistake)
			}
			if f.Step != nil {
				out.WriteString(sideBySide(f.Expected, f.Got))
			}
			for _, f := range kind[1:] {
				fmt.Fprintf(&out, "  %s\n", plain(fmt.Sprintf("Also on %s with a %s: %s.", f.Maze, f.Holder, f.Problem)))
			}
		}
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
