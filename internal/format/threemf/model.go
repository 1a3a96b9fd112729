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
	vertices   pile[tri.Vec]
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

var units = map[string]float64{"": 1, "micron": 0.001, "millimeter": 1, "centimeter": 10, "inch": 25.4, "foot": 304.8, "meter": 1000}

// A tokenLimit feeds the XML decoder, which would hold a token of any length.
type tokenLimit struct {
	*bufio.Reader
	left int
}

func (t *tokenLimit) ReadByte() (byte, error) {
	if t.left--; t.left < 0 {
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
			if p.depth++; p.depth > 64 || len(p.objects)+len(p.items) > 100_000 {
				return errors.New("it nests over 64 deep or has over 100,000 objects")
			}
			if space := token.Name.Space; p.alien == 0 && space != coreSpace && space != "" {
				p.alien = p.depth
			} else if p.alien == 0 {
				err = p.start(token)
			}
		case xml.CharData:
			if p.text != nil {
				*p.text = string(token)
			}
		case xml.EndElement:
			if p.depth, p.text = p.depth-1, nil; p.alien > p.depth {
				p.alien = 0
			} else if name := token.Name.Local; p.alien == 0 && p.object != nil && (name == "vertex" || name == "triangle") {
				p.plainLines()
			}
		}
		if err != nil {
			return err
		}
	}
}

func (p *modelParser) start(e xml.StartElement) error {
	attr := func(name string) []byte {
		for _, a := range e.Attr {
			if a.Name.Local == name && (a.Name.Space == "" || name == "path" && a.Name.Space == productionSpace) {
				return bytes.TrimSpace([]byte(a.Value))
			}
		}
		return nil
	}
	switch name := e.Name.Local; {
	case name == "model":
		if p.unit = units[string(attr("unit"))]; p.unit == 0 {
			return fmt.Errorf("%.20q is not a unit", attr("unit"))
		}
	case name == "metadata" && string(attr("name")) == "Description":
		p.text = &p.description
	case name == "object":
		p.object = &object{}
		p.objects[string(attr("id"))] = p.object
	case name == "item" && (string(attr("printable")) == "0" || string(attr("printable")) == "false"):
	case name == "item":
		ref, err := parseReference(attr("objectid"), attr("path"), attr("transform"))
		p.items = append(p.items, ref)
		return err
	case p.object == nil:
	case name == "component":
		if len(p.object.components) > 100_000 {
			return errors.New("an object has over 100,000 components")
		}
		ref, err := parseReference(attr("objectid"), attr("path"), attr("transform"))
		p.object.components = append(p.object.components, ref)
		return err
	case name == "vertex":
		return p.object.addVertex([3][]byte{attr("x"), attr("y"), attr("z")})
	case name == "triangle":
		return p.object.addTriangle([3][]byte{attr("v1"), attr("v2"), attr("v3")})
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
