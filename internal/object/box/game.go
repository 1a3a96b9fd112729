package box

import (
	"errors"
	"math"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/solid"
	"github.com/mazegen/mazegen/internal/model/unfold"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/solve"
)

// shutPoses puts each part on from the other end than the one before, with a nub in that one's start.
func (b box) shutPoses() []object.Pose {
	var poses []object.Pose
	cups := b.layout.Cups
	z, turn, lowest, up := 0.0, 0.0, 0.0, 1.0
	for i, c := range cups {
		if i > 0 {
			z += up * (cups[i-1].Foot + c.Height)
			up = -up
		}
		turn -= up * b.nubsBehind(i)
		poses = append(poses, object.Pose{Flipped: up < 0, Z: z, Turn: turn})
		lowest = min(lowest, z)
	}
	for i := range poses {
		poses[i].Z -= lowest
	}
	return poses
}

// nubsBehind returns how far round from its start a part has its nubs, in radians.
// A sleeve has them behind its exit.
func (b box) nubsBehind(cup int) float64 {
	if c := b.layout.Cups[cup]; !c.HasNubs() || !c.HasMaze() {
		return 0
	}
	return b.columnAngle() * float64(b.mazes[cup].Goal().Block%b.layout.Grid.Cols)
}

func (b box) columnAngle() float64 { return 2 * math.Pi / float64(b.layout.Columns()) }

// inGroove takes a column and a row that count from 0 at the start, and may have fractions.
func (b box) inGroove(cup int, at geom.XY) geom.XYZ {
	l, c := b.layout, b.layout.Cups[cup]
	return b.onBed(cup).Apply(geom.Polar(c.Floor+1, b.columnAngle()*at.X).At(l.Row(c, 1) + at.Y*l.Pitch))
}

// View follows the first nub round the core, in steps short enough to stay in the groove.
func (b box) View([]int) object.View {
	const stepsPerMove = 3
	view := object.View{RouteWidth: 1, Label: b.labelOnLid()}
	if b.layout.Written()[0] != 0 {
		return view
	}
	core := b.mazes[0]
	var at geom.XY
	route := []geom.XYZ{b.inGroove(0, at)}
	for _, side := range append(unfold.Sides(core, solve.Maze(core, solve.BFS).Path), blocks.Up) {
		for range stepsPerMove {
			at = at.Add(object.Straight(0, side).XY().Times(1.0 / stepsPerMove))
			route = append(route, b.inGroove(0, at))
		}
	}
	view.Route = route
	return view
}

// labelOnLid covers the sunk letters just under the surface. It returns nil if none are written.
func (b box) labelOnLid() *object.Label {
	const under = 0.05
	l, lid := b.layout, len(b.mazes)
	labels, err := l.Labels(b.label)
	if err != nil || labels.End == nil && labels.Side == nil || !slices.Contains(l.Written(), lid) {
		return nil
	}
	// Half a turn sets the letters on the end upright, and a quarter brings the side to the front.
	label := &object.Label{Shown: object.Pose{Flipped: true, Z: l.Lid().Height, Turn: math.Pi}}
	if labels.Side != nil {
		label.Shown.Turn = 0.7 * math.Pi
	}
	cover := func(letters geom.Shape, place func(geom.XY) geom.XYZ) {
		var lying solid.Triangles
		lying.Fill(letters, 0, true)
		for _, t := range lying {
			for _, corner := range t.V {
				label.Corners = append(label.Corners, b.onBed(lid).Apply(place(corner.XYZ().XY())))
			}
		}
	}
	panel, _ := l.Panel()
	cover(labels.End, func(p geom.XY) geom.XYZ { return p.At(under) })
	cover(labels.Side, func(p geom.XY) geom.XYZ { return geom.XYZ{X: under - panel, Y: p.Y, Z: p.X} })
	return label
}

// Game has a board for each maze, from the outside in. Its rooms need no place, as the lid follows the moves.
func (b box) Game() (object.Game, error) {
	l := b.layout
	if tube.IsOnePart(l.Box) {
		return object.Game{}, errors.New("one part of a box cannot be played; make the whole")
	}
	game := object.Game{Control: object.Twist}
	for i, m := range slices.Backward(b.mazes) {
		inner, outer := l.Cups[i], l.Cups[i+1]
		game.Boards = append(game.Boards, object.Board{
			Maze:   m,
			Center: func(int) geom.XYZ { return geom.XYZ{} },
			Toward: object.Straight,
			Lid: &object.Lid{
				Inner: i,
				Shut:  object.Pose{Flipped: true, Z: inner.Foot + outer.Height, Turn: b.nubsBehind(i + 1)},
				Turn:  b.columnAngle(),
				Pitch: l.Pitch,
				Nub:   geom.XYZ{X: inner.Crest, Z: l.Row(inner, 1)},
			},
		})
	}
	return game, nil
}

// Passages are those of the first nub. Any one nub that is stopped holds the part.
func (b box) Passages() (all []geom.XYZ) {
	for _, cup := range b.layout.Written() {
		if cup == len(b.mazes) {
			break // The lid has no maze.
		}
		for e := range object.Openings(b.mazes[cup]) {
			room := b.mazes[cup].Grid().Point(e.Block)
			half := object.Straight(0, e.Side).XY().Times(0.5)
			all = append(all, b.inGroove(cup, geom.XY{X: float64(room.X - 1), Y: float64(room.Y - 1)}.Add(half)))
		}
	}
	return all
}
