package gen_test

import (
	"os/exec"
	"strings"
	"testing"
)

// A program that only carves and solves should not link fonts, polygon clippers
// or more picture formats.
func TestGenAndSolveNeedOnlyTheStandardLibrary(t *testing.T) {
	const ifForeign = "{{if and .Module (not .Module.Main)}}{{.ImportPath}}{{end}}"
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", ifForeign, ".", "../solve", "../blocks")
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	if foreign := strings.Fields(string(out)); len(foreign) > 0 {
		t.Errorf("these come from other modules: %v", foreign)
	}
}
