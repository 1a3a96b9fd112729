package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// contents lists the files under dir, each with its text.
func contents(dir string) (all string) {
	fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error {
		text, _ := os.ReadFile(filepath.Join(dir, name))
		all += name + ":" + string(text) + " "
		return nil
	})
	return strings.TrimSpace(strings.TrimPrefix(all, ".:"))
}

func TestAFileAppearsWholeOrNotAtAll(t *testing.T) {
	for commit, want := range map[bool]string{false: "maze:old", true: "maze:new"} {
		path := filepath.Join(t.TempDir(), "maze")
		os.WriteFile(path, []byte("old"), 0o666)
		f, err := Create(path)
		if err != nil {
			t.Fatal(err)
		}
		f.WriteString("new")
		if text, _ := os.ReadFile(path); string(text) != "old" {
			t.Errorf("before the commit the file holds %q", text)
		}
		if commit {
			err = f.Commit()
		}
		if f.Abandon(); err != nil || contents(filepath.Dir(path)) != want {
			t.Errorf("got %q, %v; want %q", contents(filepath.Dir(path)), err, want)
		}
	}
}

func TestAFolderAppearsWholeOrNotAtAll(t *testing.T) {
	for commit, want := range map[bool]string{false: "", true: "a: a/b: a/b/c: a/b/c/d:text"} {
		dir := t.TempDir()
		f, err := CreateFolder(filepath.Join(dir, "a", "b"))
		if err = errors.Join(err, f.Write("c/d", []byte("text"))); commit {
			f.Commit()
		}
		if f.Abandon(); err != nil || contents(dir) != want {
			t.Errorf("got %q, %v; want %q", contents(dir), err, want)
		}
		if _, err := CreateFolder(dir); (err == ErrNotEmpty) != commit {
			t.Errorf("with %q in it: %v", want, err)
		}
	}
}
