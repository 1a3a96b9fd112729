package mesh

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"strconv"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
)

// EncodeSTL writes a maze as STL. The mesh is never whole in memory, which is
// why this does not go through github.com/hschendel/stl.
func EncodeSTL(w io.Writer, m *blocks.Maze, o Options) error {
	p, err := o.plan(m)
	if err != nil {
		return err
	}
	if o.ASCII {
		return writeASCII(w, p, o.Recipe)
	}
	header, err := labelFor(p).header(o.Recipe)
	if err != nil {
		return err
	}
	count := countTriangles(p)
	if count > math.MaxUint32 {
		return fmt.Errorf("%d triangles are more than a binary STL can hold; use a smaller maze", count)
	}
	if _, err := w.Write(binary.LittleEndian.AppendUint32(header, uint32(count))); err != nil {
		return err
	}
	return triangulate(p, func(batch facets) error {
		_, err := w.Write(batch)
		return err
	})
}

func writeASCII(w io.Writer, p *plan.Plan, recipe string) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "solid %s\n", labelFor(p).line(recipe))
	var text []byte
	var digits decimals
	line := func(words string, v vec) {
		text = append(digits.append(append(text, words...), v.x), ' ')
		text = append(digits.append(text, v.y), ' ')
		text = append(digits.append(text, v.z), '\n')
	}
	err := triangulate(p, func(batch facets) error {
		text = text[:0]
		for f := range batch.all() {
			line("facet normal ", f.normal())
			line("outer loop\nvertex ", f.vertex(0))
			line("vertex ", f.vertex(1))
			line("vertex ", f.vertex(2))
			text = append(text, "endloop\nendfacet\n"...)
		}
		_, err := out.Write(text)
		return err
	})
	if err != nil {
		return err
	}
	out.WriteString("endsolid mazegen\n")
	return out.Flush()
}

// decimals formats numbers in the fewest digits that read back exactly. It
// remembers the latest ones, since neighbouring triangles repeat them.
type decimals [256]struct {
	bits uint32
	text []byte
}

func (d *decimals) append(text []byte, v float32) []byte {
	bits := math.Float32bits(v)
	known := &d[bits*0x9E3779B1>>24]
	if known.text == nil || known.bits != bits {
		known.bits, known.text = bits, strconv.AppendFloat(known.text[:0], float64(v), 'f', -1, 32)
	}
	return append(text, known.text...)
}
