package recipe

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/picture"
	"github.com/mazegen/mazegen/internal/model/mask"
	"github.com/mazegen/mazegen/internal/model/mask/word"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/internal/recipe/design"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/text"
)

// LiveNote goes with any verdict on a live OpenSCAD file.
const LiveNote = "a live file carves its maze inside OpenSCAD, so this is the maze that its parameters give"

// loadFiles reads the font, and adds to the request the maze or the shape that is given.
func (j *job) loadFiles(want *design.Request) error {
	if err := j.loadFont(); err != nil {
		return j.blame(err, "font")
	}
	var err error
	switch {
	case j.Given("from"):
		err = j.loadMaze(want)
	case j.Given("mask"):
		want.Picture, err = j.loadMask()
	case j.Given("word"):
		want.Word, err = word.New(j.lettering(j.Word))
	case j.Given("inlay"):
		want.Inlay, err = word.NewInlay(j.lettering(j.Inlay))
	}
	return j.blame(err, "from", "mask", "word", "inlay")
}

// open returns a file's content, and asks the front for one that has only a name.
func (j *job) open(file File) (io.ReadCloser, error) {
	if file.Content != nil {
		return heldFile{bytes.NewReader(file.Content)}, nil
	}
	if j.front.Open == nil {
		return nil, fmt.Errorf("%s is named, but its content is missing; pick the file again", file.Name)
	}
	j.inputs = append(j.inputs, file.Name)
	return j.front.Open(file.Name)
}

// A heldFile can still seek, which io.NopCloser would hide.
type heldFile struct{ *bytes.Reader }

func (heldFile) Close() error { return nil }

func (j *job) loadFont() error {
	const maxFont = 64 << 20
	if !j.Given("font") {
		return nil
	}
	in, err := j.open(j.Font)
	if err != nil {
		return err
	}
	defer in.Close()
	data, err := io.ReadAll(io.LimitReader(in, maxFont+1))
	if err != nil {
		return err
	}
	if len(data) == 0 || len(data) > maxFont {
		return fmt.Errorf("%s is empty or over 64 MiB; give a TrueType or OpenType file", j.Font.Name)
	}
	j.font = string(data)
	return nil
}

func (j *job) loadMask() (*mask.Picture, error) {
	in, err := j.open(j.Mask)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	img, size, err := picture.Read(in)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", j.Mask.Name, err)
	}
	shape := mask.Of(img, size)
	if j.Given("mask-by") {
		shape.By = j.maskRule()
		return shape, nil
	}
	shape.By, err = shape.LikelyRule()
	if err != nil {
		return nil, fmt.Errorf("%s: %w; give --mask-by dark or --mask-by light", j.Mask.Name, err)
	}
	return shape, nil
}

func (j *job) loadMaze(want *design.Request) error {
	file, err := j.readSource()
	if err != nil {
		return err
	}
	if err := j.canConvert(file); err != nil {
		return err
	}
	if err := j.checkUnreadSizes(file); err != nil {
		return err
	}
	if file.Live {
		j.result.Notes = append(j.result.Notes, j.From.Name+": "+LiveNote)
	}
	if file.Decorated && j.Format.IsSolid() && !j.Given("label", "side-label", "keyring", "captive", "finish", "cover", "blind") {
		j.warn("%s has a label or other extras, which --from does not take; give them again if they are wanted", j.From.Name)
	}
	j.source = file
	want.Maze = file.Maze
	want.BaseBox = file.Box
	if file.Sizes != (blocks.Sizes{}) && want.Base != (blocks.Sizes{}) {
		j.takeSizes(&want.Base)
	}
	return nil
}

// ReadOptions returns what the recipe says about how to read the file of From.
func (r *Recipe) ReadOptions() (mazefile.ReadOptions, error) {
	o := mazefile.ReadOptions{Up: r.Up}
	o.Symbols, _ = text.ParseSymbols(r.Symbols) // Set has checked these three.
	o.Start, _ = parsePlace(r.Start)
	o.Goal, _ = parsePlace(r.Goal)
	if (o.Start == nil) != (o.Goal == nil) {
		return o, r.blame(errors.New("--start and --goal go together; give both"), "start", "goal")
	}
	return o, nil
}

