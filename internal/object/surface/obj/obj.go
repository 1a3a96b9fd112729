// Package obj reads the surface of one solid from a Wavefront OBJ file.
package obj

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/format/textenc"
	"github.com/mazegen/mazegen/internal/geom"
)

// The limits on a file.
const (
	MaxBytes   = 64 << 20
	MaxFaces   = 120_000
	MaxCorners = 2000 // of one face
)

// A Mesh has no point twice, and none that no face uses.
type Mesh struct {
	Points []geom.XYZ
	Faces  [][]int32 // Their corners run anticlockwise, seen from outside.
	Lines  []int     // where each face is in its file; nil if there is no file
}

// Name words a face for a message.
func (m *Mesh) Name(face int) string {
	if m.Lines == nil {
		return fmt.Sprint("face ", face)
	}
	return fmt.Sprint("the face on line ", m.Lines[face])
}

// Read returns a mesh that passes Check. It joins equal points, and turns a mesh that is wholly inside out.
func Read(file []byte) (*Mesh, error) {
	if len(file) > MaxBytes {
		return nil, errors.New("it is past the limit of 64 MiB for an OBJ; export it with fewer faces, or without normals and UVs")
	}
	text, err := io.ReadAll(textenc.NewReader(bytes.NewReader(file)))
	if err != nil {
		return nil, err
	}
	if name := otherFormat(text); name != "" {
		return nil, fmt.Errorf("this is %s, and not an OBJ; open it in Blender or MeshLab, and export it as Wavefront OBJ", name)
	}
	m, err := parse(string(text))
	if err != nil {
		return nil, err
	}
	m.weld()
	if err := m.Check(); err != nil {
		return nil, err
	}
	m.faceOutward()
	return m, nil
}

func otherFormat(text []byte) string {
	const stlHeader, stlTriangle = 84, 50
	isBinary := bytes.IndexByte(text, 0) >= 0
	begins := func(prefix string) bool { return bytes.HasPrefix(bytes.TrimSpace(text), []byte(prefix)) }
	switch {
	case begins("solid"), isBinary && len(text) > stlHeader && (len(text)-stlHeader)%stlTriangle == 0:
		return "an STL file"
	case begins("PK\x03\x04"):
		return "a 3MF or another zip file"
	case begins("ply"):
		return "a PLY file"
	case isBinary:
		return "a binary file"
	}
	return ""
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// parse skips all but points and faces. A face's corners are those of the file, less one.
func parse(text string) (*Mesh, error) {
	m := &Mesh{}
	var words []string
	number, first := 0, 0 // of this line, and of the one that began its statement
	for line := range strings.SplitSeq(lineEnds.Replace(text)+"\n", "\n") {
		if number++; len(words) == 0 {
			first = number
		}
		line, _, _ = strings.Cut(line, "#")
		line, goesOn := strings.CutSuffix(strings.TrimSpace(line), `\`)
		for word := range strings.FieldsSeq(line) {
			if len(words) > 0 && words[0] != "v" && words[0] != "f" {
				goesOn = false // It may be a name or a path that ends in a backslash.
				break
			}
			if words = append(words, word); len(words) > 1+MaxCorners {
				return nil, fmt.Errorf("line %d is past the limit of 2,000 corners to a face; triangulate that face", first)
			}
		}
		if goesOn || len(words) == 0 {
			continue
		}
		var err error
		switch words[0] {
		case "v":
			err = m.addPoint(words[1:])
		case "f":
			err = m.addFace(words[1:])
			m.Lines = append(m.Lines, first)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", first, err)
		}
		words = words[:0]
	}
	if len(m.Faces) == 0 {
		return nil, errors.New("it has no faces, which are the lines of an OBJ that begin with f; export a mesh as Wavefront OBJ")
	}
	for i, face := range m.Faces { // A face may come before its points.
		for _, corner := range face {
			if int(corner) >= len(m.Points) {
				const message = "line %d: the face uses vertex %d, but the file has only %d; export it again"
				return nil, fmt.Errorf(message, m.Lines[i], corner+1, len(m.Points))
			}
		}
	}
	return m, nil
}

// addPoint leaves out a weight or a colour that follows the coordinates.
func (m *Mesh) addPoint(words []string) error {
	const farthest = 1e12
	var at [3]float64
	if len(words) < len(at) {
		return errors.New("a vertex needs x, y and z, with spaces between them; export the file again")
	}
	for i, word := range words[:len(at)] {
		var err error
		at[i], err = strconv.ParseFloat(word, 64)
		switch {
		case strings.Contains(word, ","):
			return fmt.Errorf("%s has a comma; export the file with decimal points", quoted(word))
		case err != nil || !(math.Abs(at[i]) <= farthest):
			return fmt.Errorf("%s is not a coordinate; move or delete that vertex", quoted(word))
		}
	}
	m.Points = append(m.Points, geom.XYZ{X: at[0], Y: at[1], Z: at[2]})
	return nil
}

func (m *Mesh) addFace(words []string) error {
	if len(m.Faces) == MaxFaces {
		return errors.New("this is past the limit of 120,000 faces; use fewer, as with Blender's Decimate modifier")
	}
	if len(words) < 3 {
		return errors.New("a face needs three corners or more; delete it")
	}
	face := make([]int32, len(words))
	for i, word := range words {
		point, _, _ := strings.Cut(word, "/")
		n, err := strconv.ParseInt(point, 10, 32)
		if n < 0 { // It counts back from the latest point.
			n += int64(len(m.Points)) + 1
		}
		if err != nil || n < 1 {
			return fmt.Errorf("%s is not the number of a vertex; export the file again", quoted(word))
		}
		face[i] = int32(n - 1)
	}
	m.Faces = append(m.Faces, face)
	return nil
}

func quoted(word string) string { return fmt.Sprintf("%.24q", phrase.OneLine(word)) }
