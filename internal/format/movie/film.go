// Package movie animates the carving and the searching of a maze as a GIF, whose
// length and size are bounded however large the maze is.
package movie

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
	"github.com/mazegen/mazegen/internal/model/letters"
	"github.com/mazegen/mazegen/internal/model/plan"
)

const (
	maxFrames  = 240
	panelWidth = 1000 // pixels, at most
	margin     = 12
	headline   = 34 // the room for a caption
)

// The colours, by their place in the palette.
const (
	paper = iota
	wall
	fresh // just carved, or waiting
	visited
	route
	start
	goal
	unchanged
)

var palette = color.Palette{
	color.White, color.RGBA{0x1c, 0x23, 0x33, 0xff}, color.RGBA{0xff, 0xe0, 0x82, 0xff}, color.RGBA{0x9c, 0xc4, 0xf0, 0xff},
	color.RGBA{0xff, 0x9f, 0x1c, 0xff}, color.RGBA{0x1a, 0x93, 0x4f, 0xff}, color.RGBA{0xd6, 0x28, 0x28, 0xff},
	color.Transparent,
}

// A film is a picture that is painted on, and the frames taken of it so far.
type film struct {
	gif.GIF
	picture *image.Paletted
	taken   []uint8 // the picture at the last frame
}

// A panel is the part of a film that shows one maze.
type panel struct {
	*film
	*plan.Plan
	box   geom.Rect
	scale float64
	area  image.Rectangle
}

// newFilm returns panels side by side, with so many pixels free above and below each.
func newFilm(m *blocks.Maze, count, top, bottom int) (panels []panel, err error) {
	sizes := blocks.DefaultSizes()
	p, err := plan.New(m, sizes)
	if err != nil {
		return nil, err
	}
	box, f := p.Bounds(), &film{}
	long := max(box.Size().X, box.Size().Y)
	// Whole pixels to a block keep the walls even.
	scale := min(math.Round(min(max(480*sizes.BlockWidth/long, 6), 60))/sizes.BlockWidth, panelWidth/long)
	size := image.Pt(max(int(box.Size().X*scale), 240)+2*margin, int(box.Size().Y*scale)+2*margin+top+bottom)
	f.picture = image.NewPaletted(image.Rect(0, 0, count*size.X, size.Y), palette)
	f.taken = bytes.Repeat([]byte{unchanged}, len(f.picture.Pix))
	f.Config = image.Config{ColorModel: palette, Width: count * size.X, Height: size.Y}
	for i := range count {
		panels = append(panels, panel{f, p, box, scale, image.Rect(i*size.X, top, (i+1)*size.X, size.Y)})
	}
	return panels, nil
}