func (j *job) readSource() (*mazefile.Report, error) {
	in, err := j.open(j.From)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	o, err := j.ReadOptions()
	if err != nil {
		return nil, err
	}
	o.MayLackEnds = j.Ends != ""
	if j.From.Content == nil {
		o.Path = j.From.Name // A file on disk may include others.
	}
	name := DisplayName(j.From.Name)
	o.Context = j.ctx
	file, err := mazefile.Read(in, o)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, WithFlags(err))
	}
	if file.Warning != "" {
		j.warn("%s: %s", name, file.Warning)
	}
	if err := Trust(file); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	j.inputs = append(j.inputs, file.Included...)
	return file, nil
}

// DisplayName returns the name that messages give an input, which is stdin for "-".
func DisplayName(path string) string {
	if path == "-" {
		return "stdin"
	}
	return path
}

// Trust prepares a file for work on its walls, and refuses a broken mesh or one with no
// verdict. The blocks of an OpenSCAD file may be known even when its sizes are not, and it
// then gets the verdict of those.
func Trust(file *mazefile.Report) error {
	switch {
	case errors.Is(file.Err(), mazefile.ErrUnsound):
		return Failure{fmt.Errorf("%s; repair the mesh first", file.Mesh.Fault)}
	case file.Outcome != mazefile.Unknown:
		return nil
	case file.Missing != nil:
		return fmt.Errorf("it includes %s, which cannot be found and may change the maze; put that beside it, or take the line out", strings.Join(file.Missing, " and "))
	case file.Unread == nil:
		return WithFlags(file.Err())
	}
	file.Undecided = nil
	file.Settle()
	return nil
}

// canConvert refuses a file that holds no single maze, or one that the options do not suit.
func (j *job) canConvert(file *mazefile.Report) error {
	name := j.From.Name
	switch {
	case file.Mazes != nil:
		return fmt.Errorf("%s: this plate holds %d mazes; export the one to convert alone", name, len(file.Mazes))
	case file.Maze == nil && file.Box.Nest > 1 && tube.IsOnePart(file.Box):
		return fmt.Errorf("%s: one part of a nested box does not have all its mazes; give the file of the whole", name)
	case file.Maze == nil && file.Box.Part == blocks.Lid:
		return fmt.Errorf("%s: the lid of a box has no maze; give the file of its core", name)
	case file.Maze == nil:
		return fmt.Errorf("%s: no square grid of thin walls was found in this file, so it can be checked but not converted", name)
	case file.Layout == text.Squares && (j.Loops > 0 || j.Rooms > 0):
		return fmt.Errorf("%s: --loops and --rooms remove thin walls, and the walls of this maze are whole squares; edit its text instead", name)
	case file.Maze.Grid().Shape == blocks.Cube && j.Given(notForCubes...):
		return refusal(j.firstGiven(notForCubes), "does not go with %s, which is a cube; leave it out", name)
	case file.Maze.Grid().Shape == blocks.Tube && j.Given(flatOnly...):
		return refusal(j.firstGiven(flatOnly), "does not go with %s, which is a box; leave it out", name)
	}
	return nil
}

// takeSizes makes the sizes of the source the ones that apply where none is given.
func (j *job) takeSizes(base *blocks.Sizes) {
	theirs := j.source.Sizes
	if j.Format.IsSolid() || j.source.Maze.Grid().Shape == blocks.Cube {
		*base = theirs
	} else {
		base.BlockWidth = theirs.BlockWidth
		base.WallThickness = theirs.WallThickness
		if !j.Given("block-width", "wall-thickness") { // Its ball might not fit other walls.
			base.Ball = theirs.Ball
		}
	}
}

// sizeVariables gives the option for each size that an OpenSCAD file may have.
var sizeVariables = map[string]string{
	"block_width": "block-width", "wall_thickness": "wall-thickness", "wall_height": "wall-height",
	"floor_thickness": "floor-thickness", "ball_diameter": "ball",
	"box_diameter": "box", "box_depth": "box", "wall": "wall-thickness", "nubs": "nubs", "clearance": "clearance",
}

// checkUnreadSizes refuses to put a default in the place of a size that the format needs.
func (j *job) checkUnreadSizes(file *mazefile.Report) error {
	for _, variable := range file.Unread {
		if o, isNeeded := j.Format.Option(sizeVariables[variable]); isNeeded && !j.Given(o.Name) {
			return fmt.Errorf("%s: only OpenSCAD can work out %s; give it as --%s %s", DisplayName(j.From.Name), variable, o.Name, o.Value)
		}
	}
	return nil
}
