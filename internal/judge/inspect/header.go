package inspect

import (
	"fmt"
	"math"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// A header tells a reader where to look for the walls of a mesh, and never what
// it will find there. docs/formats.md has its grammar:
//
//	mazegen/1 hex20x30 10/1.6/6/2 ball=3 ends=0.3,17.6 shaped | mazegen stl --seed 7
type header struct {
	plan.Layout
	claims
	start, goal blocks.Edge
	shaped      bool    // Some blocks are solid or absent.
	part        string  // This is "floor" or "walls", if the mesh is only that.
	origin      geom.XY // The file has the layout's origin here.
}

// claims are the ways in which an object says that it differs from plain walls on a floor.
type claims struct {
	wideFloor bool // The floor goes on beyond the walls, and its edge keeps to no grid.
	frame     bool // Something may rise above the walls.
	oneShell  bool // It is all one piece.
	cup       bool // The ball stays at the goal.
	captive   bool // The ball cannot get out.
}

// claimWords are the words of a header that make claims.
var claimWords = map[string]claims{
	"toy":     {wideFloor: true, frame: true, oneShell: true},
	"cup":     {wideFloor: true, frame: true, oneShell: true, cup: true},
	"captive": {wideFloor: true, frame: true, oneShell: true, cup: true, captive: true},
}

// parseHeader returns nil unless text is the sound header of a flat maze. The file is
// then judged like one from another program.
func parseHeader(text string) *header {
	text, _, _ = strings.Cut(text, "|")
	fields := strings.Fields(strings.TrimRight(text, "\x00"))
	if len(fields) < 3 || fields[0] != "mazegen/1" {
		return nil
	}
	var h header
	if !h.readGrid(fields[1]) {
		return nil
	}
	if !scanned(fmt.Sscanf(fields[2], "%g/%g/%g/%g\n", &h.BlockWidth, &h.WallThickness, &h.WallHeight, &h.FloorThickness)) {
		return nil
	}
	h.start, h.goal = h.Grid.Ends()
	for _, word := range fields[3:] {
		if !h.readWord(word) {
			return nil
		}
	}
	if !h.isOnGrid(h.start) || !h.isOnGrid(h.goal) || h.Validate() != nil {
		return nil
	}
	return &h
}

// scanned takes the results of fmt.Sscanf.
func scanned(_ int, err error) bool { return err == nil }

// readGrid reads a word such as 20x30, hex20x30 or circle8.
func (h *header) readGrid(word string) bool {
	g := &h.Grid
	for _, shape := range blocks.Shapes() {
		if size, ok := strings.CutPrefix(word, shape.String()); ok {
			g.Shape = shape
			word = size
		}
	}
	hasSize := scanned(fmt.Sscanf(word, "%dx%d\n", &g.Rows, &g.Cols)) || scanned(fmt.Sscanf(word, "%d\n", &g.Rows))
	return hasSize && g.Validate() == nil
}

// readWord reads one of the words that may follow the sizes.
func (h *header) readWord(word string) bool {
	if claimed, ok := claimWords[word]; ok {
		h.claims = claimed
		return true
	}
	name, _, _ := strings.Cut(word, "=")
	switch name {
	case "shaped":
		h.shaped = true
		return word == name
	case "floor", "walls":
		h.part = word
		return word == name
	case "at":
		return scanned(fmt.Sscanf(word, "at=%g,%g\n", &h.origin.X, &h.origin.Y)) && h.origin.Len() < 2*plan.MaxSize
	case "ball":
		return scanned(fmt.Sscanf(word, "ball=%g\n", &h.Ball))
	case "ends":
		return scanned(fmt.Sscanf(word, "ends=%d.%d,%d.%d\n", &h.start.Block, &h.start.Side, &h.goal.Block, &h.goal.Side))
	}
	return false
}

func (h *header) isOnGrid(end blocks.Edge) bool {
	g := h.Grid
	if end.Block < 0 || end.Block >= g.Len() {
		return false
	}
	return end.Side == blocks.NoSide || g.Sides(g.Point(end.Block)).Has(end.Side)
}

func (h *header) center(end blocks.Edge) geom.XY { return h.Center(h.Grid.Point(end.Block)) }

// bounds reports whether a box is about that of the maze which the header describes.
func (h *header) bounds(low, top tri.Vec) bool {
	size := top.XY().Sub(low.XY())
	if h.wideFloor {
		const highestFrame, widestRims = 21, 6
		wallHeight := float64(top.Z) - h.FloorThickness
		return low.Z == 0 && wallHeight > 0.999*h.WallHeight && wallHeight < h.WallHeight+highestFrame && size.X < h.Extent().X+widestRims
	}
	if h.shaped { // it need not fill its grid, so go by its height
		off := math.Abs(float64(low.Z)) + math.Abs(float64(top.Z)-h.FloorThickness-h.WallHeight)
		return off < h.WallHeight/1000 && float64(min(low.X, low.Y)) > -2*h.WallThickness &&
			float64(top.X) < h.Extent().X+h.WallThickness && float64(top.Y) < h.Extent().Y+h.WallThickness
	}
	return size.Sub(h.Extent()).Len() < h.WallThickness && low.XY().Len() < 2*h.WallThickness
}

// tight reports whether a ball may have to leave the spokes to get through. In
// few rings, or with thick walls, they pass closer to a wall than a route must.
func (h *header) tight(ball float64) bool {
	return ball > 0.91*h.Clearance() || ball > 0 && h.Grid.Shape == blocks.Circle && (h.WallThickness > h.BlockWidth/5 || h.Grid.Rows < 3)
}
