package surface

import (
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/model/unfold"
	"github.com/mazegen/mazegen/internal/object"
)

const marksLine = "The raised mark is the start, and the sunk one is the goal."

// draw shows a body from outside, cut open and laid flat.
func draw(m *blocks.Maze, _ object.Spec, route []int) (*object.Picture, error) {
	b, err := bodyOf(m)
	if err != nil {
		return nil, err
	}
	n, err := b.unfold(m)
	if err != nil {
		return nil, err
	}
	p, err := object.NewFlatPicture(n.Flat, blocks.Sizes{BlockWidth: b.pitch, WallThickness: 0.16 * b.pitch})
	if err != nil {
		return nil, err
	}
	p.Lines = n.Route(&p.Layout, route)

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
		size := b.pitch * min(0.7, 1.6/float64(len(strconv.Itoa(len(cuts)))))
		label(strconv.Itoa(i+1), cut.Out, size)
		label(strconv.Itoa(i+1), cut.In, size)
	}
	size := max(0.8*b.pitch, max(p.Frame.Size().X, p.Frame.Size().Y)/40)
	for i, seam := range n.seams {
		label(string(rune('A'+i)), seam.Out, size)
		label(string(rune('A'+i)), seam.In, size)
	}
	label(n.top.text, n.top.at, size)
	label(n.bottom.text, n.bottom.at, size)

	notes := fmt.Sprintf("The %s is seen from outside. Edges with the same letter are joined.", b.Name)
	if len(cuts) > 0 {
		notes += " Where the route leaves at a number, it comes back at the same number."
	}
	p.AddParagraphs(marksLine, notes)
	return p.Picture, nil
}

// A net is the maze of a built-in body laid flat, with what tells how to fold it up again.
type net struct {
	unfold.Net
	seams       []unfold.Step // over the middle of each cut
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
	for face := range cubeFaces { // Each edge of the cube is the right or the upper side of one.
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
	const letterWidth, capitalHeight = 0.6, 0.72 // in ems
	half := geom.XY{X: letterWidth * float64(utf8.RuneCountInString(text)), Y: capitalHeight}.Times(size / 2)
	gap := geom.XY{X: size, Y: size}.Times(0.01)
	middle := from.Add(geom.XY{X: way.X * half.X, Y: way.Y * half.Y}).Add(way.Times(size / 4))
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
