package studio

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/recipe"
	"github.com/mazegen/mazegen/mazefile"
)

// A fileKind says how a format is offered and sent.
type fileKind struct{ title, purpose, mediaType string }

var fileKinds = map[recipe.Format]fileKind{
	recipe.SCAD:    {"OpenSCAD", "to change", "text/plain; charset=utf-8"},
	recipe.STL:     {"STL", "for a slicer", "model/stl"},
	recipe.ThreeMF: {"3MF", "for a slicer", "model/3mf"},
	recipe.Text:    {"Text", "for a program", "text/plain; charset=utf-8"},
	recipe.SVG:     {"SVG", "a drawing", "image/svg+xml"},
	recipe.PNG:     {"PNG", "a picture", "image/png"},
	recipe.PDF:     {"PDF", "for paper", "application/pdf"},
	recipe.GIF:     {"GIF", "an animation", "image/gif"},
}

// serveFile sends the bytes that the command would write, and only once they are proved.
func serveFile(w http.ResponseWriter, r *http.Request, format recipe.Format) {
	asked, err := readRequest(r)
	wanted, optionErr := asked.recipe(format)
	if err = cmp.Or(err, optionErr); err != nil {
		refuse(w, err, wanted)
		return
	}
	files, result, err := buildAll(r.Context(), wanted)
	if err != nil {
		refuse(w, err, wanted)
		return
	}
	file, mediaType := files[0], fileKinds[format].mediaType
	if len(files) > 1 {
		file, mediaType = zipped(files, wanted), "application/zip"
	}
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Length", strconv.Itoa(len(file)))
	w.Header().Set("Mazegen-Seed", fmt.Sprint(result.Seed))
	w.Write(file) // This fails only if the client has gone.
}

func refuse(w http.ResponseWriter, err error, wanted recipe.Recipe) {
	message, status := err.Error(), http.StatusBadRequest
	if blamed, ok := errors.AsType[*recipe.OptionError](err); ok {
		w.Header().Set("Mazegen-Option", url.QueryEscape(blamed.Option))
		if !strings.Contains(message, blamed.Option) {
			message = "--" + blamed.Option + ": " + message
		}
	}
	switch {
	case errors.Is(err, recipe.ErrTooLargeHere):
		status = http.StatusRequestEntityTooLarge
		message += ": " + view{}.command(wanted)
	case errors.Is(err, mazefile.ErrRefuted):
		status = http.StatusInternalServerError
	}
	http.Error(w, phrase.OneLine(message), status)
}
