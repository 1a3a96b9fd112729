package object

import (
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/internal/format/threemf"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// MaxOnPlate is the most triangles on a plate, which its proof holds in memory.
const MaxOnPlate = 5_000_000

// ErrPlateTooLarge is for more than MaxOnPlate.
var ErrPlateTooLarge = errors.New("a plate holds at most 5,000,000 triangles; use a smaller maze, or a --bed that takes fewer")

// A Plate is what is printed at one time, and is one file.
type Plate struct {
	Pieces []Piece

	turned  bool // Each part is, by a quarter, anticlockwise.
	isApart bool // Each piece is one part of its object.
}

// Shells returns how many the plate must have, or 0 if there may be any number.
func (p Plate) Shells() int {
	each := p.Pieces[0].Object.Claims().Shells
	if p.isApart {
		each = 1
	}
	return each * len(p.Pieces)
}

// WriteSTL writes the pieces in their order, as one mesh.
func (p Plate) WriteSTL(w io.Writer, recipe string, ascii bool) error {
	parts, header, err := p.meshes()
	if err != nil {
		return err
	}
	return writeSTL(w, parts, header, recipe, ascii)
}

// Write3MF writes a named object for each part. Unless changeAbove is 0, the printer stops there for another filament.
func (p Plate) Write3MF(w io.Writer, recipe string, changeAbove float64) error {
	parts, header, err := p.meshes()
	if err != nil {
		return err
	}
	file := threemf.File{Parts: parts, ChangeAbove: changeAbove, Description: header.Unicode(recipe)}
	file.Low, file.High = bounds(tri.Joined(parts))
	return threemf.Write(w, file)
}

// meshes returns the parts where they lie on the bed.
func (p Plate) meshes() ([]tri.Part, Header, error) {
	each := len(p.Pieces[0].placed)
	parts := make([]tri.Part, each*len(p.Pieces))
	var corner geom.XY // of the first part, before it is moved
	err := pipe.Each(len(parts), func(i int) error {
		piece := p.Pieces[i/each]
		part := piece.placed[i%each]
		volumes, err := part.Volumes()
		if err != nil {
			return err
		}
		whole := tri.Joined([]tri.Part{{Volumes: volumes}})
		if whole.Count*int64(len(parts)) > MaxOnPlate {
			return Refuse(ErrPlateTooLarge, "bed")
		}
		if i == 0 {
			_, high := bounds(whole)
			corner = high.XY()
		}
		parts[i].Name = piece.Name
		if len(piece.Object.Parts()) > 1 || piece.Name == "" {
			parts[i].Name = strings.TrimSpace(piece.Name + " " + part.Name)
		}
		for _, volume := range volumes {
			parts[i].Volumes = append(parts[i].Volumes, tri.Held(moved(volume.All(), part.shift, p.turned)))
		}
		return nil
	})
	return parts, p.header(corner), err
}

// header has the word that makes a reader look for the object at each piece. docs/formats.md has its grammar.
func (p Plate) header(corner geom.XY) Header {
	h := p.Pieces[0].Object.Header()
	switch {
	case p.isApart:
		return h.With("apart each=1")
	case !h.HasOrigin:
		return h.With(fmt.Sprint("each=", len(p.Pieces[0].placed)))
	}
	if slices.ContainsFunc(p.Pieces, func(other Piece) bool { return other.Object.Header().Line("") != h.Line("") }) {
		first := h.Text
		h.Text = func(digits int) string { return endsWord.ReplaceAllString(first(digits), "") + " ends=own" }
	}
	if p.turned {
		return h.With("turn=" + roughly(corner.X) + "," + roughly(corner.Y))
	}
	return h.With("each=" + roughly(corner.X) + "," + roughly(corner.Y))
}

var endsWord = regexp.MustCompile(` ends=\S+`)

// roughly is short, and near enough for a reader who rounds to whole millimetres.
func roughly(mm float64) string {
	if whole := math.Round(mm); math.Abs(mm-whole) < 0.4 {
		return phrase.Decimal(whole)
	}
	return phrase.Decimal(math.Floor(mm) + 0.5)
}

// moved changes a mesh in place. Rounding may tip a sliver, so normals are worked out again.
func moved(mesh []tri.Triangle, shift geom.XY, turned bool) []tri.Triangle {
	by := tri.Round(shift.At(0))
	for i := range mesh {
		t := &mesh[i]
		for k, v := range t.V {
			if turned {
				v.X, v.Y = -v.Y, v.X
			}
			t.V[k] = v.Add(by)
		}
		if facing := t.V[1].Sub(t.V[0]).Cross(t.V[2].Sub(t.V[0])); facing != (tri.Vec{}) {
			t.Normal = tri.Round(facing.XYZ().Unit())
		}
	}
	return mesh
}
