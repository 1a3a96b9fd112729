package draw

import (
	"errors"
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
)

// A cell is a Page laid out in its share of a side of paper.
type cell struct {
	Page
	side int // counts from 1
	box  geom.Rect

	banner                 float64 // the height of a book's line with the label and the level
	caption, label, recipe paragraph
	notes                  paragraph
	maze                   framed

	overleaf []cell // the further sides of a card
}

// textGap lies between a maze and the words below it, in millimetres.
const textGap = 2.5

// paginate returns a cell for each Page. Mazes never share a side with answers, or with another chapter.
func (d *document) paginate() (cells []cell, err error) {
	pages := d.sheet.Pages
	scenes := make([]*scene, len(pages))
	for i, page := range pages {
		if scenes[i], err = page.scene(); err != nil {
			return nil, err
		}
	}
	for side := d.sheet.sidesBeforeMazes() + 1; len(cells) < len(pages); side++ {
		first := len(cells)
		perSide := d.sheet.perSide(pages[first])
		area := d.sheet.area(side)
		if d.sheet.Book && pages[first].isAnswer() {
			area = underHeading(area)
		}
		for i := first; i < min(first+perSide, len(pages)) && d.sheet.mayShare(pages[first], pages[i]); i++ {
			c, err := d.layOut(pages[i], scenes[i], slotRect(area, i-first, perSide, d.sheet.Landscape))
			c.side = side
			switch {
			case c.isAnswer() && perSide > 1 && (err != nil || c.isCramped()): // Begin the side again with fewer.
				perSide = map[int]int{6: 4, 4: 2, 2: 1}[perSide]
				cells, i = cells[:first], first-1
			case err != nil:
				return nil, d.sheet.explain(err, c.Page, perSide)
			default:
				for range c.overleaf { // It has the side to itself, or it would be cramped.
					side++
					next := &c.overleaf[side-c.side-1]
					shift := d.sheet.area(side).Min.Sub(d.sheet.area(c.side).Min)
					next.side, next.box = side, geom.Rect{Min: c.box.Min.Add(shift), Max: c.box.Max.Add(shift)}
				}
				cells = append(cells, c)
			}
		}
	}
	return cells, nil
}

func (p Page) scene() (*scene, error) {
	drawing, err := newDrawing(p.Maze, p.Options)
	if err != nil {
		return nil, err
	}
	var notes []string
	drawing.Picture, notes = drawing.WithoutParagraphs()
	s := newScene(drawing, p.Start, p.Goal)
	s.notes = notes
	return s, nil
}

func (w Worksheet) mayShare(a, b Page) bool {
	return a.Chapter == b.Chapter && a.isAnswer() == b.isAnswer() && w.perSide(a) == w.perSide(b)
}

// explain adds the maze that an error is about, and the mend that its neighbours offer.
func (w Worksheet) explain(err error, page Page, perSide int) error {
	if perSide > 1 {
		err = fmt.Errorf("%w, or put fewer mazes on a page", err)
	}
	if w.Book {
		err = fmt.Errorf("%s, in %s: %w", page.Label, page.Chapter, err)
	}
	return err
}

func (d *document) layOut(page Page, s *scene, box geom.Rect) (cell, error) {
	c := cell{Page: page, box: box}
	size := box.Size()
	if d.sheet.Book && !page.isAnswer() {
		c.banner = 1.7 * bannerPoints(box) * point
	} else if s.Card != nil {
		c.label = d.paragraph(d.regular, d.printable(page.Label), cardLabelPoints, size.X, 1)
	} else {
		c.label = d.paragraph(d.regular, d.printable(page.Label), textPoints, size.X, 1)
	}
	c.caption = d.paragraph(d.captionFace, page.Caption, max(0.8*bannerPoints(box), 9), size.X, 2)
	if page.Name != "" && !d.sheet.hasNameLine(page) {
		c.label = append(paragraph{d.name(page, 0.8*namePoints, size.X)}, c.label...)
	}
	c.recipe = d.paragraph(d.regular, d.printable(page.Recipe), leastPoints, size.X, 1)
	c.notes = d.notes(s.notes, size.X, 0.4*size.Y)
	if c.caption.height() > size.Y/3 {
		return c, TextError{"caption", page.Caption, errTooLong}
	}
	room := geom.XY{X: size.X, Y: size.Y - c.above() - c.below()}
	if room.Y < size.Y/4 {
		return c, errors.New("the words under the maze leave no room for it; use larger paper")
	}
	if s.Card != nil {
		return d.layOutCard(c, s.Card, room)
	}
	c.maze = s.fit(room)
	if c.banner > 0 && c.mayStretch() {
		c.maze = s.fill(room)
	}
	return c, c.maze.checkSize(d.sheet.Book)
}

