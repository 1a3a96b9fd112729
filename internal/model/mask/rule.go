package mask

import (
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
	brightness := func(r, g, b uint32) uint32 { return (299*r + 587*g + 114*b) / 1000 }
	var ground color.RGBA
	if by == Shape {
		ground = p.background()
	}
	return func(c color.Color) bool {
		r, g, b, a := c.RGBA()
		switch by {
		case Dark:
			return brightness(r, g, b)+0xffff-a < 0x8000
		case Light:
			return brightness(r, g, b) >= 0x8000
		}
		const noise = 0x2000 // such as a JPEG has
		off := func(v uint32, from uint8) bool { return max(v, 0x101*uint32(from))-min(v, 0x101*uint32(from)) > noise }
		return a >= 0x8000 && (ground.A < 0x80 || off(r, ground.R) || off(g, ground.G) || off(b, ground.B))
	}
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

// likelyRule takes the dark pixels, unless they are the ground or little of the shape is dark.
func (p *Picture) likelyRule() Rule {
	const least = 0.01 // Less of the picture than this is no shape.
	whole, step := image.Rectangle{Max: p.size}, 1+max(p.size.X, p.size.Y)/300
	dark := p.share(whole, step, p.inside(Dark))
	shape := p.share(whole, step, p.inside(Shape))
	if dark < shape/2 && !p.inside(Dark)(p.background()) || p.hasDarkGround() && shape > least {
		return Shape
	}
	return Dark
}

// hasDarkGround asks for three quarters of the border, since a dark shape that is cropped
// closely may take more than half of it.
func (p *Picture) hasDarkGround() bool {
	border, isDark := p.border(), p.inside(Dark)
	dark := 0
	for _, c := range border {
		if isDark(c) {
			dark++
		}
	}
	return 4*dark > 3*len(border)
}
