package threemf

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// A document is the model part of a 3MF file.
type document struct {
	unit        float64 // in millimetres
	description string
	objects     map[string]*object
	items       []reference
}

type object struct {
	name       string
	vertices   chunkedList[tri.Vec]
	triangles  indexList
	components []reference
}

type reference struct {
	id        string
	path      string // of the model file that has the object, if it is another
	transform transform
}

const (
	coreSpace       = "http://schemas.microsoft.com/3dmanufacturing/core/2015/02"
	productionSpace = "http://schemas.microsoft.com/3dmanufacturing/production/2015/06"
)

var units = map[string]float64{
	"": 1, "micron": 0.001, "millimeter": 1, "centimeter": 10, "inch": 25.4, "foot": 304.8, "meter": 1000,
}

// A tokenLimit feeds the XML decoder, which would hold a token of any length.
type tokenLimit struct {
	*bufio.Reader
	left int
}

func (t *tokenLimit) ReadByte() (byte, error) {
	t.left--
	if t.left < 0 {
		return 0, errors.New("a tag or a text is over 1 MiB long")
	}
	return t.Reader.ReadByte()
}

// A modelParser reads a document.
type modelParser struct {
	document
	in     *tokenLimit
	object *object // the one being read
	depth  int
	alien  int     // the depth of the element of another namespace that we are in, or 0
	text   *string // where character data goes, if anywhere
}

func parseModel(r io.Reader) (*document, error) {
	p := &modelParser{document: document{unit: 1, objects: map[string]*object{}}}
	unpackErr, err := pipe.Run(func(w io.Writer) error {
		_, err := io.CopyBuffer(w, r, make([]byte, 128<<10))
		return err
	}, func(r io.Reader) error {
		p.in = &tokenLimit{Reader: bufio.NewReaderSize(r, 128<<10)}
		return p.parse()
	})
	if err = cmp.Or(unpackErr, err); err != nil {
		return nil, fmt.Errorf("the 3MF's model is damaged (%w); export it again", err)
	}
	return &p.document, nil
}

func (p *modelParser) parse() error {
	decoder := xml.NewDecoder(p.in) // which reads no further than it must from an io.ByteReader
	for {
		p.in.left = 1 << 20
		token, err := decoder.Token()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			err = p.enter(token)
		case xml.CharData:
			if p.text != nil {
				*p.text = string(token)
			}
		case xml.EndElement:
			p.leave(token)
		}
		if err != nil {
			return err
		}
	}
}

// enter passes over the elements of other namespaces, with all that is in them.
func (p *modelParser) enter(e xml.StartElement) error {
	p.depth++
	if p.depth > 64 || len(p.objects)+len(p.items) > 100_000 {
		return errors.New("it nests over 64 deep or has over 100,000 objects")
	}
	if p.alien != 0 {
		return nil
	}
	if e.Name.Space != coreSpace && e.Name.Space != "" {
		p.alien = p.depth
		return nil
	}
	return p.take(element(e))
}

func (p *modelParser) leave(e xml.EndElement) {
	p.depth--
	p.text = nil
	isOfMesh := e.Name.Local == "vertex" || e.Name.Local == "triangle"
	if p.alien > p.depth {
		p.alien = 0
	} else if p.alien == 0 && p.object != nil && isOfMesh {
		p.plainLines()
	}
}

type element xml.StartElement

// attr returns nil for an attribute that is missing, or of a namespace that is not known.
func (e element) attr(name string) []byte {
	for _, a := range e.Attr {
		if a.Name.Local == name && (a.Name.Space == "" || name == "path" && a.Name.Space == productionSpace) {
			return bytes.TrimSpace([]byte(a.Value))
		}
	}
	return nil
}

func (e element) reference() (reference, error) {
	return parseReference(e.attr("objectid"), e.attr("path"), e.attr("transform"))
}

func (p *modelParser) take(e element) error {
	switch e.Name.Local {
	case "model":
		p.unit = units[string(e.attr("unit"))]
		if p.unit == 0 {
			return fmt.Errorf("%.20q is not a unit", e.attr("unit"))
		}
	case "metadata":
		if string(e.attr("name")) == "Description" {
			p.text = &p.description
		}
	case "object":
		p.object = &object{name: string(e.attr("name"))}
		p.objects[string(e.attr("id"))] = p.object
	case "item":
		if printable := string(e.attr("printable")); printable != "0" && printable != "false" {
			ref, err := e.reference()
			p.items = append(p.items, ref)
			return err
		}
	default:
		if p.object != nil {
			return p.object.take(e)
		}
	}
	return nil
}

func (o *object) take(e element) error {
	switch e.Name.Local {
	case "component":
		if len(o.components) > 100_000 {
			return errors.New("an object has over 100,000 components")
		}
		ref, err := e.reference()
		o.components = append(o.components, ref)
		return err
	case "vertex":
		return o.addVertex([3][]byte{e.attr("x"), e.attr("y"), e.attr("z")})
	case "triangle":
		return o.addTriangle([3][]byte{e.attr("v1"), e.attr("v2"), e.attr("v3")})
	}
	return nil
}

func (o *object) addVertex(values [3][]byte) error {
	var v [3]float32
	for i, text := range values {
		n, err := strconv.ParseFloat(string(text), 32)
		if err != nil || n-n != 0 {
			return fmt.Errorf("vertex %d has the coordinate %.20q, which is not a finite number", o.vertices.len, text)
		}
		v[i] = float32(n)
	}
	o.vertices.add(tri.At(v[0], v[1], v[2]))
	return nil
}

func (o *object) addTriangle(values [3][]byte) error {
	var ids [3]uint32
	for i, text := range values {
		n, err := strconv.Atoi(string(text))
		if err != nil || n < 0 || n >= o.vertices.len {
			return fmt.Errorf("triangle %d names vertex %.20q, and there are %d", o.triangles.len(), text, o.vertices.len)
		}
		ids[i] = uint32(n)
	}
	o.triangles.add(ids)
	return nil
}

func parseReference(id, path, matrix []byte) (reference, error) {
	ref := reference{string(id), string(path), scaling(1)}
	fields := strings.Fields(string(matrix))
	for i, text := range fields {
		n, err := strconv.ParseFloat(text, 64)
		if err != nil || len(fields) != 12 {
			return ref, fmt.Errorf("the transform %.40q is not 12 numbers", matrix)
		}
		ref.transform[i/3][i%3] = n
	}
	return ref, nil
}
