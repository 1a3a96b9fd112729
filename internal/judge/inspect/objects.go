package inspect

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/internal/base/mend"
	"github.com/mazegen/mazegen/internal/base/sets"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
)

// judgeShells gives a verdict on each maze among the shells of a mesh. It looks for what the
// header claims, if there is a claim, then for each kind by its shape, and takes the rest as flat.
func judgeShells(mesh []tri.Triangle, shells [][]tri.Triangle, claim judge.Claim, q question) []judge.Verdict {
	left := leftovers{shells: shells, taken: make([]bool, len(shells))}
	var objects []judge.Object
	if claim != nil {
		var err error
		if objects, err = left.take(claim); objects == nil {
			return undecided(cmp.Or(err, errNotAsClaimed))
		}
		if q.Start != nil {
			return undecided(mend.LeaveOut(mend.Points, errors.New("this object has its own ends")))
		}
	}
	for _, kind := range q.Kinds {
		if kind.Guess != nil && q.Start == nil {
			guessed, _ := left.take(kind.Guess) // A guess that fails is no fault of the mesh.
			objects = append(objects, guessed...)
		}
	}
	if objects == nil {
		return judgeAsClaimed(mesh, q)
	}

	for _, shell := range shells {
		left.bounds = append(left.bounds, boxRound(shell))
	}
	parts := make([][][]tri.Triangle, len(objects))
	for i, object := range objects {
		parts[i] = left.gather(object)
	}
	rest := left.triangles()
	var verdicts []judge.Verdict
	for i, object := range objects {
		v := judgeObject(object, parts[i], rest, q)
		v.Place = middleOf(shells[object.Parts[0].Shell]).String()
		verdicts = append(verdicts, v)
	}
	verdicts = append(verdicts, judgeRest(rest, q)...)
	if len(verdicts) == 1 {
		verdicts[0].Place = ""
	}
	return verdicts
}

// judgeObject returns a verdict in the file's coordinates. The rest of the mesh must be out of its route's way.
func judgeObject(object judge.Object, parts [][]tri.Triangle, rest []tri.Triangle, q question) judge.Verdict {
	v := object.Judge(q.ctx, parts, judge.Question{Ball: q.Ball, Maze: q.Maze})
	frame := object.Parts[0].Frame
	if v.Barrier != nil {
		v.Barrier.At = frame.ToFile(v.Barrier.At)
	}
	for i, p := range v.Route {
		v.Route[i] = frame.ToFile(p)
	}
	for leg := 1; leg < len(v.Route) && v.Barrier == nil && v.Undecided == nil; leg++ {
		const precision = 0.01
		from, to := v.Route[leg-1], v.Route[leg]
		if slices.ContainsFunc(rest, func(t tri.Triangle) bool { return t.Touches(from, to, v.Ball/2+precision, precision) }) {
			v.Undecided = fmt.Errorf("something beside the maze is in the way at %v mm; check the maze by itself", to)
		}
	}
	if q.Quick && v.Flaw != "" && v.Barrier == nil {
		v.Undecided = errors.New(v.Flaw)
	}
	return v
}

// judgeRest gives the verdicts on what lies beside the objects, and none on what is no maze.
func judgeRest(rest []tri.Triangle, q question) []judge.Verdict {
	const fewestFaces = 48 // of any maze
	if len(rest) < fewestFaces {
		return nil
	}
	verdicts := slices.DeleteFunc(judgeAsClaimed(rest, q), func(v judge.Verdict) bool { return errors.Is(v.Undecided, errNotAMaze) })
	for i := range verdicts {
		verdicts[i].Place = cmp.Or(verdicts[i].Place, middleOf(rest).String())
	}
	return verdicts
}

func middleOf(mesh []tri.Triangle) geom.XY {
	low, high := tri.Bounds(mesh)
	return low.XY().Toward(high.XY(), 0.5)
}

// leftovers keeps count of the shells that no judge has been given.
type leftovers struct {
	shells [][]tri.Triangle
	bounds []*tri.Box // of each, in the file
	taken  []bool
}

// take returns what a claim finds in the shells that are left, with its parts numbered among all the shells.
func (l leftovers) take(claim judge.Claim) ([]judge.Object, error) {
	var free [][]tri.Triangle
	var numbers []int
	for i, shell := range l.shells {
		if !l.taken[i] {
			free = append(free, shell)
			numbers = append(numbers, i)
		}
	}
	if free == nil {
		return nil, nil
	}
	objects, err := claim.Find(free)
	if len(objects) == 0 {
		return nil, err
	}
	for _, object := range objects {
		for i := range object.Parts {
			part := &object.Parts[i]
			part.Shell = numbers[part.Shell]
			l.taken[part.Shell] = true
		}
	}
	return objects, nil
}

// gather returns each part of an object in its frame, with every other shell that reaches into its bounds.
func (l leftovers) gather(object judge.Object) (parts [][]tri.Triangle) {
	for _, part := range object.Parts {
		mesh := part.Frame.FromFile(l.shells[part.Shell])
		bounds := boxRound(mesh)
		for i, shell := range l.shells {
			isOwn := slices.ContainsFunc(object.Parts, func(p judge.Part) bool { return p.Shell == i })
			if isOwn || !l.bounds[i].Overlaps(l.bounds[part.Shell]) {
				continue
			}
			if other := part.Frame.FromFile(shell); bounds.Overlaps(boxRound(other)) {
				mesh = append(mesh, other...)
				l.taken[i] = true
			}
		}
		parts = append(parts, mesh)
	}
	return parts
}

func boxRound(mesh []tri.Triangle) *tri.Box {
	low, high := tri.Bounds(mesh)
	return &tri.Box{Min: low, Max: high}
}

func (l leftovers) triangles() (rest []tri.Triangle) {
	for i, shell := range l.shells {
		if !l.taken[i] {
			rest = append(rest, shell...)
		}
	}
	return rest
}

// shellsOf returns the groups of triangles that share corners.
func shellsOf(mesh []tri.Triangle) (shells [][]tri.Triangle) {
	joined := sets.New(len(mesh))
	firstAt := make(map[tri.Vec]int32, len(mesh)/2)
	for i, t := range mesh {
		for _, v := range t.V {
			if first, seen := firstAt[v]; seen {
				joined.Join(int(first), i)
			} else {
				firstAt[v] = int32(i)
			}
		}
	}
	numbers := map[int]int{}
	for i, t := range mesh {
		n, known := numbers[joined.Find(i)]
		if !known {
			n = len(shells)
			numbers[joined.Find(i)] = n
			shells = append(shells, nil)
		}
		shells[n] = append(shells[n], t)
	}
	return shells
}
