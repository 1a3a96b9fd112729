package grade

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A submission may hold so much.
const (
	maxFiles = 10_000
	maxBytes = 100 << 20
)

// A listing is what a folder holds, without documents and without what systems leave there.
type listing struct{ folders, zips, sources []string }

func (l listing) isEmpty() bool { return l.folders == nil && l.zips == nil && l.sources == nil }

var documents = strings.Fields(".txt .md .pdf .doc .docx .rtf .odt .csv .html .png .jpg")

func contents(dir string) (l listing, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		path := filepath.Join(dir, name)
		info, err := os.Stat(path) // This follows a link.
		switch {
		case isLitter(name) || strings.HasPrefix(name, "."):
		case err == nil && info.IsDir():
			l.folders = append(l.folders, path)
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
	return strings.HasPrefix(name, "._") || slices.Contains([]string{"__MACOSX", ".git", ".DS_Store", "Thumbs.db", "desktop.ini"}, name)
}

// unpack copies a folder or a zip into scratch. It returns the folders from there down to that with the sources.
func unpack(path, scratch string) (folders []string, err error) {
	c := &copier{to: scratch}
	if found, _ := contents(path); len(found.zips) == 1 && found.folders == nil && found.sources == nil {
		path = found.zips[0] // Some course sites put each student's zip into a folder.
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
	case info.IsDir():
		err = c.copyFolder(path)
	case isZip(path):
		err = c.copyZip(path)
	default:
		err = c.copyFile(filepath.Base(path), info.Mode(), func() (io.ReadCloser, error) { return os.Open(path) })
	}
	if err != nil {
		return nil, err
	}
	for dir := scratch; ; {
		folders = append(folders, dir)
		found, err := contents(dir)
		if len(found.folders) != 1 || found.sources != nil {
			return folders, err
		}
		dir = found.folders[0]
	}
}

// A copier writes plain files below one folder, up to the limits. It makes no links, so nothing leads out of there.
type copier struct {
	to    string
	files int
	bytes int64
}

func (c *copier) copyFolder(dir string) error {
	dir, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return err
	}
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		name, _ := filepath.Rel(dir, path)
		return c.copyFile(filepath.ToSlash(name), info.Mode(), func() (io.ReadCloser, error) { return os.Open(path) })
	})
}

func (c *copier) copyZip(path string) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return fmt.Errorf("%s cannot be unpacked: %w", filepath.Base(path), err)
	}
	defer archive.Close()
	for _, file := range archive.File {
		// Some programs on Windows write backslashes, and names in their own code page.
		name := strings.ToValidUTF8(strings.ReplaceAll(file.Name, `\`, "/"), "_")
		if err := c.copyFile(name, file.Mode(), file.Open); err != nil {
			return err
		}
	}
	return nil
}

// copyFile passes over all but plain files. Their names have forward slashes.
func (c *copier) copyFile(name string, mode fs.FileMode, open func() (io.ReadCloser, error)) error {
	if !mode.IsRegular() || strings.HasSuffix(name, "/") || slices.ContainsFunc(strings.Split(name, "/"), isLitter) {
		return nil
	}
	if !filepath.IsLocal(filepath.FromSlash(name)) {
		return fmt.Errorf("the name %.100q leads out of the submission", name)
	}
	c.files++
	if c.files > maxFiles {
		return errors.New("it holds more than 10,000 files")
	}
	from, err := open()
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	defer from.Close()
	path := filepath.Join(c.to, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	to, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode.Perm()|0o600)
	if err != nil {
		return err
	}
	n, err := io.Copy(to, io.LimitReader(from, maxBytes-c.bytes+1))
	c.bytes += n
	if err := cmp.Or(err, to.Close()); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if c.bytes > maxBytes {
		return errors.New("it holds more than 100 MiB")
	}
	return nil
}
