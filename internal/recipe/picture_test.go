package recipe

import (
	"slices"
	"testing"
)

func TestThePicturesOfASolidKeepItsWallHeightOnlyOnASurface(t *testing.T) {
	for on, want := range map[string]float64{"cube": 2, "": 0} {
		solid := Recipe{Format: STL, On: File{Name: on}, WallHeight: 2}
		_, result := build(t, solid)
		all := result.Recipes()
		for _, format := range pictures {
			i := slices.IndexFunc(all, func(r Recipe) bool { return r.Format == format })
			if i < 0 || all[i].WallHeight != want {
				t.Fatalf("on %q: no %s with a wall height of %v", on, format, want)
			}
			if _, picture := build(t, all[i]); result.Maze.Diff(picture.Maze) != "" {
				t.Errorf("on %q: the %s shows another maze", on, format)
			}
		}
	}
}
