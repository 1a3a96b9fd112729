package threemf

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"

	"github.com/mazegen/mazegen/internal/geom/tri"
)

// maxUnpacked is the limit on the contents of a 3MF file.
const maxUnpacked = 512 << 20

// Contents are what a file has beside its triangles.
type Contents struct {
	Joined bool               // They meet by the numbers of their vertices, as 3MF requires.
	Names  map[tri.Vec]string // of its objects, by the first corner of each
}

// Read streams the triangles of all that a file prints, in millimetres.
func Read(r io.ReaderAt, size int64, open tri.Opener) (c Contents, err error) {
	a, err := openArchive(r, size)
	if err != nil {
		return c, err
	}
	name, err := a.mainModel()
	if err != nil {
		return c, fmt.Errorf("this zip archive is not a 3MF file (%w); export the model as 3MF", err)
	}
	b := &builder{archive: a, documents: map[string]*document{}, names: map[tri.Vec]string{}, budget: 12_000_000}
	main, err := b.document(name)
	if err != nil {
		return c, err
	}
	if b.settings, err = a.slicerSettings(); err != nil {
		return c, err
	}
	if len(main.items) == 0 && a.holdsGCode() {
		return c, errors.New("this 3MF is a sliced plate, with G-code and no model; " +
			"give the project file, or export the model as STL")
	}
	b.out.Sink, b.out.Err = open(main.description, 0)
	for _, item := range main.items {
		if err := b.place(item, name, scaling(main.unit), 0); err != nil {
			return c, err
		}
	}
	return Contents{b.byIndex == 0, b.names}, b.out.Flush()
}

// An archive holds its files by their rooted names, in lower case.
type archive map[string]*zip.File

func rooted(name string) string { return strings.ToLower(path.Join("/", name)) }

func openArchive(r io.ReaderAt, size int64) (archive, error) {
	zipped, err := zip.NewReader(r, size)
	if err != nil {
		return nil, fmt.Errorf("the 3MF is cut short or damaged (%w); export it again", err)
	}
	zipped.RegisterDecompressor(zip.Deflate, flate.NewReader)
	a, room := archive{}, uint64(maxUnpacked)
	for _, f := range zipped.File { // archive/zip fails a file that outgrows its stated size
		if f.UncompressedSize64 > room {
			return nil, fmt.Errorf("the 3MF unpacks past the limit of 512 MiB, with %d MiB in %.60q; "+
				"simplify the model, or export it as STL", f.UncompressedSize64>>20, f.Name)
		}
		a[rooted(f.Name)] = f
		room -= f.UncompressedSize64
	}
	return a, nil
}

func (a archive) holdsGCode() bool {
	for name := range a {
		if path.Ext(name) == ".gcode" {
			return true
		}
	}
	return false
}

func (a archive) open(name string) (io.ReadCloser, error) {
	if f := a[rooted(name)]; f != nil {
		return f.Open()
	}
	return nil, fmt.Errorf("it has no %.60q", name)
}

// decodeSmall reads one of the short XML files that describe the model.
func decodeSmall[T relationshipList | settings](a archive, name string, into *T) error {
	f, err := a.open(name)
	if err != nil {
		return err
	}
	defer f.Close()
	return xml.NewDecoder(io.LimitReader(f, 16<<20)).Decode(into)
}

type relationshipList struct {
	Relationship []struct {
		Target string `xml:",attr"`
		Type   string `xml:",attr"`
	}
}

func (a archive) mainModel() (name string, err error) {
	var list relationshipList
	if err := decodeSmall(a, "_rels/.rels", &list); err != nil {
		return "", err
	}
	for _, rel := range list.Relationship {
		if rel.Type == modelType && a[rooted(rel.Target)] != nil {
			return rel.Target, nil
		}
	}
	return "", errors.New("it has no 3D model")
}

// A builder turns the items of a file into triangles.
type builder struct {
	archive
	documents map[string]*document // an object's id is unique only within its own
	settings  settings
	names     map[tri.Vec]string
	out       tri.Batcher
	byIndex   tri.Checksum // of the edges, by the numbers of their vertices
	budget    int          // of triangles and components, which nesting could multiply
}

func (b *builder) document(name string) (*document, error) {
	if doc := b.documents[rooted(name)]; doc != nil {
		return doc, nil
	}
	part, err := b.open(name)
	if err != nil {
		return nil, fmt.Errorf("the 3MF is damaged (%w); export it again", err)
	}
	defer part.Close()
	doc, err := parseModel(part)
	b.documents[rooted(name)] = doc
	return doc, err
}

// place adds an object that the model file of the given name refers to.
func (b *builder) place(ref reference, name string, outer transform, depth int) error {
	name = cmp.Or(ref.path, name)
	doc, err := b.document(name)
	if err != nil {
		return err
	}
	obj := doc.objects[ref.id]
	if obj == nil {
		return fmt.Errorf("the 3MF builds object %.20q, which is not in %.60q; export it again", ref.id, name)
	}
	b.budget -= 1 + obj.triangles.len()
	if b.budget < 0 || depth > 16 {
		return errors.New("the 3MF builds more than 12,000,000 triangles, or nests over 16 deep; simplify the model")
	}
	var unprinted []piece
	if depth == 0 {
		if unprinted, err = b.settings.unprinted(ref.id); err != nil {
			return err
		}
	}
	t := ref.transform.then(outer)
	if err := b.addTriangles(obj, t, unprinted); err != nil {
		return err
	}
	for _, component := range obj.components {
		if slices.ContainsFunc(unprinted, func(p piece) bool { return p.ID == component.id }) {
			continue
		}
		if err := b.place(component, name, t, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// addTriangles adds those of an object that are printed, moved to their place.
func (b *builder) addTriangles(obj *object, t transform, unprinted []piece) error {
	mirrors, stays := t.mirrors(), t == scaling(1)
	vertex := func(i uint32) tri.Vec {
		v := obj.vertices.at(int(i))
		if stays {
			return v
		}
		p := t.apply([3]float64{float64(v.X), float64(v.Y), float64(v.Z)}, 1)
		return tri.At(float32(p[0]), float32(p[1]), float32(p[2]))
	}
	for i, ids := range obj.triangles.all {
		if slices.ContainsFunc(unprinted, func(p piece) bool { return p.ID == "" && p.First <= i && i <= p.Last }) {
			continue
		}
		if mirrors {
			ids[1], ids[2] = ids[2], ids[1]
		}
		if i == 0 {
			b.names[vertex(ids[0])] = obj.name
		}
		b.byIndex.AddIndexed(ids)
		b.out.Add(tri.Vec{}, vertex(ids[0]), vertex(ids[1]), vertex(ids[2]))
		if b.out.Err != nil {
			return b.out.Err
		}
	}
	return nil
}
