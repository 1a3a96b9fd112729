package main

import (
	"fmt"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/format/threemf"
	"github.com/mazegen/mazegen/internal/recipe/design"
)

// admit refuses a job whose format cannot hold a grid, before any carving. A maze from
// a file is there already, and is left to the encoder.
func (j *job) admit(f *flags, g blocks.Grid) error {
	switch {
	case j.source != nil:
	case j.command == "text" && j.Mask != nil && g.Shape == blocks.Square && !f.given("no-border"):
		return limit.Squares(2*g.Rows+1, 2*g.Cols+1)
	case j.command == "text" && j.Mask != nil && g.Shape == blocks.Square:
		return limit.Squares(2*g.Rows-1, 2*g.Cols-1)
	case j.command == "text":
		return limit.Text(g)
	case f.given("live"):
		return limit.Live(g.Rows, g.Cols)
	case f.given("simple"):
		return limit.Simple(g)
	case f.given("cut"):
		return limit.Cut(g)
	case j.part != blocks.AllParts:
		return limit.Parts(g)
	case j.command == "png":
		d := j.design
		d.Grid = g
		_, _, _, err := limit.Pixels(g, d.Extent())
		return err
	case j.command == "3mf":
		if n := design.FewestTriangles(j.Options, j.design.Sizes); n > threemf.MaxTriangles {
			return fmt.Errorf("a %v maze takes over %d triangles, past the limit of 5,600,000 for 3MF; use a smaller maze, or write STL", g, n/100_000*100_000)
		}
	}
	return nil
}
