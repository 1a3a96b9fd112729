package scan

import (
	"image"
	"math"
	"slices"
)

// An axis counts, for each border between two columns of pixels or two rows, the
// places where a wall begins or ends there. In a maze they bunch up on a lattice.
type axis struct {
	begins, ends []float64 // from the first wall to the last
	origin       int       // the pixel where they start
}

func (a axis) span() float64 { return float64(len(a.begins) - 1) }

// axes returns those across and down, unless there is no wall at all.
func (k *ink) axes() (across, down axis, ok bool) {
	size := k.Rect.Size().Add(image.Pt(1, 1))
	across = axis{begins: make([]float64, size.X), ends: make([]float64, size.X)}
	down = axis{begins: make([]float64, size.Y), ends: make([]float64, size.Y)}
	for y := range size.Y {
		for x := range size.X {
			here := k.at(x, y) >= inked
			across.count(x, k.at(x-1, y) >= inked, here)
			down.count(y, k.at(x, y-1) >= inked, here)
		}
	}
	return across, down, across.crop() && down.crop()
}

func (a *axis) count(i int, before, here bool) {
	if here && !before {
		a.begins[i]++
	} else if before && !here {
		a.ends[i]++
	}
}

// crop goes by long faces, so that specks and the rough edge of a line do not count.
func (a *axis) crop() bool {
	least := max(slices.Max(a.begins)/50, 1)
	first := slices.IndexFunc(a.begins, func(n float64) bool { return n >= least })
	last := len(a.ends) - 1
	for last > 0 && a.ends[last] < least {
		last--
	}
	if first < 0 || last <= first {
		return false
	}
	a.begins = a.begins[first : last+1]
	a.ends = a.ends[first : last+1]
	a.origin = first
	return true
}

// nearest returns the least distance at which faces of one kind often follow the other.
func nearest(from, to []float64) float64 {
	often := make([]float64, len(from)+2)
	for i, n := range from {
		for d := 1; n > 0 && i+d < len(to) && d < maxPitch; d++ {
			often[d] += n * to[i+d]
		}
	}
	most := slices.Max(often)
	if most == 0 {
		return math.Inf(1)
	}
	d := slices.IndexFunc(often, func(n float64) bool { return n >= most/4 })
	return float64(d) + (often[d+1]-often[d-1])/(often[d-1]+often[d]+often[d+1])
}

// maxPitch bounds the pixels from wall to wall.
const maxPitch = 4000

// A ruler places evenly spaced lines along an axis.
type ruler struct {
	origin, pitch, line float64 // line is their thickness
	n                   int     // the spaces between them
}

// fit returns the ruler with about the given pitch on whose lines the faces lie.
// With no thickness, its lines are the borders of squares.
func (a axis) fit(pitch, line float64) (best ruler, ok bool) {
	about, least := (a.span()-line)/pitch, 0.15 // of the faces may be astray
	for n := max(int(about/1.3), 1); float64(n) <= about*1.3+0.5; n++ {
		r := ruler{float64(a.origin), (a.span() - line) / float64(n), line, n}
		if astray := a.astray(r) + math.Abs(r.pitch/pitch-1)/100; astray < least && r.pitch >= 1 {
			best, ok, least = r, true, astray
		}
	}
	return best, ok
}

// astray returns the share of the faces that are off a ruler's lines.
func (a axis) astray(r ruler) float64 {
	slack, off, all := min(r.pitch/4+0.1, 1.1+r.pitch/40), 0.0, 0.0
	isOff := func(at float64) bool { return math.Abs(at-r.pitch*math.Round(at/r.pitch)) > slack }
	for i := range a.begins {
		if a.begins[i] > 0 && isOff(float64(i)) {
			off += a.begins[i]
		}
		if a.ends[i] > 0 && isOff(float64(i)-r.line) {
			off += a.ends[i]
		}
		all += a.begins[i] + a.ends[i]
	}
	return off / all
}

// A band is the pixels from one to before another.
type band struct{ from, to int }

func (b band) len() int    { return b.to - b.from }
func (b band) middle() int { return (b.from + b.to) / 2 }

// onLine returns the pixels that line i may touch.
func (r ruler) onLine(i int) band {
	at, slack := r.origin+float64(i)*r.pitch, min((r.pitch-r.line)/8, 1)
	return band{int(math.Floor(at - slack + 0.01)), int(math.Ceil(at + r.line + slack - 0.01))}
}

// inSpace returns the pixels that lie well between lines i and i+1.
func (r ruler) inSpace(i int) band {
	room := r.pitch - r.line
	middle := r.origin + float64(i)*r.pitch + r.line + room/2
	reach := max(room/2-1.6-room/16, 0)
	return band{int(middle - reach), int(middle+reach) + 1}
}

// between returns all the pixels between lines i and i+1.
func (r ruler) between(i int) band {
	at := r.origin + float64(i)*r.pitch
	return band{int(math.Round(at + r.line)), int(math.Round(at + r.pitch))}
}

// middle returns the pixel halfway between lines i and i+1.
func (r ruler) middle(i int) int { return int(r.origin + float64(i)*r.pitch + (r.line+r.pitch)/2) }

// toMiddles returns the pixels from the middle of line i to that of the next.
func (r ruler) toMiddles(i int) band {
	at := r.origin + float64(i)*r.pitch + r.line/2
	return band{int(math.Round(at)), int(math.Round(at + r.pitch))}
}

// covering returns the pixels of the lines from first to last, and some more on both sides.
func (r ruler) covering(first, last int, slack float64) band {
	return band{int(r.origin + float64(first)*r.pitch - slack), int(r.origin+float64(last)*r.pitch+r.line+slack) + 1}
}
