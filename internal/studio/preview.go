package studio

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/mazegen/mazegen/internal/format/picture"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/format/textenc"
	"github.com/mazegen/mazegen/internal/format/threemf"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge/inspect"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/solve"
)

// showFile adds the file itself, as triangles, a picture or text. The report may be nil.
func (files reply) showFile(ctx context.Context, m *made, content []byte, report *mazefile.Report, o mazefile.ReadOptions) {
	const longestText = 1 << 20
	if mesh := readMesh(content); mesh != nil {
		files.showMesh(ctx, m, mesh, report, o)
		return
	}
	if img, _, err := picture.Read(bytes.NewReader(content)); err == nil {
		if files["picture"] == nil {
			files["picture"] = asSVG(img, m.Proof)
		}
		return
	}
	words, err := io.ReadAll(io.LimitReader(textenc.NewReader(bytes.NewReader(content)), longestText))
	isMaze := report == nil || report.Format == mazefile.Text
	if err == nil && isMaze && !bytes.ContainsRune(words, 0) {
		files["text"] = words
	}
}

// A heldMesh is the triangles of a file, with its header.
type heldMesh struct {
	header    string
	triangles []tri.Triangle
}

// readMesh returns nil for a file that is neither an STL nor a 3MF, or is too large to show.
func readMesh(content []byte) *heldMesh {
	const mostTriangles = 2_000_000
	mesh := &heldMesh{}
	open := func(header string, _ int64) (tri.Sink, error) {
		*mesh = heldMesh{header: header}
		return func(batch []tri.Triangle) error {
			mesh.triangles = append(mesh.triangles, batch...)
			if len(mesh.triangles) > mostTriangles {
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
	if err != nil || len(mesh.triangles) == 0 {
		return nil
	}
	return mesh
}

func (files reply) showMesh(ctx context.Context, m *made, mesh *heldMesh, report *mazefile.Report, o mazefile.ReadOptions) {
	var file bytes.Buffer
	stlfile.Write(&file, tri.Held(mesh.triangles), "preview", false) // A buffer takes it all.
	files["stl"] = file.Bytes()

	low, high := tri.Bounds(mesh.triangles)
	m.Opened.Level = levelAxes(high.Sub(low), o.Up)
	m.Scene = &scene{RouteWidth: high.Sub(low).XYZ().Len() / 120}
	if report != nil && report.Solvable {
		m.Scene.Route = mesh.route(ctx, report, o)
	}
	if place := lastPlaceIn(m.Proof); len(place) == 3 {
		m.Scene.Marks = []point{point(place)}
	} else if len(place) == 2 {
		mark := pointOf(high.XYZ())
		mark[m.Opened.Level[0]] = place[0]
		mark[m.Opened.Level[1]] = place[1]
		m.Scene.Marks = []point{mark}
	}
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

// route returns the judge's witness, or else the route of a flat maze that is just what
// its header says. That of a box or a cube is in the flat picture only.
func (mesh *heldMesh) route(ctx context.Context, report *mazefile.Report, o mazefile.ReadOptions) (route []point) {
	send := func(open tri.Opener) error {
		sink, err := open(mesh.header, int64(len(mesh.triangles)))
		if err != nil {
			return err
		}
		return tri.Held(slices.Clone(mesh.triangles)).Each(sink)
	}
	result, err := inspect.Mesh(ctx, inspect.Options{Ball: o.Ball, Start: o.Start, Goal: o.Goal, Up: o.Up, Again: true}, send)
	if err != nil {
		return nil
	}
	for _, at := range result.Verdicts[0].Route {
		route = append(route, pointOf(at))
	}
	if route != nil || report.Maze == nil {
		return route
	}
	p, err := plan.New(report.Maze, report.Sizes)
	if err != nil {
		return nil
	}
	low, _ := tri.Bounds(mesh.triangles)
	shift := low.XY().Sub(p.Bounds().Min)
	for _, at := range p.Route(solve.Maze(report.Maze, solve.BFS).Path) {
		route = append(route, point{at.X + shift.X, at.Y + shift.Y, float64(low.Z) + p.FloorThickness + p.WallHeight/2})
	}
	return route
}

var placePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\(([-+\d.e, ]+)\) mm|pixel (\d+,\d+)`) })

// lastPlaceIn returns the coordinates of the last place that a verdict names, which is that
// of the barrier or the fault. So the mark is always where the words say.
func lastPlaceIn(verdict string) (place []float64) {
	found := placePattern().FindAllStringSubmatch(verdict, -1)
	if found == nil {
		return nil
	}
	last := found[len(found)-1]
	for number := range strings.SplitSeq(last[1]+last[2], ",") {
		value, _ := strconv.ParseFloat(strings.TrimSpace(number), 64) // The judges write numbers.
		place = append(place, value)
	}
	return place
}

// asSVG wraps a picture, and rings the place that a verdict names.
func asSVG(img image.Image, verdict string) []byte {
	var file bytes.Buffer
	png.Encode(&file, img) // A buffer takes it all.
	size := img.Bounds().Size()
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d"><title>The picture</title><image width="%[1]d" height="%[2]d" href="data:image/png;base64,%s"/>`,
		size.X, size.Y, base64.StdEncoding.EncodeToString(file.Bytes()))
	if place := lastPlaceIn(verdict); len(place) == 2 {
		svg = fmt.Appendf(svg, `<circle id="barrier" cx="%g" cy="%g" r="4%%"/>`, place[0], place[1])
	}
	return append(svg, "</svg>"...)
}
