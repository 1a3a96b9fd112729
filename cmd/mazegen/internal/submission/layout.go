package submission

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Commands are the teacher's, and show which files a submission should have.
type Commands struct {
	Build string   // for the shell, or ""
	Run   []string // Without these words, the one program that the build leaves is run.
}

// words splits the build roughly, since they only serve as hints.
func (c Commands) words() []string {
	isBreak := func(r rune) bool { return strings.ContainsRune(" \t\n;&|()`\"'", r) }
	return append(strings.FieldsFunc(c.Build, isBreak), c.Run...)
}

// Programs returns the words that may name a program of the teacher's.
func (c Commands) Programs() []string {
	return slices.DeleteFunc(c.words(), func(word string) bool { return filepath.Base(word) != word && !filepath.IsAbs(word) })
}

// projectFiles are those that a tool reads without being told to.
var projectFiles = map[string]string{
	"make": "[Mm]akefile", "cmake": "CMakeLists.txt", "mvn": "pom.xml", "gradle": "build.gradle*", "ant": "build.xml",
	"cargo": "Cargo.toml", "go": "go.mod", "npm": "package.json", "dotnet": "*.csproj",
}

// inputs returns patterns for the files that the commands would read.
func (c Commands) inputs() (patterns []string) {
	previous := ""
	for _, word := range c.words() {
		asPath := strings.ReplaceAll(word, ".", "/")
		switch {
		case projectFiles[word] != "":
			patterns = append(patterns, projectFiles[word])
		case previous == "-m": // a module of Python's
			patterns = append(patterns, asPath+".py", asPath+"/__main__.py")
		case previous == "java" && path.Ext(word) != ".java":
			patterns = append(patterns, asPath+".java", asPath+".class")
		case previous != "-o" && len(path.Ext(word)) > 1:
			patterns = append(patterns, path.Clean(word))
		}
		previous = word
	}
	return patterns
}

// Places returns the folders of an unpacked submission in which the commands may have been
// meant to run. They are those that have most of the files which the commands name, the topmost first.
func (c Commands) Places(root string) (places []string, err error) {
	const mostPlaces = 3
	inputs, most := c.inputs(), 1
	var topmost []string
	hasSource := false
	for level := []string{root}; level != nil; {
		var below, best []string
		for _, dir := range level {
			found, _ := List(dir)
			below = append(below, found.Folders...)
			hasSource = hasSource || found.sources != nil
			switch count := countMatches(dir, inputs); {
			case count > most:
				places, best, most = nil, []string{dir}, count
			case count == most:
				best = append(best, dir)
			}
		}
		if best = withoutSideFolders(best); places == nil {
			topmost = best
		}
		places = append(places, best...)
		level = below
	}
	switch {
	case len(topmost) > 1:
		a, _ := filepath.Rel(root, topmost[0])
		b, _ := filepath.Rel(root, topmost[1])
		return nil, Fault{Message: fmt.Sprintf("both %s and %s hold a program; keep the one to grade", a, b), Missing: true}
	case places != nil:
		return places[:min(len(places), mostPlaces)], nil
	case !hasSource:
		return nil, Fault{Message: "no source was handed in", Missing: true}
	}
	return []string{innermost(root)}, nil
}

// withoutSideFolders settles a tie where the names show which folders hold tests or copies.
func withoutSideFolders(folders []string) []string {
	aside := strings.Fields("test tests testing example examples old backup out build bin lib")
	main := slices.DeleteFunc(slices.Clone(folders), func(dir string) bool {
		return slices.Contains(aside, strings.ToLower(filepath.Base(dir)))
	})
	if len(main) == 0 {
		return folders
	}
	return main
}

func countMatches(dir string, patterns []string) (count int) {
	for _, pattern := range patterns {
		if found, _ := fs.Glob(os.DirFS(dir), pattern); found != nil {
			count++
		}
	}
	return count
}

// innermost goes down through folders that hold nothing but one folder.
func innermost(dir string) string {
	found, _ := List(dir)
	if len(found.Folders) != 1 || found.sources != nil {
		return dir
	}
	return innermost(found.Folders[0])
}
