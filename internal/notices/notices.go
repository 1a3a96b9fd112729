// Package notices gathers the licences that must go with a build of mazegen, from the
// modules that are linked into it.
package notices

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const heading = `mazegen contains the work of others. Their notices and licences follow.
They say nothing of the terms for mazegen itself.
`

// A pkg is what go list says of a package.
type pkg struct {
	ImportPath, Dir string
	Module          *struct { // This is nil in the standard library.
		Path, Version, Dir string
		Main               bool
	}
}

// Of returns the notices for a main package as it is built for some platforms, such as linux/amd64.
func Of(mainPackage string, platforms ...string) ([]byte, error) {
	files := map[string]string{} // Each title has the path of its text.
	for _, platform := range platforms {
		linked, err := list(mainPackage, platform)
		if err != nil {
			return nil, err
		}
		for _, p := range linked {
			if err := addLicences(files, p); err != nil {
				return nil, err
			}
		}
	}
	out := bytes.NewBufferString(heading)
	for _, title := range slices.Sorted(maps.Keys(files)) {
		text, err := os.ReadFile(files[title])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(out, "\n%s\n%s\n\n%s\n", strings.Repeat("=", 78), title, strings.TrimSpace(strings.ReplaceAll(string(text), "\r\n", "\n")))
	}
	return out.Bytes(), nil
}

func list(mainPackage, platform string) (linked []pkg, err error) {
	system, processor, _ := strings.Cut(platform, "/")
	var said strings.Builder
	cmd := exec.Command("go", "list", "-deps", "-json=ImportPath,Dir,Module", mainPackage)
	cmd.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0")
	cmd.Stderr = &said
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("listing the packages of %s: %w: %s", mainPackage, err, &said)
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p pkg
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		if p.Module != nil && !p.Module.Main {
			linked = append(linked, p)
		}
	}
	return linked, nil
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.(txt|md))?$`)

// addLicences looks in a package's folder, and in those above it within its module.
func addLicences(files map[string]string, p pkg) error {
	found := false
	for dir := p.Dir; strings.HasPrefix(dir, p.Module.Dir); dir = filepath.Dir(dir) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if licenceName.MatchString(entry.Name()) {
				path := filepath.Join(dir, entry.Name())
				files[p.Module.Path+" "+p.Module.Version+", "+filepath.ToSlash(path[len(p.Module.Dir)+1:])] = path
				found = true
			}
		}
	}
	if !found {
		return fmt.Errorf("%s has no licence file, so it may not be passed on; find its terms, or do without it", p.ImportPath)
	}
	switch {
	case strings.Contains(p.ImportPath, "/gofont/"):
		files["The Go fonts"] = filepath.Join(p.Module.Dir, "font", "gofont", "ttfs", "README")
	case p.Module.Path == "golang.org/x/text": // It has Go's own licence, which some installations of Go leave out.
		files["The Go runtime and standard library"] = filepath.Join(p.Module.Dir, "LICENSE")
	}
	return nil
}
