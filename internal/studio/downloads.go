package studio

import (
	"slices"
	"strings"

	"github.com/mazegen/mazegen/internal/recipe"
)

// A download is the design in one format.
type download struct {
	Format  recipe.Format `json:"format"`
	Title   string        `json:"title"`
	Purpose string        `json:"purpose"`
	Name    string        `json:"name"`
	Query   string        `json:"query"`
	Command string        `json:"command"`
	Reads   []string      `json:"reads"` // the options whose files the command needs

	// WithRoute takes its place while the route is shown. It is nil if there is no difference.
	WithRoute *download `json:"withRoute"`
}

// downloads has the design's own format first, and just as the form says.
func (v view) downloads(result *recipe.Result) (all []download) {
	for i, r := range result.Recipes() {
		d := v.download(r)
		answered, hasAnswer := result.WithAnswer(r)
		switch {
		case r.Format.IsSolid() && len(result.Plates) > 1:
			d.Purpose = "as a zip with a file for each plate"
		case i == 0 || !hasAnswer:
		case r.Format == recipe.PDF && result.Pieces != nil:
			d = v.download(answered)
			d.Title, d.Purpose = "Answers", "the mazes and their routes on paper"
		case r.Format == recipe.PDF && result.HasCard():
			d = v.download(answered)
			d.Title, d.Purpose = "Card", "the answer on paper"
		default:
			d.WithRoute = new(v.download(answered))
		}
		all = append(all, d)
	}
	return all
}

func (v view) download(r recipe.Recipe) download {
	kind := fileKinds[r.Format]
	return download{
		Format: r.Format, Title: kind.title, Purpose: kind.purpose,
		Name: fileName(r), Query: queryOf(r).Encode(), Command: v.command(r), Reads: fileOptions(r),
	}
}

// fileOptions returns the options that name a file in a recipe.
func fileOptions(r recipe.Recipe) []string {
	names := []string{}
	for _, o := range r.Format.Options() {
		if text, given := r.Get(o.Name); given && o.NamesFile(text) {
			names = append(names, o.Name)
		}
	}
	return names
}

// command returns the one that writes the same bytes.
func (v view) command(r recipe.Recipe) string {
	if v.isWindows {
		return r.WindowsCommand() + " -o " + fileName(r)
	}
	return r.Command() + " -o " + fileName(r)
}

// fileName is never that of a file which the recipe reads.
func fileName(r recipe.Recipe) string {
	name := "maze." + r.Format.Extension()
	hasName := func(option string) bool { read, _ := r.Get(option); return strings.EqualFold(name, read) }
	for slices.ContainsFunc(fileOptions(r), hasName) {
		name = "new-" + name
	}
	return name
}
