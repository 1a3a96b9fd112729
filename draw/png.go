package draw

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/letters"
)

const (
	shades   = 16 // from white to each colour
	bandRows = 64 // of pixels, rasterized at a time
)

// PNG draws a maze about 1200 pixels across, but with 6 to 100 pixels to a
// block. It refuses one that would take over 200 million pixels.
func PNG(w io.Writer, m *blocks.Maze, o Options) error {
	s, err := newScene(m, o)
	if err != nil {
		return err
	}
	words, em := s.addDirections()
	perBlock, width, height, err := limit.Pixels(m.Grid(), s.box.Size().Times(1/s.BlockWidth))
	if err != nil {
		return err
	}
	c := &canvas{scene: s, scale: perBlock / s.BlockWidth, margin: math.Ceil(perBlock / 2)}
	c.image = image.NewPaletted(image.Rect(0, 0, int(width), int(height)), nil)
	c.bands = make([][]edge, int(height)/bandRows+1)

	for outline := range s.Outlines() {
		c.add(outline)
	}
	for _, l := range words {
		glyphs, err := letters.Each(blocks.Lettering{Text: l.text})
		if err != nil {
			return err
		}
		for _, loop := range slices.Concat(glyphs...).Map(func(p geom.XY) geom.XY { return l.at.Add(p.Times(em / 100)) }) {
			c.add(loop)
		}
	}
	c.fill(wallColor)
	for _, piece := range s.route {
		c.addStroke(piece, s.routeWidth)
	}
	c.fill(routeColor)
	c.add(s.start)
	c.fill(startColor)
	c.add(s.goal)
	c.fill(goalColor)

	var file bytes.Buffer
	if err := png.Encode(&file, c.image); err != nil {
		return err
	}
	const headerEnd = 33 // the signature and the IHDR chunk
	_, err = io.Copy(w, io.MultiReader(bytes.NewReader(file.Next(headerEnd)), bytes.NewReader(comment(o.Recipe)), &file))
	return err
}

// comment returns a chunk of UTF-8 text, which image/png cannot write.
func comment(text string) []byte {
	body := append([]byte("iTXtComment\x00\x00\x00\x00\x00"), bytes.ToValidUTF8([]byte(text), []byte("?"))...)
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(body)-4))
	return binary.BigEndian.AppendUint32(append(chunk, body...), crc32.ChecksumIEEE(body))
}

// A canvas fills outlines a band of rows at a time, because the rasterizer
// takes four bytes a pixel.
type canvas struct {
	*scene
	scale, margin float64
	image         *image.Paletted
	bands         [][]edge // of the outlines added since the last fill
}

// An edge is in pixels from the top left of its band.
type edge struct{ x0, y0, x1, y1 float32 }

func (c *canvas) add(outline []geom.XY) {
	pixel := func(p geom.XY) geom.XY { return c.fromTopLeft(p).Times(c.scale).Add(geom.XY{X: c.margin, Y: c.margin}) }
	a := pixel(outline[len(outline)-1])
	for _, p := range outline {
		b := pixel(p)
		for band := int(min(a.Y, b.Y)) / bandRows; a.Y != b.Y && band <= int(max(a.Y, b.Y))/bandRows; band++ {
			top := float64(band * bandRows)
			clip := func(y float64) (float32, float32) {
				y = min(max(y, top), top+bandRows)
				return float32(a.X + (b.X-a.X)*(y-a.Y)/(b.Y-a.Y)), float32(y - top)
			}
			var e edge
			e.x0, e.y0 = clip(a.Y)
			e.x1, e.y1 = clip(b.Y)
			c.bands[band] = append(c.bands[band], e)
		}
		a = b
	}
}

// addStroke adds a thick line as a box for each stretch and a disc at each joint.
func (c *canvas) addStroke(line []geom.XY, width float64) {
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		along := b.Sub(a)
		if along.Len() < width/100 {
			continue
		}
		left := geom.XY{X: -along.Y, Y: along.X}.Times(width / 2 / along.Len())
		c.add([]geom.XY{a.Add(left), a.Sub(left), b.Sub(left), b.Add(left)})
		if i > 1 {
			c.add(disc(a, width/2, min(4*int(width*c.scale/2+1), 24)))
		}
	}
}

// fill paints what has been added. Its edges fade to white, whatever is below.
func (c *canvas) fill(ink color.RGBA) {
	first := uint8(len(c.image.Palette))
	for shade := range shades {
		mix := func(v uint8) uint8 { return uint8(255 - (255-int(v))*shade/(shades-1)) }
		c.image.Palette = append(c.image.Palette, color.RGBA{mix(ink.R), mix(ink.G), mix(ink.B), 255})
	}
	cover := image.NewAlpha(image.Rect(0, 0, c.image.Stride, bandRows))
	var raster vector.Rasterizer
	for band, edges := range c.bands {
		if len(edges) == 0 {
			continue
		}
		raster.Reset(c.image.Stride, bandRows)
		for _, e := range edges {
			raster.MoveTo(e.x0, e.y0)
			raster.LineTo(e.x1, e.y1)
		}
		raster.DrawOp = draw.Src
		raster.Draw(cover, cover.Rect, image.Opaque, image.Point{})
		pixels := c.image.Pix[band*len(cover.Pix):]
		for i, alpha := range cover.Pix[:min(len(cover.Pix), len(pixels))] {
			// A faint edge must not punch a white one into what is there.
			if shade := alpha / (256 / shades); shade >= shades/2 || shade > 0 && pixels[i] == 0 {
				pixels[i] = first + shade
			}
		}
		c.bands[band] = nil
	}
}
