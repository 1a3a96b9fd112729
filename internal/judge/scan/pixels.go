package scan

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/mazegen/mazegen/internal/judge"
)

// maxFreeForm bounds a picture that is judged with no grid, which takes several bitmaps.
const maxFreeForm = 16_000_000

// A freeForm is a maze of any shape, as pixels.
//
// Two ideas of the outside are used, each against the verdict that it serves. A route
// must keep away from all that a wide disc can reach from the edge of the paper. A barrier
// must hold although the route may go anywhere within the convex hull of the walls.
type freeForm struct {
	inks    []uint8     // with a margin added, which has room for that disc
	origin  image.Point // where the first of them lies in the file
	walls   bitmap
	room    []uint16 // how far each pixel is from a wall
	radius  int      // half the width of the usual corridor, in the same steps
	hull    bitmap
	outside bitmap
}

// judgePixels tries the colour at the edge of the paper for the floor, and then the other.
func (s sheet) judgePixels() judge.Verdict {
	if size := s.Bounds().Size(); size.X*size.Y > maxFreeForm {
		return judge.CannotTell(errTooLarge)
	}
	wall, floor := s.dark, s.light
	if corner := colourAt(s, s.Bounds().Min); corner.distance(wall) < corner.distance(floor) {
		wall, floor = floor, wall
	}
	v := judgeInk(newInk(s.Image, wall, floor))
	if v.Undecided == errMarkOnWall { // The paper is as dark as the walls.
		return judgeInk(newInk(s.Image, floor, wall))
	}
	if v.Undecided == errTooNarrow { // They may be walls, in a picture with no margin. That gives only a better doubt.
		v.Undecided = cmp.Or(judgeInk(newInk(s.Image, floor, wall)).Undecided, errTooNarrow)
	}
	return v
}

var (
	errTooLarge  = errors.New("no square grid was found, and a picture without one may have 16,000,000 pixels; scale it")
	errTooNarrow = errors.New("no square grid was found, and the corridors are too narrow to follow without one; " +
		"give a larger picture")
	errSeveralMazes = errors.New("the start and the goal are in separate mazes, as in the levels of a cube; " +
		"check the cube's own file")
	errCutOpen = errors.New("the maze has gaps in its outer wall away from its ends, as the net of a body has; " +
		"close them, or check the body's own file")
	errMarkOnWall = errors.New("the green or the red mark lies on a wall; move it into a corridor")
	errNoClearWay = errors.New("any way from the start to the goal crosses a faint or coloured line, " +
		"squeezes through a crack or leaves the maze; clean the picture")
	errManyAreas = errors.New("lines part this picture into many areas, and they may not all be walls; " +
		"remove any grid, bridges or lettering")
)

func judgeInk(k *ink) judge.Verdict {
	if err := k.checkClean(); err != nil {
		return judge.CannotTell(err)
	}
	f, err := newFreeForm(k)
	if err != nil {
		return judge.CannotTell(err)
	}
	start, goal, err := f.findEnds()
	if err != nil {
		return judge.CannotTell(err)
	}
	inside := f.outside.where(func(i int) bool { return !f.outside.has[i] })
	if inside.meets(start) && inside.meets(goal) && !inside.flood(start.members()...).meets(goal) {
		return judge.CannotTell(errSeveralMazes)
	}
	if route := f.findRoute(start, goal); route != nil {
		return judge.Verdict{Route: corners(route)}
	}
	v := f.findBarrier(start, goal)
	if v.Undecided != nil { // Fewer stubs do not stand against a verdict, but they are the likely cause of a doubt.
		v.Undecided = cmp.Or(k.checkNotCutOff(2), v.Undecided)
	}
	return v
}

func newFreeForm(k *ink) (*freeForm, error) {
	f := &freeForm{}
	f.measure(k, 1)
	f.radius = f.usualRadius()
	switch {
	case f.radius == 0 || f.radius > straight*min(k.Rect.Dx(), k.Rect.Dy())/5:
		return nil, errors.New("no maze was found in this picture; give one with walls and corridors in two colours")
	case f.radius < 3*straight:
		return nil, errTooNarrow
	}
	disc := f.radius * 5 / 2 // too wide for any door
	f.measure(k, disc/straight+3)
	centres := f.walls.where(func(i int) bool { return int(f.room[i]) > disc })
	swept := centres.flood(0).grown(disc + 2*straight) // The little more seals the notches of a jagged wall.
	f.outside = swept.where(func(i int) bool { return swept.has[i] && !f.walls.has[i] }).flood(0)
	return f, nil
}

