package solve

import (
	"context"
	"errors"
	"iter"
	"math"
	"slices"
)

// A Puzzle is a state space. States that are equal under == are one state, and
// every move costs the same.
type Puzzle[S comparable] struct {
	Start  S
	Next   func(S) iter.Seq[S] // the states one move away
	IsGoal func(S) bool

	// Estimate guides AStar, and may be nil. The route is a shortest one if it
	// never exceeds the moves that are really left.
	Estimate func(S) int
}

// Options steer a Search. The zero value is breadth-first without a limit.
type Options struct {
	Strategy  Strategy
	MaxStates int // the most states to hold in memory; 0 for no limit
}

// ErrLimit means that a search met Options.MaxStates before it had an answer.
var ErrLimit = errors.New("the search reached its limit on states, so the answer is unknown")

// Search looks for a route from the puzzle's start to a goal. That there is
// none is a result, not an error. The error is ErrLimit or the context's, and
// then only Visited is set.
func Search[S comparable](ctx context.Context, p Puzzle[S], o Options) (Result[S], error) {
	type node struct {
		state S
		best  waiting // the shortest way to it so far
	}
	limit := math.MaxInt32
	if o.MaxStates > 0 {
		limit = min(limit, o.MaxStates)
	}
	nodes := []node{{state: p.Start}}
	numbers := map[S]int32{p.Start: 0}
	frontier := frontier{strategy: o.Strategy}
	frontier.push(waiting{})

	var r Result[S]
	for !frontier.empty() {
		if err := ctx.Err(); err != nil {
			return r, err
		}
		here := frontier.pop()
		if here != nodes[here.state].best {
			continue // a shorter way was found while this one waited
		}
		r.Visited++
		if p.IsGoal(nodes[here.state].state) {
			for n := here.state; n != 0; n = nodes[n].best.from {
				r.Path = append(r.Path, nodes[n].state)
			}
			r.Path = append(r.Path, p.Start)
			slices.Reverse(r.Path)
			return r, nil
		}
		for state := range p.Next(nodes[here.state].state) {
			n, known := numbers[state]
			if known && (o.Strategy != AStar || nodes[n].best.moves <= here.moves+1) {
				continue
			}
			if !known {
				if len(nodes) >= limit {
					return r, ErrLimit
				}
				n = int32(len(nodes))
				numbers[state] = n
				nodes = append(nodes, node{state: state})
			}
			next := waiting{state: n, from: here.state, moves: here.moves + 1, total: here.moves + 1}
			if o.Strategy == AStar && p.Estimate != nil {
				next.total += int32(p.Estimate(state))
			}
			nodes[n].best = next
			frontier.push(next)
		}
	}
	return r, nil
}
