package cube

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/judge/ball"
)

// Judge finds marble cubes in a mesh, however they are turned or mirrored.
var Judge = judge.Kind{Read: readClaim, Guess: claim{}}

// A claim says which cube a mesh is meant to be. With no layout it takes any.
type claim struct{ layout *Layout }

// slack is how far, in mm, a face may be from where a layout has it.
const slack = 0.02

func readClaim(header string, _ judge.Source) judge.Claim {
	var rows, cols, levels int
	var s blocks.Sizes
	_, err := fmt.Sscanf(header, "mazegen/1 cube%dx%dx%d %g/%g/%g",
		&rows, &cols, &levels, &s.Ball, &s.WallThickness, &s.FloorThickness)
	if l := layoutOf(rows, cols, levels, s); err == nil && l != nil {
		return claim{l}
	}
	return nil
}

// layoutOf returns nil if there is no such cube.
func layoutOf(rows, cols, levels int, s blocks.Sizes) *Layout {
	g := blocks.CubeGrid(rows, cols, levels)
	if max(rows, cols, levels) > maxSide || g.Validate() != nil {
		return nil
	}
	l, _ := New(g, s, false)
	return l
}

func (c claim) Find(shells [][]tri.Triangle) (cubes []judge.Object, err error) {
	for i, shell := range shells {
		l, frame, why := c.find(shell)
		if l == nil {
			err = cmp.Or(err, why)
			continue
		}
		cubes = append(cubes, judge.Object{
			Parts: []judge.Part{{Shell: i, Frame: frame}},
			Judge: func(ctx context.Context, parts [][]tri.Triangle, q judge.Question) judge.Verdict {
				v := ball.New(parts[0], cmp.Or(q.Ball, l.Ball)).Judge(ctx, l.Grid, rooms{l}, frame)
				v.Sizes = l.Sizes
				v.Decorated = l.Blind || slices.ContainsFunc(shell, func(t tri.Triangle) bool {
					return math.Abs(t.V[0].XYZ().Sub(frame.Origin).Dot(frame.Z)-LabelDepth) < slack
				})
				return v
			},
		})
	}
	if cubes != nil {
		return cubes, nil
	}
	return nil, cmp.Or(err, errors.New("the header is that of a cube, but the mesh has no tunnels; check it as it was written"))
}

// find returns the cube that a shell is, or nil and perhaps the reason. The gables show the line that is
// up. Of the 16 ways to lie along it, the right one has the lowest floor running out through the exit.
func (c claim) find(shell []tri.Triangle) (found *Layout, frame judge.Frame, why error) {
	x, y, up, ok := axesOf(shell)
	if !ok {
		return nil, frame, nil
	}
	sides := map[geom.XYZ]geom.Span{}
	for _, way := range []geom.XYZ{x, y} {
		span := outerFaces(shell, way)
		sides[way], sides[way.Times(-1)] = span, geom.Span{From: -span.To, To: -span.From}
	}

	exits := 0
	for _, up := range []geom.XYZ{up, up.Times(-1)} {
		if found != nil {
			break
		}
		shelves := tri.Shelves(shell, up, slack/2)
		floors := slices.DeleteFunc(slices.Clone(shelves), func(s tri.Shelf) bool { return s.Up <= s.Down })
		if len(floors) < 3 { // A cube has two levels and a top.
			continue
		}
		bottom, top := shelves[0].Height, shelves[len(shelves)-1].Height
		lowestFloor := facesAt(shell, up, floors[0].Height)
		for right, across := range sides {
			for back, deep := range sides {
				if math.Abs(right.Dot(back)) > 0.5 {
					continue
				}
				f := judge.Frame{X: right, Y: back, Z: up}
				f.Origin = f.ToFile(geom.XYZ{X: across.From, Y: deep.From, Z: bottom})
				size := geom.XYZ{X: across.To - across.From, Y: deep.To - deep.From, Z: top - bottom}
				l := c.layout
				if l == nil {
					l = guess(size, f.FromFile(lowestFloor), floors, bottom)
				}
				if l = withSize(l, size); l == nil {
					why = cmp.Or(why, c.wrongSize(size))
					continue
				}
				why = errors.New("the cube does not have one exit, at a corner of its lowest floor; check it as it was written")
				_, goal := l.Grid.Ends()
				sill := f.ToFile(l.Room(goal.Block).Add(geom.XYZ{X: l.BlockWidth / 2}))
				if slices.ContainsFunc(lowestFloor, func(t tri.Triangle) bool { return t.Distance(sill) < slack }) {
					found, frame = l, f
					exits++
				}
			}
		}
	}
	if exits != 1 {
		return nil, frame, why
	}
	return found, frame, nil
}

func (c claim) wrongSize(size geom.XYZ) error {
	if c.layout == nil {
		return nil
	}
	sorted := func(size geom.XYZ) string {
		return fmt.Sprintf("%.1f x %.1f x %.1f mm", max(size.X, size.Y), min(size.X, size.Y), size.Z)
	}
	return fmt.Errorf("the cube measures %s, and its header says %s; do not scale it, but write it for another ball",
		sorted(size), sorted(c.layout.Size()))
}

