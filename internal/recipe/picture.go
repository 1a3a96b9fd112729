package recipe

import (
	"io"

	"github.com/mazegen/mazegen/draw"
)

// writePictures writes an SVG or a PNG for each maze of the series.
func (j *job) writePictures() error {
	s, err := j.series()
	if err != nil {
		return err
	}
	if err := j.admit(s.largest()); err != nil {
		return err
	}
	w, err := j.create(1, s.count)
	if err != nil {
		return err
	}
	err = j.eachPuzzle(s, func(i int, p puzzle) (err error) {
		if i > 0 {
			w, err = j.create(i+1, s.count)
		}
		if err != nil {
			return err
		}
		return j.writePicture(w, p)
	})
	j.finishSeries(s)
	return err
}

func (j *job) writePicture(w io.Writer, p puzzle) error {
	m, o := p.maze, draw.Options{Sizes: j.design.Sizes, Box: j.design.Box, Recipe: p.command}
	if j.Solution {
		o.Route = p.route.Path
	}
	j.phase("drawing", 0)
	switch {
	case j.Cut:
		return draw.Cut(w, m, draw.CutOptions{Sizes: o.Sizes, Recipe: o.Recipe, Kerf: j.Kerf, Cover: j.Cover > 0, Layers: j.Layers})
	case j.Format == SVG:
		return draw.SVG(w, m, o)
	default:
		return draw.PNG(w, m, o)
	}
}
