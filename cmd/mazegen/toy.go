package main

import (
	"fmt"
	"io"

	"github.com/mazegen/mazegen/blocks"
	"github.com/mazegen/mazegen/internal/recipe/design"
)

var toyOptions = grouped(extrasGroup,
	option{name: "finish", value: "KIND", usage: "end a marble maze in a round KIND of goal: hole, or a cup that keeps the ball", choices: []string{"hole", "cup"}},
	option{name: "captive", usage: "flare the walls over the ball, so that it cannot fall out"},
	option{name: "cover", value: "MM", usage: "add a ledge for a clear sheet MM thick"},
	option{name: "label", value: "TEXT", usage: "raise TEXT on a plate along the front, or sink it into a box's lid"},
	option{name: "keyring", usage: "add a loop for a keyring"},
)

func readExtras(f *flags) (e blocks.Extras) {
	if f.given("finish") {
		f.choice("finish")
		e.Finish = blocks.Finish(f.used["finish"])
	}
	if f.given("cover") {
		e.Cover = f.number("cover", "mm", 0.1, 20)
	}
	e.Captive, e.Keyring = f.on("captive"), f.on("keyring")
	return e
}

// playable sees to it that a ball can reach every block, although it cannot cross
// its goal. A drawn seed is changed for that, and a given one gets a warning.
func (j *job) playable(m *blocks.Maze) *blocks.Maze {
	if j.design.Sizes.Ball == 0 || j.Unsolvable {
		return m
	}
	lost, of := design.CutOff(m)
	if lost == 0 {
		return m
	}
	mend := "another --algorithm, --ends farthest or --loops may help"
	if j.source != nil {
		mend = "--loops may help"
	} else if j.seedDrawn {
		if seed, whole := design.Playable(j.Options, 30_000_000); whole != nil {
			j.Seed = seed
			return whole
		}
	} else if seed, whole := design.Playable(j.Options, 500_000); whole != nil {
		mend = fmt.Sprintf("--seed %d loses none", seed)
	} else if j.Grid.Len() > 10_000 {
		mend = "leave out --seed to get a maze that loses none"
	}
	warn("the ball cannot cross its goal, which puts %d of %d blocks out of reach; %s", lost, of, mend)
	return m
}

const maxFont = 64 << 20

// loadFont returns "" for no path.
func loadFont(path string) (string, error) {
	if path == "" {
		return "", nil
	}
	file, done, err := openInput(path)
	if err != nil {
		return "", err
	}
	defer done()
	data, err := io.ReadAll(io.LimitReader(file, maxFont+1))
	if err != nil {
		return "", ioError("read", path, err)
	} else if len(data) == 0 || len(data) > maxFont {
		return "", fmt.Errorf("%s is empty or over 64 MiB; give a TrueType or OpenType file", path)
	}
	return string(data), nil
}
