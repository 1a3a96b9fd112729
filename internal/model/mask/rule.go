package mask

import (
	"errors"
	"image"
	"image/color"
)

// A Rule says which pixels of a picture are inside its shape.
type Rule uint8

// What is transparent is outside by every rule.
const (
	Dark Rule = iota
	Light
	Shape // all that differs from the background, which is the commonest colour round the border
)

// inside returns the test for a pixel.
func (p *Picture) inside(by Rule) func(color.Color) bool {
	strengthOf, least := p.strength(by)
	return func(c color.Color) bool { return strengthOf(c) >= least }
}

// strength returns the measure, from 0 to 0xffff, of how plainly a pixel is inside, and the least that counts.
func (p *Picture) strength(by Rule) (of func(color.Color) int32, least int32) {
	const half, noise = 0x8000, 0x2000 // such noise as a JPEG has
	var ground color.RGBA
	if least = half; by == Shape {
		if ground = p.background(); ground.A >= 0x80 {
			least = noise + 1
		}
	}
	off := func(v uint32, from uint8) uint32 { return max(v, 0x101*uint32(from)) - min(v, 0x101*uint32(from)) }
	return func(c color.Color) int32 {
		r, g, b, a := c.RGBA()
		switch brightness := int32(299*r+587*g+114*b) / 1000; {
		case by == Dark:
			return max(int32(a)-brightness, 0)
		case by == Light:
			return brightness
		case ground.A < 0x80:
			return int32(a)
		case a < half:
			return 0
		}
		return int32(max(off(r, ground.R), off(g, ground.G), off(b, ground.B)))
	}, least
}

func (p *Picture) border() (all []color.Color) {
	box := p.image.Bounds()
	for x := box.Min.X; x < box.Max.X; x += 1 + box.Dx()/500 {
		all = append(all, p.image.At(x, box.Min.Y), p.image.At(x, box.Max.Y-1))
	}
	for y := box.Min.Y; y < box.Max.Y; y += 1 + box.Dy()/500 {
		all = append(all, p.image.At(box.Min.X, y), p.image.At(box.Max.X-1, y))
	}
	return all
}

func (p *Picture) background() (commonest color.RGBA) {
	counts, most := map[[4]uint8]int{}, 0
	for _, c := range p.border() {
		rgba := color.RGBAModel.Convert(c).(color.RGBA)
		roughly := [4]uint8{rgba.R >> 5, rgba.G >> 5, rgba.B >> 5, rgba.A >> 5}
		counts[roughly]++
		if counts[roughly] > most {
			commonest, most = rgba, counts[roughly]
		}
	}
	return commonest
}

// share returns how much of an area is inside, going by every step-th pixel.
func (p *Picture) share(area image.Rectangle, step int, inside func(color.Color) bool) float64 {
	count, drawn := 0, area.Intersect(p.image.Bounds())
	for y := drawn.Min.Y; y < drawn.Max.Y; y += step {
		for x := drawn.Min.X; x < drawn.Max.X; x += step {
			if inside(p.image.At(x, y)) {
				count++
			}
		}
	}
	return float64(count*step*step) / float64(area.Dx()*area.Dy())
}

// ErrGroundInDoubt is the error for a picture that may be a light shape on a dark ground, or
// a dark one that is cropped closely, such as a U.
var ErrGroundInDoubt = errors.New("its border is mostly dark, but not all round, so the shape may be the dark part or the light one")

// LikelyRule takes the dark pixels, unless they are the ground or little of the shape is dark.
func (p *Picture) LikelyRule() (Rule, error) {
	const least = 0.01 // Less of the picture than this is no shape.
	whole, step := image.Rectangle{Max: p.size}, 1+max(p.size.X, p.size.Y)/300
	dark := p.share(whole, step, p.inside(Dark))
	shape := p.share(whole, step, p.inside(Shape))
	switch border := p.darkShareOfBorder(); {
	case border > 0.97 && shape > least, border < 0.5 && dark < shape/2:
		return Shape, nil
	case border > 0.75 && shape > least:
		return Dark, ErrGroundInDoubt
	}
	return Dark, nil
}

func (p *Picture) darkShareOfBorder() float64 {
	border, isDark := p.border(), p.inside(Dark)
	dark := 0
	for _, c := range border {
		if isDark(c) {
			dark++
		}
	}
	return float64(dark) / float64(len(border))
}
