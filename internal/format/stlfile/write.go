// Package stlfile turns triangles into STL and back.
//
// Meshes of up to 250,000 triangles go through github.com/hschendel/stl, so that
// a proof rests on a reader from elsewhere. That library holds a whole mesh and
// is ten times slower, so larger ones are streamed by the code here.
package stlfile

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"math"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/internal/geom/tri"
)

const (
	// HeaderSize is the room for text at the start of a binary STL.
	HeaderSize = 80

	recordSize = 50
	maxHeld    = 250_000
)

// Solid returns a mesh as the library's type, for either form of file.
func Solid(m tri.Mesh, header, name string) (*stl.Solid, error) {
	s := &stl.Solid{
		BinaryHeader: fmt.Appendf(nil, "%-*s", HeaderSize, header),
		Name:         name,
		Triangles:    make([]stl.Triangle, 0, m.Count),
	}
	return s, m.Each(func(batch []tri.Triangle) error {
		for _, t := range batch {
			corners := [3]stl.Vec3{t.V[0].Array(), t.V[1].Array(), t.V[2].Array()}
			s.AppendTriangle(stl.Triangle{Normal: t.Normal.Array(), Vertices: corners})
		}
		return nil
	})
}

// Write writes a mesh with one line of text, which in a binary file must fit the header.
func Write(w io.Writer, m tri.Mesh, text string, ascii bool) error {
	switch {
	case m.Count > maxHeld && ascii:
		return streamASCII(w, m, text)
	case m.Count > maxHeld:
		return streamBinary(w, m, text)
	}
	s, err := Solid(m, text, text)
	if err != nil {
		return err
	}
	s.IsAscii = ascii
	out := bufio.NewWriterSize(w, 64<<10) // the library does not buffer
	return cmp.Or(s.WriteAll(out), out.Flush())
}

func streamBinary(w io.Writer, m tri.Mesh, header string) error {
	if m.Count > math.MaxUint32 {
		return fmt.Errorf("%d triangles are more than a binary STL can hold; use a smaller maze", m.Count)
	}
	padded := fmt.Appendf(nil, "%-*s", HeaderSize, header)
	if _, err := w.Write(binary.LittleEndian.AppendUint32(padded, uint32(m.Count))); err != nil {
		return err
	}
	buf := make([]byte, tri.BatchSize*recordSize)
	return m.Each(func(batch []tri.Triangle) error {
		for i := range batch {
			(*record)(buf[i*recordSize:]).set(&batch[i])
		}
		_, err := w.Write(buf[:len(batch)*recordSize])
		return err
	})
}

func streamASCII(w io.Writer, m tri.Mesh, name string) error {
	text := []byte("solid " + name + "\n")
	var digits tri.Decimals
	line := func(words string, v tri.Vec) {
		text = append(digits.Append(append(text, words...), v.X), ' ')
		text = append(digits.Append(text, v.Y), ' ')
		text = append(digits.Append(text, v.Z), '\n')
	}
	err := m.Each(func(batch []tri.Triangle) error {
		for i := range batch {
			t := &batch[i]
			line("facet normal ", t.Normal)
			line("outer loop\nvertex ", t.V[0])
			line("vertex ", t.V[1])
			line("vertex ", t.V[2])
			text = append(text, "endloop\nendfacet\n"...)
		}
		_, err := w.Write(text)
		text = text[:0]
		return err
	})
	if err == nil {
		_, err = io.WriteString(w, "endsolid mazegen\n")
	}
	return err
}
