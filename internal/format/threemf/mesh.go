package threemf

import (
	"bufio"
	"strconv"

	"github.com/mazegen/mazegen/internal/geom/tri"
)

func writeMesh(out *bufio.Writer, volumes []tri.Mesh, shift tri.Vec, picture *thumbnail) error {
	out.WriteString("\n<mesh>\n<vertices>\n")
	var digits tri.Decimals
	var triangles indexList
	numbers := numbering{onNew: func(v tri.Vec) {
		text := digits.Append(append(out.AvailableBuffer(), `<vertex x="`...), v.X+shift.X)
		text = digits.Append(append(text, `" y="`...), v.Y+shift.Y)
		text = digits.Append(append(text, `" z="`...), v.Z+shift.Z)
		out.Write(append(text, "\"/>\n"...))
	}}
	for _, volume := range volumes {
		err := volume.Each(func(batch []tri.Triangle) error {
			for i := range batch {
				picture.draw(&batch[i])
				triangles.add(numbers.of(&batch[i]))
			}
			_, err := out.Write(nil) // which gives any earlier error
			return err
		})
		if err != nil {
			return err
		}
	}
	out.WriteString("</vertices>\n<triangles>\n")
	for i, ids := range triangles.all {
		text := strconv.AppendUint(append(out.AvailableBuffer(), `<triangle v1="`...), uint64(ids[0]), 10)
		text = strconv.AppendUint(append(text, `" v2="`...), uint64(ids[1]), 10)
		text = strconv.AppendUint(append(text, `" v3="`...), uint64(ids[2]), 10)
		if int64(i) >= volumes[0].Count {
			text = append(text, `" pid="2" p1="1`...)
		}
		out.Write(append(text, "\"/>\n"...))
	}
	_, err := out.WriteString("</triangles>\n</mesh>\n")
	return err
}

// A numbering counts the vertices in the order that they first occur.
//
// It forgets a vertex once the triangles round it close up, so it holds only a
// row's worth, and volumes share none. Going round, each neighbour comes once
// before the vertex and once after, so their hashes cancel just then.
type numbering struct {
	waiting tri.Table[numbered]
	count   uint32
	onNew   func(tri.Vec)
}

type numbered struct {
	id   uint32
	open uint64
}

func (n *numbering) of(f *tri.Triangle) (ids [3]uint32) {
	hashes := [3]uint64{f.V[0].Hash(), f.V[1].Hash(), f.V[2].Hash()}
	turns := [3]uint64{hashes[1] - hashes[2], hashes[2] - hashes[0], hashes[0] - hashes[1]}
	for i, key := range hashes {
		slot, found := n.waiting.Find(key)
		if known := &n.waiting.Values[slot]; !found {
			ids[i], n.count = n.count, n.count+1
			n.waiting.Put(key, numbered{ids[i], turns[i]})
			n.onNew(f.V[i])
		} else if ids[i], known.open = known.id, known.open+turns[i]; known.open == 0 {
			n.waiting.Remove(slot)
		}
	}
	return ids
}
