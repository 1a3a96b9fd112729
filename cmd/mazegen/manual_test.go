//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"flag"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/confine"
	"github.com/mazegen/mazegen/internal/mazetest"
)

// The manual's commands run as typed, but these cut the long ones short, and unpack
// a package instead of installing it.
const standIns = `
go() {
	case "$*" in
	*internal/bench) command go "$@" -shrink 25 ;;
	*-fuzz*) command go "$@" -fuzz '' -run Fuzz ;;
	*-bench*) command go "$@" -benchtime 1x ;;
	*studio/site*) command go run ./internal/studio/site "$ROOT/site" ;;
	"test ./...") ;; # which is what is running
	*) GOBIN="$ROOT/go" command go "$@" ;;
	esac
}
mazegen() { if [ "$1" = studio ]; then command mazegen "$@" --help; else command mazegen "$@"; fi; }
sudo() { [ "$1 $2" = "apt install" ] && dpkg-deb -x "$3" "$ROOT"; }
`

// What the manual takes its reader to have.
const belongings = `
mkdir -p submissions/07-ada
cp "$STUDENT" submissions/07-ada/maze.cpp
echo '--count 2' > chapters.txt
printf 'Mia\nNoah\nZoë\n' > class.txt
echo 'layer_height = 0.3' > my-printer.ini
mazegen stl --block-width 16 --seed 1 -o ours.stl
{ printf '%-80s' 'from elsewhere'; tail -c +81 ours.stl; } > download.stl
`

// commandsIn returns the lines of a page's sh blocks, and whole commands in its prose.
func commandsIn(t *testing.T, page string) (all []string) {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	for _, found := range regexp.MustCompile("(?s)```sh\n(.*?)```|`(mazegen [^`]* -o [^`]*)`").FindAllStringSubmatch(string(text), -1) {
		for line := range strings.Lines(strings.TrimSpace(strings.ReplaceAll(found[1]+found[2], "\\\n", ""))) {
			all = append(all, strings.TrimSpace(regexp.MustCompile(`\w+=/path/to\S*`).ReplaceAllString(line, "")))
		}
	}
	return all
}

// typed runs a line with what is unpacked under root first on the paths.
func typed(t *testing.T, dir, root, line string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "sh", "-ec", standIns+line)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "ROOT="+root, "PATH="+root+"/usr/bin:"+os.Getenv("PATH"), "MANPATH="+root+"/usr/share/man")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", line, err, out)
	}
	return string(out)
}

// programOf returns the first word of a line that does not set a variable.
func programOf(line string) string {
	for word := range strings.FieldsSeq(line) {
		if !strings.Contains(word, "=") {
			return word
		}
	}
	return ""
}

func isPackaging(line string) bool {
	return slices.Contains([]string{"goreleaser", "sudo", "man"}, programOf(line))
}

func TestTheManual(t *testing.T) {
	if testing.Short() {
		t.Skip("the manual's commands build programs and run benchmarks; leave out -short to run them")
	}
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range append(pages, "../../README.md") {
		dir := t.TempDir()
		student, _ := filepath.Abs("internal/grade/testdata/student.cpp")
		typed(t, dir, dir, "STUDENT='"+student+"'"+belongings)
		writeCanvasDownload(t, dir, student)
		for _, line := range commandsIn(t, page) {
			t.Run(filepath.Base(page), func(t *testing.T) {
				switch program := programOf(line); {
				case isPackaging(line): // which TestThePackages runs
				case program == "go":
					typed(t, "../..", dir, line)
				case strings.Contains(line, "mazegen grade"):
					mazetest.Need(t, "g++")
					mazetest.NeedAbility(t, confine.Check(t.TempDir()))
					typed(t, dir, dir, line)
				case strings.Contains(line, "--render"):
					mazetest.Need(t, "openscad")
					typed(t, dir, dir, line)
				default:
					mazetest.Need(t, program)
					typed(t, dir, dir, line)
				}
			})
		}
	}
}

