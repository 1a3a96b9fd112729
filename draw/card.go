package draw

import (
	"fmt"

	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
)

// layOutCard fills a cell with the first side of a card, and gives it the others.
// The type and the maps are the largest that take the fewest sides.
func (d *document) layOutCard(c cell, card *object.Card, room geom.XY) (cell, error) {
	const largestPoints, smallestPoints = 13, 8
	used := room
	if c.Start != nil || c.Goal != nil {
		used.Y -= min(room.X, room.Y) / 5
	}
	var sides []*object.Picture
	first := card.Panels[0].Map
	for points := float64(largestPoints); points >= smallestPoints; points-- {
		em := points * point
		for _, block := range []float64{2 * em, 1.3 * em} {
			scale := min(block/first.Pitch, scaleFor(first.Frame, geom.XY{X: used.X, Y: 0.7 * used.Y}))
			if tried := card.Sides(used.Times(1/scale), em/scale); sides == nil || len(tried) < len(sides) {
				sides = tried
			}
		}
	}

	cells := make([]cell, len(sides))
	for i, side := range sides {
		side.Frame.Min.Y = min(side.Frame.Min.Y, -side.Frame.Size().X*used.Y/used.X) // so that it is not centred
		start, goal := c.Start, c.Goal
		if len(side.Starts) == 0 {
			start, goal = nil, nil
		}
		cells[i] = c
		cells[i].maze = newScene(withMarks(side, c.Maze.Grid()), start, goal).fit(room)
		if err := cells[i].maze.checkSize(d.sheet.Book); err != nil {
			return c, err
		}
		if len(sides) > 1 {
			label := fmt.Sprintf("%s (side %d of %d)", d.printable(c.Label), i+1, len(sides))
			cells[i].label = d.paragraph(d.regular, label, cardLabelPoints, room.X, 1)
		}
		if i < len(sides)-1 {
			cells[i].recipe = nil
		}
	}
	cells[0].overleaf = cells[1:]
	return cells[0], nil
}

const cardLabelPoints = 8