// measure lays the picture on a larger sheet, and finds its walls.
func (f *freeForm) measure(k *ink, margin int) {
	f.origin = k.origin.Sub(image.Pt(margin, margin))
	f.walls = newBitmap(k.Rect.Size().Add(image.Pt(2*margin, 2*margin)))
	f.inks = make([]uint8, len(f.walls.has))
	for i := range f.inks {
		at := f.walls.point(i)
		f.inks[i] = k.at(at.X-margin, at.Y-margin)
		f.walls.has[i] = f.inks[i] >= inked
	}
	f.room = f.walls.distances()
	f.hull = f.walls.hull()
}

// usualRadius returns the median room along the middles of the corridors, or 0 if there are none.
func (f *freeForm) usualRadius() int {
	var middles []uint16
	for i, room := range f.room {
		next := f.walls.neighbours(i)
		isPeak := room > straight && room >= max(f.room[next[0]], f.room[next[1]], f.room[next[2]], f.room[next[3]])
		if f.hull.has[i] && isPeak && f.isAmidWalls(i) {
			middles = append(middles, room)
		}
	}
	if middles == nil {
		return 0
	}
	slices.Sort(middles)
	return int(middles[len(middles)/2])
}

// isAmidWalls reports whether the room shrinks again on every side of a pixel, which it
// does not along a slanting wall or out of a bay.
func (f *freeForm) isAmidWalls(i int) bool {
	at, step := f.walls.point(i), int(f.room[i])/straight/2+1
	for _, way := range []image.Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
		p := at.Add(way.Mul(step))
		if !p.In(image.Rectangle{Max: f.walls.size}) || int(f.room[f.walls.index(p)]) > int(f.room[i])+straight*step/2 {
			return false
		}
	}
	return true
}

// findRoute returns a witness in the file's pixels, or nil. It stays inside, keeps clear of
// the walls and crosses no ink of any colour, but for the marks and their soft edges.
func (f *freeForm) findRoute(start, goal bitmap) []image.Point {
	isFree := func(at image.Point) bool {
		i := f.walls.index(at)
		return (f.isBlank(i) || start.has[i] || goal.has[i]) && !f.outside.has[i] && int(f.room[i]) > f.radius/3
	}
	var starts []image.Point
	for _, i := range start.members() {
		starts = append(starts, start.point(i))
	}
	isGoal := func(at image.Point) bool { return goal.has[goal.index(at)] }
	route := findWay(image.Rectangle{Max: f.walls.size}, starts, isFree, isGoal)
	for i := range route {
		route[i] = route[i].Add(f.origin)
	}
	return route
}

func (f *freeForm) isBlank(i int) bool { return f.inks[i] < faint && !isTint(f.inks[i]) }

func (f *freeForm) inFile(i int) image.Point { return f.walls.point(i).Add(f.origin) }

// findBarrier floods from both ends. If the floods do not meet, and between them they
// fill the maze, then walls part the ends and nothing else is left to explain.
func (f *freeForm) findBarrier(start, goal bitmap) judge.Verdict {
	beyondHull := f.hull.where(func(i int) bool { return !f.hull.has[i] }).grown(2 * straight)
	free := f.walls.where(func(i int) bool { return !f.walls.has[i] && !beyondHull.has[i] })
	fromStart, fromGoal := free.flood(start.members()...), free.flood(goal.members()...)
	if fromStart.meets(fromGoal) {
		return judge.CannotTell(errNoClearWay)
	}
	corridors := f.corridors()
	left := corridors.where(func(i int) bool { return corridors.has[i] && !fromStart.has[i] && !fromGoal.has[i] })
	doors := f.openings()
	if left.count() > corridors.count()/10 || len(doors) > 2 || min(fromStart.count(), fromGoal.count()) == 0 {
		return judge.CannotTell(errManyAreas)
	}

	// Two ways out that are not the doors of the ends may be one passage, over a cut.
	isAtEnd := func(way bitmap) bool {
		near := way.grown(3 * f.radius)
		return near.meets(start) || near.meets(goal)
	}
	if len(doors) == 2 && !(isAtEnd(doors[0]) && isAtEnd(doors[1])) {
		return judge.CannotTell(errCutOpen)
	}

	// The barrier is placed where the wall between the two floods is thinnest.
	toStart, toGoal := fromStart.distances(), fromGoal.distances()
	thickness := func(i int) int { return int(toStart[i]) + int(toGoal[i]) }
	at := f.inFile(slices.MinFunc(f.walls.members(), func(a, b int) int { return thickness(a) - thickness(b) }))
	message := fmt.Sprintf("walls shut the start in, and stop it at pixel %d,%d", at.X, at.Y)
	return judge.Verdict{Barrier: &judge.Barrier{Kind: judge.Wall, At: pixelAt(at), Message: message}}
}

// corridors returns the free pixels inside the maze.
func (f *freeForm) corridors() bitmap {
	return f.walls.where(func(i int) bool { return !f.walls.has[i] && !f.outside.has[i] })
}
