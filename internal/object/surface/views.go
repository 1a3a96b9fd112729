package surface

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/object"
)

// A view is a way to look at a model from far off. Its three steps are of unit length.
type view struct {
	name           string
	eye, right, up geom.XYZ // Eye points at the viewer.
}

// allViews look at the faces of a cube, then at its edges and then at its corners.
var allViews = func() (views []view) {
	for slants := 1; slants <= 3; slants++ {
		for i := range 27 {
			x, y, z := i%3, i/3%3, i/9
			eye := geom.XYZ{X: []float64{0, -1, 1}[x], Y: []float64{0, -1, 1}[y], Z: []float64{0, 1, -1}[z]}
			words := strings.Fields([]string{"", "top ", "bottom "}[z] + []string{"", "front ", "back "}[y] + []string{"", "left", "right"}[x])
			if len(words) != slants {
				continue
			}
			v := view{name: strings.Join(words, " "), eye: eye.Unit(), right: geom.XYZ{X: 1}}
			if x+y > 0 {
				v.right = geom.XYZ{Z: 1}.Cross(eye).Unit()
			}
			v.up = v.eye.Cross(v.right)
			views = append(views, v)
		}
	}
	return views
}()

// drawViews shows a model from as few sides as show the route, or else all of the maze.
func (b *Body) drawViews(m *blocks.Maze, route []int) *object.Picture {
	s := b.newSight()
	wanted := route
	if len(route) == 0 {
		for block := range b.blocks() {
			wanted = append(wanted, block)
		}
	}
	views, unseen := s.chooseViews(wanted)

	var cell geom.XY // holds any of the views
	frames := make([]geom.Rect, len(views))
	for i, v := range views {
		frames[i] = geom.EmptyRect()
		for _, corner := range b.corners {
			frames[i].Include(geom.XY{X: corner.at.Dot(v.right), Y: corner.at.Dot(v.up)})
		}
		cell = geom.XY{X: max(cell.X, frames[i].Size().X), Y: max(cell.Y, frames[i].Size().Y)}
	}
	fontSize := max(cell.X, cell.Y) / 15
	cell = geom.XY{X: max(cell.X, 14*fontSize) + fontSize, Y: cell.Y + 3*fontSize}
	cols := int(math.Ceil(math.Sqrt(float64(len(views)) * cell.Y / cell.X)))

	p := &object.Picture{Frame: geom.EmptyRect(), Pitch: b.pitch, Stroke: wallShare * b.pitch}
	var walls object.Shapes
	captions := labels{Picture: p}
	for i, v := range views {
		middle := geom.XY{X: float64(i%cols) * cell.X, Y: -float64(i/cols) * cell.Y}
		shift := middle.Sub(frames[i].Min.Toward(frames[i].Max, 0.5))
		walls = append(walls, camera{s, v, shift}.draw(p, m, route)...)

		frame := frames[i].Moved(shift)
		p.Frame.Include(frame.Min.Sub(geom.XY{X: b.pitch, Y: b.pitch}.Times(0.5))) // A mark may stand out.
		p.Frame.Include(frame.Max.Add(geom.XY{X: b.pitch, Y: b.pitch}.Times(0.5)))
		captions.add("From the "+v.name, fontSize, geom.XY{X: middle.X, Y: frame.Min.Y - fontSize/3}, geom.XY{Y: -1})
	}
	p.Ink = walls

	notes := []string{marksLine, "Thin lines are the outline, not walls."}
	if unseen > 0 {
		notes = append(notes, fmt.Sprintf("No view shows %s that the model itself hides.", phrase.Plural(unseen, "block")))
	}
	p.AddParagraphs(notes...)
	return p
}

// A sight knows what a body hides of itself. It is for one goroutine.
type sight struct {
	*Body
	cage  *tri.Index
	found []int32
}

func (b *Body) newSight() *sight {
	var cage []tri.Triangle
	for _, t := range b.tiles {
		at := func(k int) tri.Vec { return tri.Round(b.corners[t.corners[k]].at) }
		for k := 2; k < len(t.corners); k++ {
			cage = append(cage, tri.Triangle{V: [3]tri.Vec{at(0), at(k - 1), at(k)}})
		}
	}
	return &sight{Body: b, cage: tri.NewIndex(cage)}
}

// isClear reports whether nothing stands between a spot and the viewer. It looks from a
// little above the spot, since a tile need not be flat.
func (s *sight) isClear(at spot, v view) bool {
	from := at.sunk(-s.pitch / 10)
	to := from.Add(v.eye.Times(s.cage.Bounds.Max.Sub(s.cage.Bounds.Min).XYZ().Len()))
	s.found = s.cage.AppendAlong(s.found[:0], from, to, 0)
	return !slices.ContainsFunc(s.found, func(face int32) bool {
		_, crosses := s.cage.Mesh[face].Crossing(from, to, 1e-6)
		return crosses
	})
}

// squareness is 1 for a tile that faces the viewer, and negative for one that is turned away.
func (s *sight) squareness(tile int32, v view) float64 { return -s.tiles[tile].down.Dot(v.eye) }

// chooseViews returns some that between them show each of the blocks and both ends, and counts
// the blocks that no view shows. The views are in the order of the first block that each adds.
func (s *sight) chooseViews(wanted []int) (views []view, unseen int) {
	const readable = 0.4 // A tile that is less square is left to a better view, if there is one.

	var left []uint32 // for each block that is still to be shown, a bit for each view that would do
	for _, block := range append([]int{s.start.Block, s.goal.Block}, wanted...) {
		var good, poor uint32
		middle := s.middleOf(int32(block))
		for i, v := range allViews {
			switch squareness := s.squareness(int32(block), v); {
			case squareness >= readable && s.isClear(middle, v):
				good |= 1 << i
			case squareness > 0 && squareness < readable && good == 0 && s.isClear(middle, v):
				poor |= 1 << i
			}
		}
		left = append(left, cmp.Or(good, poor))
	}
	inOrder := slices.Concat(left[2:], left[:2])
	for _, options := range left[2:] {
		if options == 0 {
			unseen++
		}
	}

	var chosen uint32
	for {
		left = slices.DeleteFunc(left, func(options uint32) bool { return options == 0 || options&chosen != 0 })
		if len(left) == 0 {
			break
		}
		counts := make([]int, len(allViews))
		for _, options := range left {
			for i := range counts {
				counts[i] += int(options >> i & 1)
			}
		}
		chosen |= 1 << slices.Index(counts, slices.Max(counts))
	}
	if chosen == 0 { // The maze is within a hollow.
		return allViews[:1], unseen
	}

	// Later views may have made an early one needless.
	for i := range allViews {
		if !slices.ContainsFunc(inOrder, func(options uint32) bool { return options&chosen == 1<<i }) {
			chosen &^= 1 << i
		}
	}
	var shown uint32
	for _, options := range inOrder {
		if options != 0 && options&shown == 0 {
			i := bits.TrailingZeros32(options & chosen)
			views, shown = append(views, allViews[i]), shown|1<<i
		}
	}
	return views, unseen
}
