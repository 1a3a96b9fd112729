package recipe

import "github.com/mazegen/mazegen/draw"

// writePictures writes an SVG or a PNG for each maze of the series.
func (j *job) writePictures() error {
	s, err := j.series()
	if err != nil {
		return err
	}
	if err := j.admit(s.largest()); err != nil {
		return err
	}
	for i := range s.count {
		j.advance(s, i)
		if err := j.writePicture(i+1, s.count); err != nil {
			return err
		}
	}
	j.finishSeries(s)
	return nil
}

func (j *job) writePicture(number, of int) error {
	w, err := j.create(number, of)
	if err != nil {
		return err
	}
	m, route, err := j.solvedMaze()
	if err != nil {
		return err
	}
	o := draw.Options{Sizes: j.design.Sizes, Recipe: j.recordedCommand()}
	if j.Solution {
		o.Route = route.Path
	}
	j.phase("drawing", 0)
	switch {
	case j.Cut:
		return draw.Cut(w, m, draw.CutOptions{Sizes: o.Sizes, Recipe: o.Recipe, Kerf: j.Kerf, Cover: j.Cover > 0})
	case j.Format == SVG:
		return draw.SVG(w, m, o)
	default:
		return draw.PNG(w, m, o)
	}
}
