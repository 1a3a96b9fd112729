// Package threemf turns triangles into 3MF and back.
package threemf

import (
	"archive/zip"
	"bufio"
	"cmp"
	"encoding/xml"
	"fmt"
	"image/png"
	"io"
	"strings"
	"time"

	"github.com/klauspost/compress/flate"

	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

const (
	modelPath    = "3D/3dmodel.model"
	modelType    = "http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"
	contentTypes = xml.Header + `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
<Default Extension="png" ContentType="image/png"/>
<Default Extension="xml" ContentType="application/xml"/>
<Default Extension="config" ContentType="application/xml"/>
</Types>
`
	relationships = xml.Header + `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="model" Target="/` + modelPath + `" Type="` + modelType + `"/>
<Relationship Id="thumbnail" Target="/` + thumbnailPath + `" Type="http://schemas.openxmlformats.org/package/2006/relationships/metadata/thumbnail"/>
</Relationships>
`
	thumbnailPath   = "Metadata/thumbnail.png"
	colorChangePath = "Metadata/Prusa_Slicer_custom_gcode_per_print_z.xml"
	colorChange     = xml.Header + `<custom_gcodes_per_print_z>
<code print_z="%.6g" type="0" extruder="1" color="#1F5FA8" extra="" gcode="M600"/>
<mode value="SingleExtruder"/>
</custom_gcodes_per_print_z>
`
	materials = `<basematerials id="2"><base name="floor" displaycolor="#F2EFE6"/><base name="walls" displaycolor="#1F5FA8"/></basematerials>
`
	// PrusaSlicer ignores materials, and drops separate objects to the bed. It
	// changes filament for ranges of one mesh's triangles, listed in this file.
	slicerConfigPath = "Metadata/Slic3r_PE_model.config"
	slicerObject     = `<object id="%d" instances_count="1">
<metadata type="object" key="name" value="%s"/>
<volume firstid="0" lastid="%d"><metadata type="volume" key="name" value="floor"/><metadata type="volume" key="extruder" value="1"/></volume>
<volume firstid="%d" lastid="%d"><metadata type="volume" key="name" value="walls"/><metadata type="volume" key="extruder" value="2"/></volume>
</object>
`
)

// MaxTriangles keeps what Write writes within what Read unpacks.
const MaxTriangles = 5_600_000

// A File is what to write.
type File struct {
	Description string
	Parts       []tri.Part // an object for each; all have one volume, or all have two
	Low, High   tri.Vec    // the box round them
	Shift       tri.Vec    // added to every vertex
	ChangeAbove float64    // unless 0, the height above which the filament is changed
}

// Write gives the same bytes on every run.
func Write(w io.Writer, f File) (err error) {
	total, volumes := tri.Joined(f.Parts).Count, f.Parts[0].Volumes
	if total > MaxTriangles {
		return fmt.Errorf("%d triangles are past the limit of 5,600,000 for 3MF; use a smaller maze, or write STL", total)
	}

	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.BestSpeed)
	})
	add := func(name string, write func(*bufio.Writer) error) {
		var part io.Writer
		if err == nil { // a fixed date, for the same bytes on every run
			fixed := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
			part, err = archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: fixed})
		}
		if err == nil {
			err = cmp.Or(pipe.Run(func(w io.Writer) error {
				out := bufio.NewWriterSize(w, 64<<10)
				return cmp.Or(write(out), out.Flush())
			}, func(r io.Reader) error {
				_, err := io.CopyBuffer(part, r, make([]byte, 128<<10))
				return err
			}))
		}
	}
	text := func(s string) func(*bufio.Writer) error {
		return func(out *bufio.Writer) error { _, err := out.WriteString(s); return err }
	}
	picture := newThumbnail(f.Low, f.High)
	add("[Content_Types].xml", text(contentTypes))
	add("_rels/.rels", text(relationships))
	add(modelPath, func(out *bufio.Writer) error { return writeModel(out, f, picture) })
	add(thumbnailPath, func(out *bufio.Writer) error { return png.Encode(out, picture.image) })
	if f.ChangeAbove > 0 {
		// A slicer changes at the first layer whose top is this high, and a layer shows what is
		// at its middle. So this is just over half the thickest layer, of 0.32 mm.
		const aboveFloor = 0.161
		add(colorChangePath, text(fmt.Sprintf(colorChange, f.ChangeAbove+aboveFloor)))
	}
	if len(volumes) > 1 {
		add(slicerConfigPath, f.writeSlicerConfig)
	}
	if err != nil {
		return err
	}
	return archive.Close()
}

// objectID leaves 2 to the materials, if there are any.
func (f File) objectID(part int) int {
	if part > 0 && len(f.Parts[0].Volumes) > 1 {
		return part + 2
	}
	return part + 1
}

func escaped(text string) string {
	var out strings.Builder
	xml.EscapeText(&out, []byte(text))
	return out.String()
}

func (f File) writeSlicerConfig(out *bufio.Writer) error {
	out.WriteString(xml.Header + "<config>\n")
	for i, part := range f.Parts {
		floor, walls := part.Volumes[0].Count, part.Volumes[1].Count
		fmt.Fprintf(out, slicerObject, f.objectID(i), escaped(part.Name), floor-1, floor, floor+walls-1)
	}
	_, err := out.WriteString("</config>\n")
	return err
}

func writeModel(out *bufio.Writer, f File, picture *thumbnail) error {
	application := "mazegen"
	if len(f.Parts[0].Volumes) > 1 || f.ChangeAbove > 0 { // Bambu Studio and OrcaSlicer look for this name
		application += " (PrusaSlicer layout)"
	}
	out.WriteString(xml.Header + `<model unit="millimeter" xml:lang="en" xmlns="` + coreSpace + `">
<metadata name="Application">` + application + `</metadata>
<metadata name="Description">`)
	xml.EscapeText(out, []byte(f.Description))
	out.WriteString("</metadata>\n<resources>\n")
	var items strings.Builder
	material := ""
	if len(f.Parts[0].Volumes) > 1 {
		out.WriteString(materials)
		material = ` pid="2" pindex="0"`
	}
	for i, part := range f.Parts {
		fmt.Fprintf(out, `<object id="%d" name="%s" type="model"%s>`, f.objectID(i), escaped(part.Name), material)
		if err := writeMesh(out, part.Volumes, f.Shift, picture); err != nil {
			return err
		}
		out.WriteString("</object>\n")
		fmt.Fprintf(&items, `<item objectid="%d"/>`, f.objectID(i))
	}
	_, err := fmt.Fprintf(out, "</resources>\n<build>%s</build>\n</model>\n", &items)
	return err
}
