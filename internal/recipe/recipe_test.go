package recipe

import (
	"bytes"
	"context"
	"errors"
	"io"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/mazegen/mazegen/mazefile"
)

func build(t *testing.T, r Recipe) ([]byte, *Result) {
	t.Helper()
	var file bytes.Buffer
	result, err := Build(t.Context(), r, To(&file))
	if err != nil {
		t.Errorf("%s: %v", r.Command(), err)
	}
	return file.Bytes(), result
}

func TestSeveralRecipesBuildAtOnce(t *testing.T) {
	seed := new(uint32(5))
	cases := []struct {
		recipe Recipe
		kind   string
	}{
		{Recipe{Format: STL, Seed: seed, Ball: 8, Fit: Pair{100, 80}}, "flat maze"},
		{Recipe{Format: ThreeMF, Seed: seed, Ball: 4, Rows: 4, Cols: 6, Captive: true, Keyring: true, Label: "Ada"}, "toy"},
		{Recipe{Format: STL, Seed: seed, Box: Pair{20, 30}}, "box"},
		{Recipe{Format: PDF, Seed: seed, Count: 3, Solution: true, Title: new("Room 4")}, "flat maze"},
	}
	var builds sync.WaitGroup
	for _, c := range cases {
		alone, _ := build(t, c.recipe)
		for range 2 {
			builds.Go(func() {
				file, result := build(t, c.recipe)
				if !bytes.Equal(file, alone) || !result.Solvable || result.puzzle.kind.Name != c.kind {
					t.Errorf("%s differs when it is built beside others: %s", c.recipe.Command(), result.Summary())
				}
			})
		}
		if c.recipe.Format == PDF {
			continue
		}
		if report, err := mazefile.Read(bytes.NewReader(alone), mazefile.ReadOptions{}); err != nil || report.Err() != nil {
			t.Errorf("%s does not pass check: %v", c.recipe.Command(), err)
		}
	}
	builds.Wait()
}

func TestASeedIsDrawnAnewForEachBuild(t *testing.T) {
	seeds := map[uint32]bool{}
	for range 3 {
		_, result := build(t, Recipe{Format: Text})
		seeds[result.Seed] = true
	}
	if len(seeds) == 1 {
		t.Errorf("three builds all drew the same seed: %v", seeds)
	}
}

// A cancellingWriter ends a context at its first write, and counts all that comes.
type cancellingWriter struct {
	cancel context.CancelFunc
	bytes  int
}

func (w *cancellingWriter) Write(data []byte) (int, error) {
	w.cancel()
	w.bytes += len(data)
	return len(data), nil
}

func TestABuildStopsWritingWhenItsContextEnds(t *testing.T) {
	for _, format := range []Format{SCAD, STL, ThreeMF, Text, SVG, PNG} {
		ctx, cancel := context.WithCancel(t.Context())
		w := &cancellingWriter{cancel: cancel}
		_, err := Build(ctx, Recipe{Format: format, Rows: 300, Cols: 300}, To(w))
		if !errors.Is(err, context.Canceled) || w.bytes > 1<<20 {
			t.Errorf("%s wrote %d bytes and returned %v", format, w.bytes, err)
		}
	}
}

// Left alone, this random walk would take hours.
func TestALargeCarvingIsCancelled(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	r := Recipe{Format: Text, Rows: 1, Cols: 2_000_000, Algorithm: "aldous-broder"}
	if _, err := Build(ctx, r, To(io.Discard)); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatal(err)
	}
}

func TestAnErrorNamesItsOption(t *testing.T) {
	for option, r := range map[string]Recipe{
		"rows":           {Format: STL, Rows: -1},
		"algorithm":      {Format: STL, Algorithm: "eller", Grid: "hex"},
		"ball":           {Format: STL, Ball: 5, Box: Pair{30, 50}},
		"box":            {Format: STL, Box: Pair{6, 50}},
		"fit":            {Format: STL, Fit: Pair{5, 5}, Ball: 12},
		"captive":        {Format: STL, Captive: true, Ball: 5, Grid: "hex"},
		"wall-thickness": {Format: SVG, WallThickness: 11},
		"keyring":        {Format: Text, Keyring: true},
		"mask":           {Format: PNG, Mask: File{"a.png", []byte("no picture")}},
		"from":           {Format: PNG, From: File{Name: "recipe.go"}}, // This front opens no file.
		"min-moves":      {Format: Text, Rows: 2, Cols: 2, MinMoves: 9},
	} {
		_, err := Build(t.Context(), r, To(io.Discard))
		if blamed, ok := errors.AsType[*OptionError](err); !ok || blamed.Option != option {
			t.Errorf("want an error about %s, got %#v (%v)", option, err, err)
		}
	}
}

func TestAMazeMayComeAsContent(t *testing.T) {
	text, first := build(t, Recipe{Format: Text, Rows: 4, Cols: 7})
	_, second := build(t, Recipe{Format: STL, From: File{"maze.txt", text}})
	if diff := first.Maze.Diff(second.Maze); diff != "" {
		t.Fatal(diff)
	}
}

func TestEveryFieldHasAnOption(t *testing.T) {
	var r Recipe
	for _, format := range Formats() {
		r.Format = format
		for _, o := range format.Options() {
			if err := r.Set(o.Name, o.sample()); err != nil {
				t.Error(err)
			}
			if got, given := r.Get(o.Name); !given || got != o.sample() || o.Label == "" {
				t.Errorf("%s comes back as %q, or has no label", o.Name, got)
			}
		}
	}
	for field, value := range reflect.ValueOf(r).Fields() {
		if value.IsZero() {
			t.Errorf("no option sets %s", field.Name)
		}
	}
}

func TestRulesNameOnlyKnownOptions(t *testing.T) {
	for _, rule := range rules {
		for _, name := range rule.refuses {
			if !slices.ContainsFunc(table, func(o Option) bool { return o.Name == name }) {
				t.Errorf("%q is no option", name)
			}
		}
	}
}
