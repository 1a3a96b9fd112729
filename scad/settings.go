package scad

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"text/template"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/format/limit"
	"github.com/mazegen/mazegen/internal/model/plan"
	"github.com/mazegen/mazegen/internal/object/box/tube"
)

// A constant is a name that a file gives to a wall type or a side.
type constant struct {
	Name  string
	Value int
}

// A vocabulary is what a file says of one grid.
type vocabulary struct {
	Code         []string // the files of lib that draw it; the last ends with draw_solid
	TypesComment string
	Types, Sides []constant
}

var (
	squareTypes = []constant{{"NO_WALL", 0}, {"UP_WALL", 1}, {"RIGHT_WALL", 2}, {"UP_RIGHT_WALL", 3}}
	squareSides = []constant{{"RIGHT", 0}, {"UP", 1}, {"LEFT", 3}, {"DOWN", 4}}
)

var vocabularies = map[blocks.Shape]vocabulary{
	blocks.Square: {
		[]string{"square"},
		"A block owns its upper and its right wall. Block (1, 1) is the lower left.",
		squareTypes, squareSides,
	},
	blocks.Hex: {
		[]string{"hex", "pieces"},
		"A block owns three walls, and its type is their sum. Block (1, 1) is the lower left.",
		[]constant{{"NO_WALL", 0}, {"UP_RIGHT_WALL", 1}, {"RIGHT_WALL", 2}, {"UP_LEFT_WALL", 4}},
		[]constant{{"RIGHT", 0}, {"UP_RIGHT", 1}, {"UP_LEFT", 2}, {"LEFT", 3}, {"DOWN_LEFT", 4}, {"DOWN_RIGHT", 5}},
	},
	blocks.Circle: {
		[]string{"circle", "pieces"},
		"A block owns two walls, and its type is their sum. Block (1, 0) is the centre.",
		[]constant{{"NO_WALL", 0}, {"INNER_WALL", 1}, {"ANTICLOCKWISE_WALL", 2}},
		[]constant{{"OUT", 0}},
	},
	blocks.Triangle: {
		[]string{"triangle", "pieces"},
		"A block owns its right wall, and its upper one if it points down. Block (1, 1) is the lower left.",
		squareTypes, squareSides,
	},
	blocks.Cube: {
		[]string{"cube"},
		"A block owns three walls, and its type is their sum. Rows count on from one level into the next above.",
		[]constant{{"NO_WALL", 0}, {"UP_WALL", 1}, {"RIGHT_WALL", 2}, {"ROOF", 4}},
		nil,
	},
	blocks.Tube: {
		[]string{"box"},
		"A block owns its upper and its right wall, seen from outside. The columns wrap round.",
		squareTypes, squareSides,
	},
}

// settings fill in lib/settings.scad.tmpl, the part of a file above its blocks.
type settings struct {
	plan.Layout
	vocabulary
	Recipe      string
	Start, Goal string
	Live        bool
	Seed        uint32
	Box         blocks.Box
	Blind       bool
}

func newSettings(g blocks.Grid, start, goal blocks.Edge, o Options) (*settings, error) {
	if o.Sizes == (blocks.Sizes{}) {
		o.Sizes = blocks.DefaultSizes()
	}
	s := &settings{Layout: plan.Layout{Grid: g, Sizes: o.Sizes}, vocabulary: vocabularies[g.Shape], Box: o.Box, Blind: o.Blind}
	s.Start, s.Goal = s.end(start), s.end(goal)
	if _, usual := g.Ends(); goal == usual && g.Shape != blocks.Circle && goal.Side == blocks.Right && !o.Simple {
		s.Goal = "[maze_columns, maze_rows, RIGHT]"
	}
	// A line break in a file's name must not end the comment.
	s.Recipe = phrase.OneLine(o.Recipe)
	switch {
	case o.Box != blocks.Box{} && !o.Simple:
		return s, nil
	case g.Shape == blocks.Cube && !o.Simple:
		return s, nil
	case o.Simple && limit.Simple(g) != nil:
		return nil, limit.Simple(g)
	case o.Simple && o.Sizes.Ball > 0:
		return nil, errors.New("a simple file cannot draw a maze for a ball; leave out --simple")
	}
	return s, s.Validate()
}

func (s *settings) end(e blocks.Edge) string {
	door := "NO_DOOR"
	for _, c := range s.Sides {
		if c.Value == int(e.Side) {
			door = c.Name
		}
	}
	p := s.Grid.Point(e.Block)
	return fmt.Sprintf("[%d, %d, %s]", p.X, p.Y, door)
}

// SeedSlider is empty for a seed beyond the Customizer's 32-bit sliders, which
// then gets a box to type in.
func (s *settings) SeedSlider() string {
	if s.Seed > math.MaxInt32 {
		return ""
	}
	return fmt.Sprintf(" // [0:1:%d]", max(s.Seed, 999_999))
}

func number(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

// slider ends an assignment with a range that holds the value, in steps that hit it.
func slider(v, least, most float64) string {
	step := 0.1
	if _, decimals, _ := strings.Cut(number(v), "."); len(decimals) > 1 {
		step = math.Pow10(-min(len(decimals), 4))
	}
	return fmt.Sprintf("%s; // [%s:%s:%s]", number(v), number(min(v, least)), number(step), number(max(math.Ceil(v), most)))
}

// write fills in one of the templates of lib.
func (s *settings) write(w io.Writer, name string) error {
	t, err := template.New("").Funcs(template.FuncMap{"number": number, "slider": slider, "wall": tube.WallOf, "parts": tube.Parts}).ParseFS(lib, "lib/*.tmpl")
	if err != nil {
		return err
	}
	return t.ExecuteTemplate(w, name, s)
}
