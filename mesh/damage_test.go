package mesh_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/hschendel/stl"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/mesh"
)

// box returns the twelve triangles of an upright box.
func box(x0, y0, z0, x1, y1, z1 float32) []stl.Triangle {
	s, _ := stlfile.Solid(tri.Held(mazetest.Box(x0, y0, z0, x1, y1, z1)), "", "")
	return s.Triangles
}

func solvable(model *mesh.Model) bool { return model.Outcome == judge.Solvable }

func TestOneBadTriangleIsAlwaysCaught(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, sizes := anySolid(t)
		whole := solid(t, m, mesh.Options{Sizes: sizes})
		i := rapid.IntRange(0, len(whole.Triangles)-1).Draw(t, "triangle")
		for _, c := range []struct {
			want   string
			damage func(*stl.Solid)
		}{
			{"a hole", func(s *stl.Solid) { s.Triangles = slices.Delete(s.Triangles, i, i+1) }},
			{"a hole", func(s *stl.Solid) { s.Triangles = append(s.Triangles, s.Triangles[i]) }},
			{"a hole", func(s *stl.Solid) {
				s.Triangles[i].Vertices[0][0] = math.Nextafter32(s.Triangles[i].Vertices[0][0], 1e9)
			}},
			{"flipped", func(s *stl.Solid) { slices.Reverse(s.Triangles[i].Vertices[:]) }},
			{"flipped", func(s *stl.Solid) { n := &s.Triangles[i].Normal; *n = stl.Vec3{-n[0], -n[1], -n[2]} }},
		} {
			s := *whole
			s.Triangles = slices.Clone(s.Triangles)
			c.damage(&s)
			for _, quick := range []bool{false, true} {
				fault := decode(t, bytesOf(&s), mesh.DecodeOptions{Quick: quick}).Fault
				if !strings.Contains(fault, c.want) || !quick && !strings.Contains(fault, ") mm") {
					t.Fatalf("quick %v: the fault is %q, want %q with its place", quick, fault, c.want)
				}
			}
		}
	})
}

func TestInsideOut(t *testing.T) {
	s := solid(t, mazetest.Reference(t), mesh.Options{})
	for i := range s.Triangles {
		slices.Reverse(s.Triangles[i].Vertices[:])
	}
	s.RecalculateNormals()
	if fault := decode(t, bytesOf(s), mesh.DecodeOptions{}).Fault; !strings.Contains(fault, "inside out") {
		t.Errorf("the fault is %q", fault)
	}
}

// The reference maze's route begins along y = 5, and ends along y = 35.
func TestABoxOnTheRouteBlocksIt(t *testing.T) {
	for name, c := range map[string]struct {
		box      []stl.Triangle
		solvable bool
	}{
		"a wall":              {box(9.2, 0, 2, 10.8, 10, 8), false},
		"a thin wall":         {box(9.9, 0, 2, 10.1, 10, 8), false},
		"inside a block":      {box(12, 0, 2, 13, 10, 8), false},
		"over a centre":       {box(11, 0, 0, 19, 10, 8), false},
		"a tall wall":         {box(9.2, 0, 0, 10.8, 10, 30), false},
		"a wall sticking out": {box(9.2, -20, 0, 10.8, 10, 8), false},
		"in the entrance":     {box(-0.8, 0, 2, 0.8, 10, 8), false},
		"in the exit":         {box(39.2, 30, 2, 40.8, 40, 8), false},
		"in a dead end":       {box(30, 2, 2, 40, 3, 8), true},
		"a low step":          {box(9.2, 0, 2, 10.8, 10, 2.2), false},
		"a high bar":          {box(9.2, 0, 7.5, 10.8, 10, 7.7), false},
		"half a wall":         {box(9.2, 0, 2, 10.8, 7, 8), true},
	} {
		s := solid(t, mazetest.Reference(t), mesh.Options{})
		s.Triangles = append(s.Triangles, c.box...)
		if model := decode(t, bytesOf(s), mesh.DecodeOptions{}); solvable(model) != c.solvable || model.Fault != "" || model.Shells != 2 {
			t.Errorf("%s: %+v", name, model)
		}
	}
}

func TestALabelCannotVouchForOtherGeometry(t *testing.T) {
	shut := mazetest.Reference(t)
	shut.SetWall(0, 0, true)
	for name, move := range map[string]func(*stl.Solid){
		"as it is":  func(*stl.Solid) {},
		"moved":     func(s *stl.Solid) { s.Translate(stl.Vec3{105, -33, 4}) },
		"scaled":    func(s *stl.Solid) { s.Scale(2) },
		"flattened": func(s *stl.Solid) { s.Stretch(stl.Vec3{1, 1, 0.5}) },
		"raised":    func(s *stl.Solid) { s.Stretch(stl.Vec3{1, 1, 3}) },
	} {
		for want, s := range map[bool]*stl.Solid{true: solid(t, mazetest.Reference(t), mesh.Options{}), false: solid(t, shut, mesh.Options{})} {
			move(s)
			if model := decode(t, bytesOf(s), mesh.DecodeOptions{}); solvable(model) != want {
				t.Errorf("%s: solvable should be %v: %+v", name, want, model)
			}
		}
	}
}

