package shape

import "github.com/mazegen/mazegen/blocks"

// SoundDoors returns the sides of a maze with an outline where a door is wide enough, and leads out into the open.
func SoundDoors(m *blocks.Maze) (all []blocks.Edge) {
	l := Laid{Grid: m.Grid(), Inside: make([]bool, m.Grid().Len()), Outline: m.Outline()}
	for b := range l.Inside {
		l.Inside[b] = m.Kind(b) != blocks.Absent
	}
	for _, d := range l.doors() {
		all = append(all, d.Edge)
	}
	return all
}
