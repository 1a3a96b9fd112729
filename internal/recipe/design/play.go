package design

import (
	"context"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// CutOff counts the blocks that a ball could reach only across its goal, and all that it could.
func CutOff(m *blocks.Maze) (lost, of int) {
	goal := m.Goal().Block
	var to blocks.Neighbors
	if m.Passages(goal, &to).Len() < 2 {
		return 0, 0
	}
	seen := make([]bool, m.Grid().Len())
	flood := func(first int) (count int) {
		seen[first] = true
		for todo := []int32{int32(first)}; len(todo) > 0; count++ {
			b := int(todo[len(todo)-1])
			todo = todo[:len(todo)-1]
			for side := range m.Passages(b, &to).All() {
				if next := to[side]; !seen[next] {
					seen[next] = true
					todo = append(todo, int32(next))
				}
			}
		}
		return count
	}
	seen[goal] = true
	before := flood(m.Start().Block)
	lost = flood(goal) - 1
	return lost, before + 1 + lost
}

// Playable returns the first seed after o's whose goal cuts off no block, with its
// maze. It returns nil once it has carved about so many blocks in vain.
func Playable(ctx context.Context, o gen.Options, blocksOfWork int) (uint32, *blocks.Maze) {
	tries := min(blocksOfWork/o.Grid.Len(), 2000)
	if o.MinMoves > 0 || o.MaxMoves > 0 || o.Algorithm == gen.AldousBroder { // each try may take long
		tries = min(tries, 60)
	}
	for misses := 0; tries > 0 && misses < 2; tries-- {
		o.Seed++
		if m, err := gen.CarveContext(ctx, o); err != nil {
			misses++
		} else if lost, _ := CutOff(m); lost == 0 {
			return o.Seed, m
		}
	}
	return 0, nil
}

// Pieces counts the separate walls of a maze.
func Pieces(m *blocks.Maze, s blocks.Sizes) (count int) {
	if p, err := plan.New(m, s); err == nil {
		for loop := range p.Outlines() {
			if loop.Area() < 0 {
				count++
			}
		}
	}
	return count
}
