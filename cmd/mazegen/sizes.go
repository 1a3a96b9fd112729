package main

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"sort"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/plan"
)

// flatOptions size a picture, and solidOptions a solid.
func flatOptions() []option {
	usual := blocks.DefaultSizes()
	return grouped(sizeGroup,
		option{name: "block-width", value: "MM", usage: "MM from the middle of one wall to the next", preset: decimal(usual.BlockWidth)},
		option{name: "wall-thickness", value: "MM", usage: "walls MM thick", preset: decimal(usual.WallThickness)},
	)
}

func solidOptions() []option {
	usual := blocks.DefaultSizes()
	return append(grouped(sizeGroup,
		option{name: "ball", value: "MM", usage: "make a marble maze for a ball MM across"},
		option{name: "fit", value: "WxD", usage: "fill a bed of WxD, such as 220x220"},
		option{name: "wall-height", value: "MM", usage: "walls MM above the floor", preset: decimal(usual.WallHeight)},
		option{name: "floor-thickness", value: "MM", usage: "a floor MM thick, or 0 for walls alone", preset: decimal(usual.FloorThickness)},
	), flatOptions()...)
}

// A sizeWish is what the flags say about sizes. An explicit size beats one that
// follows from the ball or the bed, which beats the base.
type sizeWish struct {
	base     blocks.Sizes // the defaults, or those of the --from file
	explicit blocks.Sizes // 0 where not given, but -1 for the floor
	bed      *[2]float64
	covered  blocks.Grid // the part of the grid that a mask leaves, if there is one
	filled   bool        // the bed chose the rows or columns, so not the block width
	matter   bool        // the format has sizes
	solid    bool        // and heights too
}

func readSizes(f *flags) sizeWish {
	given := func(name string) float64 {
		if !f.given(name) {
			return 0
		}
		return f.length(name)
	}
	w := sizeWish{base: blocks.DefaultSizes(), explicit: blocks.Sizes{
		BlockWidth: given("block-width"), WallThickness: given("wall-thickness"), WallHeight: given("wall-height"),
		FloorThickness: -1, Ball: given("ball"),
	}}
	_, w.matter = f.option("block-width")
	_, w.solid = f.option("wall-height")
	if f.given("floor-thickness") {
		w.explicit.FloorThickness = f.number("floor-thickness", "mm", 0, plan.MaxSize)
	}
	if w.bed = f.pair("fit", "xX×", "220x220"); w.bed != nil && (min(w.bed[0], w.bed[1]) <= 0 || max(w.bed[0], w.bed[1]) > plan.MaxSize) {
		f.failf("--fit %s is out of range; give a width and a depth of more than 0, like 220x220", f.used["fit"])
	}
	return w
}

// on returns the sizes on a grid, leaving the bed aside.
func (w *sizeWish) on(g blocks.Grid) plan.Layout {
	l := plan.Layout{Grid: g, Sizes: w.base}
	if !w.solid {
		l.Sizes = blocks.DefaultSizes()
		l.BlockWidth, l.WallThickness = w.base.BlockWidth, w.base.WallThickness
	}
	l.WallThickness = cmp.Or(w.explicit.WallThickness, l.WallThickness)
	if ball := w.explicit.Ball; ball > 0 {
		inLayers := func(mm float64) float64 { return math.Ceil(mm*5-1e-9) / 5 }
		l.Ball = ball
		l.BlockWidth = l.WidthForBall()
		l.WallHeight = inLayers(0.75 * ball) // well above its middle, so that it stays in when tilted
		l.FloorThickness = inLayers(max(2, ball/12))
	}
	l.BlockWidth, l.WallHeight = cmp.Or(w.explicit.BlockWidth, l.BlockWidth), cmp.Or(w.explicit.WallHeight, l.WallHeight)
	if w.explicit.FloorThickness >= 0 {
		l.FloorThickness = w.explicit.FloorThickness
	}
	return l
}

