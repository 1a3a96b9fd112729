package mesh_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/mesh"
)

const modelPath = "3D/3dmodel.model"

func unzip(t mazetest.T, file []byte, name string) string {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatalf("%v", err)
	}
	f, err := archive.Open(name)
	if err != nil {
		t.Fatalf("%v", err)
	}
	data, _ := io.ReadAll(f)
	return string(data)
}

// repack returns a 3MF with the given model.
func repack(t mazetest.T, model string) []byte {
	original := encode(t, mesh.Encode3MF, mazetest.Reference(t), mesh.Options{})
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, text := range map[string]string{"_rels/.rels": unzip(t, original, "_rels/.rels"), modelPath: model} {
		w, _ := archive.Create(name)
		io.WriteString(w, text)
	}
	archive.Close()
	return file.Bytes()
}

func referenceModel(t mazetest.T) string {
	return unzip(t, encode(t, mesh.Encode3MF, mazetest.Reference(t), mesh.Options{}), modelPath)
}

func TestVerticesAreWrittenOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, sizes := anySolid(t)
		seen := map[string]bool{}
		for line := range strings.Lines(unzip(t, encode(t, mesh.Encode3MF, m, mesh.Options{Sizes: sizes}), modelPath)) {
			if strings.HasPrefix(line, "<vertex ") && seen[line] {
				t.Fatalf("%s stands twice", line)
			}
			seen[line] = true
		}
	})
}

func TestTwoColorsAreTheSameSolid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, sizes := anySolid(t)
		if sizes.FloorThickness == 0 {
			if err := mesh.Encode3MF(io.Discard, m, mesh.Options{Sizes: sizes, TwoColor: true}); err == nil {
				t.Fatal("two colours without a floor")
			}
			return
		}
		model := decode(t, encode(t, mesh.Encode3MF, m, mesh.Options{Sizes: sizes, TwoColor: true}), mesh.DecodeOptions{})
		if mazetest.Same(t, m, model.Maze); model.Fault+model.Blocked != "" || model.Shells < 2 || !mazetest.Near(model.Volume, mustPlan(t, m, sizes).Volume()) {
			t.Fatalf("%+v", model)
		}
	})
}

func Test3MFFromOtherPrograms(t *testing.T) {
	clean := referenceModel(t)
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, c := range map[string]struct {
		model string
		width float64
	}{
		"off the fast path": {swap(`"/>`, `" />`), 41.6},
		"comments":          {swap("\n<vertex", "<!-- <vertex x=\"1\" y=\"1\" z=\"1\"/> --><vertex"), 41.6},
		"inches":            {swap("millimeter", "inch"), 41.6 * 25.4},
		"placed":            {swap(`objectid="1"`, `objectid="1" transform="0 1 0 -1 0 0 0 0 1 100 100 0"`), 41.6},
		"mirrored part": {swap(`objectid="1"`, `objectid="7"`, "</resources>",
			`<object id="7"><components><component objectid="1" transform="-2 0 0 0 2 0 0 0 1 0 0 0"/></components></object></resources>`), 83.2},
	} {
		if model := decode(t, repack(t, c.model), mesh.DecodeOptions{}); model.Fault != "" || !solvable(model) || !mazetest.Near(model.Size[0], c.width) {
			t.Errorf("%s: %+v", name, model)
		}
	}
}

func Test3MFDamage(t *testing.T) {
	clean := referenceModel(t)
	first := regexp.MustCompile(`<triangle v1="0" v2="1" v3="2"/>`).FindString(clean)
	vertex := regexp.MustCompile(`<vertex .*`).FindString(clean)
	for want, model := range map[string]string{
		"a hole":  strings.Replace(clean, first, "", 1),
		"flipped": strings.Replace(clean, first, `<triangle v1="1" v2="0" v3="2"/>`, 1),
		"do not share": strings.NewReplacer("</vertices>", vertex+"</vertices>",
			first, fmt.Sprintf(`<triangle v1="%d" v2="1" v3="2"/>`, strings.Count(clean, "<vertex "))).Replace(clean),
	} {
		if fault := decode(t, repack(t, model), mesh.DecodeOptions{}).Fault; !strings.Contains(fault, want) {
			t.Errorf("the fault is %q, want %q", fault, want)
		}
	}
}

func Test3MFRefusals(t *testing.T) {
	clean := referenceModel(t)
	swap := func(old, new string) []byte { return repack(t, strings.Replace(clean, old, new, 1)) }
	zipOf := func(h zip.FileHeader) []byte {
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		archive.CreateRaw(&h)
		archive.Close()
		return file.Bytes()
	}
	for want, file := range map[string][]byte{
		"cut short":           repack(t, clean)[:500],
		"not a 3MF":           zipOf(zip.FileHeader{Name: "notes.txt"}),
		"limit of 512 MiB":    zipOf(zip.FileHeader{Name: modelPath, UncompressedSize64: 1 << 40}),
		"over 1 MiB long":     swap("<vertices>", "<vertices>"+strings.Repeat(" ", 30<<20)),
		"unexpected EOF":      repack(t, clean[:len(clean)/2]),
		"not a finite number": swap(`x="-0.8"`, `x="NaN"`),
		`names vertex "9999"`: swap(`v1="0"`, `v1="9999"`),
		"not a unit":          swap("millimeter", "cubit"),
		"not 12 numbers":      swap(`objectid="1"`, `objectid="1" transform="1 0 0"`),
		`builds object "2"`:   swap(`objectid="1"`, `objectid="2"`),
		"nests over 16 deep":  swap("</mesh>", `</mesh><components><component objectid="1"/></components>`),
		"nests over 64 deep":  swap("<mesh>", strings.Repeat("<a>", 100)),
		"has no triangles":    swap(`<item objectid="1"/>`, ""),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := tryDecode(file, mesh.DecodeOptions{})
		if runtime.ReadMemStats(&after); !strings.Contains(fmt.Sprint(err), want) || after.TotalAlloc-before.TotalAlloc > 10<<20 {
			t.Errorf("got %v after %d bytes, want %q", err, after.TotalAlloc-before.TotalAlloc, want)
		}
	}
}

// The fuzzer changes either the archive or, since that would seldom get past
// the checksum, the model in it.
func FuzzDecode3MF(f *testing.F) {
	f.Add([]byte(referenceModel(f)))
	f.Add(repack(f, referenceModel(f)))
	f.Fuzz(func(t *testing.T, file []byte) {
		if !bytes.HasPrefix(file, []byte("PK")) {
			file = repack(t, string(file))
		}
		if model, err := tryDecode(file, mesh.DecodeOptions{}); err == nil && (model.Triangles < 1 || model.Volume <= 0 && model.Fault == "") {
			t.Fatalf("accepted %+v", model)
		}
	})
}
