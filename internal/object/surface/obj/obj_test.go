package obj

import (
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	points      = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"
	faces       = "f 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n"
	tetrahedron = points + faces
)

func TestEverySpellingGivesTheSameMesh(t *testing.T) {
	want, err := Read([]byte(tetrahedron))
	if err != nil || len(want.Points) != 4 || len(want.Faces) != 4 || want.Volume() != 1.0/6 {
		t.Fatalf("%+v, %v", want, err)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(tetrahedron)
	for name, text := range map[string]string{
		"Blender": "# Blender 4.2\nmtllib a.mtl\no Körper\n" + points + "vn 0 0 -1\nvt 0.5 0.5\ns 0\nusemtl red\n" +
			"f 1/1/1 3/1/1 2/1/1\nf 1/1 2/1 4/1\ng second\nf 2//1 3//1 4//1\nf 3 1 4 # the last\nl 1 2\n",
		"colours and weights":  "v 0 0 0 1 0.5 0\nv 1e0 -0.0 +0 1\nv 0 1. 0\nv 0 0 1 255 0 0\n" + faces,
		"counting back":        points + "f -4 -2 -3\nf -4 -3 -1\nv 9 9 9\nf -4 -3 -2\nf 3 1 4",
		"continued":            "mtllib C:\\models\\\n" + points + "f 1 \\\n 3\\\r\n2\n" + faces[8:],
		"CRLF":                 strings.ReplaceAll(tetrahedron, "\n", "\r\n"),
		"CR and tabs":          strings.NewReplacer("\n", " \r", " ", "\t").Replace(tetrahedron),
		"a byte order mark":    "\ufeff" + tetrahedron,
		"UTF-16":               wide,
		"faces first":          faces + points,
		"points twice":         points + points + "f 1 3 2\nf 5 6 8\nf 2 7 4\nf 3 5 8\n",
		"sides of no length":   points + "v 0 0 0\nf 1 3 2 5\nf 1 5 2\n" + faces[8:],
		"inside out, as whole": points + "f 2 3 1\nf 4 2 1\nf 4 3 2\nf 4 1 3\n",
	} {
		got, err := Read([]byte(text))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		for i, face := range want.Faces {
			for k, corner := range face {
				if len(got.Faces) != 4 || len(got.Faces[i]) != 3 || got.Points[got.Faces[i][k]] != want.Points[corner] {
					t.Fatalf("%s: %+v", name, got)
				}
			}
		}
	}
}

func TestARefusalNamesThePlaceAndTheMend(t *testing.T) {
	second := func(points string) string { return tetrahedron + points + "f 5 7 6\nf 5 6 8\nf 6 7 8\nf 7 5 8\n" }
	for _, c := range []struct{ text, want string }{
		{points + faces[8:], "open beside the face on line 5, from (0, 0, 0) to (1, 0, 0); fill the hole"},
		{second("v 0 0 0\nv 1 0 0\nv 0 -1 0\nv 0 0 -1\n"), "not manifold: 4 faces, such as the face on line 5, share the edge from (1, 0, 0)"},
		{second("v 0 0 1\nv 1 0 1\nv 0 1 1\nv 0 0 2\n"), "not manifold: two parts meet only in the vertex at (0, 0, 1)"},
		{second("v 0 0 5\nv 1 0 5\nv 0 1 5\nv 0 0 6\n"), "several pieces: the face on line 13 is not joined to the face on line 5"},
		{points + "f 1 2 3\n" + faces[8:], "the face on line 5 and the face on line 6 disagree on which side is out; recalculate"},
		{points + "f 1 2 3 1 4 2\n", "the face on line 5 passes (0, 0, 0) twice"},
		{points + "f 1 1 2\n", "none of its faces has an area"},
		{"\nv 0,5 1 2\n", `line 2: "0,5" has a comma`},
		{"v nan 1 2\n", `line 1: "nan" is not a coordinate`},
		{"v 1 1e300 2\n", `line 1: "1e300" is not a coordinate`},
		{"v 1 2\n", "line 1: a vertex needs x, y and z"},
		{points + "f 1 2\n", "line 5: a face needs three corners"},
		{points + "f 0 1 2\n", `line 5: "0" is not the number of a vertex`},
		{points + "f -5 1 2\n", `line 5: "-5" is not the number of a vertex`},
		{points + "f 1 \\\n2 5\n", "line 5: the face uses vertex 5, but the file has only 4"},
		{points, "it has no faces"},
		{"", "it has no faces"},
		{"solid torus\nfacet normal 0 0 1\n", "this is an STL file"},
		{strings.Repeat("\x00", 84+50), "this is an STL file"},
		{"PK\x03\x04", "this is a 3MF"},
		{"ply\nformat ascii 1.0\n", "this is a PLY file"},
		{"BLENDER\x00", "this is a binary file"},
		{"f" + strings.Repeat(" 1", MaxCorners+1), "line 1 is past the limit of 2,000 corners"},
		{strings.Repeat("f 1 2 3\n", MaxFaces+1), "line 120001: this is past the limit of 120,000 faces"},
		{strings.Repeat(" ", MaxBytes+1), "past the limit of 64 MiB"},
	} {
		if _, err := Read([]byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(tetrahedron))
	f.Add([]byte(points + "f -4/1/1 3//2 \\\n2\n" + faces[8:]))
	f.Fuzz(func(t *testing.T, file []byte) {
		m, err := Read(file)
		if err != nil {
			if strings.ContainsAny(err.Error(), "\r\n") {
				t.Fatalf("%q", err)
			}
			return
		}
		again, _ := Read(file)
		if err := m.Check(); err != nil || !reflect.DeepEqual(m, again) {
			t.Fatalf("%+v: %v", m, err)
		}
	})
}
