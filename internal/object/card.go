package object

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/mazegen/mazegen/internal/geom"
)

// A Card says how to solve an object by hand, one maze after another.
type Card struct {
	Before, After []string // paragraphs
	Panels        []Panel  // at least one, with maps of one size
}

// A Panel is one maze of a Card.
type Panel struct {
	Heading, Note string
	Map           *Picture
	Moves         []string // without their numbers
}

// Picture sets the whole card on one side, round maps of their true size.
func (c *Card) Picture() *Picture {
	first := c.Panels[0].Map
	em := first.Pitch / 2
	width := first.Frame.Size().X + 30*em
	p := c.Sides(geom.XY{X: width, Y: math.Inf(1)}, em)[0]
	p.Card = c
	return p
}

// Sides sets the card in type of the size em, on as many sides of that size as it takes. A panel
// is only split if no side could hold it. Each Frame has the whole width, and the height that is used.
func (c *Card) Sides(size geom.XY, em float64) []*Picture {
	s := &typesetter{size: size, em: em, like: c.Panels[0].Map}
	s.beginSide()
	s.addParagraphs(c.Before)
	for _, panel := range c.Panels {
		s.addPanel(panel)
	}
	s.addParagraphs(c.After)
	return s.sides
}

// A typesetter fills sides from the top, which is at y = 0.
type typesetter struct {
	size  geom.XY
	em    float64
	like  *Picture // has the widths of the maps
	sides []*Picture
	side  *Picture // the last of them
}

func (s *typesetter) beginSide() {
	s.side = &Picture{Ink: Shapes{}, Frame: geom.Rect{Max: geom.XY{X: s.size.X}}, Pitch: s.like.Pitch, Stroke: s.like.Stroke}
	s.sides = append(s.sides, s.side)
}

func (s *typesetter) roomLeft() float64 { return s.size.Y - s.side.Frame.Size().Y }

// keepTogether begins a side unless this one is empty, or has room for that height.
func (s *typesetter) keepTogether(height float64) {
	if height > s.roomLeft() && s.side.Frame.Size().Y > 0 {
		s.beginSide()
	}
}

// take returns the top of a strip across the side.
func (s *typesetter) take(height float64) (top float64) {
	top = s.side.Frame.Min.Y
	s.side.Frame.Min.Y -= height
	return top
}

func (s *typesetter) skip(ems float64) {
	if s.side.Frame.Size().Y > 0 {
		s.take(max(min(ems*s.em, s.roomLeft()), 0))
	}
}

func (s *typesetter) wrap(text string, em float64) []string {
	return wrap(text, int(s.size.X/(letterWidth*em)))
}

func (s *typesetter) addLines(lines []string, em float64) {
	for _, text := range lines {
		s.keepTogether(lineSpacing * em)
		s.side.Text = append(s.side.Text, TextLine{text, geom.XY{Y: s.take(lineSpacing*em) - em}, em})
	}
}

func (s *typesetter) addParagraphs(paragraphs []string) {
	for _, text := range paragraphs {
		lines := s.wrap(text, s.em)
		s.skip(paragraphGap)
		s.keepTogether(float64(len(lines)) * lineSpacing * s.em)
		s.addLines(lines, s.em)
	}
}

// addPanel puts the list beside the map or under it, whichever takes less height.
func (s *typesetter) addPanel(p Panel) {
	headingEm, lineHeight, gap := 1.3*s.em, lineSpacing*s.em, paragraphGap*s.em
	heading, note := s.wrap(p.Heading, headingEm), s.wrap(p.Note, s.em)
	words := float64(len(heading))*lineSpacing*headingEm + float64(len(note))*lineHeight + gap
	list, mapSize := newMoveList(p.Moves, s.em), p.Map.Frame.Size()
	listX := mapSize.X + 2*s.em
	beside := words + max(mapSize.Y, list.rows(s.size.X-listX)*lineHeight)
	under := words + mapSize.Y + gap + list.rows(s.size.X)*lineHeight

	s.skip(2 * paragraphGap)
	if height := min(beside, under); height <= s.size.Y {
		s.keepTogether(height)
	} else {
		s.keepTogether(words + mapSize.Y)
	}
	s.addLines(heading, headingEm)
	s.addLines(note, s.em)
	s.take(gap)
	if beside <= min(under, s.size.Y) {
		top := s.take(beside - words)
		s.addMap(p.Map, top)
		s.side.Text = append(s.side.Text, list.set(len(p.Moves), geom.XY{X: listX, Y: top}, s.size.X-listX)...)
		return
	}
	s.addMap(p.Map, s.take(mapSize.Y))
	s.skip(paragraphGap)
	for list.done < len(p.Moves) {
		if s.roomLeft() < lineHeight {
			s.beginSide()
			s.addLines(s.wrap(p.Heading+" (continued)", s.em), s.em)
			s.skip(paragraphGap)
		}
		rows := max(min(list.rows(s.size.X), math.Floor(s.roomLeft()/lineHeight+1e-9)), 1)
		top := geom.XY{Y: s.take(rows * lineHeight)}
		s.side.Text = append(s.side.Text, list.set(int(rows)*max(list.columns(s.size.X), 1), top, s.size.X)...)
	}
}

func (s *typesetter) addMap(m *Picture, top float64) {
	shift := geom.XY{X: -m.Frame.Min.X, Y: top - m.Frame.Max.Y}
	moved := func(points []geom.XY) []geom.XY { return geom.Shape{points}.Map(shift.Add)[0] }
	ink := s.side.Ink.(Shapes)
	for outline := range m.Ink.Outlines() {
		ink = append(ink, moved(outline))
	}
	s.side.Ink = ink
	for _, line := range m.Lines {
		s.side.Lines = append(s.side.Lines, moved(line))
	}
	s.side.Starts = slices.Concat(s.side.Starts, moved(m.Starts))
	s.side.Goals = slices.Concat(s.side.Goals, moved(m.Goals))
}

// A moveList is numbered, and is read down each column in turn.
type moveList struct {
	moves           []string
	done            int // how many have been set
	em, columnWidth float64
}

func newMoveList(moves []string, em float64) *moveList {
	longest := 0
	for _, move := range moves {
		longest = max(longest, len(fmt.Sprint(len(moves), ". ", move)))
	}
	const withGap = 0.51 // ems for each letter, of which many are narrow
	return &moveList{moves: moves, em: em, columnWidth: float64(longest) * withGap * em}
}

func (l *moveList) columns(width float64) int { return max(int(width/l.columnWidth), 0) }

// rows returns how many the rest of the list takes, which is infinite if there is no room for a column.
func (l *moveList) rows(width float64) float64 {
	if l.done == len(l.moves) {
		return 0
	}
	return math.Ceil(float64(len(l.moves)-l.done) / float64(l.columns(width)))
}

// set returns up to n more moves, from a top left corner, with their numbers aligned on the right.
func (l *moveList) set(n int, corner geom.XY, width float64) (lines []TextLine) {
	const digitWidth = 0.556 // in ems
	n = min(n, len(l.moves)-l.done)
	columns := max(l.columns(width), 1)
	rows := (n + columns - 1) / columns
	for i := range n {
		number := strconv.Itoa(l.done + 1)
		indent := float64(len(strconv.Itoa(len(l.moves)))-len(number)) * digitWidth * l.em
		at := geom.XY{X: float64(i/rows)*l.columnWidth + indent, Y: -(1 + float64(i%rows)*lineSpacing) * l.em}
		lines = append(lines, TextLine{number + ". " + l.moves[l.done], corner.Add(at), l.em})
		l.done++
	}
	return lines
}
