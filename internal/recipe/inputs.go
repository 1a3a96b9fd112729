package recipe

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/format/namelist"
	"github.com/mazegen/mazegen/internal/format/picture"
	"github.com/mazegen/mazegen/internal/model/mask"
	"github.com/mazegen/mazegen/internal/model/mask/word"
	"github.com/mazegen/mazegen/internal/model/shape"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/kinds"
	"github.com/mazegen/mazegen/internal/object/surface"
	"github.com/mazegen/mazegen/internal/object/surface/obj"
	"github.com/mazegen/mazegen/mazefile"
	"github.com/mazegen/mazegen/text"
)

// LiveNote goes with any verdict on a live OpenSCAD file.
const LiveNote = "a live file carves its maze inside OpenSCAD, so this is the maze that its parameters give"

// inputs are what a recipe's files and words turn into. At most one of the last five is set.
type inputs struct {
	font    string // the content of its file
	model   []byte // the content of a body's file
	figures figures
	list    namelist.List
	source  *mazefile.Report
	picture *mask.Picture
	shape   *shape.Shape
	word    *word.Word
	inlay   *word.Inlay
}

func readInputs(ctx context.Context, r *Recipe, front Front) (in inputs, err error) {
	if r.Given("font") {
		if in.font, err = readFont(r.Font, front); err != nil {
			return in, r.blame(err, "font")
		}
	}
	if r.Given("names") {
		if in.list, err = readNames(r, front); err != nil {
			return in, r.blame(err, "names")
		}
	}
	if in.figures, err = readFigures(r, front); err != nil {
		return in, err
	}
	if r.Given("on") && !slices.Contains(surface.Names, r.On.Name) {
		if in.model, err = ReadModel(r.On, front); err != nil {
			return in, r.blame(err, "on")
		}
	}
	switch {
	case r.Given("from"):
		in.source, err = readSource(ctx, r, in.model, front)
	case r.Given("mask"):
		in.picture, err = readPicture(r, r.Mask, front)
	case r.Given("shape"):
		in.shape, err = readShape(r, front)
	case r.Given("word"):
		in.word, err = word.New(blocks.Lettering{Text: r.Word, Font: in.font})
	case r.Given("inlay"):
		in.inlay, err = word.NewInlay(blocks.Lettering{Text: r.Inlay, Font: in.font})
	}
	return in, r.blame(err, "from", "mask", "shape", "word", "inlay")
}

// open returns a file's content, and asks the front for one that has only a name.
func (file File) open(front Front) (io.ReadCloser, error) {
	if file.Content != nil {
		return heldFile{bytes.NewReader(file.Content)}, nil
	}
	if front.Open == nil {
		return nil, fmt.Errorf("%s is named, but its content is missing; pick the file again", file.Name)
	}
	return front.Open(file.Name)
}

// A heldFile can still seek, which io.NopCloser would hide.
type heldFile struct{ *bytes.Reader }

func (heldFile) Close() error { return nil }

func readFont(file File, front Front) (string, error) {
	const maxFont = 64 << 20
	in, err := file.open(front)
	if err != nil {
		return "", err
	}
	defer in.Close()
	data, err := io.ReadAll(io.LimitReader(in, maxFont+1))
	if err == nil && (len(data) == 0 || len(data) > maxFont) {
		err = fmt.Errorf("%s is empty or over 64 MiB; give a TrueType or OpenType file", file.Name)
	}
	return string(data), err
}

// ReadModel returns the content of an OBJ file, if that is a solid.
func ReadModel(file File, front Front) ([]byte, error) {
	in, err := file.open(front)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	data, err := io.ReadAll(io.LimitReader(in, obj.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if _, err := obj.Read(data); err != nil {
		return nil, fmt.Errorf("%s: %w", DisplayName(file.Name), err)
	}
	return data, nil
}

func readPicture(r *Recipe, file File, front Front) (*mask.Picture, error) {
	in, err := file.open(front)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	img, size, err := picture.Read(in)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Name, err)
	}
	pic := mask.Of(img, size)
	if r.Given("mask-by") {
		pic.By = r.maskRule()
		return pic, nil
	}
	pic.By, err = pic.LikelyRule()
	if err != nil {
		return nil, fmt.Errorf("%s: %w; give --mask-by dark or --mask-by light", file.Name, err)
	}
	return pic, nil
}

// isNamedShape reports whether the file stands for a built-in shape. A file of such a name is given as ./heart.
func (file File) isNamedShape() bool {
	return file.Content == nil && slices.Contains(shape.Names, file.Name)
}

func readShape(r *Recipe, front Front) (*shape.Shape, error) {
	if r.Shape.isNamedShape() {
		if r.Given("mask-by") {
			return nil, fmt.Errorf("--mask-by is only for a picture, and %s is a built-in shape; leave it out", r.Shape.Name)
		}
		return shape.Named(r.Shape.Name), nil
	}
	pic, err := readPicture(r, r.Shape, front)
	if err != nil {
		return nil, err
	}
	loops, err := pic.Trace()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.Shape.Name, err)
	}
	return &shape.Shape{Loops: loops}, nil
}

