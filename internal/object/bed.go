package object

import (
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/pack"
	"github.com/mazegen/mazegen/internal/geom/tri"
)

// The room on a bed, in mm.
const (
	widestGap, leastGap = 5, 2 // between two parts; it is narrowed only to save a plate
	bedMargin           = 7    // from its edge; a slicer's skirt runs 6 mm from the parts
)

// A Piece is one object of a set, or one part of it if the parts are on different plates.
type Piece struct {
	Name   string // "" for an object that is alone
	Maze   *blocks.Maze
	Object Object

	placed []placed
}

// A placed part is moved by whole millimetres, once it has been turned with its plate.
type placed struct {
	Part
	shift geom.XY
}

// Arrange lays objects of one design out on as few plates as it takes, each in the middle of the bed, whose
// corner is the origin. With no bed they make one block that is about square.
func Arrange(pieces []Piece, bed geom.XY) ([]Plate, error) {
	cells, err := footprints(pieces)
	if err != nil {
		return nil, err
	}
	places, turned, err := place(cells, len(pieces), bed)
	if err != nil {
		return nil, err
	}
	onSheet := make([][]pack.Place, pack.Sheets(slices.Concat(places...)))
	isApart := false
	for _, group := range places {
		for _, p := range group {
			onSheet[p.Sheet] = append(onSheet[p.Sheet], p)
			isApart = isApart || p.Sheet != group[0].Sheet
		}
	}
	plates, corners := make([]Plate, len(onSheet)), make([]geom.XY, len(onSheet))
	for i := range plates {
		plates[i] = Plate{turned: turned, isApart: isApart}
		if bed != (geom.XY{}) {
			spare := bed.Sub(pack.Bounds(onSheet[i]).Size())
			corners[i] = geom.XY{X: math.Floor(spare.X / 2), Y: math.Floor(spare.Y / 2)}
		}
	}
	for i, piece := range pieces {
		for k, part := range piece.Object.Parts() {
			at, low := places[i][k], cells[k].Min
			if turned {
				low = geom.XY{X: -cells[k].Max.Y, Y: cells[k].Min.X}
			}
			plate := &plates[at.Sheet]
			if k == 0 || isApart {
				plate.Pieces = append(plate.Pieces, piece)
			}
			last := &plate.Pieces[len(plate.Pieces)-1]
			last.placed = append(last.placed, placed{part, corners[at.Sheet].Add(at.Rect.Min).Sub(low)})
		}
	}
	return plates, nil
}

// footprints returns, for each part, the rectangle of whole millimetres that holds it in every piece.
func footprints(pieces []Piece) ([]geom.Rect, error) {
	each := make([][]geom.Rect, len(pieces))
	err := pipe.Each(len(pieces), func(i int) error {
		for _, part := range pieces[i].Object.Parts() {
			low, high, err := part.bounds()
			if err != nil {
				return err
			}
			each[i] = append(each[i], geom.Rect{Min: low.XY(), Max: high.XY()})
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	cells := slices.Repeat([]geom.Rect{geom.EmptyRect()}, len(each[0]))
	for _, parts := range each {
		for k, r := range parts {
			cells[k].Include(geom.XY{X: math.Floor(r.Min.X), Y: math.Floor(r.Min.Y)})
			cells[k].Include(geom.XY{X: math.Ceil(r.Max.X), Y: math.Ceil(r.Max.Y)})
		}
	}
	return cells, nil
}

func (p Part) bounds() (low, high tri.Vec, err error) {
	if p.Bounds != nil {
		low, high = p.Bounds()
		return low, high, nil
	}
	volumes, err := p.Volumes()
	low, high = bounds(tri.Joined([]tri.Part{{Volumes: volumes}}))
	return low, high, err
}

// place returns where the parts of so many pieces go. A header cannot tell of each piece
// whether it is turned, so either all are or none.
func place(cells []geom.Rect, count int, bed geom.XY) (places [][]pack.Place, turned bool, err error) {
	var upright, sideways []geom.XY
	var largest geom.XY
	for _, cell := range cells {
		size := cell.Size()
		upright, sideways = append(upright, size), append(sideways, geom.XY{X: size.Y, Y: size.X})
		largest = geom.XY{X: max(largest.X, size.X), Y: max(largest.Y, size.Y)}
	}
	if bed == (geom.XY{}) {
		return slices.Collect(slices.Chunk(pack.Block(slices.Repeat(upright, count), widestGap), len(cells))), false, nil
	}

	margins := geom.XY{X: 2 * bedMargin, Y: 2 * bedMargin}
	fewest := math.MaxInt
	for gap := widestGap; gap >= leastGap; gap-- {
		for way, sizes := range [][]geom.XY{upright, sideways} {
			tried := pack.Sheet{Size: bed.Sub(margins), Gap: float64(gap)}.PackGroups(slices.Repeat([][]geom.XY{sizes}, count))
			if plates := pack.Sheets(slices.Concat(tried...)); tried != nil && plates < fewest {
				places, turned, fewest = tried, way == 1, plates
			}
		}
	}
	if places != nil {
		return places, turned, nil
	}
	needed := largest.Add(margins)
	return nil, false, Refuse(fmt.Errorf("a part of %vx%v mm needs a bed of %vx%v, with room for the slicer's skirt, "+
		"and this one is %vx%v; make the maze smaller", largest.X, largest.Y, needed.X, needed.Y, bed.X, bed.Y), "bed")
}
