package geom

// A Line runs straight from each of its points to the next, and does not close.
type Line []XY

func (l Line) Length() (sum float64) {
	for i := 1; i < len(l); i++ {
		sum += l[i].Sub(l[i-1]).Len()
	}
	return sum
}

// At returns the point that is so far along, or the nearer end.
func (l Line) At(along float64) XY {
	for i := 1; i < len(l); i++ {
		step := l[i].Sub(l[i-1]).Len()
		if along < step {
			return l[i-1].Toward(l[i], max(along, 0)/step)
		}
		along -= step
	}
	return l[len(l)-1]
}

// Between returns the part from one distance along it to a greater one.
func (l Line) Between(from, to float64) Line {
	const least = 1e-6 // from an end to the next point
	part, along := Line{l.At(from)}, 0.0
	for i := 1; i < len(l); i++ {
		if along += l[i].Sub(l[i-1]).Len(); along > from+least && along < to-least {
			part = append(part, l[i])
		}
	}
	return append(part, l.At(to))
}

// Nearness returns how close a segment comes to it.
func (l Line) Nearness(s Segment) float64 { return l.NearnessUpTo(s, s.Distance(l[0])) }

// NearnessUpTo returns the limit if that is less, and is quick to pass over what is farther.
func (l Line) NearnessUpTo(s Segment, limit float64) float64 {
	box := Rect{s.A, s.A}
	box.Include(s.B)
	for i := 1; i < len(l); i++ {
		a, b := l[i-1], l[i]
		left, right, low, high := box.Min.X-limit, box.Max.X+limit, box.Min.Y-limit, box.Max.Y+limit
		if !(a.X < left && b.X < left || a.X > right && b.X > right || a.Y < low && b.Y < low || a.Y > high && b.Y > high) {
			limit = min(limit, s.Nearness(Segment{a, b}))
		}
	}
	return limit
}