// notes sets paragraphs with a blank line between them, in the largest type that keeps to a height.
func (d *document) notes(paragraphs []string, width, height float64) (all paragraph) {
	for points := float64(textPoints); points >= leastPoints; points-- {
		all = nil
		for i, text := range paragraphs {
			if i > 0 {
				all = append(all, d.line(d.regular, "", points))
			}
			lines, _ := d.wrap(d.regular, text, points, width)
			all = append(all, lines...)
		}
		if all.height() <= height {
			break
		}
	}
	return all
}

// mayStretch reports whether the maze is a plain oblong, which looks no worse for it.
func (c cell) mayStretch() bool {
	hasDoor := c.maze.Entrance != nil || c.maze.Exit != nil
	return hasDoor && c.Maze.Grid().Shape == blocks.Square && c.Maze.Full() && c.Maze.Outline() == nil
}

func (c cell) above() float64 {
	if len(c.caption) == 0 {
		return c.banner
	}
	return c.banner + c.caption.height() + c.caption[:1].height()/2
}

func (c cell) below() float64 {
	if len(c.label)+len(c.recipe) == 0 {
		return c.notesHeight()
	}
	return c.notesHeight() + textGap + c.label.height() + c.recipe.height()
}

func (c cell) notesHeight() float64 {
	if len(c.notes) == 0 {
		return 0
	}
	return textGap + c.notes.height()
}

// isCramped reports whether an answer would be hard to follow, though it could be printed.
func (c cell) isCramped() bool {
	const smallestBlock = 2 // mm
	return c.maze.Pitch*c.maze.scale < smallestBlock || c.notes.height() > c.box.Size().Y/2 || len(c.overleaf) > 0
}

// checkSize refuses a maze whose lines would run together, or whose words could not be read.
// A worksheet is for an office printer, which shows finer lines than a book's.
func (f framed) checkSize(isForBook bool) error {
	times := func(least, size float64) float64 { return math.Ceil(10*least/size) / 10 }
	least := 2 * thinnestLine // a wall and a corridor
	if !isForBook {
		least = 2 * officeLine
	} else if len(f.Lines) > 0 {
		least = 2.5 * thinnestLine
	}
	if block := f.scale * f.Pitch; block < least {
		const message = "the blocks of a %v maze would be %.2f mm on this page, too small to print; use fewer, or paper %.1f times as wide and high"
		return fmt.Errorf(message, f.grid, block, times(least, block))
	}
	smallest := math.Inf(1)
	for _, text := range f.Text {
		smallest = min(smallest, text.Size*f.scale/point)
	}
	const mostEnlarging = 1.5 // Words have about so much room round them.
	if smallest *= mostEnlarging; smallest < leastPoints {
		const message = "the words on a %v maze would be %.1f pt on this page, and 7 is the least to print; use paper %.1f times as wide and high"
		return fmt.Errorf(message, f.grid, math.Floor(10*smallest)/10, times(leastPoints, smallest))
	}
	return nil
}

// drawCell centres the maze, and keeps its label close under it.
func (d *document) drawCell(c cell) {
	if c.banner > 0 {
		d.drawBanner(c)
	}
	size := c.maze.size()
	spare := c.box.Size().Sub(size).Sub(geom.XY{Y: c.above() + c.below()})
	corner := c.box.Min.Add(spare.Times(0.5)).Add(geom.XY{Y: c.above()})
	d.writeParagraph(c.caption, c.box, c.box.Min.Y+c.banner, black)
	d.drawMaze(c.maze, corner)
	top := corner.Y + size.Y + textGap
	for i, l := range c.notes {
		d.write(l, geom.XY{X: c.box.Min.X, Y: top + c.notes[:i].height() + l.points*point}, black)
	}
	bottom := d.writeParagraph(c.label, c.box, top+c.notesHeight(), black)
	d.writeParagraph(c.recipe, c.box, bottom, grey(90))
}
