package studio

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"time"

	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/recipe"
)

// errOnlyForOne is the refusal of any mode but designing.
var errOnlyForOne = errors.New("this is for one maze by itself; empty --names, --count and --bed")

// isLaidOut reports whether a result is a set, or lies on a bed.
func isLaidOut(result *recipe.Result) bool { return result.Pieces != nil || result.Plates != nil }

// zipped holds the plates under the names that the command gives them.
func zipped(plates [][]byte, r recipe.Recipe) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for i, plate := range plates {
		header := &zip.FileHeader{Name: recipe.Numbered(fileName(r), i+1, len(plates)), Method: zip.Deflate}
		header.Modified = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC) // The same design gives the same bytes.
		w, _ := archive.CreateHeader(header)                          // A buffer takes it all.
		w.Write(plate)
	}
	archive.Close()
	return file.Bytes()
}

// showPlate adds the triangles of a plate, and returns nil if they are too many.
func (files reply) showPlate(plate []byte, bed recipe.Pair) *scene {
	mesh := readMesh(plate)
	if mesh == nil {
		return nil
	}
	var file bytes.Buffer
	stlfile.Write(&file, tri.Held(mesh), "preview", false) // A buffer takes it all.
	files["stl"] = file.Bytes()
	return &scene{Bed: bed}
}

// describeLayout puts the facts of all the mazes in place of those of the first.
func (m *made) describeLayout(result *recipe.Result, v view) {
	if pieces := result.Pieces; pieces != nil {
		m.Facts = [][2]string{{"Mazes", fmt.Sprintf("%d of %v", len(pieces), result.Maze.Grid())}, {"Seed", fmt.Sprint(result.Seed)}}
		if result.Solvable {
			m.Verdict = "Solvable in " + result.MovesInWords()
		}
		if first, last := pieces[0].Name, pieces[len(pieces)-1].Name; first != "" && len(pieces) > 1 {
			m.Facts = append(m.Facts, [2]string{"Names", first + " to " + last})
		}
		for _, note := range result.Notes { // One may say that a line was not taken as a name.
			m.Warnings = append(m.Warnings, inPlainWords(note, v.format))
		}
	}
	if result.Plates == nil {
		return
	}
	plates, volume := phrase.Plural(len(result.Plates), "plate"), 0.0
	if len(result.Plates) > 1 {
		plates += ", of which the first is shown"
	}
	for _, plate := range result.Plates {
		volume += plate.Mesh.Volume
	}
	m.Facts = append(m.Facts, [2]string{"Print", plates}, [2]string{"Weight", fmt.Sprintf("%.1f g in solid PLA", object.Grams(volume))})
}
