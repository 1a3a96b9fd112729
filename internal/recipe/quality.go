package recipe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/gen"
	"github.com/mazegen/mazegen/internal/model/difficulty"
)

// enoughDecoys make a maze a real puzzle.
const enoughDecoys = 2

// A merit ranks the mazes of one design as puzzles.
type merit struct {
	lacksDecoys, lacksMoves int // of the few that any good puzzle has
	effort                  int
}

// meritOf wants a route twice as long as the straight way, since a ball all but falls through a shorter one.
func meritOf(m *blocks.Maze) merit { return meritBy(m, difficulty.Of(m)) }

func meritBy(m *blocks.Maze, found difficulty.Measure) merit {
	g := m.Grid()
	enoughMoves := min(2*g.Distance(g.Point(m.Start().Block), g.Point(m.Goal().Block)), g.Len()/2)
	return merit{max(enoughDecoys-found.Decoys, 0), max(enoughMoves-found.Moves, 0), found.Effort}
}

func (a merit) isDull() bool { return a.lacksDecoys+a.lacksMoves > 0 }

func (a merit) beats(b merit) bool {
	return cmp.Or(b.lacksDecoys-a.lacksDecoys, b.lacksMoves-a.lacksMoves, a.effort-b.effort) > 0
}

// carveBestSeed tries the seeds after a drawn one, and keeps the best puzzle. It leaves alone a
// seed that was given, and a maze of which a particular route was asked.
func carveBestSeed(ctx context.Context, o order) (*blocks.Maze, uint32, error) {
	const (
		usualTries, usualBlocks = 24, 20_000 // A maze too large for two tries is never dull.
		mostTries, mostBlocks   = 300, 100_000
	)
	seed, size := o.carving.Seed, o.carving.Grid.Len()
	best, err := carveSeed(ctx, o, seed)
	if err != nil || !o.isSeedDrawn || o.isRouteAsked() || size > usualBlocks/2 {
		return best, seed, err
	}
	most := meritOf(best)
	usual, limit := min(usualTries, usualBlocks/size), min(mostTries, mostBlocks/size)
	for try := 1; try < usual || most.isDull() && try < limit; try++ {
		other, err := carveSeed(ctx, o, o.carving.Seed+uint32(try))
		if err != nil {
			return nil, 0, err
		}
		if found := meritOf(other); found.beats(most) {
			best, seed, most = other, o.carving.Seed+uint32(try), found
		}
	}
	return best, seed, nil
}

func (o order) isRouteAsked() bool {
	return o.isEdited() || o.Given("difficulty", "min-moves", "max-moves", "unsolvable")
}

// outOfReach refuses an order's difficulty, and names a size at which its seed has it.
func (o order) outOfReach(ctx context.Context) error {
	mend := "use a larger or a wider one, or another grade"
	if strings.Contains(o.Ends, ":") {
		mend = "move its --ends farther apart, or use a larger one"
	}
	larger := o
	for tries := 0; tries < 8 && larger.carving.Grid.Len() < 5000; tries++ {
		flags := larger.enlarge()
		var err error
		if larger, err = larger.sized(larger.Recipe.request(larger.inputs)); flags == "" || err != nil {
			break
		}
		larger.carving.Context = ctx
		if _, err := gen.Carve(larger.carving); !errors.Is(err, gen.ErrOutOfReach) {
			mend = "it can be had with " + flags
			break
		}
	}
	return refusal("difficulty", "%s is out of reach for this %v maze; %s", o.Difficulty, o.carving.Grid, mend)
}

// enlarge adds about a quarter to whatever gives the maze its size, and returns that as flags.
func (r *Recipe) enlarge() string {
	var flags []string
	shorter := min(r.Rows, r.Cols)
	for _, side := range []struct {
		name  string
		count *int
	}{{"rows", &r.Rows}, {"cols", &r.Cols}, {"rings", &r.Rings}} {
		if *side.count > 0 {
			if shorter == 0 || *side.count <= 2*shorter {
				*side.count += max(*side.count/4, 1)
			}
			flags = append(flags, fmt.Sprint("--", side.name, " ", *side.count))
		}
	}
	for _, size := range []struct {
		name string
		mm   *Pair
	}{{"box", &r.Box}, {"fit", &r.Fit}, {"size", &r.Size}} {
		if *size.mm != (Pair{}) {
			*size.mm = Pair{math.Ceil(size.mm[0] * 1.25), math.Ceil(size.mm[1] * 1.25)}
			flags = append(flags, fmt.Sprint("--", size.name, " ", *size.mm))
		}
	}
	return strings.Join(flags, " ")
}