func TestASCIIAsOtherProgramsSaveIt(t *testing.T) {
	m := mazetest.Reference(t)
	clean := string(encode(t, mesh.EncodeSTL, m, mesh.Options{ASCII: true}))
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	binarySolid := encode(t, mesh.EncodeSTL, m, mesh.Options{})
	for name, file := range map[string]string{
		"upper case":    strings.ToUpper(clean),
		"marked":        "\ufeff \n  " + clean,
		"UTF-16":        utf16,
		"CR":            strings.ReplaceAll(clean, "\n", "\r"),
		"end solid":     strings.Replace(clean, "endsolid", "end solid", 1),
		"odd normals":   strings.NewReplacer("normal 0 0 1", "normal -nan(ind) 1.#QNAN -1.#IND00", "facet normal 0 0 -1", "facet").Replace(clean),
		"a count of 0":  string(binarySolid[:80]) + "\x00\x00\x00\x00" + string(binarySolid[84:]),
		"two solids":    strings.Replace(clean, "endfacet\n", "endfacet\nendsolid\nsolid facet two\n", 1),
		"no normals":    strings.ReplaceAll(clean, "normal 0 0 1", "normal -nan nan 0e0"),
		"library's":     string(bytesOf(solid(t, m, mesh.Options{ASCII: true}))),
		"binary, solid": "solid" + string(binarySolid[5:]) + "\r\n",
	} {
		model, err := mesh.DecodeSTL(iotest.HalfReader(strings.NewReader(file)), mesh.DecodeOptions{})
		if err != nil || model.Fault != "" || model.Maze == nil || m.Diff(model.Maze) != "" {
			t.Errorf("%s: %+v, %v", name, model, err)
		}
	}
}

func TestSTLRefusals(t *testing.T) {
	whole := encode(t, mesh.EncodeSTL, mazetest.Reference(t), mesh.Options{})
	ascii := encode(t, mesh.EncodeSTL, mazetest.Reference(t), mesh.Options{ASCII: true})
	with := func(at int, v uint32) []byte {
		file := slices.Clone(whole)
		binary.LittleEndian.PutUint32(file[at:], v)
		return file
	}
	for want, file := range map[string][]byte{
		"cut short inside triangle 2":      with(80, 0)[:84+70],
		"it has 40 bytes":                  whole[:40],
		"the file ends after 3;":           whole[:84+199],
		"promises 4294967295 triangles":    with(80, math.MaxUint32),
		"goes on after the 5 triangles":    with(80, 5),
		"has no triangles":                 with(80, 0)[:84],
		"triangle 3 has a corner at (NaN,": with(84+100+12, 0x7fc00000),
		"+Inf), which is not a finite":     with(84+100+44, 0x7f800000),
		"cut short before its endsolid":    ascii[:len(ascii)/2],
		`line 4: expected a number`:        bytes.Replace(ascii, []byte("vertex -0.8"), []byte("vertex -0,8"), 1),
		"triangle 1 has a corner at (NaN":  bytes.Replace(ascii, []byte("vertex -0.8"), []byte("vertex NaN"), 1),
	} {
		for _, length := range []int{0, len(file)} {
			if _, err := tryDecode(file, mesh.DecodeOptions{Length: int64(length)}); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
	huge := with(80, 5_000_001)
	copy(huge, "another program")
	if _, err := tryDecode(huge, mesh.DecodeOptions{Length: 1 << 30}); !strings.Contains(fmt.Sprint(err), "more than 5,000,000") {
		t.Errorf("past the limit: %v", err)
	}
}

func FuzzDecodeSTL(f *testing.F) {
	for _, o := range []mesh.Options{{}, {ASCII: true}} {
		file := encode(f, mesh.EncodeSTL, mazetest.Reference(f), o)
		f.Add(file, 0.0)
		f.Add(bytes.Replace(file, []byte("mazegen/1"), []byte("elsewhere"), 1), 5.0)
	}
	f.Fuzz(func(t *testing.T, file []byte, ball float64) {
		model, err := mesh.DecodeSTL(bytes.NewReader(file), mesh.DecodeOptions{Ball: ball})
		if err == nil && (model.Triangles < 1 || model.Volume <= 0 && model.Fault == "") {
			t.Fatalf("accepted %+v", model)
		}
	})
}
