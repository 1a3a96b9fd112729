package studio

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/mazegen/mazegen/internal/recipe"
)

// A request is the options in an address, with the files that were sent along.
type request struct {
	query url.Values
	files map[string][]byte // by the name of their option
}

// readRequest holds the files in memory, since the studio never touches the disk.
func readRequest(r *http.Request) (request, error) {
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return request{}, fmt.Errorf("the address cannot be read (%w); write it like ?rows=10&seed=5", err)
	}
	asked := request{query, map[string][]byte{}}
	parts, err := r.MultipartReader()
	if err != nil { // There are no files.
		return asked, nil
	}
	for {
		part, err := parts.NextPart()
		if err == io.EOF {
			return asked, nil
		}
		if err == nil {
			asked.files[part.FormName()], err = io.ReadAll(part)
		}
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return asked, errUploadTooLarge
		}
		if err != nil {
			return asked, fmt.Errorf("the upload cannot be read (%w); send it again", err)
		}
	}
}

var errUploadTooLarge = fmt.Errorf("%w, where files may have 32 MiB in all; use a smaller one, or run the command", recipe.ErrTooLargeHere)

// take removes a key that is no option from the query, and returns its value.
func (q request) take(key string) string {
	value := q.query.Get(key)
	q.query.Del(key)
	return value
}

// recipe sets every option that it can, and returns the first error.
func (q request) recipe(format recipe.Format) (r recipe.Recipe, first error) {
	r.Format = format
	for _, name := range slices.Sorted(maps.Keys(q.query)) {
		values := q.query[name]
		if o, _ := format.Option(name); o.Repeats {
			values = []string{strings.Join(values, " ")}
		}
		for _, text := range values {
			if content, sent := q.files[name]; sent {
				first = cmp.Or(first, r.SetFile(name, recipe.File{Name: cmp.Or(text, name), Content: content}))
			} else {
				first = cmp.Or(first, r.Set(name, text))
			}
		}
	}
	return r, first
}

// queryOf is the inverse of request.recipe, without the content of the files.
func queryOf(r recipe.Recipe) url.Values {
	query := url.Values{}
	for _, o := range r.Format.Options() {
		if text, given := r.Get(o.Name); given {
			query.Set(o.Name, text)
		}
	}
	return query
}

// build returns the one file of a recipe, or its first plate.
func build(ctx context.Context, r recipe.Recipe) ([]byte, *recipe.Result, error) {
	files, result, err := buildAll(ctx, r)
	if err != nil {
		return nil, nil, err
	}
	return files[0], result, nil
}

// buildAll returns several files only if they are plates.
func buildAll(ctx context.Context, r recipe.Recipe) (files [][]byte, result *recipe.Result, err error) {
	var buffers []*bytes.Buffer
	create := func(output recipe.Output) (io.Writer, error) {
		if output.Of > 1 && !output.IsPlate {
			return nil, &recipe.OptionError{Option: "count", Err: fmt.Errorf("--count writes several files, and %w; ask for pdf, or run the command", recipe.ErrTooLargeHere)}
		}
		buffers = append(buffers, new(bytes.Buffer))
		return buffers[len(buffers)-1], nil
	}
	result, err = recipe.Build(ctx, r, recipe.Front{Create: create, MaxBlocks: maxBlocks})
	for _, buffer := range buffers {
		files = append(files, buffer.Bytes())
	}
	return files, result, err
}

// draft returns the maze of a recipe, and no file.
func draft(ctx context.Context, r recipe.Recipe) (*recipe.Result, error) {
	return recipe.Draft(ctx, r, recipe.Front{MaxBlocks: maxBlocks})
}
