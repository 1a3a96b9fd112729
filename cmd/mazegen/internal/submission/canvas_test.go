package submission

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/internal/mazetest"
)

// packed takes names and contents in turn.
func packed(files ...string) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i := 0; i < len(files); i += 2 {
		w, _ := archive.Create(files[i])
		w.Write([]byte(files[i+1]))
	}
	archive.Close()
	return data.Bytes()
}

func describe(t *testing.T, s Submission) string {
	dir := t.TempDir()
	said := s.Name + " " + s.CanvasID + ":"
	if fault, ok := errors.AsType[Fault](s.Unpack(dir)); ok {
		return said + " " + fault.Message
	}
	fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error {
		if content, err := os.ReadFile(dir + "/" + name); err == nil {
			said += fmt.Sprintf(" %s=%s", name, content)
		}
		return nil
	})
	return said
}

func TestADownloadIsSortedByStudent(t *testing.T) {
	files := []string{
		"lovelaceada_11_901_maze-1.cpp", "a", "lovelaceada_11_902_my_stack.h", "b", "lovelaceada_11_903_Makefile-2", "c",
		"o'neilbo_LATE_12_904_hw-3.zip", string(packed("hw/maze.cpp", "d")), "o'neilbo_LATE_12_905_notes.pdf", "e",
		"anon_13_link.html", "", "anon_LATE_14_text.html", "",
		"kim_15_910_maze-1.cpp", "new", "kim_15_908_maze.cpp", "old",
		"li_16_911_part-1.cpp", "f", "li_16_912_part-2.cpp", "g", "li_16_913_project-2.py", "h",
		"cut_17_914_hw.zip", "PK", "roster.xlsx", "",
	}
	want := `anon_13 13: only a link or typed text was handed in; look at it in Canvas
anon_14 14: only a link or typed text was handed in; look at it in Canvas
cut 17: hw.zip cannot be unpacked: zip: not a valid zip file
kim 15: maze.cpp=new
li 16: part-1.cpp=f part-2.cpp=g project-2.py=h
lovelaceada 11: Makefile=c maze.cpp=a my_stack.h=b
o'neilbo 12: hw/maze.cpp=d notes.pdf=e`

	download := packed(files...)
	archive, _ := zip.NewReader(bytes.NewReader(download), int64(len(download)))
	unpacked := t.TempDir()
	if err := os.CopyFS(unpacked+"/submissions", archive); err != nil {
		t.Fatal(err)
	}
	zipped := mazetest.File(t, "submissions.zip", download)
	for _, path := range []string{zipped, filepath.Dir(zipped), unpacked, unpacked + "/submissions"} {
		class, err := Find([]string{path}, false, Commands{Run: []string{"python3", "project-2.py"}})
		var got []string
		for _, s := range class.Submissions {
			got = append(got, describe(t, s))
		}
		if err != nil || strings.Join(got, "\n") != want || len(class.LeftOut) != 1 {
			t.Errorf("%s: %v, without %v:\n%s", path, err, class.LeftOut, strings.Join(got, "\n"))
		}
		class.Close()
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add(packed("ada_1_2_hw.zip", string(packed("../a", "", "b/", "", "b", ""))))
	f.Fuzz(func(t *testing.T, download []byte) {
		class, _ := Find([]string{mazetest.File(t, "all.zip", download)}, false, Commands{})
		defer class.Close()
		for _, s := range class.Submissions {
			outer := t.TempDir()
			os.Mkdir(outer+"/copy", 0o777)
			s.Unpack(outer + "/copy")
			if entries, _ := os.ReadDir(outer); len(entries) != 1 {
				t.Errorf("%v lie beside the copy", entries)
			}
		}
	})
}