func writeCanvasDownload(t *testing.T, dir, student string) {
	source, _ := os.ReadFile(student)
	var download bytes.Buffer
	archive := zip.NewWriter(&download)
	w, _ := archive.Create("lovelaceada_101_7_maze-1.cpp")
	w.Write(source)
	archive.Close()
	if err := os.WriteFile(filepath.Join(dir, "submissions.zip"), download.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
}

var allPackages = flag.Bool("all-packages", false, "build the packages for every system, which takes minutes")

func TestThePackages(t *testing.T) {
	if config, _ := os.ReadFile("../../.goreleaser.yaml"); !strings.Contains(string(config), "version_template: "+next+"+") {
		t.Errorf("the packages do not have the version %s", next)
	}
	if _, err := exec.LookPath("goreleaser"); err != nil {
		t.Skip("goreleaser is not installed; install it to run this test")
	}
	mazetest.Need(t, "dpkg-deb")
	mazetest.Need(t, "man")
	checkout, root, elsewhere := t.TempDir(), t.TempDir(), t.TempDir()
	typed(t, "../..", root, "git clone -q . '"+checkout+"'; git ls-files -co --exclude-standard | tar c -T - | tar x -C '"+checkout+"'")
	packages := 9 // These are six archives, two for Debian and the studio.
	if !*allPackages {
		packages = 3
		typed(t, checkout, root, "sed -i 's/goos: \\[.*/goos: [linux]/; s/goarch: .*/goarch: ["+runtime.GOARCH+"]/' .goreleaser.yaml")
	}
	var shown string
	for _, line := range commandsIn(t, "../../README.md") {
		if isPackaging(line) {
			shown = typed(t, checkout, root, line)
		}
	}
	if !strings.Contains(shown, "--wall-thickness MM") {
		t.Errorf("the man page is\n%s", shown)
	}
	if sums := typed(t, checkout+"/dist", root, "sha256sum -c checksums.txt"); strings.Count(sums, ": OK") != packages {
		t.Errorf("want %d packages, not\n%s", packages, sums)
	}
	if got := typed(t, root, root, "usr/bin/mazegen --version; ls usr/share/*/*completions*"); !regexp.MustCompile(`(?s)version ` + next + `\+\w{7,}\n.*bash.*fish.*zsh`).MatchString(got) {
		t.Errorf("the package has\n%s", got)
	}
	for _, line := range commandsIn(t, "../../README.md") {
		if strings.HasPrefix(line, "mazegen ") {
			typed(t, elsewhere, root, line)
		}
	}
	checkStudioIsServed(t, root+"/usr/bin/mazegen", elsewhere)

	typed(t, checkout+"/dist", root, "mkdir archive; tar xzf mazegen_*_linux_amd64.tar.gz -C archive || tar xzf mazegen_*_linux_arm64.tar.gz -C archive")
	checkLinks(t, checkout+"/dist/archive")
	checkLinks(t, root+"/usr/share/doc/mazegen")
	studio, _ := filepath.Glob(checkout + "/dist/mazegen-studio_*.zip")
	site, err := zip.OpenReader(studio[0])
	if err != nil {
		t.Fatal(err)
	}
	defer site.Close()
	for name, files := range map[string]fs.FS{"NOTICES.txt": site, "archive/NOTICES.txt": os.DirFS(checkout + "/dist"), "usr/share/doc/mazegen/NOTICES.txt": os.DirFS(root)} {
		if text, _ := fs.ReadFile(files, name); !bytes.Contains(text, []byte("Bigelow & Holmes")) {
			t.Errorf("%s lacks the notice for the fonts", name)
		}
	}
	mazetest.Need(t, "lintian")
	typed(t, checkout, root, "lintian --fail-on error,warning dist/*.deb")
}

func checkStudioIsServed(t *testing.T, program, dir string) {
	cmd := exec.CommandContext(t.Context(), program, "studio", "--no-open")
	cmd.Dir = dir
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { cmd.Wait() })
	var address string
	fmt.Fscan(out, &address)
	for _, path := range []string{"", "app.js", "maze.stl?seed=1"} {
		response, err := http.Get(address + path)
		if err != nil || response.StatusCode != http.StatusOK {
			t.Fatalf("%s: %v, %v", address+path, response, err)
		}
		response.Body.Close()
	}
}

// checkLinks wants every page, heading and picture that the manual in a folder links to.
func checkLinks(t *testing.T, dir string) {
	pages, _ := filepath.Glob(dir + "/docs/*.md")
	for _, page := range append(pages, dir+"/README.md", dir+"/examples/README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range regexp.MustCompile(`(?:\]\(|src=")([^:)"#]*)(?:#([^)]*))?[)"]`).FindAllStringSubmatch(string(text), -1) {
			target, err := os.ReadFile(filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page))))
			heading := regexp.MustCompile(`(?im)^#+ ` + strings.ReplaceAll(link[2], "-", `\W+`) + `$`)
			if err != nil || link[2] != "" && !heading.Match(target) {
				t.Errorf("%s has the dead link %s", page, link[0])
			}
		}
	}
}

func TestTheManualHasNoDeadLink(t *testing.T) { checkLinks(t, "../..") }
