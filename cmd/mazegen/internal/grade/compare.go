package grade

import "slices"

// A difference is where a run's frames leave a stepper's.
type difference struct {
	step      int
	want, got string // One is "" past the end.
}

// compare returns nil if a run has the stepper's frames, whichever of them it repeats.
func (s stepper) compare(m maze, frames []string) *difference {
	i, step := -1, 0
	for frame := range s.frames(m) {
		if i < 0 || frame != frames[i] {
			i++
			if i == len(frames) {
				return &difference{step, frame, ""}
			}
			if frame != frames[i] {
				return &difference{step, frame, frames[i]}
			}
		}
		step++
	}
	if i+1 < len(frames) {
		return &difference{step, "", frames[i+1]}
	}
	return nil
}

// firstIdle returns the first step in which a run stands still just as a stepper that keeps
// marked squares would, or nil. That alone tells it from one that prints frames twice.
func (s stepper) firstIdle(m maze, tr trail) *difference {
	n := len(tr.times)
	if n < 3 || s.adds != addsAgain {
		return nil
	}
	between := tr.times[1 : n-1] // The first and the last frame are often printed again.
	i := slices.IndexFunc(between, func(count int) bool { return count > 1 })
	if i < 0 {
		return nil
	}
	for _, s.idles = range []idling{skipsMarked, visitsMarked} {
		if times := s.times(m); len(times) == n && slices.Equal(times[1:n-1], between) {
			return &difference{i + 3, tr.frames[i+2], tr.frames[i+1]}
		}
	}
	return nil
}

// times returns how often each of the stepper's frames comes in a row.
func (s stepper) times(m maze) []int {
	times := []int{1}
	for squares := range s.start(m).steps() {
		if len(squares) > 0 {
			times = append(times, 0)
		}
		times[len(times)-1]++
	}
	return times
}

// A likeness says how well a stepper gives the marks of a run.
type likeness int

const (
	unlike   likeness = iota
	cutShort          // They agree until the run's marks end.
	bunched           // They agree, but the run shows several of the stepper's steps as one.
	alike
)

// match holds a run's marks against the stepper's. It also returns in how many of the run's steps they agree.
func (s stepper) match(r *run) (likeness, int) {
	steps, search := r.trail.steps, s.start(r.maze)
	if len(steps) == 0 && s.edge.shuns(r.maze, r.maze.start) { // It may never have found the start.
		return alike, 0
	}
	result, agreed, taken := alike, 0, 0
	var unshown []int
	for squares := range search.steps() {
		if len(squares) == 0 || agreed == len(steps) {
			unshown = append(unshown, squares...)
			continue
		}
		if !containsAll(steps[agreed], squares) {
			return unlike, agreed
		}
		taken += len(squares)
		if taken < len(steps[agreed]) {
			result = bunched
			continue
		}
		agreed, taken = agreed+1, 0
	}
	switch {
	case unshown != nil && !(s.skipsLast && r.couldMarkAtOnce(unshown)):
		return cutShort, agreed
	case search.crashed && !r.crashed():
		return unlike, agreed
	case agreed == len(steps):
		return result, agreed
	case agreed == len(steps)-1 && search.found && r.trail.marksSeveral(): // Its last bunch goes on past the goal.
		return bunched, agreed
	}
	return unlike, agreed
}

// couldMarkAtOnce reports whether some squares are no more than one of the run's steps would mark.
func (r *run) couldMarkAtOnce(squares []int) bool {
	most := 1
	for _, step := range r.trail.steps {
		most = max(most, len(step))
	}
	isLayer := !slices.ContainsFunc(squares, func(square int) bool { return r.maze.distance[square] != r.maze.distance[squares[0]] })
	return len(squares) <= most || most > 1 && isLayer
}

// explains reports whether the stepper marks what a run does, in the same order.
func (s stepper) explains(r *run) bool {
	like, _ := s.match(r)
	return like >= bunched && len(r.frames) > 0
}

func containsAll(all, some []int) bool {
	return !slices.ContainsFunc(some, func(square int) bool { return !slices.Contains(all, square) })
}
