// Command site writes the studio as static files for any web host. Run it in the module:
//
//	go run ./internal/studio/site DIR
package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/mazegen/mazegen/internal/notices"
	"github.com/mazegen/mazegen/internal/studio"
)

const corePackage = "github.com/mazegen/mazegen/internal/studio/wasm"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Println("site needs a folder; name a new or empty one")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		log.Println("site:", err)
		os.Exit(2)
	}
}

func write(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s is not empty; name a new or empty folder", dir)
	}
	core, err := buildCore()
	if err != nil {
		return err
	}
	runtime, err := goRuntime()
	if err != nil {
		return err
	}
	licences, err := notices.Of(corePackage, "js/wasm")
	if err != nil {
		return err
	}
	if err := os.CopyFS(dir, studio.Page()); err != nil {
		return err
	}
	index, _ := fs.ReadFile(studio.Page(), "index.html") // It is embedded.
	for name, content := range map[string][]byte{
		"index.html":   bytes.Replace(index, []byte(`data-core=""`), fmt.Appendf(nil, `data-core="%d"`, len(core)), 1),
		"core.gzip":    core, // A host might unpack a name with .gz on the way.
		"wasm_exec.js": runtime,
		"NOTICES.txt":  licences,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// seldomRun are large libraries that the studio spends little time in. Without inlining them the download is 5% smaller.
var seldomRun = []string{
	"crypto", "net", "vendor", "text", "encoding/gob", "encoding/json", "math/big",
	"codeberg.org/go-pdf", "github.com/go-text", "github.com/gabriel-vasile",
}

// buildCore returns the handler as gzipped WebAssembly.
func buildCore() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "mazegen-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, "core.wasm")
	args := []string{"build", "-trimpath", "-ldflags=-s -w", "-o", path}
	for _, library := range seldomRun {
		args = append(args, "-gcflags="+library+"/...=-l")
	}
	build := exec.Command("go", append(args, corePackage)...)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if said, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building the core: %w\n%s", err, said)
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // The level is valid.
	packer.Write(wasm)                                              // A buffer takes it all.
	err = packer.Close()
	return packed.Bytes(), err
}

// goRuntime returns the script that runs Go's WebAssembly, which must come from the same Go.
func goRuntime() ([]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(string(bytes.TrimSpace(root)), "lib", "wasm", "wasm_exec.js"))
}
