package mask

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
)

// smooth takes the staircase out of a contour whose points lie about a pixel apart, and up
// to noise from the true edge. It sharpens each corner whose sides have at least arm points.
func smooth(loop geom.Polygon, noise float64, arm int) (smoothed geom.Polygon) {
	n, thrice := len(loop), slices.Concat(loop, loop, loop)
	corners := findCorners(loop, noise, arm)
	if len(corners) == 0 {
		return fair(thrice, noise)[n : 2*n]
	}
	sides := make([][]geom.XY, len(corners))
	for i, from := range corners {
		to := append(corners, corners[0]+n)[i+1]
		blunt := min(2, (to-from-1)/2) // Pixels round a corner off.
		sides[i] = fair(thrice[from+blunt:to-blunt+1], noise)
	}
	for i, after := range sides {
		before, corner := sides[(i+len(sides)-1)%len(sides)], loop[corners[i]]
		a, b := before[len(before)-1], after[0]
		in, out := a.Sub(before[max(len(before)-arm, 0)]), after[min(arm, len(after))-1].Sub(b)
		if ahead := b.Sub(a).Cross(out) / in.Cross(out); ahead > 0 {
			if meet := a.Add(in.Times(ahead)); meet.Sub(corner).Len() < 3 && b.Sub(meet).Dot(out) > 0 {
				corner = meet
			}
		}
		smoothed = append(append(smoothed, corner), after...)
	}
	return smoothed
}

// findCorners returns where a loop turns at once. Round a bend, it turns twice as far with arms twice as long.
func findCorners(loop geom.Polygon, noise float64, arm int) (corners []int) {
	const leastTurn = 40 * math.Pi / 180
	n, thrice := len(loop), slices.Concat(loop, loop, loop)
	if n < 6*arm {
		return nil
	}
	turn := func(i, arm int) float64 {
		in, out := thrice[n+i].Sub(thrice[n+i-arm]), thrice[n+i+arm].Sub(thrice[n+i])
		return math.Abs(math.Atan2(in.Cross(out), in.Dot(out)))
	}
	for i := range loop {
		here := turn(i, arm)
		isCorner := here > leastTurn && here > 0.7*turn(i, 2*arm)
		for d := 1; d < arm && isCorner; d++ {
			isCorner = here > turn(i-d, arm) && here >= turn(i+d, arm)
		}
		if !isCorner {
			continue
		}
		// In a doubtful case it may be a step of the staircase on a bend, which a parabola fits.
		if _, off := fit(thrice[n+i-2*arm:n+i+2*arm+1], true); off > noise || here > 0.84*turn(i, 4*arm) {
			corners = append(corners, i)
		}
	}
	return corners
}

// fair fits parabolas to stretches of every length, and blends those that stay within the noise.
// A long one counts for far more than a short one. A line that is straight comes out straight.
func fair(line []geom.XY, noise float64) []geom.XY {
	if len(line) < 4 {
		return line
	}
	if straight, off := fit(line, false); off <= noise {
		return straight
	}
	sums, weights := slices.Clone(line), slices.Repeat([]float64{1}, len(line))
	for length := 5; length < 3*len(line)/2; length += length / 2 {
		n := min(length, len(line))
		for start := 0; start < len(line)-n+1+n/8; start += 1 + n/8 {
			from := min(start, len(line)-n)
			curve, off := fit(line[from:from+n], true)
			if off > noise && length > 5 {
				continue
			}
			for i, p := range curve {
				bump := float64((i + 1) * (n - i))
				sums[from+i] = sums[from+i].Add(p.Times(bump * bump))
				weights[from+i] += bump * bump
			}
		}
	}
	for i := range sums {
		sums[i] = sums[i].Times(1 / weights[i])
	}
	return sums
}

// fit returns the points moved onto their line or parabola of least squares, and how far the worst lay beside it.
func fit(points []geom.XY, mayBend bool) (fitted []geom.XY, off float64) {
	n := float64(len(points))
	terms := func(i int) (t, square float64) { // These two and a constant are orthogonal.
		t = float64(i) - (n-1)/2
		return t, t*t - (n*n-1)/12
	}
	var mean, slope, bend geom.XY
	for i, p := range points {
		t, square := terms(i)
		mean = mean.Add(p.Times(1 / n))
		slope = slope.Add(p.Times(12 * t / (n * (n*n - 1))))
		if mayBend {
			bend = bend.Add(p.Times(180 * square / (n * (n*n - 1) * (n*n - 4))))
		}
	}
	fitted = make([]geom.XY, len(points))
	for i, p := range points {
		t, square := terms(i)
		fitted[i] = mean.Add(slope.Times(t)).Add(bend.Times(square))
		along, miss := slope.Add(bend.Times(2*t)), p.Sub(fitted[i])
		// The points are not quite evenly spaced, so a miss along the curve counts for less.
		off = max(off, math.Abs(along.Cross(miss))/along.Len(), miss.Len()/8)
	}
	return fitted, off
}

// simplify drops the points that lie within a tolerance of the rest, as Douglas and Peucker do.
func simplify(loop geom.Polygon, tolerance float64) (kept geom.Polygon) {
	var split func(line []geom.XY)
	split = func(line []geom.XY) {
		chord, farthest, most := geom.Segment{A: line[0], B: line[len(line)-1]}, 0, tolerance
		for i, p := range line {
			if off := chord.Distance(p); off > most {
				farthest, most = i, off
			}
		}
		if farthest == 0 {
			kept = append(kept, line[0])
			return
		}
		split(line[:farthest+1])
		split(line[farthest:])
	}
	split(append(loop, loop[0]))
	return kept
}