// cover notes the rows and columns that have blocks, since only those need the bed.
func (w *sizeWish) cover(g blocks.Grid, inside func(b int) bool) {
	if w.bed == nil || g.Shape == blocks.Circle {
		return
	}
	var box image.Rectangle
	for b := range g.Len() {
		if p := g.Point(b); inside(b) {
			box = box.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	w.covered = blocks.Grid{Shape: g.Shape, Rows: box.Dy(), Cols: box.Dx()}
}

func (w *sizeWish) extent(l plan.Layout) plan.XY {
	l.Grid = cmp.Or(w.covered, l.Grid)
	return l.Extent()
}

func (w *sizeWish) fits(l plan.Layout) (across, deep bool) {
	const rounding = 1e-9
	size := w.extent(l)
	return size.X <= w.bed[0]+rounding, size.Y <= w.bed[1]+rounding
}

// fill gives a grid as many rows and columns as fit the bed, where it has 0.
func (w *sizeWish) fill(g blocks.Grid) (blocks.Grid, error) {
	if w.bed == nil {
		return g, g.Validate()
	}
	var chosen *int // the last count that the bed decided
	most := func(side *int, limit int, enough func(across, deep bool) bool) {
		w.filled, chosen = true, side
		*side = max(1, sort.Search(limit, func(n int) bool { *side = n + 1; return !enough(w.fits(w.on(g))) }))
	}
	if g.Shape == blocks.Circle && g.Rows == 0 {
		most(&g.Rows, 10_000, func(across, deep bool) bool { return across && deep })
	}
	if g.Rows == 0 {
		most(&g.Rows, blocks.MaxBlocks, func(_, deep bool) bool { return deep })
	}
	if g.Shape != blocks.Circle && g.Cols == 0 {
		most(&g.Cols, blocks.MaxBlocks, func(across, _ bool) bool { return across })
	}
	if chosen != nil && g.Len() == 1 { // whose start would be its goal
		*chosen = 2
	}
	return g, g.Validate()
}

// settle returns the sizes for the final grid, checked.
func (w *sizeWish) settle(g blocks.Grid) (blocks.Sizes, error) {
	l := w.on(g)
	if !w.matter {
		return l.Sizes, nil
	}
	fits := func() bool { across, deep := w.fits(l); return across && deep }
	if w.bed != nil && !w.filled && w.explicit.BlockWidth == 0 {
		narrowest := l.WidthForBall()
		hundredths := sort.Search(100*plan.MaxSize, func(n int) bool { l.BlockWidth = float64(n+1) / 100; return !fits() })
		l.BlockWidth = max(float64(hundredths)/100, narrowest)
	}
	if w.bed != nil && !fits() {
		size, mend := w.extent(l), "use fewer blocks or a larger bed"
		if w.filled && l.Ball > 0 {
			mend = "use a smaller ball or a larger bed"
		} else if w.filled {
			mend = "use a smaller --block-width or a larger bed"
		}
		return l.Sizes, fmt.Errorf("nothing fits a bed of %sx%s mm: a %v maze with blocks of %v mm needs %.0fx%.0f mm; %s",
			decimal(w.bed[0]), decimal(w.bed[1]), g, l.BlockWidth, math.Ceil(size.X), math.Ceil(size.Y), mend)
	}
	return l.Sizes, l.Validate()
}

// warnOfSizes points out what may spoil a print.
func warnOfSizes(s blocks.Sizes) {
	if s.WallThickness < 0.8 {
		warn("walls of %v mm are under 0.8 mm, two lines of a common nozzle, and may not print; 1.2 to 1.6 mm is usual", s.WallThickness)
	}
	if s.Ball > 0 && s.WallHeight <= s.Ball/2 {
		warn("walls %v mm high do not reach the middle of a %v mm ball, which may hop them; make them higher", s.WallHeight, s.Ball)
	}
}
