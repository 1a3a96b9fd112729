package surface

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/unfold"
	"github.com/mazegen/mazegen/internal/object"
)

const marksLine = "The raised mark is the start, and the sunk one is the goal."

// wallShare is the width of a wall in a picture, as a share of the pitch. A true crest may be wider than the groove.
const wallShare = 0.16

// draw shows a body from outside: cut open and laid flat, or if it is a model from several sides.
func draw(m *blocks.Maze, _ object.Spec, route []int) (*object.Picture, error) {
	b, err := bodyOf(m)
	if err != nil {
		return nil, err
	}
	if _, isBuiltIn := formNamed(b.Name); !isBuiltIn {
		return b.drawViews(m, route), nil
	}
	n, err := b.unfold(m)
	if err != nil {
		return nil, err
	}
	p, err := object.NewFlatPicture(n.Flat, blocks.Sizes{BlockWidth: b.pitch, WallThickness: wallShare * b.pitch})
	if err != nil {
		return nil, err
	}
	p.Lines = n.Route(&p.Layout, route)
	corner := func(x, y int) geom.XY {
		return p.CenterOf(0).Add(geom.XY{X: float64(x) - 0.5, Y: float64(y) - 0.5}.Times(b.pitch))
	}
	for _, guide := range n.guides {
		p.Guides = append(p.Guides, []geom.XY{corner(guide[0].X, guide[0].Y), corner(guide[1].X, guide[1].Y)})
	}

	// Each label stands off an edge, and moves outward until it is clear of the others.
	page := labels{Picture: p.Picture}
	label := func(text string, e blocks.Edge, size float64) {
		at := p.Grid.Point(e.Block)
		door := p.Door(at, e.Side)
		way := door.Sub(p.Center(at))
		page.add(text, size, door, way.Times(1/way.Len()))
	}
	cuts := slices.DeleteFunc(n.Steps(route), func(s unfold.Step) bool { return !s.IsCut })
	for i, cut := range cuts {
		size := b.pitch * min(0.6, 1.5/float64(len(strconv.Itoa(len(cuts)))))
		label(strconv.Itoa(i+1), cut.Out, size)
		label(strconv.Itoa(i+1), cut.In, size)
	}
	size := max(0.65*b.pitch, max(p.Frame.Size().X, p.Frame.Size().Y)/40)
	for i, seam := range n.seams {
		label(string(rune('A'+i)), seam.Out, size)
		label(string(rune('A'+i)), seam.In, size)
	}
	label(n.top.text, n.top.at, size)
	label(n.bottom.text, n.bottom.at, size)

	notes := fmt.Sprintf("The %s is seen from outside. Thin lines are not walls. Edges with the same letter are joined.", b.Name)
	if len(cuts) > 0 {
		notes += " Where the route leaves at a number, it comes back at the same number."
	}
	p.AddParagraphs(marksLine, notes)
	return p.Picture, nil
}

// A net is the maze of a built-in body laid flat, with what tells how to fold it up again.
type net struct {
	unfold.Net
	seams       []unfold.Step    // over the middle of each cut
	guides      [][2]image.Point // the cuts and the folds, in blocks from the lower left corner
	top, bottom caption
}

// A caption stands beyond an edge of the flat maze.
type caption struct {
	text string
	at   blocks.Edge
}

// unfold unrolls a turned body, and lays six faces out as stairs, in the order of cubeFaces:
//
//	    5
//	  3 4
//	1 2
//	0
func (b *Body) unfold(m *blocks.Maze) (n net, err error) {
	cols := b.Cols
	if b.lathe != nil {
		if n.Net, err = unfold.Tube(m); err != nil {
			return n, err
		}
		n.seams = []unfold.Step{n.Over(blocks.Edge{Block: b.Rows / 2 * cols, Side: blocks.Left})}
		n.guides = [][2]image.Point{{{0, 0}, {0, b.Rows}}, {{cols, 0}, {cols, b.Rows}}}
		n.top = caption{"Top", blocks.Edge{Block: b.blocks() - cols + cols/4, Side: blocks.Up}}
		n.bottom = caption{"Bottom", blocks.Edge{Block: cols / 4, Side: blocks.Down}}
		return n, nil
	}
	n.Net, err = unfold.New(m, 4*cols, 3*cols, func(block int) blocks.Point {
		face, x, y := block/(cols*cols), block%cols, block/cols%cols
		return blocks.Point{X: face/2*cols + x + 1, Y: (face+1)/2*cols + y + 1}
	})
	if err != nil {
		return n, err
	}
	onFace := func(face, x, y int, side blocks.Side) blocks.Edge {
		return blocks.Edge{Block: (face*cols+y)*cols + x, Side: side}
	}
	for face := range cubeFaces {
		low := image.Pt(face/2, (face+1)/2).Mul(cols)
		high := low.Add(image.Pt(cols, cols))
		for _, corner := range []image.Point{{low.X, high.Y}, {high.X, low.Y}} {
			n.guides = append(n.guides, [2]image.Point{low, corner}, [2]image.Point{corner, high})
		}

		// Each edge of the cube is the right or the upper side of one face.
		for _, e := range []blocks.Edge{onFace(face, cols-1, cols/2, blocks.Right), onFace(face, cols/2, cols-1, blocks.Up)} {
			if step := n.Over(e); step.IsCut {
				n.seams = append(n.seams, step)
			}
		}
	}
	n.top = caption{"← Top", n.OnFlat(onFace(0, cols-1, 0, blocks.Right))}
	n.bottom = caption{"Bottom →", n.OnFlat(onFace(3, 0, cols-1, blocks.Left))}
	return n, nil
}

// labels puts words on a picture so that none covers another.
type labels struct {
	*object.Picture
	boxes []geom.Rect // one for each line of its text
}

// add sets a text at the first free place along a unit step from a point. It leaves it out
// if the same text is there already, as in the corner between two edges that are joined.
func (l *labels) add(text string, size float64, from, way geom.XY) {
	const firstLetter, otherLetter, capitalHeight = 0.7, 0.5, 0.72 // in ems
	half := geom.XY{X: firstLetter + otherLetter*float64(utf8.RuneCountInString(text)-1), Y: capitalHeight}.Times(size / 2)
	gap := geom.XY{X: size, Y: size}.Times(0.04)
	middle := from.Add(geom.XY{X: way.X * half.X, Y: way.Y * half.Y}).Add(way.Times(0.4 * size))
	for ; ; middle = middle.Add(way.Times(size / 2)) {
		box := geom.Rect{Min: middle.Sub(half).Sub(gap), Max: middle.Add(half).Add(gap)}
		switch i := slices.IndexFunc(l.boxes, box.Overlaps); {
		case i < 0:
			l.boxes = append(l.boxes, box)
			l.Text = append(l.Text, object.TextLine{Text: text, At: middle.Sub(half), Size: size})
			l.Frame.Include(box.Min.Sub(geom.XY{X: size / 4, Y: size / 4}))
			l.Frame.Include(box.Max.Add(geom.XY{X: size / 4, Y: size / 4}))
			return
		case l.Text[i].Text == text:
			return
		}
	}
}
