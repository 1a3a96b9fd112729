package draw

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"golang.org/x/image/vector"

	"github.com/mazegen/mazegen/internal/geom"
)

const (
	shades   = 16 // in the palette, from white to each colour
	bandRows = 64 // of pixels
)

// A canvas is an image.PalettedImage of filled outlines. It holds the outlines, and
// the pixels of just two bands of rows: the one that is being read, and the next, which
// another core paints meanwhile. So a large picture takes little memory. It must be read
// from the top down.
type canvas struct {
	width, height int
	toPixels      func(geom.XY) geom.XY
	palette       color.Palette
	layers        []layer

	top      int     // the first row of the band that is being read
	pixels   []uint8 // of that band
	next     []uint8
	painting sync.WaitGroup

	// Every band reuses these.
	rasterizer vector.Rasterizer
	coverage   *image.Alpha
}

// A layer is the outlines of one colour.
type layer struct {
	firstShade uint8    // its place in the palette
	bands      [][]edge // for each band, the parts of the outlines that lie in it
}

// An edge is measured in pixels from the top left of its band.
type edge struct{ x0, y0, x1, y1 float32 }

func newCanvas(width, height int, toPixels func(geom.XY) geom.XY) *canvas {
	return &canvas{
		width:    width,
		height:   height,
		toPixels: toPixels,
		top:      -bandRows, // no band is painted yet
		pixels:   make([]uint8, width*bandRows),
		next:     make([]uint8, width*bandRows),
		coverage: image.NewAlpha(image.Rect(0, 0, width, bandRows)),
	}
}

// addLayer begins a layer above the others. Its edges fade to white, whatever is below.
func (c *canvas) addLayer(ink color.RGBA) {
	c.layers = append(c.layers, layer{uint8(len(c.palette)), make([][]edge, c.height/bandRows+1)})
	for shade := range shades {
		mix := func(v uint8) uint8 { return uint8(255 - (255-int(v))*shade/(shades-1)) }
		c.palette = append(c.palette, color.RGBA{mix(ink.R), mix(ink.G), mix(ink.B), 255})
	}
}

// add puts outlines into the top layer.
func (c *canvas) add(outlines ...geom.Polygon) {
	for _, outline := range outlines {
		for i := range outline {
			edge := outline.Edge(i)
			c.addEdge(edge.A, edge.B)
		}
	}
}

// addEdge puts one edge of an outline into the top layer.
func (c *canvas) addEdge(from, to geom.XY) {
	if a, b := c.toPixels(from), c.toPixels(to); a.Y != b.Y { // A level edge does not change what is filled.
		c.layers[len(c.layers)-1].addEdge(a, b)
	}
}

// addEdge gives each band that an edge crosses its part of that edge.
func (l *layer) addEdge(a, b geom.XY) {
	first := int(min(a.Y, b.Y)) / bandRows
	last := int(max(a.Y, b.Y)) / bandRows
	for band := first; band <= last; band++ {
		top := float64(band * bandRows)
		clip := func(y float64) (float32, float32) {
			y = min(max(y, top), top+bandRows)
			x := a.X + (b.X-a.X)*(y-a.Y)/(b.Y-a.Y)
			return float32(x), float32(y - top)
		}
		var e edge
		e.x0, e.y0 = clip(a.Y)
		e.x1, e.y1 = clip(b.Y)
		l.bands[band] = append(l.bands[band], e)
	}
}

func (c *canvas) ColorModel() color.Model { return c.palette }
func (c *canvas) Bounds() image.Rectangle { return image.Rect(0, 0, c.width, c.height) }
func (c *canvas) At(x, y int) color.Color { return c.palette[c.ColorIndexAt(x, y)] }

func (c *canvas) ColorIndexAt(x, y int) uint8 {
	for y >= c.top+bandRows {
		c.advance()
	}
	return c.pixels[(y-c.top)*c.width+x]
}

// advance goes on to the next band, and starts to paint the one after it.
func (c *canvas) advance() {
	if c.top < 0 {
		c.paintNext(0)
	}
	c.painting.Wait()
	c.top += bandRows
	c.pixels, c.next = c.next, c.pixels
	if after := c.top + bandRows; after < c.height {
		c.painting.Go(func() { c.paintNext(after / bandRows) })
	}
}

func (c *canvas) paintNext(band int) {
	clear(c.next)
	for _, l := range c.layers {
		if edges := l.bands[band]; len(edges) > 0 {
			c.rasterize(edges)
			c.paintCoverage(l.firstShade)
		}
	}
}

// rasterize works out how much of each pixel of a band lies within some edges.
func (c *canvas) rasterize(edges []edge) {
	c.rasterizer.Reset(c.width, bandRows)
	for _, e := range edges {
		c.addStairs(e)
	}
	c.rasterizer.DrawOp = draw.Src
	c.rasterizer.Draw(c.coverage, c.coverage.Rect, image.Opaque, image.Point{})
}

// addStairs gives the rasterizer an edge as upright steps, on a grid of sixteenths of a pixel. Its sums
// are then exact, and a picture has the same bytes whichever order a processor adds them in.
func (c *canvas) addStairs(e edge) {
	const grid, stepsPerPixel = 16, 4
	snap := func(v float32) float32 { return float32(int(v*grid+0.5)) / grid }
	steps := 1 + int(min(max(e.x1-e.x0, e.x0-e.x1)*grid, max(e.y1-e.y0, e.y0-e.y1)*stepsPerPixel))
	from := snap(e.y0)
	for i := range steps {
		x, to := snap(e.x0+(e.x1-e.x0)*(float32(i)+0.5)/float32(steps)), snap(e.y1)
		if i+1 < steps {
			to = snap(e.y0 + (e.y1-e.y0)*float32(i+1)/float32(steps))
		}
		c.rasterizer.MoveTo(x, from)
		c.rasterizer.LineTo(x, to)
		from = to
	}
}

// paintCoverage gives each covered pixel a shade of a layer's colour. A faint shade
// goes only on white, where it cannot cut a pale line into a lower layer.
func (c *canvas) paintCoverage(firstShade uint8) {
	const white = 0
	pixels := c.next
	for i, alpha := range c.coverage.Pix[:len(pixels)] {
		shade := alpha / (256 / shades)
		if shade >= shades/2 || shade > 0 && pixels[i] == white {
			pixels[i] = firstShade + shade
		}
	}
}
