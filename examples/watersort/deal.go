package main

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/mazegen/mazegen/solve"
)

// These decide which puzzle a seed gives, so they must never change.
const (
	shuffles   = 200
	dealStates = 100_000 // for the searches of one deal together
	scrambles  = 200
)

// deal returns a puzzle that has a solution, and is not yet solved unless the
// size is 1. There must be more tubes than colours.
func deal(tubes, colors, size int, seed uint64) rack {
	d := dice{rand.NewPCG(seed, 0)}
	sorted := rack{size, make([]string, tubes)}
	for i := range colors {
		sorted.tubes[i] = strings.Repeat(string(rune('A'+i)), size)
	}
	for try, budget := 0, dealStates; try < shuffles && budget > 0; try++ {
		r := d.shuffle(sorted)
		solvable, visited := probe(r, budget)
		if solvable && !r.solved() {
			return r
		}
		budget -= visited
	}
	// With few spare tubes, or tall ones, hardly any shuffle has a solution.
	best, mixed := sorted, sorted.puzzle().Estimate
	for range scrambles {
		if r := d.scramble(sorted); mixed(r.state()) > mixed(best.state()) {
			best = r
		}
	}
	return best
}

// probe reports whether it found a solution within the limit on states, and how
// many of them it used.
func probe(r rack, limit int) (solvable bool, used int) {
	found, err := solve.Search(context.Background(), r.greedy(), solve.Options{Strategy: solve.AStar, MaxStates: limit})
	if err != nil {
		return false, limit
	}
	return found.Solvable(), found.Visited
}

// dice use only PCG's raw output, which is fixed; rand.Rand's methods may change.
type dice struct{ source *rand.PCG }

// roll returns a number from 0 to n-1. The bias is too small to matter.
func (d dice) roll(n int) int { return int(d.source.Uint64() % uint64(n)) }

// shuffle mixes the units of r, and keeps the level of each tube.
func (d dice) shuffle(r rack) rack {
	units := []byte(strings.Join(r.tubes, ""))
	for i := len(units) - 1; i > 0; i-- {
		j := d.roll(i + 1)
		units[i], units[j] = units[j], units[i]
	}
	mixed := rack{size: r.size}
	for _, tube := range r.tubes {
		mixed.tubes = append(mixed.tubes, string(units[:len(tube)]))
		units = units[len(tube):]
	}
	return mixed
}

// scramble plays backwards from r, so the result can always be poured back to
// it. It stops where no pour could have come before, or after a step a unit.
func (d dice) scramble(r rack) rack {
	type step struct {
		move
		units int
	}
	var steps []step
	for range len(r.tubes) * r.size {
		steps = steps[:0]
		for from, source := range r.tubes {
			for to, target := range r.tubes {
				for n := 1; from != to && n <= min(topRun(source), r.size-len(target)); n++ {
					left := len(source) - n
					pair := rack{r.size, []string{source[:left], target + source[left:]}}
					if pair.flow(move{1, 0}) == n {
						steps = append(steps, step{move{from, to}, n})
					}
				}
			}
		}
		if len(steps) == 0 {
			break
		}
		s := steps[d.roll(len(steps))]
		r = r.shift(s.move, s.units)
	}
	return r
}