// take adds a frame of what has changed, shown for hundredths of a second.
func (f *film) take(delay int) {
	frame := image.NewPaletted(f.picture.Rect, palette)
	changed := image.Rectangle{}
	for i, now := range f.picture.Pix {
		frame.Pix[i] = unchanged
		if now != f.taken[i] {
			x, y := i%frame.Stride, i/frame.Stride
			frame.Pix[i] = now
			f.taken[i] = now
			changed = changed.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	kept := image.NewPaletted(cmp.Or(changed, image.Rect(0, 0, 1, 1)), palette)
	for y := kept.Rect.Min.Y; y < kept.Rect.Max.Y; y++ {
		copy(kept.Pix[kept.PixOffset(kept.Rect.Min.X, y):][:kept.Stride], frame.Pix[frame.PixOffset(kept.Rect.Min.X, y):])
	}
	f.Image = append(f.Image, kept)
	f.Delay = append(f.Delay, delay)
}

// pace returns how many of so many steps go into a frame, and how long that is shown.
func pace(steps int) (perFrame, delay int) {
	perFrame = steps/maxFrames + 1
	return perFrame, min(max(1200/(steps/perFrame+1), 5), 40)
}

// fill paints the pixels whose middles lie in a shape, which is in pixels.
func (f *film) fill(shape geom.Shape, ink uint8) {
	var crossings []geom.XY
	for _, loop := range shape {
		for i, a := range loop {
			b := loop[(i+1)%len(loop)]
			for y := math.Round(min(a.Y, b.Y)); y < math.Round(max(a.Y, b.Y)); y++ {
				crossings = append(crossings, geom.XY{X: a.X + (b.X-a.X)*(y+0.5-a.Y)/(b.Y-a.Y), Y: y})
			}
		}
	}
	slices.SortFunc(crossings, func(a, b geom.XY) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	for pair := range slices.Chunk(crossings, 2) {
		for x := math.Round(pair[0].X); x < math.Round(pair[1].X); x++ {
			f.picture.SetColorIndex(int(x), int(pair[0].Y), ink)
		}
	}
}

// paint is fill for a shape in the maze's millimetres.
func (p panel) paint(ink uint8, shape ...geom.Polygon) {
	p.fill(geom.Shape(shape).Map(func(at geom.XY) geom.XY {
		return geom.XY{
			X: float64(p.area.Min.X+margin) + (at.X-p.box.Min.X)*p.scale + 0.01,
			Y: float64(p.area.Min.Y+margin) + (p.box.Max.Y-at.Y)*p.scale + 0.01,
		}
	}), ink)
}

// bentRooms paints rooms within an outline as one, up to the faces of the walls round them.
func (p panel) bentRooms(ink uint8, rooms ...int) {
	const weld = 0.01 // mm
	var all geom.Shape
	for _, b := range rooms {
		var corners geom.Polygon
		for _, side := range p.Outline.Rooms[b].Sides {
			corners = append(corners, side...)
		}
		all = append(all, corners)
	}
	all = outline.Grow(all.Map(func(at geom.XY) geom.XY { return at.Times(p.BlockWidth) }), weld)
	p.paint(ink, outline.GrowRound(all, -weld-p.WallThickness/2)...)
}

func (p panel) room(b int, ink uint8) {
	if p.Outline != nil {
		p.bentRooms(ink, b)
		return
	}
	var rim []geom.XY
	at := p.Grid.Point(b)
	for side := range p.Grid.Sides(at).All() {
		rim = p.Face(rim, at, side)
	}
	p.paint(ink, rim)
}

func (p panel) door(b int, side blocks.Side, ink uint8) {
	at := p.Grid.Point(b)
	beyond, back := p.Grid.Across(at, side)
	if p.Outline != nil {
		p.bentRooms(ink, b, p.Grid.Index(beyond))
		return
	}
	p.paint(ink, p.Face(p.Face(nil, at, side), beyond, back))
}

// maze paints the panel afresh.
func (p panel) maze() {
	p.paint(paper, p.box.Polygon())
	p.paint(wall, p.WallShape()...)
}

func (p panel) ends() {
	p.paint(start, geom.Disc(p.Center(p.Grid.Point(p.Maze.Start().Block)), 2.8))
	p.paint(goal, geom.Disc(p.Center(p.Grid.Point(p.Maze.Goal().Block)), 2.8))
}

func (p panel) caption(text string) {
	left := float64(p.area.Min.X)
	p.fill(geom.Shape{geom.Rect{Min: geom.XY{X: left}, Max: geom.XY{X: float64(p.area.Max.X), Y: headline}}.Polygon()}, paper)
	p.write(text, geom.XY{X: left + margin, Y: headline - 6}, 0.2)
}

// write paints text from the left end of its baseline.
func (f *film) write(text string, from geom.XY, scale float64) {
	glyphs, _ := letters.Clusters(blocks.Lettering{Text: text}) // The built-in font has all of ours.
	for _, glyph := range glyphs {
		toPixels := func(at geom.XY) geom.XY { return geom.XY{X: from.X + scale*at.X, Y: from.Y - scale*at.Y} }
		f.fill(glyph.Shape.Map(toPixels), wall)
	}
}
