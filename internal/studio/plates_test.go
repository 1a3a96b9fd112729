package studio_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func TestAPastedListIsDownloadedAsPlates(t *testing.T) {
	const names = "Name\nMia\nNoah\nMaximiliana-Rose"
	inBothStudios(t, func(b *tab) {
		b.click("#start-party")
		b.shows("#facts", "6 of ")
		b.click("#typed-names")
		b.do(chromedp.KeyEvent(strings.ReplaceAll(names, "\n", "\r")))
		b.shows("#facts", "3 of .*Mia to Maximiliana-Rose.*1 plate")
		b.shows("#warnings", "line 1, .Name., is taken as a heading")
		b.until(`!document.getElementById("solid").hidden && !location.search.includes("Noah")`)
		b.save("party")
		must(t, os.WriteFile(filepath.Join(b.folder, "list-of-names.txt"), []byte(names), 0o666))
		b.downloadsAsCommand("#download-3mf")
		b.downloadsAsCommand("#download-pdf")
		b.shows("#command", "^mazegen pdf .*--names list-of-names.txt .*--solution")

		b.fill("bed", "70x80")
		b.shows("#facts", "3 plates")
		b.click("#download-3mf")
		b.written(strings.TrimPrefix(b.text("#command"), "mazegen "))
		var plates *zip.ReadCloser
		for tries := 0; plates == nil && tries < 1000; tries++ {
			time.Sleep(30 * time.Millisecond)
			plates, _ = zip.OpenReader(filepath.Join(b.folder, "plates-3mf.zip"))
		}
		if plates == nil || len(plates.File) != 3 {
			b.Fatal("there is no zip of three plates")
		}
		defer plates.Close()
		for _, plate := range plates.File {
			got, _ := fs.ReadFile(plates, plate.Name)
			if want, err := os.ReadFile(filepath.Join(b.folder, plate.Name)); err != nil || !bytes.Equal(got, want) {
				b.Errorf("%s is not what the command writes: %v", plate.Name, err)
			}
		}

		b.upload("#picker-names", "class.csv", []byte("Lee,Al\nOz,Bo\n"))
		b.shows("#problem-names", "2 columns")
		b.until(`document.getElementById("typed-names").value === ""`)
		b.fill("column", "2")
		b.shows("#facts", "Al to Bo")
		eval[bool](b, "history.go(-2), true")
		b.until(`document.getElementById("typed-names").value.endsWith("Rose")`)
	})
}
