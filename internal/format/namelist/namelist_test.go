package namelist

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

const class = "No,First name,Last name\n1,Zoë,Lee\n2,Al,\"Oz, Jr.\"\n"

func utf16(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

// Each want has the names with their lines, and then the note. Or it is a part of the error.
var cases = []struct{ file, column, want string }{
	{"Zoë\n\n  Mary \u00a0Ann \nAl", "", "1 Zoë|3 Mary Ann|4 Al|"},
	{"\ufeffZoe\u0308\r\nAl\r\n", "", "1 Zoë|2 Al|"},
	{"Zoë\rAl\r", "", "1 Zoë|2 Al|"},
	{",Zoë,,\n,,,\n,Al,,\n", "", "1 Zoë|3 Al|"},
	{"\"Lee, Zoë\"\nAl\n", "", "1 Lee, Zoë|2 Al|"},
	{"Robert \"Bob\" Lee\nAl\n", "", `1 Robert "Bob" Lee|2 Al|`},
	{"Julia Child\nAl\n", "", "1 Julia Child|2 Al|"},
	{"Mia,Child\nBo,Li\n", "1", "1 Mia|2 Bo|"},
	{"Mrs Li's class\nBo\n", "", `2 Bo|line 1, "Mrs Li's class", is taken as a heading`},
	{"Nick\nAl\n", "", "1 Nick|2 Al|"},
	{"Name\nNom\n", "", `2 Nom|line 1, "Name", is taken as a heading`},
	{"Al\nBo\nNom\n", "", "1 Al|2 Bo|3 Nom|"},
	{"Student name\nAl\n", "", `2 Al|line 1, "Student name", is taken as a heading`},
	{"Class 3B\nName\nAl\n", "", `3 Al|line 1, "Class 3B", and line 2, "Name", are taken as headings`},
	{"Coming on Friday:\nAl\n", "", `2 Al|line 1, "Coming on Friday:", is taken as a heading`},
	{"Robins\nAl\n", "robins", `2 Al|line 1, "Robins", is taken as a heading`},
	{class, "2", `2 Zoë|3 Al|line 1, "No, First name, Last name", is taken as a heading`},
	{class + class, "first name + 3", `2 Zoë Lee|3 Al Oz, Jr.|5 Zoë Lee|6 Al Oz, Jr.|line 1, "No, First name, Last name", is taken as a heading`},
	{utf16("Spring\t\r\nWer\tAlter\r\nZoë\t7\r\n"), "Wer", `3 Zoë|line 1, "Spring", and line 2, "Wer, Alter", are taken as headings`},
	{"sep=;\nLee, Zoë;7,5\nOz, Al;8\n", "1", "2 Lee, Zoë|3 Oz, Al|"},
	{"Lee, Zoë\nOz, Al\n", "2+1", "1 Zoë Lee|2 Al Oz|"},
	{"Lee, Zoë\n\"Al\n", "all", `1 Lee, Zoë|2 "Al|`},

	{class, "", `error: it has 3 columns (1 "No", 2 "First name", 3 "Last name"); say which`},
	{"Al\nLee, Zoë\n", "", "error: whole lines with --column all"},
	{class, "Nickname", `error: it has no column "Nickname"; give --column one of these: 1 "No"`},
	{class, "4", `error: it has no column "4"`},
	{class + "3,,Li\n", "2", "error: line 4 has no name in column 2"},
	{"Al\n\"Bo\nCy\n", "", "error: line 2 has a quote"},
	{"A\"l\n\"Bo\nCy\n", "", "error: line 2 has a quote"},
	{"Al\nZo\xeb\n", "", "error: line 2 is not UTF-8; save the list as CSV UTF-8"},
	{"PK\x03\x04\x14\x00", "", "error: workbook"},
	{`{\rtf1 Al}`, "", "error: rich text"},
	{"Name\n\n", "", "error: no names"},
	{"", "", "error: no names"},
}

func TestRead(t *testing.T) {
	for _, c := range cases {
		list, err := Read(strings.NewReader(c.file), c.column)
		if part, isRefused := strings.CutPrefix(c.want, "error: "); isRefused {
			if !strings.Contains(fmt.Sprint(err), part) {
				t.Errorf("%q: %v, %v", c.file, list, err)
			}
			continue
		}
		got := ""
		for _, name := range list.Names {
			got += fmt.Sprint(name.Line, " ", name.Text, "|")
		}
		if got += list.Note; got != c.want {
			t.Errorf("%q: %s, %v", c.file, got, err)
		}
	}
	if _, err := Read(strings.NewReader(strings.Repeat("A", MaxBytes+1)), ""); err == nil {
		t.Error("a list has no limit")
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range cases {
		f.Add(c.file, c.column)
	}
	f.Fuzz(func(t *testing.T, file, column string) {
		list, err := Read(strings.NewReader(file), column)
		if (err == nil) != (len(list.Names) > 0) || err != nil && strings.Contains(err.Error(), "\n") {
			t.Fatalf("%v, %v", list, err)
		}
		line := 0
		for _, name := range list.Names {
			if name.Line <= line || name.Text == "" || strings.ContainsAny(name.Text, "\n\t") || !utf8.ValidString(name.Text) {
				t.Fatalf("%+v after line %d", name, line)
			}
			line = name.Line
		}
	})
}
