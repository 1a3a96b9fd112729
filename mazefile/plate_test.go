package mazefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/format/stlfile"
	"github.com/mazegen/mazegen/internal/geom"
	"github.com/mazegen/mazegen/internal/geom/tri"
	"github.com/mazegen/mazegen/internal/judge"
	"github.com/mazegen/mazegen/internal/mazetest"
	"github.com/mazegen/mazegen/internal/object"
	"github.com/mazegen/mazegen/internal/object/box/tube"
	"github.com/mazegen/mazegen/internal/object/kinds"
	"github.com/mazegen/mazegen/internal/object/toy"
)

func piecesOf(t *testing.T, spec object.Spec, count int) (pieces []object.Piece) {
	t.Helper()
	for i := range count {
		m := carveWithin(t, spec.Outline, gen.Options{Grid: spec.Grid, Seed: uint32(i + 1)})
		made, err := kinds.New(m, spec)
		if err != nil {
			t.Fatal(err)
		}
		pieces = append(pieces, object.Piece{Name: fmt.Sprint("<Bo> & ", i), Maze: m, Object: made})
	}
	return pieces
}

func arrange(t *testing.T, pieces []object.Piece, width, depth float64) []object.Plate {
	t.Helper()
	plates, err := object.Arrange(pieces, geom.XY{X: width, Y: depth})
	if err != nil {
		t.Fatal(err)
	}
	return plates
}

// trianglesOf returns a plate's STL as its header and its mesh.
func trianglesOf(t *testing.T, plate object.Plate) (header string, mesh []tri.Triangle) {
	t.Helper()
	var file bytes.Buffer
	err := errors.Join(plate.WriteSTL(&file, "", false), stlfile.Read(&file, 0, func(text string, _ int64) (tri.Sink, error) {
		header = text
		return func(batch []tri.Triangle) error { mesh = append(mesh, batch...); return nil }, nil
	}))
	if err != nil {
		t.Fatal(err)
	}
	return header, mesh
}

