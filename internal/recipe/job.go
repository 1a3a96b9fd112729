package recipe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/internal/recipe/design"
	"github.com/mazegen/mazegen/mazefile"
)

// A job is one run of Build.
type job struct {
	Recipe
	asked   Recipe // This is the recipe before any of it was filled in.
	ctx     context.Context
	front   Front
	result  *Result
	isDraft bool // Nothing is written, so the maze needs no route.

	// settle fills these in.
	carving gen.Options
	want    design.Request
	design  design.Design
	font    string           // This is the content of the font file, if there is one.
	source  *mazefile.Report // This is the file of From, if there is one.
	inputs  []string         // These files were opened by their names.
}

// DrawSeed returns a seed that is short enough to copy by hand. Only tests replace
// it, so that they meet the same mazes on every run.
var DrawSeed = func() uint32 { return rand.Uint32N(1_000_000) }

// settle opens the recipe's files and works out its grid and sizes. It does all that
// can fail on a bad recipe, before any long work.
func (j *job) settle() error {
	if err := j.validate(); err != nil {
		return err
	}
	j.fillInSides()
	j.carving = j.carvingOptions()
	j.carving.Seed = DrawSeed()
	if j.Seed != nil {
		j.carving.Seed = *j.Seed
	}

	want := j.request()
	want.MaxBlocks = j.front.MaxBlocks
	if err := j.loadFiles(&want); err != nil {
		return err
	}
	j.phase("planning", 0)
	if err := j.plan(want); err != nil {
		return err
	}
	if j.isTestPiece() {
		j.shrinkToTestPiece()
	}
	if j.SideLabel != "" && j.design.Kind != object.Box {
		return refusal("side-label", "is for a box, and this is not one; use --label")
	}
	if j.Format == SCAD && j.Label != "" && j.design.Kind == object.Toy {
		return refusal("label", labelIsForMeshes)
	}
	if err := j.checkPartHasSeed(); err != nil {
		return err
	}
	j.warnOfUnused()
	if err := j.admitToFront(); err != nil {
		return err
	}
	return j.admit(j.design.Grid)
}

// plan works out the design, which gives the carving its grid.
func (j *job) plan(want design.Request) (err error) {
	j.want = want
	j.design, err = want.Settle()
	if err != nil {
		return j.blameDesign(err)
	}
	j.carving.Grid = j.design.Grid
	j.carving.Mask = j.design.Inside
	j.carving.Solid = j.design.Solid
	j.carving.StopAtGoal = j.design.Sizes.Ball > 0 && j.design.Kind != object.Cube // A ball can roll past a cube's exit.
	return nil
}

// sideOptions are those that decide how many blocks there are.
var sideOptions = []string{"grow-to", "rings", "rows", "cols", "fit", "box", "word", "from", "grid"}

// suspects lists, for each part of a design, the options that may be at fault.
var suspects = map[design.Topic][]string{
	design.AboutGrid:    sideOptions,
	design.AboutPicture: {"word", "inlay", "mask"},
	design.AboutBed:     {"fit"},
	design.AboutSizes:   {"block-width", "wall-thickness", "ball", "fit", "wall-height"},
	design.AboutExtras:  {"press", "captive", "cover", "finish", "keyring", "label"},
	design.AboutCube:    {"ball", "wall-thickness", "floor-thickness", "levels"},
	design.AboutBox:     {"box", "part", "nest", "nubs", "clearance", "wall-thickness"},
}

func (j *job) blameDesign(err error) error {
	fault, ok := errors.AsType[design.Error](err)
	if !ok {
		return err
	}
	if fault.Topic == design.AboutPicture {
		err = fmt.Errorf("%s: %w", cmp.Or(j.Mask.Name, j.Word, j.Inlay), err)
	}
	return j.blame(err, suspects[fault.Topic]...)
}

// checkPartHasSeed refuses a part that would match nothing else, because the maze of the
// whole cannot be read back from it.
func (j *job) checkPartHasSeed() error {
	box := j.design.Box
	isNestedMaze := box.Nest > 1 && tube.IsOnePart(box) && box.Part != blocks.Lid
	endsMayMove := j.carving.FarthestEnds || j.carving.StopAtGoal && j.carving.Mask != nil
	isFlatPart := j.flatPart() != blocks.AllParts && endsMayMove // Otherwise any floor fits.
	if (isNestedMaze || isFlatPart) && j.Seed == nil && j.usesChance() {
		return refusal("part", "%s alone would get a maze that matches no other part and no card; give each the same --seed, or write the whole and take the parts with --from", j.Part)
	}
	return nil
}

// warnOfUnused names what is given, and has no effect on the part that is written.
func (j *job) warnOfUnused() {
	if box := j.design.Box; j.Given("label", "side-label") && tube.IsOnePart(box) && box.Part != blocks.Lid {
		j.warn("the label is on the lid, so the %s does not have it", box.Part)
	}
}

// warn gives each warning once, though a series may raise it for every maze.
func (j *job) warn(format string, args ...any) {
	warning := fmt.Sprintf(format, args...)
	if !slices.Contains(j.result.Warnings, warning) {
		j.result.Warnings = append(j.result.Warnings, warning)
	}
}

// usesChance reports whether the seed has any part in the maze.
func (j *job) usesChance() bool {
	return j.source == nil || j.Loops > 0 || j.Rooms > 0 || j.Unsolvable
}

// seedIsFree is false for an edited maze, since the edits belong to one seed.
func (j *job) seedIsFree() bool { return j.Toggles == "" && (j.Seed == nil || j.front.FreeSeed) }

func (j *job) mayLackRoute() bool { return j.Unsolvable || j.isDraft }

func (j *job) lettering(text string) blocks.Lettering {
	return blocks.Lettering{Text: text, Font: j.font}
}
