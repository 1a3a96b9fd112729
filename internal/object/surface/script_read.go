package surface

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/object"
)

var scripts = object.ScriptReader{
	Grids: map[blocks.Shape]object.Vocabulary{blocks.Surface: {Types: object.SquareTypes}},
	Sizes: func(v object.Variables) (object.Spec, bool, error) {
		b, err := readBody(v)
		if err != nil {
			return object.Spec{}, false, object.NeedsData{Err: err}
		}
		_, constants := scriptFor(b)
		for _, c := range constants {
			v.Expect(c.Name, c.Value)
		}
		return object.Spec{Grid: b.Grid(), Sizes: b.Sizes()}, v.HasOutlines("label"), nil
	},
}

func readBody(v object.Variables) (*Body, error) {
	name, nameErr := v.Text("maze_body")
	rows, rowsErr := v.Count("maze_rows", 0)
	cols, colsErr := v.Count("maze_columns", 0)
	if err := cmp.Or(nameErr, rowsErr, colsErr); err != nil {
		return nil, err
	}
	if name == modelName {
		return readModel(v, rows, cols)
	}
	f, isKnown := formNamed(name)
	if !isKnown {
		return nil, v.Blame("maze_grid", fmt.Errorf("a surface needs a maze_body; write one of %q", Names))
	}
	if rows == 0 || cols == 0 {
		return nil, v.Blame("maze_grid", fmt.Errorf("a %s needs its maze_rows and maze_columns; put them back", name))
	}
	p := Plan{Name: name, Rows: rows, Cols: cols}
	sizes := []object.Size{{Name: "body_across", MM: &p.Size.X}, {Name: "groove_depth", MM: &p.Depth}}
	if f.usual.Y != 0 {
		sizes = append(sizes, object.Size{Name: "body_high", MM: &p.Size.Y})
	}
	if err := readAll(v, sizes...); err != nil {
		return nil, err
	}

	// The file has the same refusals as asserts. Here they name its variables, and not the command's options.
	const outOfRange = "a %s cannot be %v mm %s; make body_%[3]s %v to %d"
	switch {
	case p.Size.X < f.least.X || p.Size.X > MaxSize:
		return nil, v.Blame("body_across", fmt.Errorf(outOfRange, name, p.Size.X, "across", f.least.X, MaxSize))
	case p.Size.Y < f.least.Y || p.Size.Y > MaxSize:
		return nil, v.Blame("body_high", fmt.Errorf(outOfRange, name, p.Size.Y, "high", f.least.Y, MaxSize))
	case p.Depth < leastDepth:
		const message = "a pen would not follow a groove of %v mm; make groove_depth %v or more"
		return nil, v.Blame("groove_depth", fmt.Errorf(message, p.Depth, leastDepth))
	case rows > MaxBlocks/cols:
		const message = "a surface cannot have %d by %d blocks; set maze_rows and maze_columns back"
		return nil, v.Blame("maze_rows", fmt.Errorf(message, rows, cols))
	}
	switch b, err := p.Build(); err {
	case nil:
		return b, nil
	case errNoRoom:
		return nil, v.Blame("groove_depth", fmt.Errorf("%w; make groove_depth smaller, or the %s larger", err, name))
	case errTooCoarse:
		return nil, v.Blame("body_across", fmt.Errorf("%w; make the %s smaller, or carve a maze for this size", err, name))
	default:
		return nil, v.Blame("maze_rows", fmt.Errorf("%w; set maze_rows and maze_columns back", err))
	}
}

func readModel(v object.Variables, rows, cols int) (*Body, error) {
	var depth, crest float64
	sizesErr := readAll(v, object.Size{Name: "groove_depth", MM: &depth}, object.Size{Name: "crest", MM: &crest})
	start, startErr := v.Count("start_row", 0)
	goal, goalErr := v.Count("goal_row", 0)
	corners, cornersErr := v.Table("corners")
	tiles, tilesErr := v.Table("tiles")
	if err := cmp.Or(sizesErr, startErr, goalErr, cornersErr, tilesErr); err != nil {
		return nil, err
	}
	if cols != 1 {
		return nil, v.Blame("maze_columns", errors.New("a model has one column; set maze_columns back"))
	}
	points, faces := make([]geom.XYZ, len(corners)), make([][]int32, len(tiles))
	for i, p := range corners {
		if len(p) != 3 {
			return nil, v.Blame("corners", fmt.Errorf("corners[%d] is not [x, y, z]; mend it", i))
		}
		points[i] = geom.XYZ{X: p[0], Y: p[1], Z: p[2]}
	}
	for i, numbers := range tiles {
		for _, n := range numbers {
			if n != math.Trunc(n) || n < 0 || n >= float64(len(points)) {
				return nil, v.Blame("tiles", fmt.Errorf("tiles[%d] has %v, which numbers none of the corners; mend it", i, n))
			}
			faces[i] = append(faces[i], int32(n))
		}
	}
	b, err := newModel(points, faces, rows, start-1, goal-1, depth, crest)
	if err != nil {
		return nil, v.Blame("maze_body", fmt.Errorf("%v; undo the change, or write the file again from the OBJ", err))
	}
	return b, nil
}

// readAll needs every size, as even OpenSCAD's export can be judged only with them.
func readAll(v object.Variables, sizes ...object.Size) error {
	if err := v.Read(sizes...); err != nil {
		return err
	}
	for _, size := range sizes {
		if *size.MM == 0 {
			const message = "a surface is proved only with its sizes, and %s cannot be worked out; give it as a number"
			return v.Blame(size.Name, fmt.Errorf(message, size.Name))
		}
	}
	return nil
}
