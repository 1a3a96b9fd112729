package recipe

import (
	"context"
	"fmt"
	"strings"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/base/phrase"
	"github.com/mazegen/mazegen/internal/base/pipe"
	"github.com/mazegen/mazegen/internal/format/namelist"
	"github.com/mazegen/mazegen/internal/object/kinds"
)

// A set is mazes of one design, all different and about equally hard: one for each name, or for each of --count.

// standIn is the label with which a set's design is settled, so that no name has a part in it.
const standIn = "I"

// A set is held in memory.
const maxSetBlocks = 4_000_000

// isSet reports whether the mazes come from carveSet.
func (r *Recipe) isSet() bool { return r.hasBand() || r.Count > 1 && r.Format.IsSolid() }

// hasBand is false of a count of mazes that could be a worksheet. Those are the worksheet's series in
// every format, so that the same flags on pdf give their answers.
func (r *Recipe) hasBand() bool {
	isPrint := r.extras() != blocks.Extras{} || r.Given("ball", "box", "levels", "on") && !r.Given("grow-to")
	return r.Given("names") || r.Count > 1 && isPrint && (r.Format.IsSolid() || r.Format == PDF)
}

func (o order) pieces() int { return max(o.Count, len(o.list.Names), 1) }

func readNames(r *Recipe, front Front) (namelist.List, error) {
	in, err := r.Names.open(front)
	if err != nil {
		return namelist.List{}, err
	}
	defer in.Close()
	list, err := namelist.Read(in, r.Column)
	if err == nil && len(list.Names) > maxMazes {
		err = fmt.Errorf("it has %d names, and a set has at most %d; split the list, and give each part the same --seed", len(list.Names), maxMazes)
	}
	if err != nil {
		return list, fmt.Errorf("%s: %w", DisplayName(r.Names.Name), err)
	}
	return list, nil
}

// carveSet returns a solved puzzle for each piece of a set, whose order makes that piece alone.
// The result has the first maze, and the facts of the whole set.
func carveSet(ctx context.Context, o order, front Front) ([]puzzle, *Result, error) {
	if o.design.Grid.Len() > maxSetBlocks/o.pieces() {
		err := fmt.Errorf("%d mazes of %v are past the limit of 4,000,000 blocks in a set; use fewer or smaller ones", o.pieces(), o.design.Grid)
		return nil, nil, o.blame(err, "names", "count")
	}
	front.phase("carving", 0)
	carveAll := carveFairly
	if !o.hasBand() {
		carveAll = carveSeries
	}
	pieces, o, notes, err := carveAll(ctx, o)
	if err != nil {
		return nil, nil, err
	}
	if err := o.giveNames(pieces); err != nil {
		return nil, nil, err
	}

	result := newResult(pieces[0])
	result.Seed, result.Notes = o.carving.Seed, append(result.Notes, notes...)
	if o.list.Note != "" {
		result.Notes = append(result.Notes, DisplayName(o.Names.Name)+": "+o.list.Note)
	}
	for _, p := range pieces {
		result.warn(p.warnings...)
		result.Pieces = append(result.Pieces, Piece{p.name, p.maze, p.moves})
	}
	result.facts = []string{fmt.Sprintf("%s of %v", phrase.Plural(len(pieces), "maze"), o.design.Grid)}
	if names := o.list.Names; len(names) == 1 {
		result.facts[0] += " for " + names[0].Text
	} else if len(names) > 1 {
		result.facts[0] += fmt.Sprintf(" for %s to %s", names[0].Text, names[len(names)-1].Text)
	}
	result.addFact(fmt.Sprint("seed ", result.Seed))
	if o.Unsolvable {
		result.addFact("no solution, as asked")
	} else {
		result.addFact("solvable in " + result.MovesInWords())
	}
	return pieces, result, nil
}

// eachPiece is eachPuzzle for a set.
func eachPiece(ctx context.Context, o order, _ series, front Front, use func(i int, p puzzle) error) (*Result, error) {
	pieces, result, err := carveSet(ctx, o, front)
	for i := 0; i < len(pieces) && err == nil; i++ {
		err = use(i, pieces[i])
	}
	return result, err
}

// carveSeries is carveFairly for the mazes of a worksheet.
func carveSeries(ctx context.Context, o order) (pieces []puzzle, seeded order, notes []string, err error) {
	s, err := o.series()
	if err != nil {
		return nil, o, nil, err
	}
	taken := mazeSet{}
	result, err := eachPuzzle(ctx, o, s, Front{}, func(_ int, p puzzle) error {
		if !taken.add(p.maze) {
			return o.tooFewMazes()
		}
		p.Count = 0
		pieces = append(pieces, p)
		return nil
	})
	if err != nil {
		return nil, o, nil, err
	}
	o.carving.Seed, pieces[0].warnings = result.Seed, result.Warnings
	return pieces, o, nil, nil
}

// giveNames says why the first name that cannot be printed is refused, and lists the lines of some others.
func (o order) giveNames(pieces []puzzle) error {
	const mostShown = 9
	refusals := make([]error, len(o.list.Names))
	pipe.Each(len(refusals), func(i int) error {
		refusals[i] = pieces[i].takeName(o.list.Names[i].Text)
		return nil
	})
	var first error
	var others []string
	for i, err := range refusals {
		if first == nil {
			first = o.blameName(i, err)
		} else if err != nil && len(others) < mostShown {
			others = append(others, fmt.Sprint("line ", o.list.Names[i].Line))
		}
	}
	if others != nil {
		return fmt.Errorf("%w (see also %s)", first, strings.Join(others, ", "))
	}
	return first
}

// takeName labels a piece, or says why the name cannot be printed on it.
func (p *puzzle) takeName(name string) error {
	p.name = name
	p.Label, p.request.Lettering.Text, p.design.Lettering.Text = name, name, name
	if !p.Format.IsSolid() {
		return nil
	}
	made, err := kinds.New(p.maze, p.design.Spec)
	if err != nil {
		return err
	}
	for _, part := range made.Parts() {
		if _, err := part.Volumes(); err != nil {
			return err
		}
	}
	return nil
}

// blameName gives an error the line of name i.
func (o order) blameName(i int, err error) error {
	if err == nil {
		return nil
	}
	return &OptionError{"names", fmt.Errorf("%s: line %d: %w", DisplayName(o.Names.Name), o.list.Names[i].Line, err)}
}
