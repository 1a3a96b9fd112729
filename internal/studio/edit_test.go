package studio_test

import (
	"encoding/json"
	"mime"
	"mime/multipart"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
)

// An editBoard is what the page is told of a maze that it edits.
type editBoard struct {
	Rooms []struct {
		Name string
		At   [2]float64
		Ways []struct {
			To   int
			Open bool
		}
	}
	Walls []struct {
		Name string
		At   [2]float64
	}
	Cuts string
}

func boardIn(t *testing.T, answer *httptest.ResponseRecorder) editBoard {
	t.Helper()
	_, params, err := mime.ParseMediaType(answer.Header().Get("Content-Type"))
	must(t, err)
	form, err := multipart.NewReader(answer.Body, params["boundary"]).ReadForm(1 << 30)
	must(t, err)
	file, err := form.File["design"][0].Open()
	must(t, err)
	var design struct {
		Problem struct{ Message string }
		Maze    struct{ Boards []editBoard }
	}
	must(t, json.NewDecoder(file).Decode(&design))
	if design.Maze.Boards == nil {
		t.Fatalf("there is no board: %s", design.Problem.Message)
	}
	return design.Maze.Boards[0]
}

func boardOf(t *testing.T, query, toggles string) editBoard {
	t.Helper()
	if toggles = strings.TrimSpace(toggles); toggles != "" {
		query += "&toggle=" + url.QueryEscape(toggles)
	}
	return boardIn(t, ask("POST", "/page/design?mode=edit&"+query, nil))
}

// changedFrom returns each pair of rooms whose wall differs.
func (b editBoard) changedFrom(before editBoard) (pairs [][2]int) {
	for i, room := range b.Rooms {
		for j, way := range room.Ways {
			if i < way.To && way != before.Rooms[i].Ways[j] {
				pairs = append(pairs, [2]int{i, way.To})
			}
		}
	}
	return pairs
}

func TestTheCutsMakeTheMazeThatIsShown(t *testing.T) {
	for query, toggles := range map[string]string{
		"format=svg":               "",
		"format=svg&loops=100":     "3,3,right",
		"format=svg&move-goal=4,4": "",
		"format=stl&ball=6":        "",
	} {
		query += "&rows=6&cols=7&seed=3"
		shown := boardOf(t, query+"&unsolvable=true", toggles)
		if differ := boardOf(t, query, toggles+" "+shown.Cuts).changedFrom(shown); differ != nil {
			t.Errorf("%s: with the cuts %q, the walls between %v differ", query, shown.Cuts, differ)
		}
	}
}

// freeForm has an outer wall of squares, and three solid squares inside it.
const freeForm = "#######\n#o.#..#\n#..##*#\n#######\n"

func TestOnlySquaresThatCanChangeAreOffered(t *testing.T) {
	for edits, want := range map[string][]string{
		"":                                {"4,2,block", "5,2,block", "4,3,block"},
		"&toggle=4,3,block":               {"4,2,block", "5,2,block", "4,3,block"},
		"&toggle=4,3,block+3,3,right":     {"4,2,block", "5,2,block"},
		"&toggle=4,3,block&move-goal=4,3": {"4,2,block", "5,2,block"},
	} {
		var squares []string
		for _, wall := range boardIn(t, postFile("/page/design?mode=edit&format=text&from=a.txt"+edits, "from", []byte(freeForm))).Walls {
			if strings.HasSuffix(wall.Name, "block") {
				squares = append(squares, wall.Name)
			}
		}
		if !slices.Equal(squares, want) {
			t.Errorf("%q offers %v", edits, squares)
		}
	}
}
