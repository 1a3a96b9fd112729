package scad

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/internal/geom"
)

// writeOutlines writes lettering as the points and paths of a polygon, so that no font is needed.
func writeOutlines(out *bufio.Writer, name, where string, shape geom.Shape) {
	var points, paths strings.Builder
	count := 0
	for _, loop := range shape {
		for i, p := range loop {
			if i%6 == 0 {
				points.WriteString("\n   ")
			}
			fmt.Fprintf(&points, " [%.3f, %.3f],", p.X, p.Y)
		}
		fmt.Fprintf(&paths, "\n    [each [%d : %d]],", count, count+len(loop)-1)
		count += len(loop)
	}
	fmt.Fprintf(out, "\n// The outlines of the label %s.\n%s_points = [%s];\n%[2]s_paths = [%[4]s];\n", where, name, &points, &paths)
}

// hasOutlines reports whether the file has any by that name. A long list is not worked out.
func (s *source) hasOutlines(name string) bool {
	points := s.values[name+"_points"]
	return len(points.list) > 0 || points.kind == isUnknown
}
