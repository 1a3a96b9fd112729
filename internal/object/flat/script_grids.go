package flat

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/internal/object"
)

// A variant is some code for one value of maze_grid, or for any other.
type variant struct {
	grid   string
	pieces []string
}

// everyGrid returns the code of all the grids, for a file in which maze_grid chooses among them.
// It is the very code that each grid's own file has. A name that several define gets the grid's
// name before it, and the plain name then calls the right one.
func everyGrid() string {
	variants := []variant{
		{"square", []string{"square", "block", "square-solid"}},
		{"hex", []string{"hex"}}, {"triangle", []string{"triangle"}}, {"circle", []string{"circle"}},
		{"other", []string{"ways", "free", "pieces"}},
	}
	definition := regexp.MustCompile(`(?m)^(function|module) (\w+)(\([^)]*\))`)
	grids := map[string][]string{} // that define each name
	var shared [][]string          // the first definition of each
	for _, v := range variants {
		for _, found := range definition.FindAllStringSubmatch(object.Code(files, v.pieces...), -1) {
			if grids[found[2]] == nil {
				shared = append(shared, found)
			}
			grids[found[2]] = append(grids[found[2]], v.grid)
		}
	}
	shared = slices.DeleteFunc(shared, func(found []string) bool { return len(grids[found[2]]) < 2 })

	// The modules come last, since a reader knows by draw_solid that the file is whole.
	slices.SortStableFunc(shared, func(a, b []string) int { return strings.Compare(a[1], b[1]) })

	var file strings.Builder
	for _, v := range variants {
		code := object.Code(files, v.pieces...)
		for _, found := range shared {
			if name := found[2]; slices.Contains(grids[name], v.grid) {
				code = regexp.MustCompile(`\b`+name+`\(`).ReplaceAllString(code, v.grid+"_"+name+"(")
			}
		}
		file.WriteString(code)
	}

	file.WriteString("\n// ---- The grid that is chosen ----\n")
	for _, found := range shared {
		call, choices := found[2]+found[3], grids[found[2]]
		begin, ifGrid, end := "function %s =", "\n    maze_grid == %q ? %[1]s_%s :", "\n"
		if found[1] == "module" {
			begin, ifGrid, end = "module %s {", "\n    if (maze_grid == %q) %[1]s_%s; else", "\n}\n"
		}
		fmt.Fprintf(&file, begin, call)
		for _, grid := range choices[:len(choices)-1] {
			fmt.Fprintf(&file, ifGrid, grid, call)
		}
		fmt.Fprintf(&file, " %s_%s;%s", choices[len(choices)-1], call, end)
	}
	return file.String()
}
