package flat

import (
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/judge/inspect"
	"github.com/mazegen/mazegen/internal/model/plan"
)

// claimWords are the words of a header that make claims.
var claimWords = map[string]inspect.Claims{
	"toy":     {Decorated: true, WideFloor: true, Raised: true, OneShell: true},
	"cup":     {Decorated: true, WideFloor: true, Raised: true, OneShell: true, Cup: true},
	"captive": {Decorated: true, WideFloor: true, Raised: true, OneShell: true, Cup: true, Captive: true},
}

// ReadHeader returns nil unless text is the sound header of a flat maze, with or without
// extras. The file is then judged like one from another program. docs/formats.md has the grammar:
//
//	mazegen/1 hex20x30 10/1.6/6/2 ball=3 ends=0.3,17.6 shaped
func ReadHeader(text string) *inspect.Header {
	fields := strings.Fields(text)
	if len(fields) < 3 || fields[0] != "mazegen/1" {
		return nil
	}
	var h inspect.Header
	if !readGrid(&h.Grid, fields[1]) {
		return nil
	}
	if !scanned(fmt.Sscanf(fields[2], "%g/%g/%g/%g\n", &h.BlockWidth, &h.WallThickness, &h.WallHeight, &h.FloorThickness)) {
		return nil
	}
	h.Start, h.Goal = h.Grid.Ends()
	for _, word := range fields[3:] {
		if !readWord(&h, word) {
			return nil
		}
	}
	if !isOnGrid(h.Grid, h.Start) || !isOnGrid(h.Grid, h.Goal) || h.Validate() != nil {
		return nil
	}
	return &h
}

// scanned takes the results of fmt.Sscanf.
func scanned(_ int, err error) bool { return err == nil }

// readGrid reads a word such as 20x30, hex20x30 or circle8.
func readGrid(g *blocks.Grid, word string) bool {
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
func readWord(h *inspect.Header, word string) bool {
	if claimed, ok := claimWords[word]; ok {
		h.Claims = claimed
		return true
	}
	name, value, _ := strings.Cut(word, "=")
	switch name {
	case "shaped":
		h.Shaped = true
		return word == name
	case "shape":
		h.Shaped, h.Bent, h.ShapeName = true, true, value
		h.WideFloor, h.OneShell = true, true // It is made as a toy is.
		return plan.Narrowest(h.Grid.Shape) > 0
	case "floor", "walls":
		h.Part = word
		return word == name
	case "at":
		return scanned(fmt.Sscanf(word, "at=%g,%g\n", &h.Origin.X, &h.Origin.Y)) && h.Origin.Len() < 2*plan.MaxSize
	case "ball":
		return scanned(fmt.Sscanf(word, "ball=%g\n", &h.Ball))
	case "ends":
		h.HasEnds = true
		return scanned(fmt.Sscanf(word, "ends=%d.%d,%d.%d\n", &h.Start.Block, &h.Start.Side, &h.Goal.Block, &h.Goal.Side))
	}
	return false
}

func isOnGrid(g blocks.Grid, end blocks.Edge) bool {
	if end.Block < 0 || end.Block >= g.Len() {
		return false
	}
	return end.Side == blocks.NoSide || g.Sides(g.Point(end.Block)).Has(end.Side)
}
