package mask

import (
	"image"
	"slices"
)

// mostSamples bounds each side of a raster, and so the time that tracing takes.
const mostSamples = 1600

// A raster says how much of each pixel a shape covers. It has an empty margin all round.
type raster struct {
	cover  []float32 // from 0 to 1, row by row
	width  int
	isSoft bool // The shape's edge has greys, which place it within a pixel.

	origin image.Point // in the picture, of the first pixel
	step   int         // of the picture's pixels to one here
}

func (r *raster) holds(i int) bool { return r.cover[i] >= 0.5 }

func (r *raster) neighbors() []int {
	w := r.width
	return []int{-1, 1, -w, w, -w - 1, -w + 1, w - 1, w + 1} // Those that share a side come first.
}

func (p *Picture) sample(area image.Rectangle) *raster {
	step := 1 + (longer(area)-1)/mostSamples
	cols, rows := (area.Dx()+step-1)/step, (area.Dy()+step-1)/step
	margin := 2 + max(cols, rows)/40 // wider than fillDrawing swells a line
	r := &raster{width: cols + 2*margin, origin: area.Min.Sub(image.Pt(margin, margin).Mul(step)), step: step}
	r.cover = make([]float32, r.width*(rows+2*margin))

	strengthOf, least := p.strength(p.By)
	strength := slices.Repeat([]int32{-1}, len(r.cover))
	for y := range rows {
		for x := range cols {
			strength[(y+margin)*r.width+x+margin] = strengthOf(p.image.At(area.Min.X+x*step, area.Min.Y+y*step))
		}
	}
	// On the edge, a pixel is covered as far as it lies between the weakest and the strongest round it.
	edge, grey, neighbors := 0, 0, r.neighbors()
	for i, here := range strength {
		if here < 0 {
			continue
		}
		weakest, strongest := here, here
		for _, to := range neighbors {
			if there := strength[i+to]; there >= 0 {
				weakest, strongest = min(weakest, there), max(strongest, there)
			}
		}
		if weakest >= least {
			r.cover[i] = 1
		} else if strongest >= least {
			r.cover[i] = float32(here-weakest) / float32(strongest-weakest)
			if edge++; r.cover[i] > 0.2 && r.cover[i] < 0.8 {
				grey++
			}
		}
	}
	r.isSoft = step == 1 && 8*grey > edge
	return r
}

func (r *raster) bounds() (box image.Rectangle) {
	for i := range r.cover {
		if r.holds(i) {
			box = box.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%r.width, i/r.width)))
		}
	}
	return box
}

// flood returns the pixels that are joined to the first, and takes them out of those that are open.
func flood(open []bool, first int, neighbors []int) []int32 {
	open[first] = false
	found := []int32{int32(first)}
	for n := 0; n < len(found); n++ {
		for _, to := range neighbors {
			if i := int(found[n]) + to; i >= 0 && i < len(open) && open[i] {
				open[i], found = false, append(found, int32(i))
			}
		}
	}
	return found
}

// patches returns the pieces of the shape, or else the ground and then the holes.
func (r *raster) patches(ofShape bool) (all [][]int32) {
	open, neighbors := make([]bool, len(r.cover)), r.neighbors()
	for i := range open {
		open[i] = r.holds(i) == ofShape
	}
	if !ofShape {
		neighbors = neighbors[:4]
	}
	for i := range open {
		if open[i] {
			all = append(all, flood(open, i, neighbors))
		}
	}
	return all
}

// removeSpecks takes out pieces under a two-hundredth of the largest, and fills holes under a thousandth.
func (r *raster) removeSpecks() {
	pieces, largest := r.patches(true), 0
	for _, piece := range pieces {
		largest = max(largest, len(piece))
	}
	paint := func(patches [][]int32, under int, cover float32) {
		for _, patch := range patches {
			if len(patch) < under {
				for _, i := range patch {
					r.cover[i] = cover
				}
			}
		}
	}
	paint(pieces, largest/200, 0)
	paint(r.patches(false)[1:], largest/1000, 1)
}

// fillDrawing fills in what the shape encloses, if it is made of lines that are too thin to hold a maze.
func (r *raster) fillDrawing() error {
	ink, rim := 0, 0
	for i := range r.cover {
		if r.holds(i) {
			if ink++; !r.holds(i-1) || !r.holds(i+1) || !r.holds(i-r.width) || !r.holds(i+r.width) {
				rim++
			}
		}
	}
	width, thickness := longer(r.bounds()), 2*float64(ink)/float64(rim)
	if thickness > max(float64(width)/12, 2.5) {
		return nil
	}
	enclosed := r.enclosed(0)
	if despiteGaps := r.enclosed(1 + width/60); 4*len(despiteGaps) > 5*len(enclosed)+4*ink {
		enclosed = despiteGaps
	}
	if 2*len(enclosed) < ink {
		if thickness < float64(width)/50 {
			return errOpen
		}
		return nil
	}
	for _, i := range enclosed {
		r.cover[i] = 1
	}
	r.removeSpecks()
	return nil
}

// enclosed returns the empty pixels that cannot be reached from outside, if gaps of twice the reach count as closed.
func (r *raster) enclosed(reach int) (pixels []int) {
	open := make([]bool, len(r.cover))
	for i := range open {
		open[i] = !r.holds(i)
	}
	r.shrink(open, reach)
	within := slices.Repeat([]bool{true}, len(open))
	for _, i := range flood(open, 0, r.neighbors()[:4]) {
		within[i] = false
	}
	r.shrink(within, reach)
	for i := range within {
		if within[i] && !r.holds(i) {
			pixels = append(pixels, i)
		}
	}
	return pixels
}

// shrink takes so many layers off a set of pixels, in the form of an octagon.
func (r *raster) shrink(set []bool, layers int) {
	var front []int
	for i := range set {
		if !set[i] {
			front = append(front, i)
		}
	}
	for layer := range layers {
		var next []int
		neighbors := r.neighbors()[:8-4*(layer%2)]
		for _, from := range front {
			for _, to := range neighbors {
				if i := from + to; i >= 0 && i < len(set) && set[i] {
					set[i], next = false, append(next, i)
				}
			}
		}
		front = next
	}
}
