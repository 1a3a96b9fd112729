package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"strconv"
	"strings"
	"time"

	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"
)

// maxFrames bounds the memory: image/gif wants every frame at once.
const maxFrames = 500

// The layout, in pixels.
const (
	margin     = 12
	charWidth  = 8
	lineHeight = 24 // of text, and of a unit
	unitWidth  = 28
	wall       = 2
	pitch      = 44 // from one tube to the next
)

// Places in the GIF's palette. The paints follow.
const (
	paper = iota
	ink
	unchanged // transparent
	firstPaint
)

// animation returns a looping GIF with a frame for the start and for each move.
func animation(s solution) ([]byte, error) {
	if len(s.moves) >= maxFrames {
		return nil, fmt.Errorf("%d moves are too many to animate (at most %d); use --strategy astar or a smaller puzzle", len(s.moves), maxFrames-1)
	}
	const step = int(stepTime / (10 * time.Millisecond))
	var g gif.GIF
	var before *image.Paletted
	for f := range s.frames {
		now, delay := picture(f), step
		if f.number == 0 || f.number == len(s.moves) {
			delay *= 4
		}
		g.Image = append(g.Image, changes(before, now))
		g.Delay = append(g.Delay, delay)
		g.Disposal = append(g.Disposal, gif.DisposalNone)
		before = now
	}
	var b bytes.Buffer
	err := gif.EncodeAll(&b, &g)
	return b.Bytes(), err
}

// changes returns now with the pixels that it shares with before made
// transparent, which compress to almost nothing.
func changes(before, now *image.Paletted) *image.Paletted {
	if before == nil {
		return now
	}
	diff := image.NewPaletted(now.Rect, now.Palette)
	for i, p := range now.Pix {
		if p == before.Pix[i] {
			p = unchanged
		}
		diff.Pix[i] = p
	}
	return diff
}

// unitBox returns the pixels of a unit. Level 0 is the bottom of the tube.
func unitBox(size, tube, level int) image.Rectangle {
	return image.Rect(0, 0, unitWidth, lineHeight).Add(image.Pt(margin+(pitch-unitWidth)/2+tube*pitch, margin+(size+1-level)*lineHeight))
}

// picture draws the caption, the tubes with their numbers, and marks over the
// two of the last move.
func picture(f frame) *image.Paletted {
	colors := color.Palette{paper: color.White, ink: color.Black, unchanged: color.Transparent}
	for _, p := range palette {
		colors = append(colors, p.rgb())
	}
	r, letters := f.rack, f.rack.letters()
	width := max(len(r.tubes)*pitch, captionWidth*charWidth)
	img := image.NewPaletted(image.Rect(0, 0, width+2*margin, (r.size+3)*lineHeight+2*margin), colors)
	fill := func(box image.Rectangle, c int) {
		draw.Draw(img, box, image.NewUniform(colors[c]), image.Point{}, draw.Src)
	}

	label(img, image.Rect(margin, margin, margin+width, margin+lineHeight), f.caption)
	for i, tube := range r.tubes {
		inside := unitBox(r.size, i, 0).Union(unitBox(r.size, i, r.size-1))
		fill(inside.Inset(-wall), ink)
		inside.Min.Y -= wall // open at the top
		fill(inside, paper)
		for level := range len(tube) {
			fill(unitBox(r.size, i, level), firstPaint+strings.IndexByte(letters, tube[level]))
			label(img, unitBox(r.size, i, level), tube[level:level+1])
		}
		label(img, unitBox(r.size, i, -1).Add(image.Pt(0, wall)), strconv.Itoa(i+1))
	}
	if f.number > 0 {
		label(img, unitBox(r.size, f.last.from, r.size), "from")
		label(img, unitBox(r.size, f.last.to, r.size), "to")
	}
	return img
}

// label centres text in a box. A pixel is inked or left alone: blending would
// pick up stray colours from the palette.
func label(img *image.Paletted, box image.Rectangle, text string) {
	const ascent = 5 // from the middle of a capital to its baseline
	middle := box.Min.Add(box.Max).Div(2)
	mask := image.NewAlpha(box.Inset(-charWidth))
	pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: inconsolata.Bold8x16, Dot: fixed.P(middle.X-len(text)*charWidth/2, middle.Y+ascent)}
	pen.DrawString(text)
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			if mask.AlphaAt(x, y).A >= 128 {
				img.SetColorIndex(x, y, ink)
			}
		}
	}
}
