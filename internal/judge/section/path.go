package section

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"sort"

	"github.com/mazegen/mazegen/internal/geom"
)

// margin is how many times the noise a path keeps from every obstacle.
const margin = 2

// maxSlices bounds the work of looking for a path: the obstacles in a strip, over all strips.
const maxSlices = 12_000_000

// Path returns a line from start to goal that stays off every obstacle, or nil
// if it finds none. It cuts the plane into strips as high as step, and searches
// the runs of them that are wholly free. Where that fails it tries finer strips.
func (f *Field) Path(start, goal geom.XY, step float64) []geom.XY {
	height := 0.0
	for _, o := range f.obstacles {
		height += math.Abs(o.B.Y-o.A.Y) + 2*o.Radius
	}
	for step = max(step, 2*height/maxSlices); height/step <= maxSlices && step > f.noise; step /= 2 {
		if path := f.cutStrips(step).search(start, goal); path != nil {
			return path
		}
	}
	return nil
}

// strips holds the free runs of strip i, from left to right, in runs[first[i]:first[i+1]].
type strips struct {
	bottom, step float64
	runs         []geom.Span
	first        []int
}

func (f *Field) cutStrips(step float64) *strips {
	box := f.index.Box
	s := &strips{bottom: box.Min.Y, step: step, first: []int{0}}
	grow := margin * f.noise
	waiting := slices.Clone(f.obstacles)
	lowest := func(o Obstacle) float64 { return min(o.A.Y, o.B.Y) - o.Radius - grow }
	slices.SortFunc(waiting, func(a, b Obstacle) int { return cmp.Compare(lowest(a), lowest(b)) })
	var active []Obstacle
	var taken []geom.Span
	for low := s.bottom; low <= box.Max.Y; low = s.y(len(s.first) - 1) {
		for ; len(waiting) > 0 && lowest(waiting[0]) <= low+step; waiting = waiting[1:] {
			active = append(active, waiting[0])
		}
		active = slices.DeleteFunc(active, func(o Obstacle) bool { return max(o.A.Y, o.B.Y)+o.Radius+grow < low })
		taken = taken[:0]
		for _, o := range active {
			if x := widthBetween(o.Segment, o.Radius+grow, low, low+step); x.From <= x.To {
				taken = append(taken, x)
			}
		}
		s.runs = geom.Gaps(s.runs, taken, geom.Span{From: box.Min.X, To: box.Max.X})
		s.first = append(s.first, len(s.runs))
	}
	return s
}

// widthBetween returns the x of all that lies within radius of s and between two heights.
func widthBetween(s geom.Segment, radius, low, high float64) geom.Span {
	x := geom.NoSpan()
	for _, end := range [...]geom.XY{s.A, s.B} {
		if off := max(low-end.Y, end.Y-high, 0); off <= radius {
			half := math.Sqrt(radius*radius - off*off)
			x.Include(end.X - half)
			x.Include(end.X + half)
		}
	}
	if s.A != s.B {
		x.IncludeBetween(s.Shifted(radius), low, high)
		x.IncludeBetween(s.Shifted(-radius), low, high)
	}
	return x
}

func (s *strips) y(strip int) float64 { return s.bottom + float64(strip)*s.step }

// meeting yields the runs of a strip that overlap x.
func (s *strips) meeting(strip int, x geom.Span) iter.Seq[int] {
	return func(yield func(int) bool) {
		if strip < 0 || strip+1 >= len(s.first) {
			return
		}
		from, to := s.first[strip], s.first[strip+1]
		run := from + sort.Search(to-from, func(i int) bool { return s.runs[from+i].To > x.From })
		for ; run < to && s.runs[run].From < x.To && yield(run); run++ {
		}
	}
}

// search is breadth-first, from the goal so that the trail leads forward.
func (s *strips) search(start, goal geom.XY) []geom.XY {
	type place struct{ run, strip int }
	locate := func(p geom.XY) place {
		strip := int(math.Floor((p.Y - s.bottom) / s.step))
		for run := range s.meeting(strip, geom.Span{From: p.X, To: p.X}) {
			return place{run, strip}
		}
		return place{-1, strip}
	}
	from, to := locate(start), locate(goal)
	if from.run < 0 || to.run < 0 {
		return nil
	}
	next := slices.Repeat([]int32{-1}, len(s.runs))
	next[to.run] = int32(to.run)
	for queue := []place{to}; len(queue) > 0 && next[from.run] < 0; queue = queue[1:] {
		here := queue[0]
		for _, strip := range [...]int{here.strip - 1, here.strip + 1} {
			for run := range s.meeting(strip, s.runs[here.run]) {
				if next[run] < 0 {
					next[run] = int32(here.run)
					queue = append(queue, place{run, strip})
				}
			}
		}
	}
	if next[from.run] < 0 {
		return nil
	}
	path := []geom.XY{start}
	for here := from; here.run != to.run; {
		after, border := place{int(next[here.run]), here.strip - 1}, here.strip
		if after.run > here.run {
			after.strip = here.strip + 1
			border = here.strip + 1
		}
		a, b := s.runs[here.run], s.runs[after.run]
		path = append(path, geom.XY{X: (max(a.From, b.From) + min(a.To, b.To)) / 2, Y: s.y(border)})
		here = after
	}
	return append(path, goal)
}
