package threemf

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom/tri"
)

// A thumbnail shows a model from the front and above, on a clear ground.
type thumbnail struct {
	image  *image.NRGBA
	near   []float32 // for each pixel, how near its face is
	middle tri.Vec
	scale  float32
	height float32
}

const (
	pixels   = 256
	sin, cos = 0.87, 0.5 // of the angle that it looks down at
)

func newThumbnail(low, high tri.Vec) *thumbnail {
	size := high.Sub(low)
	return &thumbnail{
		image:  image.NewNRGBA(image.Rect(0, 0, pixels, pixels)),
		near:   slices.Repeat([]float32{-math.MaxFloat32}, pixels*pixels),
		middle: tri.At(low.X+size.X/2, low.Y+size.Y/2, low.Z+size.Z/2), height: size.Z,
		scale: 0.94 * pixels / max(size.X, sin*size.Y+cos*size.Z, 1e-9),
	}
}

func (t *thumbnail) draw(f *tri.Triangle) {
	var p [3]tri.Vec // in pixels, with z toward the eye
	for i, v := range f.V {
		v = v.Sub(t.middle)
		p[i] = tri.At(pixels/2+t.scale*v.X, pixels/2-t.scale*(sin*v.Y+cos*v.Z), sin*v.Z-cos*v.Y)
	}
	area := p[1].Sub(p[0]).Cross(p[2].Sub(p[0])).Z
	if area >= 0 { // it faces away
		return
	}
	// Faces are lit from above, and the higher ones more.
	light := 0.55 + 0.2*f.Normal.Z - 0.15*f.Normal.X + 0.45*(f.V[0].Z-t.middle.Z)/t.height
	shade := color.NRGBA{uint8(110 * light), uint8(175 * light), uint8(250 * light), 255}
	for y := max(int(min(p[0].Y, p[1].Y, p[2].Y)+1), 0); y <= min(int(max(p[0].Y, p[1].Y, p[2].Y)), pixels-1); y++ {
		for x := max(int(min(p[0].X, p[1].X, p[2].X)+1), 0); x <= min(int(max(p[0].X, p[1].X, p[2].X)), pixels-1); x++ {
			at := tri.At(float32(x), float32(y), 0)
			a := p[1].Sub(at).Cross(p[2].Sub(at)).Z / area
			b := p[2].Sub(at).Cross(p[0].Sub(at)).Z / area
			if near := a*p[0].Z + b*p[1].Z + (1-a-b)*p[2].Z; min(a, b, 1-a-b) > -1e-4 && near > t.near[y*pixels+x] {
				t.near[y*pixels+x] = near
				t.image.SetNRGBA(x, y, shade)
			}
		}
	}
}
