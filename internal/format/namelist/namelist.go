// Package namelist reads a list of people: a name on each line, or a table saved from a spreadsheet.
package namelist

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mazegen/mazegen/internal/format/textenc"
)

// MaxBytes is the size of the largest list.
const MaxBytes = 4 << 20

// WholeLines is the column that takes each line as it stands, commas and all.
const WholeLines = "all"

// A Name has single spaces between its words, and composed accents.
type Name struct {
	Text string
	Line int // from 1
}

// A List has at least one name.
type List struct {
	Names []Name
	Note  string // says which lines were passed over as a heading, if any were
}

// Read takes the names from a column, which is a heading, a number from 1, several of those
// joined by +, or WholeLines. It may be empty if the list has only one.
func Read(r io.Reader, column string) (List, error) {
	text, err := readText(r)
	if err != nil {
		return List{}, err
	}
	rows := lines(text)
	if !strings.EqualFold(column, WholeLines) {
		if rows, err = table(text); err != nil {
			return List{}, err
		}
	} else {
		column = ""
	}
	if len(rows) == 0 {
		return List{}, errNoNames
	}
	heading := findHeading(rows, column)
	columns, err := choose(rows, heading, column)
	if err != nil {
		return List{}, err
	}

	var list List
	if heading >= 0 {
		list.Note = describeHeading(rows[:heading+1])
	}
	for _, row := range rows[heading+1:] {
		if heading >= 0 && slices.Equal(row.cells, rows[heading].cells) { // Each page of a report has it.
			continue
		}
		var words []string
		for _, i := range columns {
			words = append(words, row.cell(i))
		}
		name := tidy(strings.Join(words, " "))
		if name == "" {
			return List{}, fmt.Errorf("line %d has no name in column %d; fill it in, or take the line out", row.line, columns[0]+1)
		}
		list.Names = append(list.Names, Name{name, row.line})
	}
	if list.Names == nil {
		return List{}, errNoNames
	}
	return list, nil
}

var errNoNames = errors.New("it has no names; put one on each line")

// readText ends each line with \n.
func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(textenc.NewReader(r), MaxBytes+1))
	switch {
	case err != nil:
		return "", err
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return "", errors.New("this is a workbook or a document, and not text; save it as CSV UTF-8, and give that file")
	case bytes.HasPrefix(data, []byte(`{\rtf`)):
		return "", errors.New("this is rich text; save it as plain text, and give that file")
	case len(data) > MaxBytes:
		return "", errors.New("it is over 4 MiB, which is too much for a list; keep only the names")
	}
	text := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x1a", "").Replace(string(data))
	if at := strings.IndexFunc(text, func(r rune) bool { return r == utf8.RuneError || r == 0 }); at >= 0 {
		return "", fmt.Errorf("line %d is not UTF-8; save the list as CSV UTF-8, or as text in UTF-8", 1+strings.Count(text[:at], "\n"))
	}
	return text, nil
}

// choose returns the columns that are asked for, counted from 0. The heading is a row, or -1.
func choose(rows []row, heading int, asked string) ([]int, error) {
	rows = rows[max(heading, 0):]
	filled := filledColumns(rows)
	if asked == "" {
		if len(filled) > 1 {
			const mend = "say which has the names with --column N, join two like --column %d+%d, or take whole lines with --column %s"
			return nil, fmt.Errorf("it has %d columns (%s); "+mend, len(filled), describeColumns(rows, filled), filled[0]+1, filled[1]+1, WholeLines)
		}
		return filled, nil
	}
	var columns []int
	for _, part := range parts(asked) {
		i := rows[0].find(part)
		if number, err := strconv.Atoi(part); err == nil {
			i = number - 1
		}
		if !slices.Contains(filled, i) {
			return nil, fmt.Errorf("it has no column %q; give --column one of these: %s", part, describeColumns(rows, filled))
		}
		columns = append(columns, i)
	}
	return columns, nil
}

func parts(column string) []string {
	all := strings.Split(column, "+")
	for i := range all {
		all[i] = tidy(all[i])
	}
	return all
}

func filledColumns(rows []row) []int {
	var filled []int
	for _, row := range rows {
		for i, cell := range row.cells {
			if cell != "" {
				filled = append(filled, i)
			}
		}
	}
	slices.Sort(filled)
	return slices.Compact(filled)
}

// describeColumns shows each by its first cell.
func describeColumns(rows []row, filled []int) string {
	const most = 12
	var shown []string
	for _, i := range filled[:min(len(filled), most)] {
		first := rows[slices.IndexFunc(rows, func(r row) bool { return r.cell(i) != "" })]
		shown = append(shown, fmt.Sprintf("%d %.30q", i+1, first.cell(i)))
	}
	if len(filled) > most {
		shown = append(shown, "and more")
	}
	return strings.Join(shown, ", ")
}
