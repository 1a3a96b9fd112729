package object

import (
	"fmt"
	"io"
	"math"

	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/format/threemf"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// Meshes makes the triangles of all parts.
func Meshes(o Object) ([]tri.Part, error) {
	var meshes []tri.Part
	for _, part := range o.Parts() {
		volumes, err := part.Volumes()
		if err != nil {
			return nil, err
		}
		meshes = append(meshes, tri.Part{Name: part.Name, Volumes: volumes})
	}
	return meshes, nil
}

// WriteSTL writes all parts as one mesh, with as much of the recipe as the header has room for.
func WriteSTL(w io.Writer, o Object, recipe string, ascii bool) error {
	meshes, err := Meshes(o)
	if err != nil {
		return err
	}
	return writeSTL(w, meshes, o.Header(), recipe, ascii)
}

func writeSTL(w io.Writer, meshes []tri.Part, h Header, recipe string, ascii bool) (err error) {
	header := h.Line(recipe)
	if !ascii {
		header, err = h.Binary(recipe)
		if err != nil {
			return err
		}
	}
	return stlfile.Write(w, tri.Joined(meshes), header, ascii)
}

// Write3MF moves the parts into the positive octant. Unless changeAbove is 0, the printer
// stops there for another filament.
func Write3MF(w io.Writer, o Object, recipe string, changeAbove float64) error {
	meshes, err := Meshes(o)
	if err != nil {
		return err
	}
	file := threemf.File{Parts: meshes, ChangeAbove: changeAbove}
	if parts := o.Parts(); len(parts) == 1 && parts[0].Bounds != nil {
		file.Low, file.High = parts[0].Bounds()
	} else {
		file.Low, file.High = bounds(tri.Joined(meshes))
	}
	toPositive := func(mm float32) float32 { return float32(math.Ceil(max(-float64(mm), 0))) }
	file.Shift = tri.At(toPositive(file.Low.X), toPositive(file.Low.Y), 0)

	header := o.Header()
	if header.HasOrigin {
		header = header.With(fmt.Sprintf("at=%v,%v", file.Shift.X, file.Shift.Y))
	}
	file.Description = header.Unicode(recipe)
	return threemf.Write(w, file)
}

func bounds(mesh tri.Mesh) (low, high tri.Vec) {
	low, high = tri.NoBounds()
	mesh.Each(func(batch []tri.Triangle) error { low, high = tri.Widen(low, high, batch); return nil })
	return low, high
}
