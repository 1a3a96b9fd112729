package studio

import (
	"context"
	"fmt"

	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/model/difficulty"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/mazefile"
)

// made describes a maze that was built and proved.
type made struct {
	Solvable  bool        `json:"solvable"`
	Verdict   string      `json:"verdict"`
	Proof     string      `json:"proof"`
	Facts     [][2]string `json:"facts"`
	Warnings  []string    `json:"warnings"`
	Downloads []download  `json:"downloads"`
	Scene     *scene      `json:"scene"` // nil if there is nothing to show in 3D

	// If there is no route, Reached is what the start reaches, as a path of the picture.
	Reached string `json:"reached"`
	IsDraft bool   `json:"isDraft"` // It has no route although that was not asked for.

	UsesSeed   bool   `json:"usesSeed"`
	Base       string `json:"base"`       // the fingerprint of the maze without its edits, for making one
	EditsAside bool   `json:"editsAside"` // There are edits, but of another maze.

	// Each mode of the page gets one of these, or else the reason why it cannot have it.
	Boards  []*board `json:"boards"`
	Lesson  *lesson  `json:"lesson"`
	Opened  *opened  `json:"opened"`
	Refusal string   `json:"refusal"`
}

// describe takes the size and the weight from the solid, unless that is nil.
func describe(result, solid *recipe.Result, v view) *made {
	m := &made{Solvable: result.Solvable, Verdict: "No solution, as asked", Proof: "Proved from the file’s own bytes."}
	if result.Solvable {
		m.Verdict = "Solvable in " + phrase.Plural(result.Moves, "move")
	}
	if result.Report == nil {
		m.Proof = "Solved before it was drawn."
	}
	m.addBasicFacts(result)
	if result.Solvable {
		found := difficulty.Of(result.Maze)
		m.Facts = append(m.Facts, [2]string{"Effort", fmt.Sprintf("%s, level %d of 5", phrase.Plural(found.Effort, "step"), found.Level())})
		m.Facts = append(m.Facts, [2]string{"Decoys", fmt.Sprint(found.Decoys)})
	}
	if solid != nil {
		size, volume := solid.Report.Mesh.Size, solid.Report.Mesh.Volume
		m.Facts = append(m.Facts, [2]string{"Size", phrase.Millimetres(size[:]...)})
		m.Facts = append(m.Facts, [2]string{"Weight", fmt.Sprintf("%.1f g in solid PLA", object.Grams(volume))})
	}
	if settled := result.Settled(); isOnBody(result.Maze) && solid != nil {
		groove := fmt.Sprintf("%s mm deep, at a pitch of %s mm", settled["wall-height"], settled["block-width"])
		m.Facts = append(m.Facts, [2]string{"Groove", groove})
	}
	if isLaidOut(result) {
		m.describeLayout(result, v)
	}
	if result.Design.NeedsSupport && (solid != nil || result.Plates != nil) {
		m.Warnings = append(m.Warnings, "It needs support to be printed. Switch that on in the slicer.")
	}
	for _, warning := range result.Warnings {
		m.Warnings = append(m.Warnings, inPlainWords(warning, v.format))
	}
	m.Downloads = v.downloads(result)
	return m
}

// addMode adds what a mode of the page needs beside the pictures.
func (m *made) addMode(ctx context.Context, result *recipe.Result, wanted recipe.Recipe, v view) {
	m.Reached = reachedIn(result.Maze, result.Design.Sizes)
	var err error
	switch mode := v.mode; {
	case isLaidOut(result) && mode != "" && mode != "open":
		err = errOnlyForOne
	case mode == "edit":
		m.Boards, err = boardToEdit(ctx, result, wanted)
	case mode == "play":
		m.Boards, err = boardsToPlay(ctx, result)
	case mode == "teach":
		m.Lesson, err = newLesson(ctx, result, v.order)
	}
	if err != nil {
		m.Refusal = inPlainWords(err.Error(), wanted.Format)
	}
}

func (m *made) addBasicFacts(result *recipe.Result) {
	m.Facts = [][2]string{{"Maze", result.Maze.Grid().String()}}
	if m.UsesSeed = result.UsesSeed(); m.UsesSeed {
		m.Facts = append(m.Facts, [2]string{"Seed", fmt.Sprint(result.Seed)})
	}
	if result.Report != nil {
		m.addUnitOfMoves(result.Report)
	}
}

// addUnitOfMoves explains why a text has twice the moves of the same maze in another format.
func (m *made) addUnitOfMoves(report *mazefile.Report) {
	if report.Maze != nil && report.InSquares() {
		m.Facts = append(m.Facts, [2]string{"A move", "is one square of the text"})
	}
}
