package recipe

import (
	"context"

	"github.com/mazegen/mazegen/draw"
)

// writePictures writes an SVG or a PNG for each maze of the series.
func writePictures(ctx context.Context, o order, front Front) (*Result, error) {
	s, err := o.series()
	if err != nil {
		return nil, err
	}
	if err := o.admit(s.largest()); err != nil {
		return nil, err
	}
	w, err := front.create(ctx, o, 1, s.count)
	if err != nil {
		return nil, err
	}
	return eachPuzzle(ctx, o, s, front, func(i int, p puzzle) (err error) {
		if i > 0 {
			if w, err = front.create(ctx, o, i+1, s.count); err != nil {
				return err
			}
		}
		picture := draw.Options{Sizes: p.design.Sizes, Box: p.design.Box, Recipe: p.recordedCommand()}
		if o.Solution {
			picture.Route = p.route
		}
		front.phase("drawing", 0)
		switch {
		case o.Cut:
			cut := draw.CutOptions{Sizes: picture.Sizes, Recipe: picture.Recipe, Kerf: o.Kerf, Cover: o.Cover > 0, Layers: o.Layers}
			return draw.Cut(w, p.maze, cut)
		case o.Format == SVG:
			return draw.SVG(w, p.maze, picture)
		}
		return draw.PNG(w, p.maze, picture)
	})
}
