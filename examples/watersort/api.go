package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/mazegen/mazegen/solve"
)

// The bounds of a search for the page, beside --max-states.
const (
	searchTime     = 15 * time.Second
	searchesAtOnce = 2
	adviceStates   = 200_000 // as advice is asked after every move
	maxSteps       = 10_000
)

// An api has the rules and the search for the page, and keeps no game.
type api struct {
	settings
	busy chan struct{} // holds a token for each search
}

func newAPI(s settings) *api { return &api{s, make(chan struct{}, searchesAtOnce)} }

// A request has the fields of the form, or a position and what to do with it.
type request struct {
	Form     map[string]string `json:"form"`
	Puzzle   string            `json:"puzzle"`
	Size     int               `json:"size"`
	From     int               `json:"from"`
	To       int               `json:"to"`
	Strategy string            `json:"strategy"`
}

// A reply is a problem, or whichever of the other parts was asked for.
type reply struct {
	Problem string `json:"problem,omitempty"`
	Field   string `json:"field,omitempty"`

	Form     map[string]string `json:"form,omitempty"`
	Colors   map[string]string `json:"colors,omitempty"` // for each letter
	Position position          `json:"position,omitzero"`

	Solvable bool   `json:"solvable"`
	Shortest bool   `json:"shortest"`
	Steps    []step `json:"steps"`
	States   int    `json:"states"`
}

type position struct {
	Puzzle string   `json:"puzzle"`
	Size   int      `json:"size"`
	Tubes  []string `json:"tubes"`
	Solved bool     `json:"solved"`
}

func (r rack) position() position { return position{r.String(), r.size, r.tubes, r.solved()} }

// A step is a pour, with tubes counted from 0.
type step struct {
	From  int      `json:"from"`
	To    int      `json:"to"`
	After position `json:"after"`
}

func steps(r rack, moves []move) []step {
	all := make([]step, len(moves))
	for i, m := range moves {
		r = r.pour(m)
		all[i] = step{m.from, m.to, r.position()}
	}
	return all
}

func (q request) rack() (rack, error) {
	if q.Size < 1 || q.Size > maxSize {
		return rack{}, fmt.Errorf("a tube cannot hold %d units; deal again", q.Size)
	}
	return parse(q.Puzzle, q.Size)
}

// setup deals what the command line asked for.
func (a *api) setup(ctx context.Context, _ request) (reply, error) { return a.begin(ctx, a.choice) }

func (a *api) deal(ctx context.Context, q request) (reply, error) {
	c, err := readChoice(q.Form)
	if text, isTyped := q.Form["puzzle"]; isTyped && err != nil { // The form's size may be left from the last deal.
		if r, ok := parseAnySize(text); ok {
			c, err = choice{typed: &r, size: r.size}, nil
		}
	}
	if err != nil {
		return reply{}, err
	}
	return a.begin(ctx, c)
}

func (a *api) begin(ctx context.Context, c choice) (reply, error) {
	_, done, err := a.turn(ctx)
	if err != nil {
		return reply{}, err
	}
	defer done()
	r := c.rack()
	dealt := reply{Position: r.position(), Colors: map[string]string{}, Form: map[string]string{"size": strconv.Itoa(c.size)}}
	if c.typed != nil {
		dealt.Form["puzzle"] = r.String()
	} else {
		dealt.Form["tubes"], dealt.Form["colors"], dealt.Form["seed"] = strconv.Itoa(c.tubes), strconv.Itoa(c.colors), strconv.FormatUint(c.seed, 10)
	}
	for i, letter := range r.letters() {
		rgb := palette[i].rgb()
		dealt.Colors[string(letter)] = fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B)
	}
	return dealt, nil
}

func (a *api) pour(_ context.Context, q request) (reply, error) {
	r, err := q.rack()
	if err != nil {
		return reply{}, err
	} else if min(q.From, q.To) < 0 || max(q.From, q.To) >= len(r.tubes) {
		return reply{}, errors.New("there is no such tube; pick one of those shown")
	}
	m := move{q.From, q.To}
	return reply{Steps: steps(r, []move{m})}, r.check(m)
}

// advise finds a shortest solution or, where that takes too long, any.
func (a *api) advise(ctx context.Context, q request) (reply, error) {
	o := solve.Options{Strategy: solve.AStar, MaxStates: min(a.search.MaxStates, adviceStates)}
	advice, err := a.find(ctx, q, rack.puzzle, o)
	if errors.Is(err, errTooHard) {
		advice, err = a.find(ctx, q, rack.greedy, o)
		advice.Shortest = false
	}
	return advice, err
}

func (a *api) solve(ctx context.Context, q request) (reply, error) {
	strategy, err := solve.ParseStrategy(q.Strategy)
	if err != nil {
		return reply{}, err
	}
	return a.find(ctx, q, rack.puzzle, solve.Options{Strategy: strategy, MaxStates: a.search.MaxStates})
}

var errTooHard = errors.New("the search gave up")

func (a *api) find(ctx context.Context, q request, describe func(rack) solve.Puzzle[state], o solve.Options) (reply, error) {
	r, err := q.rack()
	if err != nil {
		return reply{}, err
	}
	ctx, done, err := a.turn(ctx)
	if err != nil {
		return reply{}, err
	}
	defer done()
	switch found, err := searchBy(ctx, r, describe(r), o); {
	case errors.Is(err, context.Canceled):
		return reply{}, err
	case err != nil:
		return reply{}, fmt.Errorf("%w after %s", errTooHard, plural(found.visited, "state"))
	case len(found.moves) > maxSteps:
		return reply{}, fmt.Errorf("%d moves are too many to play", len(found.moves))
	default:
		return reply{Solvable: found.solvable, Shortest: o.Strategy != solve.DFS, Steps: steps(r, found.moves), States: found.visited}, nil
	}
}

// turn waits until a search may run, and starts its clock. The caller calls done.
func (a *api) turn(ctx context.Context) (timed context.Context, done func(), err error) {
	select {
	case a.busy <- struct{}{}:
		timed, cancel := context.WithTimeout(ctx, searchTime)
		return timed, func() { cancel(); <-a.busy }, nil
	case <-ctx.Done():
		return nil, nil, ctx.Err()
	}
}
