package mazetest

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Both programs exit 0 on a broken mesh, so these go by what they print.

// figure returns the first number after a label in a program's report.
func figure(t testing.TB, report, label string) float64 {
	t.Helper()
	match := regexp.MustCompile(regexp.QuoteMeta(label) + `\s*[:=]\s*([-\d.]+)`).FindStringSubmatch(report)
	if match == nil {
		t.Fatalf("no %q in\n%s", label, report)
	}
	n, _ := strconv.ParseFloat(match[1], 64)
	return n
}

// Near reports whether two figures agree to one part in a thousand.
func Near(a, b float64) bool { return math.Abs(a-b) <= 1e-3*max(math.Abs(a), math.Abs(b)) }

// Admesh fails the test unless admesh finds nothing to fix in an STL file.
func Admesh(t testing.TB, path string, parts int, volume float64) {
	t.Helper()
	report := Run(t, "admesh", path)
	for _, label := range []string{
		"Total disconnected facets", "Degenerate facets", "Edges fixed", "Facets removed",
		"Facets added", "Facets reversed", "Backwards edges", "Normals fixed",
	} {
		if figure(t, report, label) != 0 {
			t.Fatalf("admesh: %s is not 0:\n%s", label, report)
		}
	}
	if figure(t, report, "Number of parts") != float64(parts) || !Near(figure(t, report, "Volume"), volume) {
		t.Fatalf("admesh: want %d parts and %v mm3:\n%s", parts, volume, report)
	}
}

// OnePart fails the test unless PrusaSlicer sees one manifold part that needs no repair.
func OnePart(t testing.TB, path string, volume float64) {
	t.Helper()
	report := Run(t, "prusa-slicer", "--info", path)
	if !strings.Contains(report, "manifold = yes") || regexp.MustCompile(`fixed|reversed|removed|degenerate|open_edges`).MatchString(report) ||
		figure(t, report, "number_of_parts") != 1 || !Near(figure(t, report, "volume"), volume) {
		t.Fatalf("PrusaSlicer: want one manifold part of %v mm3:\n%s", volume, report)
	}
}

// Slice returns PrusaSlicer's G-code for a model, in layers of 0.2 mm unless the flags say otherwise.
func Slice(t testing.TB, path string, flags ...string) string {
	t.Helper()
	return slice(t, path, append([]string{"--center", "100,100"}, flags...))
}

// SliceOnBed is Slice for a model that stays where it lies, on a bed of so many mm.
func SliceOnBed(t testing.TB, path string, width, depth float64, flags ...string) string {
	t.Helper()
	bed := fmt.Sprintf("0x0,%vx0,%[1]vx%[2]v,0x%[2]v", width, depth)
	return slice(t, path, append([]string{"--bed-shape", bed, "--dont-arrange"}, flags...))
}

func slice(t testing.TB, path string, flags []string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "maze.gcode")
	usual := []string{"--export-gcode", "--layer-height", "0.2", "--first-layer-height", "0.2", "-o", out}
	Run(t, "prusa-slicer", slices.Concat(usual, flags, []string{path})...)
	gcode, err := os.ReadFile(out)
	if err != nil || !strings.Contains(string(gcode), ";LAYER_CHANGE") {
		t.Fatalf("PrusaSlicer made no layers: %v", err)
	}
	return string(gcode)
}

// NeedsSupport reports whether PrusaSlicer props up anything that overhangs by
// more than 50° from the vertical.
func NeedsSupport(t testing.TB, path string) bool {
	t.Helper()
	return strings.Contains(Slice(t, path, "--support-material", "--support-material-threshold", "40"), ";TYPE:Support")
}
