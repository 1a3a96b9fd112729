package recipe

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/pipe"
)

// A band is the mazes that a set takes. It follows from the set's seed and its design alone, and each
// piece is the first maze in the band among the seeds of its name. So no piece depends on the rest of the list.
type band struct {
	moves, effort int   // the least; the most are a quarter more
	lacks         merit // the most
}

// A rating is what a band asks of a maze.
type rating struct {
	moves int
	merit
}

func (p puzzle) rating() rating { return rating{p.measure().Moves, meritBy(p.maze, p.measure())} }

func (b band) takes(r rating) bool {
	isNear := func(least, n int) bool { return least <= n && 4*n <= 5*least }
	return isNear(b.moves, r.moves) && isNear(b.effort, r.effort) &&
		r.lacksDecoys <= b.lacks.lacksDecoys && r.lacksMoves <= b.lacks.lacksMoves
}

// findBand carves a sample of the design, and returns the band that has the most of its real puzzles.
// It asks less of a design that has hardly any.
func findBand(ctx context.Context, o order) (band, error) {
	const sampleBlocks, fewest, most = 50_000, 12, 400
	size := min(max(sampleBlocks/o.design.Grid.Len(), fewest), most)
	if o.Difficulty != "" { // These are slow to carve, and much alike.
		size = max(size/8, fewest)
	}
	sample := make([]rating, size)
	err := pipe.Each(size, func(i int) error {
		p, err := o.carvePiece(ctx, o.seedFor("sample", "", i))
		if err == nil {
			sample[i] = p.rating()
		}
		return err
	})
	if err != nil {
		return band{}, err
	}

	const anyMoves = blocks.MaxBlocks
	standards := []merit{{}, {lacksDecoys: 1}, {lacksDecoys: 1, lacksMoves: anyMoves}, {lacksDecoys: enoughDecoys, lacksMoves: anyMoves}}
	if o.isRouteAsked() {
		standards = standards[len(standards)-1:]
	}
	var best band
	var taken int
	for _, lacks := range standards {
		taken = 0
		for _, a := range sample {
			if !(band{a.moves, a.effort, lacks}).takes(a) {
				continue
			}
			for _, effort := range []int{a.effort, a.effort * 19 / 20, a.effort * 9 / 10, a.effort * 17 / 20} {
				b, count := band{a.moves, effort, lacks}, 0
				for _, other := range sample {
					if b.takes(other) {
						count++
					}
				}
				if count > taken {
					best, taken = b, count
				}
			}
		}
		if taken >= max(size/40, 2) {
			break
		}
	}
	return best, nil
}

// seedFor returns one that has nothing to do with that of any other name, number or set.
func (o order) seedFor(use, name string, number int) uint32 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %s %d %s", o.carving.Seed, use, number, name))
	return binary.BigEndian.Uint32(sum[:]) % 1_000_000_000
}

func (o order) carvePiece(ctx context.Context, seed uint32) (puzzle, error) {
	o.carving.Seed, o.isSeedDrawn = seed, false
	o.Names, o.Column, o.Count = File{}, "", 0
	return carveAsAsked(ctx, o, Front{})
}

// carveInBand returns the first maze from a seed on that is in the band, and is not among those that are taken.
func (o order) carveInBand(ctx context.Context, b band, seed uint32, taken mazeSet) (puzzle, error) {
	const patience = 3000
	for try := range uint32(patience) {
		p, err := o.carvePiece(ctx, seed+try)
		if err != nil {
			return p, err
		}
		if b.takes(p.rating()) && !taken.has(p.maze) {
			return p.checked()
		}
	}
	return puzzle{}, o.tooFewMazes()
}

func (o order) tooFewMazes() error {
	const refused = "a %v maze has too few different ways that are about equally hard for a set of %d; give it more --rows and --cols, or a larger size"
	return o.blame(fmt.Errorf(refused, o.design.Grid, o.pieces()), "names", "count")
}

// carveFairly returns the pieces of a set, and the order with the seed that they came from. Where two would have
// one maze, which happens in a small design, it draws another seed. If the seed was given, the later piece gives way.
func carveFairly(ctx context.Context, o order) (pieces []puzzle, seeded order, notes []string, err error) {
	const mostDraws, mostPiecesDrawn = 6, 200
	for draw := 1; ; draw++ {
		b, err := findBand(ctx, o)
		if err != nil {
			return nil, o, nil, err
		}
		seeds := o.firstSeeds()
		pieces = make([]puzzle, len(seeds))
		err = pipe.Each(len(seeds), func(i int) (err error) {
			pieces[i], err = o.carveInBand(ctx, b, seeds[i], nil)
			return err
		})
		if err != nil {
			return nil, o, nil, err
		}

		taken := mazeSet{}
		var repeats []int
		for i, p := range pieces {
			if !taken.add(p.maze) {
				repeats = append(repeats, i)
			}
		}
		if len(repeats) > 0 && o.isSeedDrawn && o.Given("names") && draw < min(mostDraws, mostPiecesDrawn/len(pieces)) {
			o.carving.Seed++
			continue
		}
		for _, i := range repeats {
			if pieces[i], err = o.carveInBand(ctx, b, pieces[i].carving.Seed, taken); err != nil {
				return nil, o, nil, err
			}
			taken.add(pieces[i].maze)
		}
		return pieces, o, o.noteRepeats(repeats), nil
	}
}

// firstSeeds returns where the search for each piece begins. Namesakes count from the top of the list.
func (o order) firstSeeds() []uint32 {
	seeds, namesakes := make([]uint32, o.pieces()), map[string]int{}
	for i := range seeds {
		var name string
		if o.Given("names") {
			name = o.list.Names[i].Text
		}
		seeds[i] = o.seedFor("piece", name, namesakes[name])
		namesakes[name]++
	}
	return seeds
}

func (o order) noteRepeats(repeats []int) []string {
	if len(repeats) == 0 || !o.Given("names") {
		return nil
	}
	const mostShown = 5
	var names []string
	for _, i := range repeats[:min(len(repeats), mostShown)] {
		names = append(names, o.list.Names[i].Text)
	}
	if more := len(repeats) - mostShown; more > 0 {
		names = append(names, fmt.Sprint(more, " more"))
	}
	const note = "%s would have had the maze of an earlier name, and got another; keep the whole list to print such a piece again"
	return []string{fmt.Sprintf(note, strings.Join(names, ", "))}
}

// A mazeSet tells mazes of one design apart by their walls.
type mazeSet map[[sha256.Size]byte]bool

func wallsOf(m *blocks.Maze) [sha256.Size]byte {
	walls, _ := binary.Append(nil, binary.LittleEndian, m.Packed()) // Numbers cannot fail.
	return sha256.Sum256(walls)
}

func (s mazeSet) has(m *blocks.Maze) bool { return s[wallsOf(m)] }

// add reports whether the maze is new.
func (s mazeSet) add(m *blocks.Maze) bool {
	before := len(s)
	s[wallsOf(m)] = true
	return len(s) > before
}
