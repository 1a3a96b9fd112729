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
	s, err := newDrawing(m, o)
	if err != nil {
		return err
	}
	svg := beginSVG(w, s, o.Recipe)
	svg.writeLines("guides", s.Guides, guideColor, s.guideWidth)
	if err := svg.writeWalls(); err != nil {
		return err
	}
	svg.writeLines("solution", s.Lines, routeColor, s.routeWidth)
	svg.writeDirections()
	for i, arrow := range s.Arrows {
		svg.writeMark(fmt.Sprint("shaft", i+1), geom.Shape{arrow}, shaftColor)
	}
	svg.writeMark("start", s.starts, startColor)
	svg.writeMark("goal", s.goals, goalColor)
	return svg.end()
}

// An svgWriter writes the elements of a drawing. Its buffer keeps the first error,
// which end returns.
type svgWriter struct {
	*drawing
	out *bufio.Writer
}

// beginSVG writes all that comes before the first path.
func beginSVG(w io.Writer, s *drawing, recipe string) svgWriter {
	const root = `<svg xmlns="http://www.w3.org/2000/svg" width="%smm" height="%smm" viewBox="0 0 %[1]s %[2]s" style="background:white">`
	out := bufio.NewWriterSize(w, 64<<10)
	size := s.Frame.Size()
	fmt.Fprintf(out, xml.Header+root, formatMM(size.X), formatMM(size.Y))
	fmt.Fprintf(out, "\n<title>A %v maze</title>\n<desc>", s.grid)
	xml.EscapeText(out, []byte(recipe))
	out.WriteString("</desc>\n")
	return svgWriter{s, out}
}

func (w svgWriter) end() error {
	w.out.WriteString("</svg>\n")
	return w.out.Flush()
}

// endPath closes the data of a path, and its element.
const endPath = "\"/>\n"

// writeWalls stops at the first error, since the walls may be millions.
func (w svgWriter) writeWalls() error {
	fmt.Fprintf(w.out, `<path id="walls" fill="%s" d="`, hex(wallColor))
	for outline := range w.Ink.Outlines() {
		if err := w.writeOutline(outline); err != nil {
			return err
		}
	}
	_, err := w.out.WriteString(endPath)
	return err
}

func (w svgWriter) writeLines(id string, lines [][]geom.XY, ink color.RGBA, width float64) {
	if len(lines) == 0 {
		return
	}
	fmt.Fprintf(w.out, `<path id="%s" fill="none" stroke="%s" stroke-width="%s" stroke-linejoin="round" d="`,
		id, hex(ink), formatMM(width))
	for _, line := range lines {
		w.writePoints(line)
	}
	w.out.WriteString(endPath)
}

func (w svgWriter) writeDirections() {
	for _, line := range w.Text {
		at := w.FromTopLeft(line.At)
		fmt.Fprintf(w.out, `<text x="%s" y="%s" font-family="sans-serif" font-size="%s">%s</text>`+"\n",
			formatMM(at.X), formatMM(at.Y), formatMM(line.Size), line.Text)
	}
}

func (w svgWriter) writeMark(id string, marks geom.Shape, ink color.RGBA) {
	if len(marks) == 0 {
		return
	}
	fmt.Fprintf(w.out, `<path id="%s" fill="%s" d="`, id, hex(ink))
	for _, mark := range marks {
		w.writePoints(mark)
		w.out.WriteString("Z")
	}
	w.out.WriteString(endPath)
}

// writeOutline adds a closed outline to the data of a path.
func (w svgWriter) writeOutline(outline geom.Polygon) error {
	w.writePoints(outline)
	_, err := w.out.WriteString("Z\n")
	return err
}

// writePoints adds a line through some points to the data of a path.
func (w svgWriter) writePoints(points []geom.XY) {
	const pointsPerLine = 12
	command := byte('M')
	for i, p := range points {
		text := append(w.out.AvailableBuffer(), command)
		if i%pointsPerLine == pointsPerLine-1 {
			text = append(text, '\n')
		}
		p = w.FromTopLeft(p)
		text = appendMM(text, p.X)
		text = append(text, ' ')
		text = appendMM(text, p.Y)
		w.out.Write(text)
		command = 'L'
	}
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func formatMM(mm float64) string { return string(appendMM(nil, mm)) }

// appendMM formats a length that is not negative, to a tenth of a micron and with
// no zeros at the end.
func appendMM(text []byte, mm float64) []byte {
	const scale = 10_000
	n := int64(math.Round(max(mm, 0) * scale))
	text = strconv.AppendInt(text, n/scale, 10)
	fraction := n % scale
	if fraction != 0 {
		text = append(text, '.')
	}
	for unit := int64(scale / 10); fraction != 0; unit /= 10 {
		text = append(text, '0'+byte(fraction/unit))
		fraction %= unit
	}
	return text
}
