package submission

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// An upload is one entry of Canvas's "Download Submissions".
type upload struct {
	download   fs.FS
	entry      string // its name in the download
	name       string // the student's own name for it, or "" for a link or typed text
	attachment int    // A later upload has a higher number.
}

// canvasName matches NAME[_LATE]_USERID_ATTACHMENTID_ORIGINAL, and the names of links and typed text.
var canvasName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(.*?)(?:_(?i:late))?_(\d+)_(?:(\d+)_(.+)|(?:link|text)\.html)$`)
})

// readCanvas takes a zip or a folder for a download if most of its names are of that form.
func readCanvas(path string, commands Commands) (class Class, isCanvas bool, err error) {
	download := os.DirFS(path)
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		archive, err := zip.OpenReader(path)
		if err != nil && isZip(path) {
			return Class{}, false, fmt.Errorf("%s cannot be unpacked (%w); download it again", path, err)
		}
		if err != nil {
			return Class{}, false, nil
		}
		download, class.close = archive, archive.Close
	}
	download, entries := topOf(download)

	type student struct{ name, id string }
	uploads := map[student][]upload{}
	for _, entry := range entries {
		parts := canvasName().FindStringSubmatch(entry.Name())
		if parts == nil {
			class.LeftOut = append(class.LeftOut, filepath.Join(path, entry.Name()))
			continue
		}
		who := student{parts[1], parts[2]}
		attachment, _ := strconv.Atoi(parts[3])
		uploads[who] = append(uploads[who], upload{download, entry.Name(), parts[4], attachment})
	}
	if 2*len(class.LeftOut) >= len(entries) {
		class.Close()
		return Class{}, false, nil
	}

	students := slices.SortedFunc(maps.Keys(uploads), func(a, b student) int { return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.id, b.id)) })
	for _, who := range students {
		s := Submission{Name: who.name, CanvasID: who.id, uploads: withOwnNames(uploads[who], commands)}
		if who.name == "" || slices.ContainsFunc(students, func(other student) bool { return other != who && other.name == who.name }) {
			s.Name += "_" + who.id
		}
		class.Submissions = append(class.Submissions, s)
	}
	return class, true, nil
}

// topOf passes over the one folder that unpacking a download, or packing it again, puts round it.
func topOf(download fs.FS) (fs.FS, []fs.DirEntry) {
	entries, _ := fs.ReadDir(download, ".") // Without names it is no download.
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return isLitter(e.Name()) })
	if len(entries) == 1 && entries[0].IsDir() && !canvasName().MatchString(entries[0].Name()) {
		if inner, err := fs.Sub(download, entries[0].Name()); err == nil {
			return topOf(inner)
		}
	}
	return download, entries
}

var resubmitted = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`-\d+(\.[^.]*)?$`) })

// withOwnNames takes off the number that Canvas adds to a file which is handed in again, as in
// maze-1.cpp. It stays in a name that the teacher's commands use, and in a numbered series
// such as part-1.cpp and part-2.cpp. The latest upload comes last, and so replaces others of its name.
func withOwnNames(uploads []upload, commands Commands) []upload {
	plain := func(u upload) string { return resubmitted().ReplaceAllString(u.name, "$1") }
	named := slices.Clone(uploads)
	for i, u := range uploads {
		alike := slices.DeleteFunc(slices.Clone(uploads), func(other upload) bool { return plain(other) != plain(u) })
		isSeries := len(alike) > 1 && !slices.ContainsFunc(alike, func(other upload) bool { return other.name == plain(u) })
		isWanted := slices.ContainsFunc(commands.words(), func(word string) bool { return strings.TrimPrefix(word, "./") == u.name })
		if !isSeries && !isWanted {
			named[i].name = plain(u)
		}
	}
	slices.SortStableFunc(named, func(a, b upload) int { return a.attachment - b.attachment })
	return named
}
