// Package submission finds what each student handed in, and makes a copy of it to build in.
package submission

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Submission is one student's folder or zip, or that student's files in a download from Canvas.
type Submission struct {
	Name     string
	CanvasID string

	path    string
	uploads []upload
}

// A Class is the submissions that were found.
type Class struct {
	Submissions []Submission
	LeftOut     []string // These lie among them, and belong to no student.

	close func() error
}

// Close lets go of the zip that the submissions are in, if there is one.
func (c Class) Close() {
	if c.close != nil {
		c.close()
	}
}

// Find takes each path for a student's. A lone path is a whole class if it is a download from
// Canvas or a folder that holds folders or zips, unless one student is expected.
func Find(paths []string, expectOne bool, commands Commands) (Class, error) {
	for _, path := range paths {
		if _, err := os.Stat(path); err != nil {
			return Class{}, err
		}
	}
	var class Class
	if len(paths) == 1 && !expectOne {
		if download, isCanvas, err := readCanvas(paths[0], commands); isCanvas || err != nil {
			return download, err
		}
		all, _ := List(paths[0])                      // A zip has none.
		if len(all.zips) == 1 && all.Folders == nil { // The download may have been put in a folder.
			if download, isCanvas, _ := readCanvas(all.zips[0], commands); isCanvas {
				return download, nil
			}
		}
		if all.Folders != nil || all.zips != nil {
			paths = slices.Sorted(slices.Values(slices.Concat(all.Folders, all.zips)))
			class.LeftOut = all.sources
		}
	}
	for _, path := range paths {
		class.Submissions = append(class.Submissions, Submission{Name: nameOf(path, paths), path: path})
	}
	return class, nil
}

// nameOf is that of the folder or of the zip, with as much of its path as tells it from the others.
func nameOf(path string, all []string) string {
	short := func(path string) string {
		name := filepath.Base(path)
		if isZip(name) {
			return name[:len(name)-len(".zip")]
		}
		return name
	}
	for _, name := range []func(string) string{short, filepath.Base} {
		if !slices.ContainsFunc(all, func(other string) bool { return other != path && name(other) == name(path) }) {
			return name(path)
		}
	}
	return path
}

// A Listing is what a folder holds, without documents and without what systems leave there.
type Listing struct {
	Folders       []string
	zips, sources []string
}

var documents = strings.Fields(".txt .md .pdf .doc .docx .rtf .odt .csv .html .png .jpg .iml")

// List follows links.
func List(dir string) (l Listing, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		path := filepath.Join(dir, name)
		info, err := os.Stat(path)
		switch {
		case isLitter(name) || strings.HasPrefix(name, "."):
		case err == nil && info.IsDir():
			l.Folders = append(l.Folders, path)
		case isZip(name):
			l.zips = append(l.zips, path)
		case name == "CMakeLists.txt" || !slices.Contains(documents, strings.ToLower(filepath.Ext(name))):
			l.sources = append(l.sources, path)
		}
	}
	return l, err
}

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// isLitter reports whether a file or a folder is a system's, and no part of a student's work.
func isLitter(name string) bool {
	return strings.HasPrefix(name, "._") || slices.Contains([]string{"__MACOSX", "__pycache__", ".git", ".DS_Store", "Thumbs.db", "desktop.ini"}, name)
}
