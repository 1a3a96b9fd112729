package namelist

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A row has tidy cells, of which the last is not empty.
type row struct {
	line  int
	cells []string
}

func (r row) cell(i int) string {
	if i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

// find returns the column of a cell in any case, or -1.
func (r row) find(text string) int {
	return slices.IndexFunc(r.cells, func(cell string) bool { return text != "" && strings.EqualFold(cell, text) })
}

var invisible = strings.NewReplacer("\ufeff", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u00ad", "")

// tidy gives one form to all the spellings of a name that look alike.
func tidy(cell string) string {
	return norm.NFC.String(strings.Join(strings.Fields(invisible.Replace(cell)), " "))
}

// lines returns those that are not blank, as rows of one cell.
func lines(text string) (rows []row) {
	for i, line := range strings.Split(text, "\n") {
		if line = tidy(line); line != "" {
			rows = append(rows, row{i + 1, []string{line}})
		}
	}
	return rows
}

// table returns the rows that are not blank.
func table(text string) ([]row, error) {
	if first, rest, _ := strings.Cut(text, "\n"); len(first) == len("sep=;") && strings.HasPrefix(first, "sep=") { // Excel's hint
		text = "\n" + rest
	}
	comma := separator(text)
	rows, err := split(text, comma, false)
	if errors.Is(err, csv.ErrBareQuote) { // as in: Robert "Bob" Lee
		rows, err = split(text, comma, true)
	}
	if bad, ok := errors.AsType[*csv.ParseError](err); ok {
		return nil, fmt.Errorf("line %d has a quote that does not end with its cell; mend it, or take whole lines with --column %s", bad.StartLine, WholeLines)
	}
	return rows, err
}

// separator returns that which the most lines have outside quotes. In a tie the comma comes
// last, since a name may have one.
func separator(text string) rune {
	var unquoted strings.Builder
	for i, piece := range strings.Split(text, `"`) {
		if i%2 == 0 {
			unquoted.WriteString(piece)
		}
	}
	best, most := ',', 0
	for _, candidate := range "\t;|," {
		count := 0
		for line := range strings.Lines(unquoted.String()) {
			if strings.ContainsRune(line, candidate) {
				count++
			}
		}
		if count > most {
			best, most = candidate, count
		}
	}
	return best
}

func split(text string, comma rune, hasBareQuotes bool) (rows []row, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = comma, -1, hasBareQuotes, comma != '\t'
	for {
		cells, err := reader.Read()
		if err == io.EOF {
			return rows, nil
		} else if err != nil {
			return nil, err
		}
		line, _ := reader.FieldPos(0)
		for i, cell := range cells {
			if hasBareQuotes && strings.Contains(cell, "\n") { // An open quote would swallow the names after it.
				return nil, &csv.ParseError{StartLine: line, Err: csv.ErrQuote}
			}
			cells[i] = tidy(cell)
		}
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		if len(cells) > 0 {
			rows = append(rows, row{line, cells})
		}
	}
}
