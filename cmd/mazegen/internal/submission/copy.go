package submission

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A submission may hold so much, and what is built from it ten times as much.
const (
	maxFiles = 10_000
	maxBytes = 100 << 20
)

// A Fault is an error in what was handed in. Any other error is the machine's.
type Fault struct {
	Message string
	Missing bool // It could be read, but no program was found in it.
}

func (f Fault) Error() string { return f.Message }

func faultf(format string, args ...any) error { return Fault{Message: fmt.Sprintf(format, args...)} }

// Unpack copies the submission into an empty folder. It makes no links, so nothing leads out of there.
func (s Submission) Unpack(dir string) error {
	c := &copier{to: dir, filesLeft: maxFiles, bytesLeft: maxBytes}
	if err := s.copyWith(c); err != nil {
		return err
	}
	found, err := List(dir)
	isOnlyAZip := len(found.zips) == 1 && found.Folders == nil && found.sources == nil
	if !isOnlyAZip && s.uploads == nil { // A zip beside sources is just one of a project's files.
		return err
	}
	for _, archive := range found.zips {
		if err := cmp.Or(c.copyZip(archive), os.Remove(archive)); err != nil {
			return err
		}
	}
	return err
}

func (s Submission) copyWith(c *copier) error {
	if s.uploads == nil {
		source, err := filepath.EvalSymlinks(s.path)
		if err != nil {
			return err
		}
		if info, err := os.Stat(source); err == nil && info.IsDir() {
			return c.copyTree(os.DirFS(source), ".", ".")
		}
		return c.copyTree(os.DirFS(filepath.Dir(source)), filepath.Base(source), filepath.Base(s.path))
	}
	for _, u := range s.uploads {
		if u.name == "" {
			continue
		}
		if err := c.copyTree(u.download, u.entry, u.name); err != nil {
			return err
		}
	}
	if c.filesLeft == maxFiles {
		return Fault{Message: "only a link or typed text was handed in; look at it in Canvas", Missing: true}
	}
	return nil
}

// CopyBuilt copies a folder as a build left it, with its links and its empty folders.
func CopyBuilt(from, to string) error {
	c := &copier{to: to, filesLeft: 10 * maxFiles, bytesLeft: 10 * maxBytes, isBuilt: true}
	err := c.copyTree(os.DirFS(from), ".", ".")
	if errors.Is(err, fs.ErrPermission) {
		return faultf("the build left a file that cannot be read")
	}
	return err
}

// A copier writes files below one folder, up to its limits. Its names have forward slashes.
type copier struct {
	to        string
	filesLeft int
	bytesLeft int64
	isBuilt   bool
}

// copyTree copies a file or a folder, and gives it a new name.
func (c *copier) copyTree(files fs.FS, root, as string) error {
	return fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		newName := name
		if root != "." {
			newName = path.Join(as, strings.TrimPrefix(name, root))
		}
		target := filepath.Join(c.to, filepath.FromSlash(newName))
		switch {
		case c.isBuilt && entry.IsDir():
			return os.MkdirAll(target, 0o777)
		case c.isBuilt && entry.Type() == fs.ModeSymlink:
			link, err := fs.ReadLink(files, name)
			return cmp.Or(err, os.Symlink(link, target))
		}
		return c.copyFile(newName, info, func() (io.ReadCloser, error) { return files.Open(name) })
	})
}

func (c *copier) copyZip(path string) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return faultf("%s cannot be unpacked: %v", filepath.Base(path), err)
	}
	defer archive.Close()
	for _, file := range archive.File {
		// Some programs on Windows write backslashes, and names in their own code page.
		name := strings.ToValidUTF8(strings.ReplaceAll(file.Name, `\`, "/"), "_")
		err := c.copyFile(name, file.FileInfo(), file.Open)
		if _, isMachines := errors.AsType[*fs.PathError](err); isMachines {
			return err
		}
		if err != nil {
			return faultf("%s: %v", filepath.Base(path), err)
		}
	}
	return nil
}

// copyFile passes over all but plain files. It keeps their times, which make goes by.
func (c *copier) copyFile(name string, info fs.FileInfo, open func() (io.ReadCloser, error)) error {
	isWanted := c.isBuilt || !slices.ContainsFunc(strings.Split(name, "/"), isLitter)
	if !info.Mode().IsRegular() || strings.HasSuffix(name, "/") || !isWanted {
		return nil
	}
	if !filepath.IsLocal(filepath.FromSlash(name)) {
		return faultf("the name %.100q leads out of the submission", name)
	}
	if c.filesLeft--; c.filesLeft < 0 {
		return faultf("it holds more than 10,000 files")
	}
	from, err := open()
	if err != nil {
		return err
	}
	defer from.Close()
	content, modified := bufio.NewReader(from), info.ModTime()
	if !c.isBuilt && isCompiled(content) { // It may be stale or for another system, so it is to be built again.
		modified = time.Unix(1, 0)
	}
	target := filepath.Join(c.to, filepath.FromSlash(name))
	err = c.write(target, info.Mode().Perm()|0o600, content)
	for _, badName := range []error{syscall.ENOTDIR, syscall.EISDIR, syscall.ENAMETOOLONG, syscall.EINVAL} {
		if errors.Is(err, badName) {
			return faultf("there cannot be a file %.100q: %v", name, badName)
		}
	}
	if c.bytesLeft < 0 {
		return faultf("it holds more than 100 MiB")
	}
	return cmp.Or(err, os.Chtimes(target, modified, modified))
}

func (c *copier) write(path string, mode fs.FileMode, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	// A process that began now would hold the file open, and Linux would then not run it.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	to, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	n, err := io.Copy(to, io.LimitReader(content, c.bytesLeft+1))
	c.bytesLeft -= n
	return cmp.Or(err, to.Close())
}

// isCompiled knows programs and object files for Linux, macOS, Windows and Java.
func isCompiled(content *bufio.Reader) bool {
	head, _ := content.Peek(4)
	return slices.ContainsFunc([]string{"\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe", "MZ\x90", "\x64\x86"}, func(magic string) bool {
		return bytes.HasPrefix(head, []byte(magic))
	})
}
