package draw

import (
	"math"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
)

// A scene is a drawing with what is to stand at its ends.
type scene struct {
	*drawing
	ends    [2]end // the start and the goal
	skyline *skyline
	notes   []string // paragraphs for under it
}

type end struct {
	door   *object.Door
	figure *Figure
	seenAt []geom.XY
	marks  geom.Shape
	walls  []geom.Segment // those near the door, or else near the end itself
}

// longestArrow is in blocks, and matters only where those are tiny.
const longestArrow = 6

func newScene(d *drawing, start, goal *Figure) *scene {
	s := &scene{drawing: d, ends: [2]end{
		{door: d.Entrance, figure: start, seenAt: d.Starts, marks: d.starts},
		{door: d.Exit, figure: goal, seenAt: d.Goals, marks: d.goals},
	}}
	if start != nil || goal != nil {
		s.skyline = newSkyline(d.Picture)
	}
	for outline := range d.Ink.Outlines() {
		for i := range s.ends {
			s.ends[i].noteWalls(outline, 1.5*longestArrow*d.Pitch)
		}
	}
	if d.Hole == nil {
		s.ends[0].shrinkMark()
		s.ends[1].shrinkMark()
	}
	return s
}

// shrinkMark keeps it off the walls of a narrow room, where in black ink they would look like one.
func (e *end) shrinkMark() {
	for range 4 {
		if len(e.marks) != 1 || !touches(e.marks[0], e.walls, e.marks.Bounds().Size().X/20) {
			return
		}
		e.marks = e.marks.Map(func(p geom.XY) geom.XY { return e.seenAt[0].Toward(p, 0.9) })
	}
}

func (e *end) noteWalls(outline geom.Polygon, reach float64) {
	if len(e.seenAt) == 0 {
		return
	}
	near := around(e.seenAt[0], geom.XY{X: 2 * reach, Y: 2 * reach})
	for i := range outline {
		if edge := outline.Edge(i); boxOf(edge).Overlaps(near) {
			e.walls = append(e.walls, edge)
		}
	}
}

// A framed scene has everything in its place. All but the scale is in the drawing's own units.
type framed struct {
	*drawing
	scale   float64   // in millimetres of paper for each unit
	frame   geom.Rect // round the drawing, its arrows and its figures
	marks   [2]geom.Shape
	figures []placedFigure
	taken   []geom.Rect // by arrows and figures
}

type placedFigure struct {
	*Figure
	box geom.Rect
}

func (f framed) size() geom.XY { return f.frame.Size().Times(f.scale) }

func scaleFor(frame geom.Rect, room geom.XY) float64 {
	return min(room.X/frame.Size().X, room.Y/frame.Size().Y)
}

// fit makes a scene as large as its room allows. Arrows and figures have their sizes on paper,
// and take room from the maze, so the scale is found in a few rounds.
func (s *scene) fit(room geom.XY) framed {
	f := framed{scale: scaleFor(s.Frame, room)}
	for range 3 {
		f = s.frameAt(f.scale, room)
		f.scale = scaleFor(f.frame, room)
	}
	return f
}

func (s *scene) frameAt(scale float64, room geom.XY) framed {
	f := framed{drawing: s.drawing, scale: scale, frame: s.Frame}
	for _, text := range s.Text {
		if size := leastPoints * point / scale; text.Size < size { // It will be enlarged.
			const letterWidth = 0.56 // in ems
			f.frame.Include(text.At.Add(geom.XY{X: letterWidth * float64(len(text.Text)), Y: 0.8}.Times(size)))
		}
	}
	shortSide := min(room.X, room.Y) / scale
	length := min(max(0.8*s.Pitch, shortSide/24), shortSide/16, longestArrow*s.Pitch)
	var outerEnds [2]geom.XY
	for i, e := range s.ends {
		f.marks[i] = slices.Clone(e.marks)
		if e.door != nil {
			outerEnds[i] = f.addArrow(i, e, length)
		}
	}
	for i, e := range s.ends {
		if e.figure != nil {
			f.addFigure(i, e, outerEnds[i], shortSide/6, s.skyline, room)
		}
	}
	return f
}

func (f *framed) take(box geom.Rect) {
	f.taken = append(f.taken, box)
	f.frame.Include(box.Min)
	f.frame.Include(box.Max)
}

// addArrow shortens one that would touch a wall, as in a notch. It returns the end that is away from the door.
func (f *framed) addArrow(i int, e end, length float64) (outer geom.XY) {
	var mark geom.Polygon
	for range 12 {
		inner := e.door.At.Add(e.door.Outward.Times(f.Stroke/2 + length/8))
		outer = inner.Add(e.door.Outward.Times(length))
		mark = arrow(inner, outer)
		if isStart := i == 0; isStart {
			mark = arrow(outer, inner)
		}
		if !touches(mark, e.walls, length/16) {
			break
		}
		length *= 0.85
	}
	f.marks[i] = append(f.marks[i], mark)
	f.take(geom.Shape{mark}.Bounds())
	return outer
}

