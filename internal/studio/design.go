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
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/solve"
)

// A design is the page's answer to an address. It has a Problem, a Maze or both.
type design struct {
	Pins    map[string]string `json:"pins"`
	Presets []preset          `json:"presets"`
	Fields  []field           `json:"fields"`
	Problem *problem          `json:"problem"`
	Maze    *made             `json:"maze"`
}

type problem struct {
	Option  string `json:"option"` // "" if no one field is at fault
	Message string `json:"message"`
	Command string `json:"command"` // set if the command could do it
}

// serveDesign sends a form of several parts: the design, and the files that show it.
func serveDesign(w http.ResponseWriter, r *http.Request) {
	asked, err := readRequest(r)
	e := readEntries(asked)
	answer := reply{}
	var d design
	if e.mode == "open" && e.values["from"] != "" {
		d = answer.open(r.Context(), e, err)
	} else {
		d = answer.design(r.Context(), e, err)
	}
	d.Pins, d.Presets = e.pins, presets
	for _, name := range e.unknown {
		if d.Maze != nil {
			d.Maze.Warnings = append(d.Maze.Warnings, fmt.Sprintf("The address has “%s”, which is no option here and is not used.", name))
		}
	}
	answer["design"], _ = json.Marshal(d) // Its numbers are finite.
	answer.send(w)
}

// design builds what is entered, unless there is an error already.
func (files reply) design(ctx context.Context, e *entries, err error) (d design) {
	var base string
	if err == nil {
		base, err = e.fitEdits(ctx)
	}
	wanted, optionErr := e.recipe()
	var result *recipe.Result
	if err = cmp.Or(err, optionErr); err == nil {
		d.Maze, result, err = files.build(ctx, &wanted, e.view)
	}
	if err != nil {
		return design{Problem: e.problemOf(err, wanted), Fields: formFor(e, nil)}
	}
	e.pinSeed(result.Seed)
	d.Maze.Base = base
	d.Maze.EditsAside = e.hasEdits() && e.aside[recipe.EditOptions[0]] != ""
	d.Fields = formFor(e, result.Settled())
	return d
}

func (v view) problemOf(err error, wanted recipe.Recipe) *problem {
	p := &problem{Message: inPlainWords(err.Error(), wanted.Format)}
	if blamed, ok := errors.AsType[*recipe.OptionError](err); ok {
		p.Option = blamed.Option
	}
	if errors.Is(err, recipe.ErrTooLargeHere) {
		p.Command = v.command(wanted)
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
func (files reply) build(ctx context.Context, wanted *recipe.Recipe, v view) (*made, *recipe.Result, error) {
	file, result, err := build(ctx, *wanted)
	if errors.Is(err, recipe.ErrNoRoute) {
		return files.draft(ctx, wanted, v)
	}
	if err != nil {
		return nil, nil, err
	}
	wanted.Seed = &result.Seed
	files[string(wanted.Format)] = file
	var solid *recipe.Result
	if result.Plates == nil {
		if solid, err = files.addSolid(ctx, wanted, result); err != nil {
			return nil, nil, err
		}
	}
	route := solve.Maze(result.Maze, solve.BFS).Path
	if err := files.addPicture(result.Maze, draw.Options{Sizes: result.Design.Sizes, Box: result.Design.Box, Route: route}); err != nil {
		return nil, nil, err
	}
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return name != "stl" && name != "text" && name != "picture" })

	m := describe(result, solid, v)
	m.addMode(ctx, result, *wanted, v)
	if solid != nil {
		m.Scene = sceneOf(ctx, solid, files["stl"], wanted, route)
	} else if result.Plates != nil {
		m.Scene = files.showPlate(file, wanted.Bed)
	}
	return m, result, nil
}

// draft shows a maze that has lost its route, and offers no file of it.
func (files reply) draft(ctx context.Context, wanted *recipe.Recipe, v view) (*made, *recipe.Result, error) {
	result, err := draft(ctx, *wanted)
	if err != nil {
		return nil, nil, err
	}
	wanted.Seed = &result.Seed
	m := &made{IsDraft: true, Verdict: "No solution", Proof: "The start reaches only the shaded part. Mend the route, and you can download the maze."}
	m.addBasicFacts(result)
	m.addMode(ctx, result, *wanted, v)
	return m, result, files.addPicture(result.Maze, draw.Options{Sizes: result.Design.Sizes, Box: result.Design.Box})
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
	file, solid, err := build(ctx, asSTL)
	files["stl"] = file
	return solid, err
}

func (files reply) addPicture(m *blocks.Maze, o draw.Options) error {
	var svg bytes.Buffer
	err := draw.SVG(&svg, m, o)
	files["picture"] = svg.Bytes()
	return err
}
