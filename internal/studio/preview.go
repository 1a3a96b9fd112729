package studio

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"io"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/internal/format/picture"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/format/textenc"
	"github.com/mazegen/mazegen/internal/format/threemf"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/mazefile"
)

// showFile adds the file itself, as triangles, a picture or text. The report may be nil.
func (files reply) showFile(m *made, content []byte, report *mazefile.Report, up string) {
	const longestText = 1 << 20
	if mesh := readMesh(content); mesh != nil {
		files.showMesh(m, mesh, report, up)
		return
	}
	if img, _, err := picture.Read(bytes.NewReader(content)); err == nil {
		if files["picture"] == nil {
			files["picture"] = asSVG(img, markOf(report))
		}
		return
	}
	words, err := io.ReadAll(io.LimitReader(textenc.NewReader(bytes.NewReader(content)), longestText))
	isMaze := report == nil || report.Format == mazefile.Text
	if err == nil && isMaze && !bytes.ContainsRune(words, 0) {
		files["text"] = words
	}
}

// readMesh returns nil for a file that is neither an STL nor a 3MF, or is too large to show.
func readMesh(content []byte) (mesh []tri.Triangle) {
	const mostTriangles = 2_000_000
	open := func(string, int64) (tri.Sink, error) {
		mesh = nil
		return func(batch []tri.Triangle) error {
			mesh = append(mesh, batch...)
			if len(mesh) > mostTriangles {
				return errUploadTooLarge
			}
			return nil
		}, nil
	}
	file := bytes.NewReader(content)
	_, err := threemf.Read(file, file.Size(), open)
	if err != nil {
		err = stlfile.Read(file, file.Size(), open)
	}
	if err != nil {
		return nil
	}
	return mesh
}

func (files reply) showMesh(m *made, mesh []tri.Triangle, report *mazefile.Report, up string) {
	var file bytes.Buffer
	stlfile.Write(&file, tri.Held(mesh), "preview", false) // A buffer takes it all.
	files["stl"] = file.Bytes()

	low, high := tri.Bounds(mesh)
	m.Opened.Level = levelAxes(high.Sub(low), up)
	m.Scene = &scene{RouteWidth: high.Sub(low).XYZ().Len() / 120}
	if report == nil {
		return
	}
	m.Scene.FromSide = isOnBody(report.Maze)
	route := report.Route
	if report.Mazes != nil { // The scene has room for one.
		route = report.Mazes[0].Route
	}
	for _, at := range route {
		m.Scene.Route = append(m.Scene.Route, pointOf(at))
	}
	if mark := markOf(report); mark != nil {
		m.Scene.Marks = []point{pointOf(*mark)}
	}
}

// markOf returns the place of the fault or the barrier that the verdict names, or nil.
func markOf(report *mazefile.Report) *geom.XYZ {
	switch {
	case report == nil:
		return nil
	case report.Mesh != nil && report.Mesh.Fault != "":
		return report.Mesh.FaultAt
	case report.Barrier != nil:
		return &report.Barrier.At
	}
	return nil
}

func pointOf(at geom.XYZ) point { return point{at.X, at.Y, at.Z} }

// levelAxes returns the two axes that are not up. If that is not given, it is the way in
// which the mesh is thinnest.
func levelAxes(size tri.Vec, up string) [2]int {
	sides := size.Array()
	axis := slices.Index(sides[:], slices.Min(sides[:]))
	if up != "" {
		axis = strings.Index("xyz", strings.TrimPrefix(up, "-"))
	}
	return [][2]int{{1, 2}, {0, 2}, {0, 1}}[axis]
}

// asSVG wraps a picture, and rings the mark unless that is nil.
func asSVG(img image.Image, mark *geom.XYZ) []byte {
	var file bytes.Buffer
	png.Encode(&file, img) // A buffer takes it all.
	size := img.Bounds().Size()
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d"><title>The picture</title><image width="%[1]d" height="%[2]d" href="data:image/png;base64,%s"/>`,
		size.X, size.Y, base64.StdEncoding.EncodeToString(file.Bytes()))
	if mark != nil {
		svg = fmt.Appendf(svg, `<circle id="barrier" cx="%g" cy="%g" r="4%%"/>`, mark.X, mark.Y)
	}
	return append(svg, "</svg>"...)
}
