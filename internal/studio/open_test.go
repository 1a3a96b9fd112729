package studio_test

import (
	"regexp"
	"testing"
)

func TestAnOpenedMeshShowsItsRouteOrItsBarrier(t *testing.T) {
	const route, mark = `"route":\[\[.*"marks":null`, `"route":null.*"marks":\[\[`
	for query, want := range map[string]string{
		"rows=4":                            route,
		"rows=4&unsolvable":                 mark,
		"box=20x30":                         route,
		"on=cup&size=30x30":                 route,
		"on=cup&size=30x30&unsolvable":      mark,
		"rows=3&cols=3&levels=2":            route,
		"rows=3&cols=3&levels=2&unsolvable": mark,
	} {
		file := ask("GET", "/maze.stl?seed=1&"+query, nil)
		page := postFile("/page/design?mode=open&from=a.stl", "from", file.Body.Bytes())
		if !regexp.MustCompile(want).Match(page.Body.Bytes()) {
			t.Errorf("%s: the page lacks %s (%d %.80q)", query, want, file.Code, file.Body)
		}
	}
}
