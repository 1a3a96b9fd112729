package scad_test

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/scad"
)

// expression draws one over the sizes and two helpers, some of which may not be assigned yet.
func expression(dice *rand.Rand, depth int) string {
	if depth == 0 || dice.IntN(4) == 0 {
		leaves := strings.Fields("2 3 0.5 1.25 12 1e1 4 7 PI a b wall_thickness block_width")
		return leaves[dice.IntN(len(leaves))]
	}
	forms := strings.Split("@ + @|@ + @|@ * @|@ / @|@ - @|(@)|-@ ^ 2 + 30|@ % @|max(@, @)|min([@, @])|sqrt(@)|round(@)|(@ < @ ? @ : @)|twice(@)|"+
		"[@, @][1]|[@, @].x|(let (a = @) a + @)|/* 9 + */ @|(!(@ == @) && @ ? 3 : 4)|cos(@) + 2|len([for (i = [1 : 3]) @])", "|")
	form := forms[dice.IntN(len(forms))]
	for strings.Contains(form, "@") {
		form = strings.Replace(form, "@", expression(dice, depth-1), 1)
	}
	return form
}

// edit changes the lines of a file as a person might, and may write another for it to include.
func edit(dice *rand.Rand, lines []string, dir string) []string {
	names := strings.Fields("block_width wall_thickness wall_height floor_thickness a b")
	name := names[dice.IntN(len(names))]
	assignment := fmt.Sprintf("%s = %s;", name, expression(dice, 2))
	own := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, name+" =") })
	top := dice.IntN(slices.Index(lines, "maze();"))
	switch kind := dice.IntN(9); {
	case kind == 0 && own >= 0:
		lines[own], lines[top] = lines[top], lines[own]
	case kind == 1 && own >= 0:
		lines[own] = assignment
	case kind == 2:
		return slices.Insert(lines, top, "/* "+assignment, "*/ // "+assignment)
	case kind == 3:
		return slices.Insert(lines, top, fmt.Sprintf([]string{"{ %s }", "if (true) { %s }", "module m() { %s }", "%s)"}[dice.IntN(4)], assignment))
	case kind == 4:
		part := fmt.Sprintf("part%d.scad", dice.Int())
		os.WriteFile(filepath.Join(dir, part), []byte(assignment), 0o666)
		return slices.Insert(lines, []int{top, len(lines)}[dice.IntN(2)], "include <"+part+">")
	case kind == 5:
		return slices.Insert(lines, top, assignment)
	default:
		return append(lines, assignment)
	}
	return lines
}

func TestEditedFilesReadAsOpenSCADReadsThem(t *testing.T) {
	mazetest.Need(t, "openscad")
	t.Parallel()
	whole := "function twice(x) = 2 * x;\n" + encode(t, mazetest.Reference(t), scad.Options{})
	outcomes := map[string]int{}
	for seed := range uint64(150) {
		dice, dir := rand.New(rand.NewPCG(seed, 0)), t.TempDir()
		lines := strings.Split(whole, "\n")
		lines = slices.Insert(lines, 5, "a = 3;", "b = 8;")
		for range 1 + dice.IntN(3) {
			lines = edit(dice, lines, dir)
		}
		file, path := strings.Join(lines, "\n")+"\necho(sizes = [block_width, wall_thickness, wall_height, floor_thickness]);", filepath.Join(dir, "maze.scad")
		os.WriteFile(path, []byte(file), 0o666)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		exec.CommandContext(ctx, "openscad", "-o", path+".echo", path).Run() // which fails on some
		cancel()
		said, _ := os.ReadFile(path + ".echo")
		_, echoed, _ := strings.Cut(string(said), "sizes = ")
		var want [4]float64
		_, unreadable := fmt.Sscanf(echoed, "[%g, %g, %g, %g]", &want[0], &want[1], &want[2], &want[3])
		fails := unreadable != nil || bytes.Contains(said, []byte("ERROR")) || slices.ContainsFunc(want[:], func(mm float64) bool { return math.IsInf(mm, 0) })

		switch f, err := scad.DecodeAt(strings.NewReader(file), path); {
		case err == nil && f.Unread != nil:
			outcomes["named"]++
		case (err != nil) != fails:
			t.Errorf("seed %d: we say %v, and OpenSCAD %s", seed, err, said)
		case fails:
			outcomes["refused"]++
		default:
			outcomes["same"]++
			for i, mm := range []float64{f.Sizes.BlockWidth, f.Sizes.WallThickness, f.Sizes.WallHeight, f.Sizes.FloorThickness} {
				if math.Abs(mm-want[i]) > 1e-5*mm {
					t.Errorf("seed %d: we read %+v, and OpenSCAD %v", seed, f.Sizes, want)
				}
			}
		}
	}
	if t.Log(outcomes); outcomes["same"] < 50 || outcomes["refused"] < 10 || outcomes["named"] == 0 {
		t.Errorf("the edits test too little: %v", outcomes)
	}
}
