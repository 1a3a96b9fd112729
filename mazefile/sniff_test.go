package mazefile

import (
	"fmt"
	"strings"
	"testing"
)

func TestSniff(t *testing.T) {
	oneTriangle := fmt.Sprintf("%-80s\x01\x00\x00\x00%s", "solid, but binary", make([]byte, 50))
	for head, want := range map[string]string{
		"3 5\n#####\n":                       "text",
		"Solid walls\n3 5\n#####\n":          "text",
		"// week 2\n3 5\n#####\n":            "text",
		"\xff\xfeo\x00*\x00":                 "text",
		"// a maze\nmaze_blocks = [":         "scad",
		"/* a long licence":                  "scad",
		"Lab (notes);\n#o*#\n":               "text",
		"// week 2\rXXXX\rXSEX\r":            "text",
		"cube(1);":                           "scad",
		" SOLID x\n FACET":                   "stl",
		"solid":                              "stl",
		"mazegen/1 4x4":                      "stl",
		oneTriangle:                          "stl",
		oneTriangle[:100]:                    "stl",
		"PK\x03\x04":                         "3mf",
		" \r\n":                              "the file is empty",
		"\x89PNG\r\n\x1a\n\x00":              "picture",
		"\ufeff<?xml version":                "this file is XML",
		"3\x00 \x005\x00\n\x00":              "without a byte order mark",
		"\x00s\x00o\x00l\x00i":               "without a byte order mark",
		"\x00\x01\x02":                       "in no format that mazegen knows",
		strings.Repeat("\x01\x02\x7f", 100):  "in no format that mazegen knows",
		"\xff\xfem\x00a\x00\x00\x00\x01\x00": "as > does in Windows PowerShell",
	} {
		format, err := sniff([]byte(head), int64(len(head)))
		if isMessage := len(want) > 4; string(format) != want && !(isMessage && strings.Contains(fmt.Sprint(err), want)) {
			t.Errorf("%.30q is %q, %v; want %s", head, format, err, want)
		}
	}
}
