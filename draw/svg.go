package draw

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"image/color"
	"io"
	"math"
	"strconv"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// SVG draws a maze at its true size in millimetres. The walls are one path of
// closed outlines that never overlap, and the marks and the route are
// elements of their own.
func SVG(w io.Writer, m *blocks.Maze, o Options) error {
	s, err := newScene(m, o)
	if err != nil {
		return err
	}
	words, em := s.addDirections()
	out := s.beginSVG(w, m, o.Recipe)
	fmt.Fprintf(out, `<path id="walls" fill="%s" d="`, hex(wallColor))
	for outline := range s.Outlines() {
		if err := s.writeLine(out, outline, "Z\n"); err != nil {
			return err
		}
	}
	out.WriteString("\"/>\n")
	if len(s.route) > 0 {
		fmt.Fprintf(out, `<path id="solution" fill="none" stroke="%s" stroke-width="%s" stroke-linejoin="round" d="`, hex(routeColor), appendMM(nil, s.routeWidth))
		for _, piece := range s.route {
			s.writeLine(out, piece, "")
		}
		out.WriteString("\"/>\n")
	}
	for _, l := range words {
		at := s.fromTopLeft(l.at)
		fmt.Fprintf(out, "<text x=\"%s\" y=\"%s\" font-family=\"sans-serif\" font-size=\"%s\">%s</text>\n", appendMM(nil, at.X), appendMM(nil, at.Y), appendMM(nil, em), l.text)
	}
	fmt.Fprintf(out, `<path id="start" fill="%s" d="`, hex(startColor))
	s.writeLine(out, s.start, "Z\"/>\n")
	fmt.Fprintf(out, `<path id="goal" fill="%s" d="`, hex(goalColor))
	s.writeLine(out, s.goal, "Z\"/>\n</svg>\n")
	return out.Flush()
}

func (s *scene) beginSVG(w io.Writer, m *blocks.Maze, recipe string) *bufio.Writer {
	out := bufio.NewWriterSize(w, 64<<10)
	width, height := appendMM(nil, s.box.Size().X), appendMM(nil, s.box.Size().Y)
	fmt.Fprintf(out, xml.Header+`<svg xmlns="http://www.w3.org/2000/svg" width="%smm" height="%smm" viewBox="0 0 %[1]s %[2]s" style="background:white">`, width, height)
	fmt.Fprintf(out, "\n<title>A %v maze</title>\n<desc>", m.Grid())
	xml.EscapeText(out, []byte(recipe))
	out.WriteString("</desc>\n")
	return out
}

// writeLine adds points to the data of a path.
func (s *scene) writeLine(out *bufio.Writer, points []geom.XY, end string) error {
	for i, p := range points {
		text := append(out.AvailableBuffer(), "ML"[min(i, 1)])
		if i%12 == 11 {
			text = append(text, '\n')
		}
		p = s.fromTopLeft(p)
		out.Write(appendMM(append(appendMM(text, p.X), ' '), p.Y))
	}
	_, err := out.WriteString(end)
	return err
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// appendMM formats a length that is not negative, to a tenth of a micron.
func appendMM(text []byte, mm float64) []byte {
	const scale = 10_000
	n := int64(math.Round(max(mm, 0) * scale))
	text = strconv.AppendInt(text, n/scale, 10)
	if n %= scale; n != 0 {
		text = append(text, '.')
	}
	for unit := int64(scale / 10); n != 0; n, unit = n%unit, unit/10 {
		text = append(text, '0'+byte(n/unit))
	}
	return text
}
