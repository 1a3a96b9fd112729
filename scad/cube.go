package scad

import (
	"bufio"
	"cmp"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/object/cube"
)

func encodeCube(out *bufio.Writer, m *blocks.Maze, s *settings, o Options) error {
	l, err := cube.New(m.Grid(), o.Sizes, o.Blind)
	if err != nil {
		return err
	}
	engraving, err := l.Engraving(o.Label)
	if err != nil {
		return err
	}
	s.Sizes = l.Sizes
	if err := cmp.Or(s.write(out, "cube.scad.tmpl"), writeBlocks(out, m)); err != nil {
		return err
	}
	writeOutlines(out, "label", "in the underside", engraving)
	return finish(out, "cube")
}

// readCube takes the sizes that the file sets, and works out the others.
func (s *source) readCube(f *File) error {
	given := cube.SizesFor(0, 0, 0)
	err := s.readNumbers(f, size{"ball_diameter", &given.Ball, false}, size{"wall_thickness", &given.WallThickness, false}, size{"floor_thickness", &given.FloorThickness, false})
	f.Sizes = cube.SizesFor(given.Ball, given.WallThickness, given.FloorThickness)
	f.Decorated = s.hasOutlines("label") || s.values["blind"].truth()
	return err
}
