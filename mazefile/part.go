package mazefile

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"github.com/hschendel/stl"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/mesh"
)

// writePart proves the bytes of a floor or of walls: closed by themselves, and the
// whole maze together with the other part. Its Mesh is that of the one part.
func writePart(ctx context.Context, w io.Writer, m *blocks.Maze, o Options) (*Report, error) {
	if o.Format != STL {
		return nil, fmt.Errorf("a floor or walls alone are for stl, not %s; a 3mf in two colours has both", o.Format)
	} else if err := limit.Parts(m.Grid()); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if err := mesh.EncodeSTL(&file, m, o.solid()); err != nil {
		return nil, err
	}
	alone, _ := mesh.DecodeSTL(bytes.NewReader(file.Bytes()), mesh.DecodeOptions{Context: ctx}) // which has no verdict
	part, err := stl.ReadAll(bytes.NewReader(file.Bytes()))
	if err != nil || alone == nil || alone.Fault != "" {
		return nil, fmt.Errorf("%w: the part is not one closed mesh", ErrRefuted)
	}

	other := o.solid()
	other.ASCII = false
	other.Part = blocks.Floor
	if o.Part == blocks.Floor {
		other.Part = blocks.Walls
	}
	whole, err := mesh.Solid(m, other)
	if err != nil {
		return nil, err
	}
	whole.Triangles = append(whole.Triangles, part.Triangles...)
	whole.BinaryHeader = bytes.Replace(whole.BinaryHeader, []byte(other.Part), []byte("     "), 1)
	o.TwoColor = true // two shells, one on the other
	report, err := prove(ctx, io.Discard, m, o, whole.WriteAll)
	if err != nil {
		return nil, err
	}
	report.Mesh = &alone.Measures
	_, err = file.WriteTo(w)
	return report, err
}
