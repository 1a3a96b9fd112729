package movie

import (
	"fmt"
	"slices"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/solve"
)

// holderHeight is the room under a maze for its stack or queue, in pixels.
const holderHeight = 56

// showHolder draws what waits as a row of cards, with the one that comes off next at the left.
// A card has its block's row and column, from 0 at the top left, as the stepper counts them.
func (s *search) showHolder() {
	const cardWidth, cardHeight, gap = 56, 24, 3
	waiting := slices.Collect(s.Waiting())
	caption := "%d in the queue, front first"
	if s.strategy == solve.DFS {
		caption = "%d on the stack, top first"
		slices.Reverse(waiting)
	}
	corner := geom.XY{X: float64(s.area.Min.X + margin), Y: float64(s.area.Max.Y - holderHeight)}
	s.fill(box(corner, float64(s.area.Dx()-margin), holderHeight), paper)
	s.write(fmt.Sprintf(caption, len(waiting)), corner.Add(geom.XY{Y: 13}), 0.15)

	room := (s.area.Dx() - 2*margin) / (cardWidth + gap)
	for i, b := range waiting[:min(len(waiting), room)] {
		card := corner.Add(geom.XY{X: float64(i * (cardWidth + gap)), Y: 21})
		s.fill(box(card, cardWidth, cardHeight), fresh)
		at := s.Grid.Point(b)
		s.write(fmt.Sprintf("%d,%d", s.Grid.Rows-at.Y, at.X-1), card.Add(geom.XY{X: 4, Y: 17}), 0.14)
	}
}

func box(corner geom.XY, width, height float64) geom.Shape {
	return geom.Shape{geom.Rect{Min: corner, Max: corner.Add(geom.XY{X: width, Y: height})}.Polygon()}
}
