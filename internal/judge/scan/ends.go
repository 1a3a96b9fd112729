package scan

import (
	"fmt"
	"image"
	"slices"

	"github.com/mazegen/mazegen/internal/base/phrase"
)

// findEnds returns the pixels of two marks, or else those of two openings that can be
// reached from outside without crossing ink of any colour.
func (f *freeForm) findEnds() (start, goal bitmap, err error) {
	greens, reds := f.marks(green), f.marks(red)
	if marks := slices.Concat(greens, reds); marks != nil {
		// Two of one colour that lie close together may be one that a wall has cut.
		if len(marks) != 2 || len(greens) != 1 && marks[0].grown(2*f.radius).meets(marks[1]) {
			return start, goal, errOddMarks
		}
		start, startOK := f.withSoftEdge(marks[0])
		goal, goalOK := f.withSoftEdge(marks[1])
		if !startOK || !goalOK {
			return start, goal, errMarkOnWall
		}
		return start, goal, nil
	}
	doors := f.openings()
	if len(doors) != 2 {
		return start, goal, fmt.Errorf("the maze has %s in its outer wall rather than 2, and no green and red mark; "+
			"mark its start and its goal so", phrase.Plural(len(doors), "gap"))
	}
	paper := f.walls.where(func(i int) bool {
		return f.isBlank(i) && (f.outside.has[i] || doors[0].has[i] || doors[1].has[i])
	}).flood(0)
	for n, door := range doors {
		doors[n] = door.where(func(i int) bool { return door.has[i] && paper.has[i] })
		if doors[n].count() == 0 {
			return start, goal, shutDoor(f.inFile(door.members()[0]))
		}
	}
	return doors[0], doors[1], nil
}

func shutDoor(at image.Point) error {
	return fmt.Errorf("a line shuts the gap in the border near pixel %d,%d; "+
		"remove it, or mark the ends in green and red", at.X, at.Y)
}

// marks returns the patches of one colour, but for specks, and for lines as long as a route.
func (f *freeForm) marks(ink uint8) (found []bitmap) {
	const fewestPixels, most = 4, 3
	coloured := f.walls.where(func(i int) bool { return f.inks[i] == ink })
	if coloured.count() == 0 {
		return nil
	}
	coloured = coloured.grown(diagonal) // A thin ring may be joined only at the corners of its pixels.
	patches := coloured.patches()
	largest := slices.MaxFunc(patches, func(a, b patch) int { return a.area - b.area })
	for _, p := range patches {
		isSpeck := p.area < largest.area/8 || p.area < 4*fewestPixels
		isLine := straight*max(p.box.Dx(), p.box.Dy()) > 5*f.radius
		if !isSpeck && !isLine && len(found) < most {
			joined := coloured.flood(p.first)
			found = append(found, joined.where(func(i int) bool { return joined.has[i] && f.inks[i] == ink }))
		}
	}
	return found
}

// withSoftEdge adds to a mark the pixels that blend it into the floor. It fails for a
// mark that has more wall round it than floor, or that lies on both sides of a wall.
func (f *freeForm) withSoftEdge(mark bitmap) (end bitmap, ok bool) {
	mark = mark.hull() // to fill a ring
	near := mark.grown(2*straight + 1)
	edge := near.where(func(i int) bool { return near.has[i] && !mark.has[i] })
	onWall := edge.where(func(i int) bool { return edge.has[i] && f.walls.has[i] })
	roomy := near.where(func(i int) bool { return near.has[i] && int(f.room[i]) > f.radius/3 })
	return roomy, 2*onWall.count() < edge.count() && len(roomy.patches()) == 1
}

// openings returns where the outside meets the corridors, the upper first. A notch in a
// jagged outer wall leads nowhere, and is none.
func (f *freeForm) openings() (all []bitmap) {
	const most = 9
	corridors := f.corridors()
	width := 2 * f.radius / straight
	var large []int
	for _, p := range corridors.patches() {
		if p.area > 3*width*width {
			large = append(large, p.first)
		}
	}
	corridors = corridors.flood(large...)
	mouths := corridors.where(func(i int) bool {
		next := corridors.neighbours(i)
		return corridors.has[i] && slices.ContainsFunc(next[:], func(k int) bool { return f.outside.has[k] })
	})
	joined := mouths.grown(straight) // The pixels of a curved mouth touch only at their corners.
	for _, p := range joined.patches() {
		if len(all) < most {
			one := joined.flood(p.first)
			all = append(all, one.where(func(i int) bool { return one.has[i] && mouths.has[i] }))
		}
	}
	return all
}
