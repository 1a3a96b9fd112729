package studio

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"mime/multipart"
	"net/http"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/draw"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/model/difficulty"
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/solve"
)

// A design is the page's answer to an address. It has a Problem or a Maze.
type design struct {
	Query   string   `json:"query"` // The address should now be this.
	Start   string   `json:"start"`
	Fields  []field  `json:"fields"`
	Problem *problem `json:"problem"`
	Maze    *made    `json:"maze"`
}

type problem struct {
	Option  string `json:"option"` // This is "" if no one field is at fault.
	Message string `json:"message"`
	Command string `json:"command"` // This is set if the command could do it.
}

// made describes a maze that was built and proved.
type made struct {
	Solvable  bool        `json:"solvable"`
	Verdict   string      `json:"verdict"`
	Proof     string      `json:"proof"`
	Facts     [][2]string `json:"facts"`
	Warnings  []string    `json:"warnings"`
	Downloads []download  `json:"downloads"`
	Scene     *scene      `json:"scene"` // This is nil if there is nothing to show in 3D.
}

type download struct {
	Format  recipe.Format `json:"format"`
	Title   string        `json:"title"`
	Purpose string        `json:"purpose"`
	Name    string        `json:"name"`
	Query   string        `json:"query"`
	Command string        `json:"command"`
}

// serveDesign sends a form of several parts: the design, and the files that show it.
func serveDesign(w http.ResponseWriter, r *http.Request) {
	asked, err := readRequest(r)
	changed := asked.take("changed")
	format := recipe.Format(asked.take("format"))
	if _, known := fileKinds[format]; !known {
		format = recipe.STL
	}
	asked.dropMisfits(format, changed)
	wanted, optionErr := asked.recipe(format)

	answer := reply{}
	d := design{Start: startOf(&wanted).ID}
	if err = cmp.Or(err, optionErr); err == nil {
		d.Maze, err = answer.build(r.Context(), &wanted, changed != "" && changed != "seed")
	}
	if err != nil {
		d.Problem = problemOf(err, wanted)
	} else if seed, given := wanted.Get("seed"); given {
		asked.query.Set("seed", seed)
	}
	d.Fields = formFor(&wanted, asked.query)
	d.Query = "format=" + string(format) + "&" + asked.query.Encode()
	answer["design"], _ = json.Marshal(d) // Its numbers are finite.
	answer.send(w)
}

// dropMisfits removes the options that no longer apply after one was changed.
func (q request) dropMisfits(format recipe.Format, changed string) {
	if changed == "" {
		return
	}
	r, _ := q.recipe(format)
	for _, name := range r.Refused() {
		if name != changed {
			q.query.Del(name)
		}
	}
}

func problemOf(err error, wanted recipe.Recipe) *problem {
	p := &problem{Message: inPlainWords(err.Error(), wanted.Format)}
	if blamed, ok := errors.AsType[*recipe.OptionError](err); ok {
		p.Option = blamed.Option
	}
	if errors.Is(err, recipe.ErrTooLargeHere) {
		p.Command = commandFor(wanted)
	}
	return p
}

// A reply is files by their names. A browser reads it with Response.formData.
type reply map[string][]byte

func (files reply) send(w http.ResponseWriter) {
	form := multipart.NewWriter(w)
	w.Header().Set("Content-Type", form.FormDataContentType())
	for name, content := range files {
		part, err := form.CreateFormFile(name, name)
		if err != nil {
			return // The page has gone.
		}
		part.Write(content)
	}
	form.Close()
}

// build makes the recipe's file, and adds what shows it. It gives the recipe its seed.
func (files reply) build(ctx context.Context, wanted *recipe.Recipe, freeSeed bool) (*made, error) {
	file, result, err := build(ctx, *wanted, freeSeed)
	if err != nil {
		return nil, err
	}
	wanted.Seed = &result.Seed
	files[string(wanted.Format)] = file
	solid, err := files.addSolid(ctx, wanted, result)
	if err != nil {
		return nil, err
	}
	route := solve.Maze(result.Maze, solve.BFS).Path
	if err := files.addPicture(result.Maze, draw.Options{Sizes: result.Design.Sizes, Box: result.Design.Box, Route: route}); err != nil {
		return nil, err
	}
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return name != "stl" && name != "text" && name != "picture" })

	m := describe(result, solid, wanted.Format)
	if solid != nil {
		m.Scene = sceneOf(result, wanted, route)
	}
	return m, nil
}

// addSolid sees to it that the reply has the design as a binary STL, and returns the
// result of that build. It returns nil for a design that is not a solid.
func (files reply) addSolid(ctx context.Context, wanted *recipe.Recipe, result *recipe.Result) (*recipe.Result, error) {
	if wanted.Format == recipe.STL && !wanted.ASCII {
		return result, nil
	}
	asSTL, isSolid := result.Solid()
	if !isSolid {
		return nil, nil
	}
	file, solid, err := build(ctx, asSTL, false)
	files["stl"] = file
	return solid, err
}

func (files reply) addPicture(m *blocks.Maze, o draw.Options) error {
	var svg bytes.Buffer
	err := draw.SVG(&svg, m, o)
	files["picture"] = svg.Bytes()
	return err
}

// describe takes the size and the weight from the solid, unless that is nil.
func describe(result, solid *recipe.Result, format recipe.Format) *made {
	m := &made{Solvable: result.Solvable, Verdict: "No solution, as asked", Proof: "Proved from the file’s own bytes."}
	if result.Solvable {
		m.Verdict = "Solvable in " + phrase.Plural(result.Moves, "move")
	}
	if result.Report == nil {
		m.Proof = "Solved before it was drawn."
	}
	m.Facts = [][2]string{{"Maze", result.Maze.Grid().String()}, {"Seed", fmt.Sprint(result.Seed)}}
	if result.Solvable {
		m.Facts = append(m.Facts, [2]string{"Decoys", fmt.Sprintf("%d, which is %v", difficulty.Of(result.Maze).Decoys, difficulty.GradeOf(result.Maze))})
	}
	if solid != nil {
		size, volume := solid.Measure()
		m.Facts = append(m.Facts, [2]string{"Size", phrase.Millimetres(size[:]...)})
		m.Facts = append(m.Facts, [2]string{"Weight", fmt.Sprintf("%.1f g in solid PLA", recipe.Grams(volume))})
	}
	for _, warning := range result.Warnings {
		m.Warnings = append(m.Warnings, inPlainWords(warning, format))
	}
	for _, r := range result.Recipes() {
		kind := fileKinds[r.Format]
		m.Downloads = append(m.Downloads, download{r.Format, kind.title, kind.purpose, fileName(r.Format), queryOf(r).Encode(), commandFor(r)})
	}
	return m
}
