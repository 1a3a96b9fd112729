package twist

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/model/nest"
)

// Judge takes the parts of a box from the core to the lid, each with either end up. It looks
// first for mazes of so many columns, unless that is 0.
func Judge(cups []Cup, columns int) judge.Verdict {
	var pairs []*shut
	for i := 1; i < len(cups); i++ {
		s, v := assemble(cups[i-1], cups[i])
		if s == nil && len(cups) > 2 { // They may be parts of different boxes.
			return judge.CannotTell(fmt.Errorf("these %d cups do not go one over another; check each box by itself", len(cups)))
		}
		if s == nil {
			return v
		}
		pairs = append(pairs, s)
	}
	if len(pairs) == 1 {
		return pairs[0].judge(columns)
	}
	return judgeNest(pairs, columns)
}

// judgeNest takes each pair in turn, from the inside out.
func judgeNest(pairs []*shut, columns int) judge.Verdict {
	whole := judge.Verdict{Box: pairs[0].box, Decorated: pairs[len(pairs)-1].engraved}
	whole.Box.Nest = len(pairs)
	var mazes []*blocks.Maze
	for i, pair := range pairs {
		if i > 0 {
			if err := pair.fitsOver(pairs[i-1]); err != nil {
				return judge.CannotTell(err)
			}
			whole.Flaw = cmp.Or(whole.Flaw, pair.skips(pairs[i-1]))
		}
		v := pair.judge(columns)
		place := fmt.Sprintf("in maze %d from the inside", i+1)
		if v.Undecided != nil {
			return judge.CannotTell(fmt.Errorf("%s, %w", place, v.Undecided))
		}
		if v.Barrier != nil && whole.Barrier == nil {
			whole.Barrier = &judge.Barrier{Kind: v.Barrier.Kind, At: v.Barrier.At, Message: place + ", " + v.Barrier.Message}
		}
		whole.Route = append(v.Route, whole.Route...) // The outermost is opened first.
		whole.Flaw = cmp.Or(whole.Flaw, v.Flaw)
		if v.Maze != nil && (mazes == nil || v.Maze.Grid() == mazes[0].Grid()) {
			mazes = append(mazes, v.Maze)
			columns = v.Maze.Grid().Cols
		}
	}
	if len(mazes) == len(pairs) {
		whole.Maze = nest.Stack(mazes)
	}
	return whole
}

// fitsOver makes sure that the outer part of this pair takes in the foot that sticks out of the pair inside.
func (s *shut) fitsOver(inner *shut) error {
	isInTheWay := func(f face) bool {
		return f.lowest() < s.top+inner.foot-level && f.shadow().Distance(geom.XY{}) <= inner.footReach
	}
	if slices.ContainsFunc(s.lid, isInTheWay) {
		return unexpected("the foot of an inner part has no room in the part that should cover it")
	}
	return nil
}

// skips says how the pair inside could be opened while this one is shut, or returns "".
func (s *shut) skips(inner *shut) string {
	slack := s.room - (s.top - s.foot) - inner.foot
	if firstRow := 2 * (inner.tips[0].Y - inner.foot); s.room == 0 || slack >= firstRow/2 {
		return "an inner part can be pulled while the one over it is shut, so a maze can be skipped"
	}
	return ""
}
