package draw

import (
	"encoding/binary"
	"hash/crc32"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/letters"
)

// largePicture is the number of pixels past which the best compression is not worth the wait.
const largePicture = 8_000_000

// PNG draws a maze about 1200 pixels across, but with 6 to 100 pixels to a
// block. It refuses one that would take over 200 million pixels. The rows are
// painted as they are written, so it stops soon after a write fails.
func PNG(w io.Writer, m *blocks.Maze, o Options) error {
	s, err := newDrawing(m, o)
	if err != nil {
		return err
	}
	unit := s.Pitch
	if s.Card != nil { // Its words need more pixels than its blocks do, and a margin.
		unit /= 6
		margin := geom.XY{X: s.Pitch / 2, Y: s.Pitch / 2}
		s.Frame = geom.Rect{Min: s.Frame.Min.Sub(margin), Max: s.Frame.Max.Add(margin)}
	}
	perUnit, width, height, err := limit.Pixels(m.Grid(), s.Frame.Size().Times(1/unit))
	if err != nil {
		return err
	}
	lettering, err := s.directionsAsShape()
	if err != nil {
		return err
	}
	scale := perUnit / unit
	margin := math.Ceil(perUnit / 2)
	picture := newCanvas(int(width), int(height), func(p geom.XY) geom.XY {
		return s.FromTopLeft(p).Times(scale).Add(geom.XY{X: margin, Y: margin})
	})

	if len(s.Guides) > 0 {
		picture.addLayer(guideColor)
	}
	for _, line := range s.Guides {
		addStroke(picture, line, s.guideWidth, scale)
	}
	picture.addLayer(wallColor)
	for edge := range s.Ink.SteepEdges() {
		picture.addEdge(edge.A, edge.B)
	}
	picture.add(lettering...)
	picture.addLayer(routeColor)
	for _, line := range s.Lines {
		addStroke(picture, line, s.routeWidth, scale)
	}
	picture.addLayer(shaftColor)
	picture.add(s.Arrows...)
	picture.addLayer(startColor)
	picture.add(s.starts...)
	picture.addLayer(goalColor)
	picture.add(s.goals...)

	const headerSize = 33 // the signature and the IHDR chunk
	encoder := png.Encoder{}
	if width*height > largePicture {
		encoder.CompressionLevel = png.BestSpeed
	}
	return encoder.Encode(&inserter{w: w, offset: headerSize, extra: commentChunk(o.Recipe)}, picture)
}

// directionsAsShape returns the outlines of the letters of the directions.
func (s *drawing) directionsAsShape() (geom.Shape, error) {
	var shape geom.Shape
	for _, line := range s.Text {
		glyphs, err := letters.Line(blocks.Lettering{Text: line.Text, Font: string(goregular.TTF)})
		if err != nil {
			return nil, err
		}
		place := func(p geom.XY) geom.XY { return line.At.Add(p.Times(line.Size / letters.Em)) }
		shape = append(shape, glyphs.Map(place)...)
	}
	return shape, nil
}

// addStroke adds a thick line as a rectangle for each segment and a disc at each
// joint. The scale is in pixels to the millimetre, and a small disc gets few corners.
func addStroke(picture *canvas, line []geom.XY, width, scale float64) {
	jointCorners := min(4*int(width*scale/2+1), 24)
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		along := b.Sub(a)
		if along.Len() < width/100 {
			continue
		}
		left := geom.XY{X: -along.Y, Y: along.X}.Times(width / 2 / along.Len())
		picture.add(geom.Polygon{a.Add(left), a.Sub(left), b.Sub(left), b.Add(left)})
		if i > 1 {
			picture.add(regularPolygon(a, width/2, jointCorners))
		}
	}
}

// commentChunk returns a PNG chunk of UTF-8 text, which image/png cannot write.
func commentChunk(text string) []byte {
	const chunkType = "iTXt"
	// The zeros end the keyword, and say that there is no compression, language or translation.
	data := "Comment\x00\x00\x00\x00\x00" + strings.ToValidUTF8(text, "?")
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	chunk = append(chunk, chunkType+data...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE([]byte(chunkType+data)))
}

// An inserter passes a stream on to w, and puts some extra bytes into it on the way.
type inserter struct {
	w      io.Writer
	offset int    // how many more bytes come before the extra ones
	extra  []byte // nil once they are written
}

func (in *inserter) Write(p []byte) (int, error) {
	if in.extra == nil || len(p) < in.offset {
		in.offset -= len(p)
		return in.w.Write(p)
	}
	joined := slices.Concat(p[:in.offset], in.extra, p[in.offset:])
	in.extra = nil
	if _, err := in.w.Write(joined); err != nil {
		return 0, err
	}
	return len(p), nil
}
