package pack

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mazegen/mazegen/internal/geom"
)

func xy(x, y float64) geom.XY { return geom.XY{X: x, Y: y} }

func TestEqualPiecesFillAGridInTheirOrder(t *testing.T) {
	places := Sheet{Size: xy(100, 64), Gap: 5}.Pack(slices.Repeat([]geom.XY{xy(30, 18)}, 10))
	for i, p := range places {
		if want := xy(float64(i%3*35), float64(i%9/3*23)); p.Rect.Min != want || p.Sheet != i/9 {
			t.Errorf("piece %d is at %v on sheet %d, want %v on %d", i, p.Rect.Min, p.Sheet, want, i/9)
		}
	}
}

func TestPiecesAreTurnedOnlyToSaveASheet(t *testing.T) {
	s := Sheet{Size: xy(100, 60), MayTurn: true}
	for count, wantTurned := range map[int]bool{3: false, 4: true} {
		places := s.Pack(slices.Repeat([]geom.XY{xy(30, 50)}, count))
		if Sheets(places) != 1 || places[0].Turned != wantTurned {
			t.Errorf("%d pieces: %v", count, places)
		}
	}
	if places := s.Pack([]geom.XY{xy(61, 61)}); places != nil {
		t.Errorf("a piece that is too large is at %v", places)
	}
}

func TestAGroupIsPartedOnlyIfItMustBe(t *testing.T) {
	pair, four := slices.Repeat([]geom.XY{xy(30, 30)}, 2), slices.Repeat([]geom.XY{xy(30, 30)}, 4)
	s := Sheet{Size: xy(90, 30)}
	for _, group := range s.PackGroups([][]geom.XY{pair, pair, pair}) {
		if group[0].Sheet != group[1].Sheet {
			t.Errorf("a pair is parted: %v", group)
		}
	}
	if sheets := Sheets(s.PackGroups([][]geom.XY{four})[0]); sheets != 2 {
		t.Errorf("four take %d sheets, want 2", sheets)
	}
}

func TestABlockIsAboutSquare(t *testing.T) {
	for count, want := range map[int]geom.XY{1: xy(10, 10), 2: xy(22, 10), 4: xy(22, 22), 25: xy(58, 58)} {
		if size := Bounds(Block(slices.Repeat([]geom.XY{xy(10, 10)}, count), 2)).Size(); size != want {
			t.Errorf("%d pieces take %v, want %v", count, size, want)
		}
	}
}

func TestPiecesKeepTheGapAndStayOnTheSheet(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		s := Sheet{Size: xy(100, 80), Gap: 3 * dice.Float64(), MayTurn: dice.IntN(2) == 0}
		sizes := make([]geom.XY, 1+dice.IntN(30))
		for i := range sizes {
			sizes[i] = xy(1+60*dice.Float64(), 1+60*dice.Float64())
		}
		places := s.Pack(sizes)
		for i, p := range places {
			if p.Turned {
				sizes[i] = swapped(sizes[i])
			}
			if p.Rect.Size().Sub(sizes[i]).Len() > rounding || !fits(p.Rect.Max, s.Size) || min(p.Rect.Min.X, p.Rect.Min.Y) < 0 {
				t.Fatalf("%v lies at %v", sizes[i], p)
			}
			reach := xy(s.Gap-0.001, s.Gap-0.001)
			for _, other := range places[:i] {
				if other.Sheet == p.Sheet && other.Rect.Overlaps(geom.Rect{Min: p.Rect.Min.Sub(reach), Max: p.Rect.Max.Add(reach)}) {
					t.Fatalf("%v is within %v of %v", p, s.Gap, other)
				}
			}
		}
	}
}
