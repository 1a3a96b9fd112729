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

// WorkFolders returns where the commands may have been meant to run in an unpacked submission:
// first the folder that has most of the files that they name, and then those above it.
func (c Commands) WorkFolders(root string) ([]string, error) {
	best, hasSource := c.bestFolders(root)
	switch {
	case len(best) > 1:
		a, _ := filepath.Rel(root, best[0])
		b, _ := filepath.Rel(root, best[1])
		return nil, Fault{Message: fmt.Sprintf("both %s and %s hold a program; keep the one to grade", a, b), Missing: true}
	case !hasSource && best == nil:
		return nil, Fault{Message: "no source was handed in", Missing: true}
	case best == nil:
		best = []string{innermost(root)}
	}
	for dir := best[0]; dir != root; {
		dir = filepath.Dir(dir)
		best = append(best, dir)
	}
	return best, nil
}

// bestFolders returns the topmost of those in which the most inputs are found.
func (c Commands) bestFolders(root string) (best []string, hasSource bool) {
	inputs, most := c.inputs(), 1
	for level := []string{root}; level != nil; {
		var below []string
		isBestLevel := best == nil
		for _, dir := range level {
			found, _ := List(dir)
			below = append(below, found.Folders...)
			hasSource = hasSource || found.sources != nil
			switch count := countMatches(dir, inputs); {
			case count > most:
				best, most, isBestLevel = []string{dir}, count, true
			case count == most && isBestLevel:
				best = append(best, dir)
			}
		}
		level = below
	}
	return withoutSideFolders(best), hasSource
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
