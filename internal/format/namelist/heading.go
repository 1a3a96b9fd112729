package namelist

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// headingWords make up the headings of lists of people. A cell that has any other word may be a name.
var headingWords = strings.Fields(`
	name names first last full given family preferred middle nickname surname forename firstname lastname fullname
	student students pupil pupils child children kids guest guests class list party of the s
	vorname nachname familienname namen schüler klasse prénom prenom nom élève nombre nombres apellido apellidos alumno
	nome cognome naam voornaam achternaam namn förnamn navn fornavn imię`)

// findHeading returns the row after which the names begin, or -1. Rows above it are titles.
func findHeading(rows []row, column string) int {
	const mostTitles = 8
	top := rows[:min(len(rows), mostTitles+1)]
	for _, part := range parts(column) {
		if _, err := strconv.Atoi(part); err != nil {
			if i := slices.IndexFunc(top, func(r row) bool { return r.find(part) >= 0 }); i >= 0 {
				return i
			}
		}
	}
	heading := -1
	for i, r := range top {
		// A heading lies under a title only if it is wider, or the title is plainly no name.
		isOnTop := i == heading+1 || len(r.cells) > len(top[i-1].cells) || r.line > top[i-1].line+1 && heading < 0
		isWider := heading < 0 || len(r.cells) > len(top[heading].cells) || len(r.cells) == 1
		isUnderNames := heading >= 0 && strings.EqualFold(top[heading].cell(0), "name") && len(r.cells) == 1
		if isOnTop && isWider && !isUnderNames && r.isHeading() {
			heading = i
		}
	}
	return heading
}

// surnames are the headingWords that a child may be called.
var surnames = []string{"child", "guest", "last", "first", "given", "middle", "party", "class", "list", "full", "nom"}

// isHeading does not go by one of those alone, after what may be a first name.
func (r row) isHeading() bool {
	for i, cell := range r.cells {
		if isHeading(cell) && (i == 0 || !slices.Contains(surnames, strings.ToLower(cell))) {
			return true
		}
	}
	return false
}

// isHeading takes "First name", "student_name", "Class 3B" and "Coming on Friday:", but not "Julia Child".
func isHeading(cell string) bool {
	known := 0
	for _, word := range strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if slices.Contains(headingWords, word) {
			known += len(word) - 1 // The s of "child's" is not enough.
		} else if !strings.ContainsFunc(word, unicode.IsDigit) {
			return strings.HasSuffix(cell, ":") || strings.HasSuffix(cell, "s class")
		}
	}
	return known > 0
}

func describeHeading(rows []row) string {
	var shown []string
	for _, r := range rows {
		shown = append(shown, fmt.Sprintf("line %d, %.40q,", r.line, strings.Join(r.cells, ", ")))
	}
	if len(rows) == 1 {
		return shown[0] + " is taken as a heading"
	}
	return strings.Join(shown, " and ") + " are taken as headings"
}
