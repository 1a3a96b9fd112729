package mesh_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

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

// repack returns a 3MF with the given model, and more files as names and texts.
func repack(t mazetest.T, model string, more ...string) []byte {
	original := encode(t, mesh.Encode3MF, mazetest.Reference(t), mesh.Options{})
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for entry := range slices.Chunk(append(more, "_rels/.rels", unzip(t, original, "_rels/.rels"), modelPath, model), 2) {
		w, _ := archive.Create(entry[0])
		io.WriteString(w, entry[1])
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
		if mazetest.Same(t, m, model.Maze); model.Fault+model.Reason() != "" || model.Shells < 2 || !mazetest.Near(model.Volume, mustPlan(t, m, sizes).Volume()) {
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

func Test3MFAsSlicersSaveIt(t *testing.T) {
	clean := referenceModel(t)
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	vertices, triangles := strings.Count(clean, "<vertex "), strings.Count(clean, "<triangle ")
	const corners = `<vertex x="10" y="-9" z="0"/><vertex x="10" y="19" z="0"/><vertex x="10" y="5" z="30"/>` // across the route
	withSheet := swap("</vertices>", corners+"</vertices>", "</triangles>", fmt.Sprintf(`<triangle v1="%d" v2="%d" v3="%d"/></triangles>`, vertices, vertices+1, vertices+2))
	volume := func(kind string) string {
		return fmt.Sprintf(`<config><object id="1"><volume firstid="%d" lastid="%[1]d"><metadata key="volume_type" value="%s"/></volume></object></config>`, triangles, kind)
	}
	const production = `<model xmlns:p="http://schemas.microsoft.com/3dmanufacturing/production/2015/06"><resources>
		<object id="1"><components><component p:path="/3D/Objects/a.model" objectid="1"/><component p:path="/3D/Objects/a.model" objectid="2"/></components></object>
		</resources><build><item objectid="1" transform="1 0 0 0 1 0 0 0 1 90 90 0"/></build></model>`
	for name, file := range map[string][]byte{
		"a modifier":  repack(t, withSheet, "Metadata/Slic3r_PE_model.config", volume("ParameterModifier")),
		"unprintable": repack(t, swap("</build>", `<item objectid="1" printable="0" transform="1 0 0 0 1 0 0 0 1 5 5 0"/></build>`)),
		"a namespace": repack(t, swap("</build>", `<x:a xmlns:x="urn:x"><item objectid="9"/></x:a><x:item xmlns:x="urn:x"/></build>`, `<item `, `<item xmlns:y="urn:y" y:objectid="9" `)),
		"Bambu Studio": repack(t, production,
			"3D/Objects/a.model", swap("</resources>", `<object id="2"><mesh><vertices>`+corners+`</vertices><triangles><triangle v1="0" v2="1" v3="2"/></triangles></mesh></object></resources>`),
			"Metadata/model_settings.config", `<config><object id="1"><part id="1" subtype="normal_part"/><part id="2" subtype="modifier_part"/></object></config>`),
	} {
		if model := decode(t, file, mesh.DecodeOptions{}); model.Fault != "" || model.Triangles != int64(triangles) || !solvable(model) {
			t.Errorf("%s: %+v", name, model)
		}
	}
	wantVerdict(t, "negative", repack(t, withSheet, "Metadata/Slic3r_PE_model.config", volume("NegativeVolume")), mesh.DecodeOptions{}, "unknown: .*negative part")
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
		"not a finite number": swap(`z="0"`, `z="NaN"`),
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

func TestA3MFKeepsEveryLetterOfItsRecipe(t *testing.T) {
	var file bytes.Buffer
	if err := mesh.Encode3MF(&file, mazetest.Reference(t), mesh.Options{Recipe: "--label Zoë"}); err != nil {
		t.Fatal(err)
	}
	archive, _ := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if model, err := fs.ReadFile(archive, "3D/3dmodel.model"); !bytes.Contains(model, []byte("Zoë")) {
		t.Error("the recipe has lost its ë", err)
	}
}

func TestASlicedPlateIsNamed(t *testing.T) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	archive.AddFS(fstest.MapFS{
		"_rels/.rels":            {Data: []byte(`<Relationships><Relationship Target="/a.model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>`)},
		"a.model":                {Data: []byte("<model><build/></model>")},
		"Metadata/plate_1.gcode": {},
	})
	archive.Close()
	if _, err := mesh.Decode3MF(bytes.NewReader(file.Bytes()), int64(file.Len()), mesh.DecodeOptions{}); !strings.Contains(fmt.Sprint(err), "G-code") {
		t.Error(err)
	}
}