// ReadOutline returns what lays the picture of Shape again, for reading a mesh that was made with it.
// That is nil if there is none.
func (r *Recipe) ReadOutline(front Front) (func(blocks.Grid) *blocks.Outline, error) {
	if !r.Given("shape") {
		return nil, nil
	}
	if r.Shape.isNamedShape() {
		return nil, errShapeOfFile
	}
	traced, err := readShape(r, front)
	if err != nil {
		return nil, err
	}
	return func(g blocks.Grid) *blocks.Outline {
		laid, _ := traced.Lay(g) // The reader asks for the right picture.
		return laid.Outline
	}, nil
}

var errShapeOfFile = errors.New("a maze from a file keeps its own outline, and --shape only names the picture that gave a mesh one; leave it out")

func readSource(ctx context.Context, r *Recipe, model []byte, front Front) (*mazefile.Report, error) {
	in, err := r.From.open(front)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	o, err := r.ReadOptions()
	if err != nil {
		return nil, err
	}
	o.Model, o.Context = model, ctx
	lay, err := r.ReadOutline(front)
	if err != nil {
		return nil, r.blame(err, "shape")
	}
	isShapeUnused := lay != nil
	if lay != nil {
		o.Outline = func(g blocks.Grid) *blocks.Outline { isShapeUnused = false; return lay(g) }
	}
	o.MayLackEnds = r.Ends != ""
	if r.From.Content == nil {
		o.Path = r.From.Name // A file on disk may include others.
	}
	file, err := mazefile.Read(in, o)
	if err == nil {
		err = Trust(file)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", DisplayName(r.From.Name), WithFlags(err))
	}
	if isShapeUnused {
		return nil, r.blame(errShapeOfFile, "shape")
	}
	return file, r.checkSource(file)
}

// ReadOptions returns what the recipe says about how to read the file of From.
func (r *Recipe) ReadOptions() (mazefile.ReadOptions, error) {
	o := mazefile.ReadOptions{Up: r.Up, Model: r.On.Content}
	o.Symbols, _ = text.ParseSymbols(r.Symbols) // Set has checked these three.
	o.Start, _ = parsePlace(r.Start)
	o.Goal, _ = parsePlace(r.Goal)
	if (o.Start == nil) != (o.Goal == nil) {
		return o, r.blame(errors.New("--start and --goal go together; give both"), "start", "goal")
	}
	return o, nil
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

// checkSource refuses a file that holds no single maze, or one that the options do not suit.
func (r *Recipe) checkSource(file *mazefile.Report) error {
	name := DisplayName(r.From.Name)
	spec := object.Spec{Box: file.Box}
	if file.Maze != nil {
		spec.Grid = file.Maze.Grid()
	}
	kind := kinds.Of(spec)
	switch {
	case file.Mazes != nil:
		return fmt.Errorf("%s: this plate holds %d mazes; export the one to convert alone", name, len(file.Mazes))
	case file.WhyNoMaze != nil:
		return fmt.Errorf("%s: %w", name, WithFlags(file.WhyNoMaze))
	case file.Maze == nil && kind.WhyNoMaze != nil && kind.WhyNoMaze(spec) != "":
		return fmt.Errorf("%s: %s", name, kind.WhyNoMaze(spec))
	case file.Maze == nil:
		return fmt.Errorf("%s: no square grid of thin walls was found in this file, so it can be checked but not converted", name)
	case file.Layout == text.Squares && (r.Loops > 0 || r.Rooms > 0):
		return fmt.Errorf("%s: --loops and --rooms remove thin walls, and the walls of this maze are whole squares; edit its text instead", name)
	case file.Maze.Outline() != nil && r.Given("simple", "fast"):
		return refusal(r.firstGiven([]string{"simple", "fast"}), "does not go with %s, which has a smooth outline; leave it out", name)
	case r.Given(kind.Refuses...):
		return refusal(r.firstGiven(kind.Refuses), "does not go with %s, which is a %s; leave it out", name, kind.Name)
	}
	for _, variable := range file.Unread { // A default must not take the place of a size that the format needs.
		if o, _ := r.Format.Option(kind.Scripts.Options[variable]); r.Allows(o.Name) && !r.Given(o.Name) {
			return fmt.Errorf("%s: only OpenSCAD can work out %s; give it as --%s %s", name, variable, o.Name, o.Value)
		}
	}
	return nil
}

// remarksOnSource says what a user should know of the file that the maze comes from.
func (r *Recipe) remarksOnSource(file *mazefile.Report) (warnings, notes []string) {
	name := DisplayName(r.From.Name)
	if file.Warning != "" {
		warnings = append(warnings, name+": "+file.Warning)
	}
	if file.Decorated && r.Format.IsSolid() && !r.Given("label", "side-label", "keyring", "captive", "finish", "cover", "blind") {
		warnings = append(warnings, name+" has a label or other extras, which --from does not take; give them again if they are wanted")
	}
	if file.Live {
		notes = append(notes, name+": "+LiveNote)
	}
	return warnings, notes
}
