package threemf

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/mazegen/mazegen/internal/tri"
)

// maxUnpacked is the limit on the contents of a 3MF file.
const maxUnpacked = 512 << 20

// Read streams the triangles of all that a file builds, in millimetres. It also
// reports whether they meet by the numbers of their vertices, as 3MF requires.
func Read(r io.ReaderAt, size int64, open tri.Opener) (joined bool, err error) {
	archive, err := zip.NewReader(r, size)
	if err != nil {
		return false, fmt.Errorf("the 3MF is cut short or damaged (%w); export it again", err)
	}
	room := uint64(maxUnpacked)
	for _, f := range archive.File { // archive/zip fails a file that outgrows its stated size
		if f.UncompressedSize64 > room {
			return false, fmt.Errorf("the 3MF unpacks past the limit of 512 MiB, with %d MiB in %.60q; simplify the model, or export it as STL", f.UncompressedSize64>>20, f.Name)
		}
		room -= f.UncompressedSize64
	}
	part, err := openModel(archive)
	if err != nil {
		return false, err
	}
	defer part.Close()
	doc, err := parseModel(part)
	if err != nil {
		return false, err
	}

	b := &building{document: doc, budget: 12_000_000}
	b.out.Sink, b.out.Err = open(doc.description, 0)
	for _, item := range doc.items {
		if err := b.place(item, scaling(doc.unit), 0); err != nil {
			return false, err
		}
	}
	return b.byIndex == 0, b.out.Flush()
}

// openModel follows the package's relationships to its 3D model.
func openModel(archive *zip.Reader) (io.ReadCloser, error) {
	open := func(name string) (io.ReadCloser, error) {
		for _, f := range archive.File {
			if strings.EqualFold(path.Join("/", f.Name), path.Join("/", name)) {
				return f.Open()
			}
		}
		return nil, fmt.Errorf("it has no %.60q", name)
	}
	notA3MF := func(cause error) error {
		return fmt.Errorf("this zip archive is not a 3MF file (%w); export the model as 3MF", cause)
	}
	f, err := open("_rels/.rels")
	if err != nil {
		return nil, notA3MF(err)
	}
	defer f.Close()
	var list struct {
		Relationship []struct {
			Target string `xml:",attr"`
			Type   string `xml:",attr"`
		}
	}
	if err := xml.NewDecoder(io.LimitReader(f, 1<<20)).Decode(&list); err != nil {
		return nil, notA3MF(err)
	}
	for _, rel := range list.Relationship {
		if rel.Type == modelType {
			part, err := open(rel.Target)
			if err != nil {
				return nil, notA3MF(err)
			}
			return part, nil
		}
	}
	return nil, notA3MF(errors.New("it names no 3D model"))
}

// A transform is a 3MF matrix: where the three axes go, then the origin.
type transform [4][3]float64

func scaling(k float64) transform { return transform{{k, 0, 0}, {0, k, 0}, {0, 0, k}, {}} }

func (t *transform) apply(v [3]float64, origin float64) (out [3]float64) {
	for i := range out {
		out[i] = v[0]*t[0][i] + v[1]*t[1][i] + v[2]*t[2][i] + origin*t[3][i]
	}
	return out
}

// then returns the transform that does t first and outer after it.
func (t transform) then(outer transform) transform {
	return transform{outer.apply(t[0], 0), outer.apply(t[1], 0), outer.apply(t[2], 0), outer.apply(t[3], 1)}
}

func (t *transform) mirrors() bool {
	return t[0][0]*(t[1][1]*t[2][2]-t[1][2]*t[2][1])-t[0][1]*(t[1][0]*t[2][2]-t[1][2]*t[2][0])+t[0][2]*(t[1][0]*t[2][1]-t[1][1]*t[2][0]) < 0
}

// A building turns the items of a document into triangles.
type building struct {
	*document
	out     tri.Batcher
	byIndex tri.Checksum // of the edges, by the numbers of their vertices
	budget  int          // of triangles and components, which nesting could multiply
}

func (b *building) place(ref reference, outer transform, depth int) error {
	obj := b.objects[ref.id]
	if obj == nil {
		return fmt.Errorf("the 3MF builds object %.20q, which is not in its main model file; export it as STL or as plain 3MF", ref.id)
	}
	if b.budget -= 1 + len(obj.triangles); b.budget < 0 || depth > 16 {
		return errors.New("the 3MF builds more than 12,000,000 triangles, or nests over 16 deep; simplify the model")
	}
	t := ref.transform.then(outer)
	mirrors := t.mirrors()
	vertex := func(i uint32) tri.Vec {
		v := obj.vertices[i]
		p := t.apply([3]float64{float64(v.X), float64(v.Y), float64(v.Z)}, 1)
		return tri.At(float32(p[0]), float32(p[1]), float32(p[2]))
	}
	for _, ids := range obj.triangles {
		if mirrors {
			ids[1], ids[2] = ids[2], ids[1]
		}
		b.byIndex.AddIndexed(ids)
		if b.out.Add(tri.Vec{}, vertex(ids[0]), vertex(ids[1]), vertex(ids[2])); b.out.Err != nil {
			return b.out.Err
		}
	}
	for _, component := range obj.components {
		if err := b.place(component, t, depth+1); err != nil {
			return err
		}
	}
	return nil
}
