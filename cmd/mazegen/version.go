package main

import (
	"cmp"
	"runtime/debug"
	"strings"
)

// next is the version that main is on its way to. .goreleaser.yaml has it too.
const next = "1.1.0"

// version is set by the linker in a package.
var version string

// buildVersion is that of a package or a tag, or else next with the commit.
func buildVersion() string {
	info, ok := debug.ReadBuildInfo()
	if version != "" || !ok {
		return cmp.Or(version, next)
	}
	if tag, ok := strings.CutPrefix(info.Main.Version, "v"); ok && !strings.ContainsAny(tag, "-+") {
		return tag
	}
	built := next
	for _, s := range info.Settings {
		if s.Key == "vcs.revision" {
			built += "+" + s.Value[:min(7, len(s.Value))]
		} else if s.Key == "vcs.modified" && s.Value == "true" {
			built += ".modified"
		}
	}
	return built
}
