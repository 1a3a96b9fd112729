package solid

import (
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/tube"
)

// A meridian is a line along the tube, at which a surface can bend. Each column
// has those of its room, and then those of the wall after it.
type meridian struct {
	way    geom.XY // from the axis
	column int
	inRoom bool
}

func (m meridian) at(radius, z float64) tri.Vec {
	if radius == 0 { // which must not be -0 on some meridians
		return at(geom.XY{}, z)
	}
	return at(m.way.Times(radius), z)
}

// A lathe makes a part as rings of points, one on each meridian, that follow its
// section anticlockwise: out along the bottom, up the outside, and down the inside.
// A groove or a nub is only a point at another radius.
type lathe struct {
	triangles
	meridians []meridian
	radii     []float64 // of the last ring
	z         float64
}

// newLathe cuts long faces round the tube until they keep to the chord.
func newLathe(l *tube.Layout, g tube.Groove) *lathe {
	w := &lathe{}
	pitch, longest := 2*math.Pi/float64(l.Columns()), 2*math.Acos(1-tube.Chord/l.Bore)
	for column := range l.Columns() {
		for i, span := range [][2]float64{{-g.Floor, g.Floor}, {g.Mouth, pitch - g.Mouth}} {
			steps := math.Ceil((span[1] - span[0]) / longest)
			for k := range int(steps) + 1 {
				angle := float64(column)*pitch + span[0] + (span[1]-span[0])*float64(k)/steps
				w.meridians = append(w.meridians, meridian{geom.Polar(1, angle), column, i == 0})
			}
		}
	}
	return w
}

// ring goes on to a height. Each quad is split along the diagonal whose ends
// differ most in radius, which keeps the slopes on both sides of a corner.
func (w *lathe) ring(z float64, radius func(meridian) float64) {
	radii := make([]float64, len(w.meridians))
	for i, m := range w.meridians {
		radii[i] = radius(m)
	}
	for i := range w.radii {
		j := (i + 1) % len(radii)
		a, b := w.meridians[i].at(w.radii[i], w.z), w.meridians[j].at(w.radii[j], w.z)
		c, d := w.meridians[j].at(radii[j], z), w.meridians[i].at(radii[i], z)
		if math.Abs(w.radii[i]-radii[j]) > math.Abs(w.radii[j]-radii[i])-1e-6 {
			w.add(a, b, c)
			w.add(a, c, d)
		} else {
			w.add(a, b, d)
			w.add(b, c, d)
		}
	}
	w.radii, w.z = radii, z
}

func circle(radius float64) func(meridian) float64 { return func(meridian) float64 { return radius } }

// grip is ribs all round, and a higher one for a mark.
func grip(l *tube.Layout, marked int) func(meridian) float64 {
	return func(m meridian) float64 {
		if !m.inRoom {
			return l.Grip + tube.Rib
		} else if m.column == marked {
			return l.Grip + tube.Mark
		}
		return l.Grip
	}
}

// Box returns the parts of a puzzle box, each standing on its closed end. One
// alone has its axis at the origin. The lid needs no maze.
func Box(l *tube.Layout, m *blocks.Maze, engraving geom.Shape) []tri.Part {
	part := func(name blocks.Part, h triangles, x float64) tri.Part {
		return tri.Part{Name: string(name), Volumes: []tri.Mesh{h.mesh(x)}}
	}
	switch l.Part {
	case blocks.Core:
		return []tri.Part{part(blocks.Core, core(l, m), 0)}
	case blocks.Lid:
		return []tri.Part{part(blocks.Lid, lid(l, engraving), 0)}
	}
	return []tri.Part{part(blocks.Core, core(l, m), 0), part(blocks.Lid, lid(l, engraving), l.Apart())}
}

// core has the start of its maze at angle 0, and its mark under the exit.
func core(l *tube.Layout, maze *blocks.Maze) triangles {
	w, cols := newLathe(l, l.GrooveRound), l.Grid.Cols
	hollow, base := 0.0, tube.Base // the radius and the height at which the section begins and ends
	if !l.Closed() {
		hollow, base = l.Cavity, 0
	}
	w.ring(0, circle(hollow))
	w.ring(0, grip(l, maze.Goal().Block%cols))
	w.ring(l.Foot, grip(l, maze.Goal().Block%cols))
	w.ring(l.Foot, circle(l.Crest))

	between := func(y int) func(meridian) float64 { // row y and the next
		return func(m meridian) float64 {
			if y == 0 || !m.inRoom || maze.Wall((y-1)*cols+m.column%cols, blocks.Up) {
				return l.Crest
			}
			return l.Floor
		}
	}
	for y := 1; y <= l.Grid.Rows; y++ {
		through := func(m meridian) float64 {
			b, start := (y-1)*cols+m.column%cols, maze.Start().Block
			switch next := (y-1)*cols + (m.column+1)%cols; {
			case m.inRoom:
				return l.Floor
			case maze.Wall(b, blocks.Right):
				return l.Crest
			case b == start || next == start: // the ridge that holds the lid shut
				return l.Floor + l.Clearance + tube.Catch
			}
			return l.Floor
		}
		w.ring(l.Row(y)-l.GrooveAlong.Mouth, between(y-1))
		w.ring(l.Row(y)-l.GrooveAlong.Floor, through)
		w.ring(l.Row(y)+l.GrooveAlong.Floor, through)
		w.ring(l.Row(y)+l.GrooveAlong.Mouth, between(y))
	}
	w.ring(l.Top, between(l.Grid.Rows))
	w.ring(l.Top, circle(l.Cavity))
	w.ring(base, circle(l.Cavity))
	w.ring(base, circle(hollow))
	return w.triangles
}

// lid has its first nub, and its mark, at angle 0.
func lid(l *tube.Layout, engraving geom.Shape) triangles {
	w := newLathe(l, l.NubRound)
	hollow, end, mouth := 0.0, float64(tube.End), l.Top-l.Foot+l.Clearance+tube.End
	if !l.Closed() {
		hollow = l.Bore
		end = 0
		mouth = l.Top - l.Foot
	}
	if engraving == nil {
		w.ring(0, circle(hollow))
	} else {
		var rim []geom.XY
		for _, m := range w.meridians {
			rim = append(rim, m.way.Times(grip(l, 0)(m)))
		}
		w.fill(append(engraving.Reversed(), rim), 0, false)
		w.raise(engraving.Reversed(), 0, tube.LabelDepth)
		w.fill(engraving, tube.LabelDepth, false)
	}
	w.ring(0, grip(l, 0))
	w.ring(mouth, grip(l, 0))
	w.ring(mouth, circle(l.Bore))

	nubs := func(m meridian) float64 {
		if m.inRoom && m.column%l.Grid.Cols == 0 {
			return l.Floor + l.Clearance
		}
		return l.Bore
	}
	middle := mouth - l.Pitch/2
	w.ring(middle+l.NubAlong.Mouth, circle(l.Bore))
	w.ring(middle+l.NubAlong.Floor, nubs)
	w.ring(middle-l.NubAlong.Floor, nubs)
	w.ring(middle-l.NubAlong.Mouth, circle(l.Bore))
	w.ring(end, circle(l.Bore))
	w.ring(end, circle(hollow))
	return w.triangles
}