func touches(mark geom.Polygon, walls []geom.Segment, gap float64) bool {
	near, margin := geom.Shape{mark}.Bounds(), geom.XY{X: gap, Y: gap}
	near = geom.Rect{Min: near.Min.Sub(margin), Max: near.Max.Add(margin)}
	return slices.ContainsFunc(walls, func(wall geom.Segment) bool {
		if !boxOf(wall).Overlaps(near) {
			return false
		}
		for i := range mark {
			if mark.Edge(i).Nearness(wall) < gap {
				return true
			}
		}
		return mark.Encloses(wall.A)
	})
}

// addFigure puts one by the arrow at its door. Where there is no door, it takes the place of the mark
// in a large room. Failing that it stands outside, with a copy of the mark to say which end it is.
func (f *framed) addFigure(i int, e end, arrowEnd geom.XY, side float64, outside *skyline, room geom.XY) {
	stand := func(box geom.Rect) { f.figures = append(f.figures, placedFigure{e.figure, box}) }
	near := f.Frame.Min
	if e.door != nil {
		near = arrowEnd
		for _, share := range []float64{1, 0.75} {
			if box, ok := f.findPlace(e.figure.within(share*side), near, 0.9*side, outside, room); ok {
				f.take(box)
				stand(box)
				return
			}
		}
	} else if len(e.seenAt) > 0 {
		const smallest = 10 // mm
		near = e.seenAt[0]
		for inner := min(side, 2*f.Pitch); inner*f.scale >= smallest && len(f.Arrows) == 0 && len(e.seenAt) == 1; inner *= 0.95 {
			if box := around(near, e.figure.within(inner)); !touches(box.Polygon(), e.walls, f.Stroke/4) {
				f.marks[i] = nil
				stand(box)
				return
			}
		}
	}

	size, radius := e.figure.within(side), side/8
	box, _ := f.findPlace(geom.XY{X: size.X + 3*radius, Y: max(size.Y, 2*radius)}, near, math.Inf(1), outside, room)
	f.take(box)
	middle := (box.Min.Y + box.Max.Y) / 2
	mark := [2]func(geom.XY, float64) geom.Polygon{disc, star}[i]
	f.marks[i] = append(f.marks[i], mark(geom.XY{X: box.Min.X + radius, Y: middle}, radius))
	stand(around(geom.XY{X: box.Max.X - size.X/2, Y: middle}, size))
}

func boxOf(s geom.Segment) geom.Rect {
	return geom.Rect{
		Min: geom.XY{X: min(s.A.X, s.B.X), Y: min(s.A.Y, s.B.Y)},
		Max: geom.XY{X: max(s.A.X, s.B.X), Y: max(s.A.Y, s.B.Y)},
	}
}

func around(center, size geom.XY) geom.Rect {
	return geom.Rect{Min: center.Sub(size.Times(0.5)), Max: center.Add(size.Times(0.5))}
}

// findPlace returns a free box outside the maze and within reach of a point. The best
// is near that point, and leaves the maze large. With no limit to the reach, there always is one.
func (f *framed) findPlace(size, near geom.XY, reach float64, outside *skyline, room geom.XY) (best geom.Rect, found bool) {
	const steps = 24 // each way
	side := max(size.X, size.Y)
	padded := size.Add(geom.XY{X: side / 8, Y: side / 8})
	area := around(near, padded.Add(geom.XY{X: 2 * reach, Y: 2 * reach}))
	if math.IsInf(reach, 1) {
		area = geom.Rect{Min: f.frame.Min.Sub(padded), Max: f.frame.Max.Add(padded)}
	}
	leastCost := math.Inf(1)
	for i := range (2*steps + 1) * (2*steps + 1) {
		column, row := float64(i%(2*steps+1)), float64(i/(2*steps+1))
		center := area.Min.Add(geom.XY{X: column * area.Size().X, Y: row * area.Size().Y}.Times(0.5 / steps))
		box, frame := around(center, size), f.frame
		frame.Include(box.Min)
		frame.Include(box.Max)
		gap := geom.XY{X: max(box.Min.X-near.X, near.X-box.Max.X, 0), Y: max(box.Min.Y-near.Y, near.Y-box.Max.Y, 0)}
		shrinking := 1 - scaleFor(frame, room)/scaleFor(f.frame, room)
		cost := center.Sub(near).Len()/side + 12*shrinking
		if cost >= leastCost || gap.Len() > reach {
			continue
		}
		if clear := around(center, padded); outside.isOutside(clear) && !slices.ContainsFunc(f.taken, clear.Overlaps) {
			best, found, leastCost = box, true, cost
		}
	}
	return best, found
}
