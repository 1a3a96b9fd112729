package scad

import (
	"bufio"
	"cmp"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/object/box/tube"
)

// encodeBox writes a puzzle box, with its label as outlines so that no font is needed.
func encodeBox(out *bufio.Writer, m *blocks.Maze, s *settings, o Options) error {
	l, err := tube.New(o.Box, m.Grid())
	if err != nil {
		return err
	}
	labels, err := l.Labels(o.Label)
	if err != nil {
		return err
	}
	if err := cmp.Or(s.write(out, "box.scad.tmpl"), writeBlocks(out, m)); err != nil {
		return err
	}
	writeOutlines(out, "label", "on the lid's end", labels.End)
	writeOutlines(out, "side", "along the lid's side", labels.Side)
	return finish(out, "box")
}

// readBox leaves the sizes that it cannot work out at their defaults, and names them.
func (s *source) readBox(f *File) error {
	f.Box = blocks.DefaultBox(30, 50)
	nubs, wall := float64(f.Box.Nubs), tube.UsualWall
	if err := s.readNumbers(f, size{"box_diameter", &f.Box.Diameter, false}, size{"box_depth", &f.Box.Depth, false},
		size{"clearance", &f.Box.Clearance, false}, size{"nubs", &nubs, false}, size{"wall", &wall, false}); err != nil {
		return err
	}
	switch part, _, err := s.get("part"); {
	case err != nil:
		return err
	case nubs != math.Trunc(nubs) || nubs > 99:
		return s.places["nubs"].errorf("a lid cannot have %v nubs; give it 1 to 3", nubs)
	case part.kind == isUnknown:
		f.Unread = append(f.Unread, "part")
	case slices.Contains([]string{"core", "sleeve1", "sleeve2", "lid", "test"}, part.text):
		f.Box.Part = blocks.Part(part.text)
	}
	f.Box.Nubs = int(nubs)
	if levels, isWhole := s.values["maze_levels"].whole(blocks.MaxBlocks); isWhole && levels > 1 {
		f.Box.Nest = int(levels)
	}
	f.Box = tube.WithWall(f.Box, wall)
	return nil
}