func readTriangles(t *testing.T, header string, mesh []tri.Triangle) *Report {
	t.Helper()
	var file bytes.Buffer
	stlfile.Write(&file, tri.Held(mesh), header, false) // A buffer takes it all.
	report, err := Read(&file, ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func captiveKeyring() object.Spec {
	s := object.Spec{Grid: mazetest.Square(3, 5), Sizes: blocks.DefaultSizes(), Extras: blocks.Extras{Keyring: true, Captive: true}}
	s.Sizes.Ball, s.Lettering.Text = 6, "Bo"
	s.Sizes = toy.Raised(s.Sizes, s.Extras)
	return s
}

func TestEveryKindIsProvedAndNamedOnAPlate(t *testing.T) {
	for _, kind := range kinds.All {
		for seed := range 4 {
			spec := kind.Sample(rand.New(rand.NewPCG(uint64(seed), 9)))
			plate := arrange(t, piecesOf(t, spec, 3), 0, 0)[0]
			var file bytes.Buffer
			if _, err := WritePlate(&file, plate, Options{Format: ThreeMF}); err != nil {
				t.Fatalf("%s %d: %v", kind.Name, seed, err)
			}
			report, err := Read(&file, ReadOptions{})
			if err != nil || report.Err() != nil || len(report.Mazes) != 3 {
				t.Fatalf("%s %d: %v, %+v", kind.Name, seed, err, report)
			}
			for i, piece := range plate.Pieces {
				if got := report.Mazes[i]; got.Name != piece.Name || got.Moves != movesOf(piece.Maze) {
					t.Errorf("%s %d: %q has %d moves, want %q with %d", kind.Name, seed, got.Name, got.Moves, piece.Name, movesOf(piece.Maze))
				}
			}
		}
	}
}

func TestPlatesKeepClearOfTheEdgeAndTurnToFit(t *testing.T) {
	const width, depth = 90, 150
	spec := object.Spec{Grid: mazetest.Square(3, 10)} // 102 x 32 mm
	plates := arrange(t, piecesOf(t, spec, 3), width, depth)
	if len(plates) != 2 {
		t.Fatalf("%d plates, want 2", len(plates))
	}
	for _, plate := range plates {
		_, mesh := trianglesOf(t, plate)
		if low, high := tri.Bounds(mesh); min(low.X, low.Y, width-high.X, depth-high.Y) < 7 || low.Z != 0 {
			t.Errorf("a plate lies from %v to %v", low, high)
		}
		if _, err := WritePlate(io.Discard, plate, Options{Format: STL}); err != nil {
			t.Error(err)
		}
	}
}

func TestTheGapNarrowsOnlyToSaveAPlate(t *testing.T) {
	pieces := piecesOf(t, object.Spec{Grid: mazetest.Square(3, 3)}, 2) // Each takes 32 mm.
	for width, want := range map[float64]float32{80: 65.6, 100: 68.6} {
		_, mesh := trianglesOf(t, arrange(t, pieces, width, 50)[0])
		if low, high := tri.Bounds(mesh); !mazetest.Near(float64(high.X-low.X), float64(want)) {
			t.Errorf("on a bed of %v mm the pieces take %v, want %v", width, high.X-low.X, want)
		}
	}
}

func TestTheProofOfAPlateFindsEachFlaw(t *testing.T) {
	pieces := piecesOf(t, captiveKeyring(), 4)
	meant := arrange(t, pieces[:3], 0, 0)[0]
	open := captiveKeyring()
	open.Extras.Captive, open.Extras.Finish = false, blocks.Cup
	for flaw, written := range map[string][]object.Piece{
		`in the maze at`:         {pieces[0], pieces[1], pieces[3]},
		"has 2 mazes, and not 3": pieces[:2],
		"not captive":            {pieces[0], piecesOf(t, open, 2)[1], pieces[2]},
	} {
		other := arrange(t, written, 0, 0)[0]
		_, err := provePlate(io.Discard, meant, Options{Format: STL}, func(w io.Writer) error { return other.WriteSTL(w, "", false) })
		if !errors.Is(err, ErrRefuted) || !strings.Contains(err.Error(), flaw) {
			t.Errorf("got %v, want %q", err, flaw)
		}
	}
}

// In each kind, the last piece of a plate is pushed into the first, or gets a stranger for a neighbour.
func TestAPlateWithAStrayPieceNeverPasses(t *testing.T) {
	for k, kind := range kinds.All {
		spec := kind.Sample(rand.New(rand.NewPCG(1, 9)))
		header, mesh := trianglesOf(t, arrange(t, piecesOf(t, spec, 2), 0, 0)[0])
		if err := readTriangles(t, header, mesh).Err(); err != nil {
			t.Fatalf("%s: %v", kind.Name, err)
		}
		otherKind := kinds.All[(k+1)%len(kinds.All)]
		_, stranger := trianglesOf(t, arrange(t, piecesOf(t, otherKind.Sample(rand.New(rand.NewPCG(2, 9))), 1), 0, 0)[0])
		(&specimen{mesh: stranger}).move(judge.Upright(geom.XYZ{X: 900}))
		twin := slices.Clone(mesh)
		(&specimen{mesh: twin}).move(judge.Upright(geom.XYZ{X: -13, Y: -11}))
		for what, extra := range map[string][]tri.Triangle{"a stranger": stranger, "a scrap": mazetest.Box(-9, -9, 0, -5, -5, 4), "an overlap": twin} {
			if report := readTriangles(t, header, slices.Concat(mesh, extra)); report.Err() == nil {
				t.Errorf("%s passes with %s", kind.Name, what)
			}
		}
	}
}

func TestABoxTooLargeForOnePlateIsProvedOnSeveral(t *testing.T) {
	b := blocks.DefaultBox(16, 24)
	b.Nest = 2
	l, _ := tube.New(b, blocks.Grid{})
	plates := arrange(t, piecesOf(t, object.Spec{Grid: l.Grid, Box: b}, 1), 95, 55)
	if len(plates) != 2 {
		t.Fatalf("%d plates, want 2", len(plates))
	}
	for _, plate := range plates {
		var file bytes.Buffer
		if _, err := WritePlate(&file, plate, Options{Format: STL}); err != nil {
			t.Fatal(err)
		}
		if report, err := Read(&file, ReadOptions{}); err != nil || report.Err() != nil {
			t.Errorf("%v, %+v", err, report)
		}
	}
}

func TestPrusaSlicerPrintsAPlateWhereItLies(t *testing.T) {
	const width, depth = 150, 80
	spec := captiveKeyring()
	spec.TwoColor = true
	plate := arrange(t, piecesOf(t, spec, 2), width, depth)[0]
	var file bytes.Buffer
	if _, err := WritePlate(&file, plate, Options{Format: ThreeMF}); err != nil {
		t.Fatal(err)
	}
	gcode := mazetest.SliceOnBed(t, mazetest.File(t, "plate.3mf", file.Bytes()), width, depth, "--nozzle-diameter", "0.4,0.4", "--gcode-label-objects")
	printed := geom.EmptyRect()
	for _, move := range regexp.MustCompile(`(?m)^G1 X(\S+) Y(\S+) E`).FindAllStringSubmatch(gcode, -1) {
		x, _ := strconv.ParseFloat(move[1], 64)
		y, _ := strconv.ParseFloat(move[2], 64)
		printed.Include(geom.XY{X: x, Y: y})
	}
	bed := geom.Rect{Max: geom.XY{X: width, Y: depth}}
	if !bed.Contains(printed.Min) || !bed.Contains(printed.Max) || printed.Size().X < 100 {
		t.Errorf("with its skirt, the print lies at %v", printed)
	}
	for _, want := range []string{"\nT1", "printing object <Bo> & 0", "printing object <Bo> & 1"} {
		if !strings.Contains(gcode, want) {
			t.Errorf("the G-code has no %q", want)
		}
	}
}
