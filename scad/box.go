package scad

import (
	"bufio"
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/model/tube"
)

// encodeBox writes a puzzle box, with its label as outlines so that no font is needed.
func encodeBox(out *bufio.Writer, m *blocks.Maze, s *settings, o Options) error {
	l, err := tube.New(o.Box, m.Grid())
	if err != nil {
		return err
	}
	engraving, err := l.Engraving(o.Label)
	if err != nil {
		return err
	}
	if err := cmp.Or(s.write(out, "box.scad.tmpl"), writeBlocks(out, m)); err != nil {
		return err
	}
	var points, paths strings.Builder
	count := 0
	for _, loop := range engraving {
		points.WriteString("\n   ")
		fmt.Fprintf(&paths, "\n    [each [%d : %d]],", count, count+len(loop)-1)
		for _, p := range loop {
			fmt.Fprintf(&points, " [%s,%s],", number(p.X), number(p.Y))
		}
		count += len(loop)
	}
	fmt.Fprintf(out, "\n// The outlines of the label on the lid's end.\nlabel_points = [%s];\nlabel_paths = [%s];\n", &points, &paths)
	return finish(out, "box")
}

// readBox leaves the sizes that it cannot work out at their defaults, and names them.
func (s *source) readBox(f *File) error {
	f.Box = blocks.DefaultBox(30, 50)
	nubs := float64(f.Box.Nubs)
	if err := s.readNumbers(f, size{"box_diameter", &f.Box.Diameter, false}, size{"box_depth", &f.Box.Depth, false},
		size{"clearance", &f.Box.Clearance, false}, size{"nubs", &nubs, false}); err != nil {
		return err
	}
	switch part, _, err := s.get("part"); {
	case err != nil:
		return err
	case nubs != math.Trunc(nubs) || nubs > 99:
		return s.places["nubs"].errorf("a lid cannot have %v nubs; give it 1 to 3", nubs)
	case part.kind == isUnknown:
		f.Unread = append(f.Unread, "part")
	case part.text == "core" || part.text == "lid" || part.text == "test":
		f.Box.Part = blocks.Part(part.text)
	}
	f.Box.Nubs = int(nubs)
	return nil
}
