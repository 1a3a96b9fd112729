package mask

import (
	"errors"
	"image"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/outline"
)

var (
	errBlank = errors.New("it has no shape to trace; use a dark figure on a light ground, or another --mask-by")
	errTiny  = errors.New("its shape is under 8 pixels across; use a larger picture, or --mask for pixel art")
	errOpen  = errors.New("it has only thin lines, which enclose nothing; close the gaps in the outline, or fill the figure in")
)

// Trace returns the smooth outline of the picture's shape, about 1000 across and with y up. No loop
// crosses another. Of a line drawing it returns the figure that the lines enclose.
func (p *Picture) Trace() (geom.Shape, error) {
	const across = 1000
	r := p.sample(p.image.Bounds())
	r.removeSpecks()
	if box := r.bounds(); r.step > 1 && !box.Empty() && longer(box) < mostSamples/4 { // A small figure in a large photo.
		box = box.Inset(-2)
		r = p.sample(image.Rectangle{box.Min.Mul(r.step), box.Max.Mul(r.step)}.Add(r.origin).Intersect(p.image.Bounds()))
		r.removeSpecks()
	}
	switch box := r.bounds(); {
	case box.Empty():
		return nil, errBlank
	case longer(box) < 8:
		return nil, errTiny
	}
	if err := r.fillDrawing(); err != nil {
		return nil, err
	}
	loops := r.contours()

	width := float64(longer(r.bounds()))
	noise := 0.6 // How far, in pixels, a contour may lie from the true edge.
	if r.isSoft {
		noise = 0.25
	}
	for i, loop := range loops {
		loops[i] = simplify(smooth(loop, max(noise, width/1000), max(4, int(width/120))), width/1000)
	}
	loops = loops.Map(func(p geom.XY) geom.XY { return p.Times(across / width) })
	loops = outline.Grow(loops, 0.1) // This joins whatever has come to cross or touch, and may leave slivers.
	loops = slices.DeleteFunc(loops, func(loop geom.Polygon) bool { return math.Abs(loop.Area()) < 10 })
	if len(loops) == 0 {
		return nil, errOpen
	}
	return loops, nil
}

func longer(box image.Rectangle) int { return max(box.Dx(), box.Dy()) }

// contours returns the lines at which the cover is one half, by marching squares. Pixels
// that touch at a corner are joined.
func (r *raster) contours() (loops geom.Shape) {
	steps := [4]int{1, r.width, -1, -r.width} // clockwise, as y is down
	place := func(i int) geom.XY { return geom.XY{X: float64(i % r.width), Y: -float64(i / r.width)} }
	seen := make([]bool, len(r.cover)) // for the left edge of a pixel
	for first := range r.cover {
		if !r.holds(first) || r.holds(first-1) || seen[first] {
			continue
		}
		var loop geom.Polygon
		for in, side := first, 2; len(loop) == 0 || in != first || side != 2; {
			out, ahead := in+steps[side], steps[(side+3)%4]
			seen[in] = seen[in] || side == 2
			share := float64(r.cover[in]-0.5) / float64(r.cover[in]-r.cover[out])
			loop = append(loop, place(in).Toward(place(out), min(max(share, 0.02), 0.98)))
			switch {
			case r.holds(out + ahead):
				in, side = out+ahead, (side+1)%4
			case r.holds(in + ahead):
				in += ahead
			default:
				side = (side + 3) % 4
			}
		}
		loops = append(loops, loop)
	}
	return loops
}