// axesOf returns the lines of a cube's edges, each pointing either way. It fails if a shell has no gables.
func axesOf(shell []tri.Triangle) (x, y, up geom.XYZ, ok bool) {
	const fewestFaces, sampleSize, mostDirections = 100, 50_021, 12
	if len(shell) < fewestFaces {
		return x, y, up, false
	}
	sample := make([]tri.Triangle, min(len(shell), sampleSize))
	for i := range sample {
		sample[i] = shell[i*len(shell)/len(sample)]
	}
	ways := tri.Directions(sample)
	ways = ways[:min(len(ways), mostDirections)]
	hasGable := func(level, up geom.XYZ) bool {
		gable := level.Times(steep).Add(up).Unit()
		return slices.ContainsFunc(ways, func(way geom.XYZ) bool { return math.Abs(way.Dot(gable)) > 0.9999 })
	}
	for _, up := range ways {
		for _, x := range ways {
			if y := up.Cross(x).Unit(); math.Abs(x.Dot(up)) < 0.001 && hasGable(x, up) && hasGable(y, up) {
				return y.Cross(up), y, up, true
			}
		}
	}
	return x, y, up, false
}

// outerFaces returns where the outermost large faces across a line are, which leaves out the arrows.
func outerFaces(shell []tri.Triangle, way geom.XYZ) geom.Span {
	shelves, largest := tri.Shelves(shell, way, slack/2), 0.0
	for _, s := range shelves {
		largest = max(largest, s.Up, s.Down)
	}
	span := geom.NoSpan()
	for _, s := range shelves {
		if max(s.Up, s.Down) > largest/2 {
			span.Include(s.Height)
		}
	}
	return span
}

func facesAt(shell []tri.Triangle, up geom.XYZ, height float64) (faces []tri.Triangle) {
	for i := range shell {
		if span := shell[i].Along(up); span.From > height-slack && span.To < height+slack {
			faces = append(faces, shell[i])
		}
	}
	return faces
}

// withSize returns a layout or its blind twin, whichever has a size, or else nil. It takes nil too.
func withSize(l *Layout, size geom.XYZ) *Layout {
	if l == nil {
		return nil
	}
	for _, blind := range []bool{false, true} {
		if twin, err := New(l.Grid, l.Sizes, blind); err == nil && twin.Size().Sub(size).Len() < 10*slack {
			return twin
		}
	}
	return nil
}

// guess returns the layout that a body's floors suggest, or nil. Like a header, it only says where to look.
func guess(size geom.XYZ, lowestFloor []tri.Triangle, floors []tri.Shelf, bottom float64) *Layout {
	const highestSill = 3 // of a window
	first := floors[0]
	second := slices.IndexFunc(floors, func(s tri.Shelf) bool {
		return s.Height > first.Height+highestSill && s.Up > first.Up/10
	})
	if second < 0 {
		return nil
	}
	levelHeight := floors[second].Height - first.Height
	low, high := tri.Bounds(lowestFloor)
	s := blocks.Sizes{
		WallThickness:  asTyped(max(float64(low.X), size.X-float64(high.X))), // The exit is on one side at most.
		FloorThickness: asTyped(first.Height - bottom - LabelDepth),
	}
	width := (levelHeight - s.FloorThickness) / RidgeOver(1)
	s.Ball = math.Round(100*min(width-1, width/1.12)) / 100
	count := func(mm, each float64) int { return int(math.Round(mm / each)) }
	pitch := width + s.WallThickness
	return layoutOf(count(size.Y-s.WallThickness, pitch), count(size.X-s.WallThickness, pitch),
		count(size.Z-LabelDepth, levelHeight), s)
}

// asTyped returns the size that was most likely asked for, of one that a mesh has to about a micron.
func asTyped(mm float64) float64 {
	if round := math.Round(mm*100) / 100; math.Abs(round-mm) < 0.0015 {
		return round
	}
	return math.Round(mm*1000) / 1000
}

// rooms parts a cube into boxes, which meet in the middle of its walls and floors.
type rooms struct{ *Layout }

func (r rooms) Pane(side blocks.Edge) ball.Pane {
	corner := r.Room(side.Block).Sub(geom.XYZ{X: r.BlockWidth / 2, Y: r.BlockWidth / 2, Z: r.FloorThickness / 2})
	x, y, z := geom.XYZ{X: r.BlockWidth}, geom.XYZ{Y: r.BlockWidth}, geom.XYZ{Z: r.LevelHeight()}
	if r.Grid.Level(side.Block) == r.Grid.Levels { // The top ones end within the lip of the slots.
		z.Z = r.Size().Z - Thinnest/2 - corner.Z
	}
	switch side.Side {
	case blocks.Left:
		return ball.Parallelogram(corner, y, z)
	case blocks.Right:
		return ball.Parallelogram(corner.Add(x), y, z)
	case blocks.Down:
		return ball.Parallelogram(corner, x, z)
	case blocks.Up:
		return ball.Parallelogram(corner.Add(y), x, z)
	case blocks.Below:
		return ball.Parallelogram(corner, x, y)
	}
	return ball.Parallelogram(corner.Add(z), x, y)
}
