package draw

import (
	"iter"
	"math"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
)

// fill is fit for a maze of square blocks, which may be stretched. Figures spread into any room that
// is spare, so it also tries to take that back from them, along the shorter side of the room.
func (s *scene) fill(room geom.XY) framed {
	best := s.fit(room)
	spare := room.Times(1 / best.scale).Sub(best.frame.Size())
	spares := []geom.XY{spare}
	if len(best.figures) > 0 {
		bare := *s
		bare.ends[0].figure, bare.ends[1].figure = nil, nil
		spread := best.frame.Size().Sub(bare.frameAt(best.scale, room).frame.Size())
		if room.X < room.Y {
			spread.Y = 0
		} else {
			spread.X = 0
		}
		spares = append(spares, spare.Add(spread))
	}
	area := func(f framed) float64 { return f.Frame.Size().X * f.Frame.Size().Y * f.scale * f.scale }
	for _, spare := range spares {
		if f := newScene(s.stretched(spare), s.ends[0].figure, s.ends[1].figure).fit(room); area(f) > area(best) {
			best = f
		}
	}
	return best
}

// stretched returns a maze of square blocks that is larger by up to so much, though no block
// gains more than a third. Only the corridors grow, so that all walls stay equally thick.
func (d *drawing) stretched(spare geom.XY) *drawing {
	along := func(v, origin, spare float64, count int) float64 {
		whole, part := math.Modf((v - origin) / d.Pitch)
		corridors := whole + max(part*d.Pitch-d.Stroke, 0)/d.Corridor()
		return v + corridors*min(spare/float64(count), d.Pitch/3)
	}
	move := func(at geom.XY) geom.XY {
		return geom.XY{X: along(at.X, d.Frame.Min.X, spare.X, d.grid.Cols), Y: along(at.Y, d.Frame.Min.Y, spare.Y, d.grid.Rows)}
	}
	moveDoor := func(door *object.Door) *object.Door {
		if door == nil {
			return nil
		}
		return &object.Door{At: move(door.At), Outward: door.Outward}
	}
	p := *d.Picture
	p.Ink, p.Frame.Max = movedInk{d.Ink, move}, move(d.Frame.Max)
	p.Starts, p.Goals = moveAll(nil, d.Starts, move), moveAll(nil, d.Goals, move)
	p.Entrance, p.Exit = moveDoor(d.Entrance), moveDoor(d.Exit)
	return withMarks(&p, d.grid)
}

func moveAll(to, points []geom.XY, move placement) []geom.XY {
	for _, at := range points {
		to = append(to, move(at))
	}
	return to
}

type movedInk struct {
	ink  object.Ink
	move placement
}

func (m movedInk) Outlines() iter.Seq[geom.Polygon] {
	return func(yield func(geom.Polygon) bool) {
		var moved geom.Polygon
		for outline := range m.ink.Outlines() {
			if moved = moveAll(moved[:0], outline, m.move); !yield(moved) {
				return
			}
		}
	}
}

func (m movedInk) SteepEdges() iter.Seq[geom.Segment] {
	return func(yield func(geom.Segment) bool) {
		for edge := range m.ink.SteepEdges() {
			if !yield(geom.Segment{A: m.move(edge.A), B: m.move(edge.B)}) {
				return
			}
		}
	}
}
