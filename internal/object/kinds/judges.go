package kinds

import "github.com/mazegen/mazegen/internal/judge"

// Judges has each kind that can be found in a mesh. What none of them finds is taken for a flat maze.
var Judges = func() (all []judge.Kind) {
	for _, kind := range All {
		if kind.Judge.Read != nil {
			all = append(all, kind.Judge)
		}
	}
	return all
}()
