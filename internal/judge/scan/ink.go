package scan

import (
	"image"

	"github.com/disintegration/imaging"
)

// An ink says of each pixel how much it is like a wall, from 0 to 255. A third
// colour, such as that of a route, is tinted, which is next to none.
type ink struct {
	*image.Gray
	origin image.Point // where its pixel 0,0 lies in the file

	grey  float64 // the pixels amid an even shade between wall and floor, for each that is inked
	mixed float64 // the share of the pixels that are far from both wall and floor
	blur  float64 // those of them that lie between the two, for each pixel that is inked

	contrast int // the square of the distance between the two colours
}

// A pixel is wall from this much ink on. It is under a half, since a line that is
// one pixel wide may lie across two.
const inked = 104

// A route may not cross a pixel with this much ink, as it may be a blurred line.
const faint = 48

// A clean picture stays under these values of grey and mixed.
const someGrey, manyShades = 0.02, 0.3

func (k *ink) checkContrast() error {
	const least = 70
	if k.contrast < least*least {
		return errFaint
	}
	return nil
}

// The inks of other colours are odd, and the rest even.
const tinted, green, red = 1, 3, 5

func isTint(ink uint8) bool { return ink&1 != 0 }

func (k *ink) at(x, y int) uint8 {
	if !(image.Point{x, y}).In(k.Rect) {
		return 0
	}
	return k.Pix[y*k.Stride+x]
}

type colour [3]int

func (a colour) minus(b colour) colour { return colour{a[0] - b[0], a[1] - b[1], a[2] - b[2]} }
func (a colour) dot(b colour) int      { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }
func (a colour) isGreen() bool         { return a[1]-max(a[0], a[2]) > 25 }
func (a colour) isRed() bool           { return a[0]-max(a[1], a[2]) > 80 && abs(a[1]-a[2]) < 50 }

// distance returns the most that two colours differ in one channel.
func (a colour) distance(b colour) int { return max(abs(a[0]-b[0]), abs(a[1]-b[1]), abs(a[2]-b[2])) }

// colourAt returns a pixel as it looks on white paper.
func colourAt(img image.Image, p image.Point) colour {
	r, g, b, a := img.At(p.X, p.Y).RGBA()
	onWhite := func(v uint32) int { return int(v+0xffff-a) >> 8 }
	return colour{onWhite(r), onWhite(g), onWhite(b)}
}

func abs(n int) int { return max(n, -n) }

// eachPixel shows a picture as it looks on white paper, a band of rows at a time.
func eachPixel(img image.Image, visit func(x, y int, c colour)) {
	box := img.Bounds()
	for top := 0; top < box.Dy(); top += 64 {
		band := imaging.Crop(img, image.Rect(0, top, box.Dx(), top+64).Add(box.Min))
		for y := range band.Rect.Dy() {
			for x := range box.Dx() {
				p := band.Pix[y*band.Stride+4*x:][:4]
				on := func(v uint8) int { return 255 - (255-int(v))*int(p[3])/255 }
				visit(x, top+y, colour{on(p[0]), on(p[1]), on(p[2])})
			}
		}
	}
}

// mainColours returns the commonest colour, and the one that stands out most from
// it by both its area and its contrast. The darker comes first.
func mainColours(img image.Image) (dark, light colour) {
	var bins [16 * 16 * 16]struct {
		sum   colour
		count int
	}
	eachPixel(img, func(_, _ int, c colour) {
		bin := &bins[c[0]>>4<<8|c[1]>>4<<4|c[2]>>4]
		bin.sum = colour{bin.sum[0] + c[0], bin.sum[1] + c[1], bin.sum[2] + c[2]}
		bin.count++
	})
	best := func(weight func(colour) int) (found colour) {
		most := -1
		for _, bin := range bins {
			mean := colour{bin.sum[0] / max(bin.count, 1), bin.sum[1] / max(bin.count, 1), bin.sum[2] / max(bin.count, 1)}
			if score := bin.count * weight(mean); bin.count > 0 && score > most {
				found, most = mean, score
			}
		}
		return found
	}
	light = best(func(colour) int { return 1 })
	dark = best(func(c colour) int {
		contrast := c.minus(light).dot(c.minus(light))
		if c.isGreen() || c[0]-c[2] > 80 { // more likely a mark or a route
			contrast /= 4
		}
		return contrast * contrast / 1000
	})
	if dark.dot(dark) > light.dot(light) {
		return light, dark
	}
	return dark, light
}

func newInk(img image.Image, wall, floor colour) *ink {
	k := &ink{Gray: image.NewGray(image.Rectangle{Max: img.Bounds().Size()}), origin: img.Bounds().Min}
	axis, walls := wall.minus(floor), 1.0
	span := max(axis.dot(axis), 1)
	k.contrast = span
	greenMarks := !wall.isGreen() && !floor.isGreen()
	redMarks := !wall.isRed() && !floor.isRed()
	eachPixel(img, func(x, y int, c colour) {
		d, value := c.minus(floor), uint8(tinted)
		switch along := d.dot(axis); {
		case greenMarks && c.isGreen():
			value = green
		case redMarks && c.isRed():
			value = red
		case d.dot(d)-along*along/span < 70*70, 20*along > 17*span:
			// It lies between the two colours, or is a wall whose hue a JPEG has lost.
			value = uint8(min(max(255*along/span, 0), 255)) &^ 1
		}
		k.Pix[y*k.Stride+x] = value
		if value >= inked {
			walls++
		}
		if from := c.minus(wall); 16*min(d.dot(d), from.dot(from)) > span {
			k.mixed++
			if !isTint(value) {
				k.blur++
			}
		}
	})
	k.grey = float64(k.flatGrey()) / walls
	k.mixed /= float64(len(k.Pix))
	k.blur /= walls
	return k
}

func (k *ink) flatGrey() (count int) {
	for i, v := range k.Pix {
		if v < faint || v > 190 {
			continue
		}
		x, y := i%k.Stride, i/k.Stride
		if k.at(x-1, y-1) == v && k.at(x+1, y+1) == v && k.at(x+1, y-1) == v && k.at(x-1, y+1) == v {
			count++
		}
	}
	return count
}
