package studio_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

var (
	acts  = flag.Int("acts", 40, "how many acts each clumsy user makes")
	users = flag.Int("users", 1, "how many of them there are in each studio; each has a seed of its own")
)

// typed has what a user may put in each field. Some of it is wrong, and most of it is on the way.
var typed = map[string][]string{
	"rows": {"12", "4", "0", ""}, "cols": {"11", "5", "x", ""}, "levels": {"2", "3", "", "10"}, "box": {"20x30", "24x", "", "22x34"},
	"nest": {"2", "", "7"}, "ball": {"10", "4", "12-", "", "6,5"}, "fit": {"90x80", "70", ""}, "loops": {"25", ""}, "seed": {"42", "7", ""},
	"label": {"Ada", "Jo B", "", "☃"}, "side-label": {"Bo", ""}, "title": {"Class 4", ""}, "clearance": {"0.25", "0,4", ""},
	"wall-height": {"7.5", "", "-"}, "floor-thickness": {"2.4", ""}, "size": {"40x30", "30", "30x", ""},
}

// harmless are the fields that ask for no other maze. A label or a gap may leave room for another grid.
var harmless = []string{"label", "side-label", "title", "clearance", "wall-height", "floor-thickness", "ascii", "solution", "no-border"}

// A look is what the user sees.
type look struct {
	Fields           map[string]string // those that are not hidden; a switch that is off has ""
	Address, Focus   string
	Seed, Grid, Says string // "" while there is a refusal
	Command          string
	Asks             bool
}

const takeLook = `JSON.stringify((() => {
	const isStale = document.body.classList.contains("stale");
	const fact = (name) => (!isStale && [...document.querySelectorAll("#facts dt")].find((dt) => dt.textContent === name)?.nextSibling.textContent) || "";
	const fields = [...document.querySelectorAll(".field:not([hidden]) :is(input[id^=option-], #option-on)")];
	return {
		Fields: Object.fromEntries(fields.map((f) => [f.id.slice(7), f.type === "checkbox" ? (f.checked ? "on" : "") : f.value])),
		Address: location.search, Focus: document.activeElement.id, Asks: document.getElementById("drop-edits").open,
		Seed: fact("Seed"), Grid: fact("Maze"), Says: isStale ? "" : document.getElementById("verdict").textContent,
		Command: document.getElementById("command").textContent,
	};
})())`

// A clumsy user knows what they have entered, and which maze they have asked for.
type clumsy struct {
	*tab
	dice    *rand.Rand
	entered map[string]string
	maze    look            // the last that was seen; zero once another is asked for
	seed    string          // "" once another is asked for
	seen    map[string]look // by address
	story   []string
}

func (c *clumsy) look() (l look) {
	must(c.T, json.Unmarshal([]byte(eval[string](c.tab, takeLook)), &l))
	return l
}

func (c *clumsy) fail(format string, args ...any) {
	c.Helper()
	c.Fatalf("%s\nafter act %d: %s", fmt.Sprintf(format, args...), len(c.story), strings.Join(c.story[max(len(c.story)-8, 0):], "; "))
}

func pick[T any](dice *rand.Rand, from []T) T { return from[dice.IntN(len(from))] }

func (c *clumsy) pause() {
	time.Sleep(pick(c.dice, []time.Duration{0, 0, 60, 160, 250}) * time.Millisecond)
}

func (c *clumsy) changes(option, text string) {
	c.entered[option] = text
	if !slices.Contains(harmless, option) {
		c.maze = look{}
	}
	if option == "seed" {
		c.seed = ""
	}
}

// startAfresh takes the form as it is for what was entered.
func (c *clumsy) startAfresh() {
	c.settled()
	c.entered, c.maze, c.seed = c.look().Fields, look{}, ""
	if c.entered["seed"] == "" { // One may yet be drawn.
		delete(c.entered, "seed")
	}
}

func (c *clumsy) types() string {
	shown := c.look().Fields
	option := pick(c.dice, slices.DeleteFunc(slices.Sorted(maps.Keys(typed)), func(name string) bool { _, ok := shown[name]; return !ok }))
	text := pick(c.dice, typed[option])
	c.empty(option)
	for _, key := range text {
		c.pause()
		c.do(chromedp.KeyEvent(string(key)))
	}
	if focus := c.look().Focus; focus != "option-"+option {
		c.fail("%q has the focus while %q is typed into %s", focus, text, option)
	}
	c.changes(option, text)
	return fmt.Sprintf("types %q into %s", text, option)
}

func (c *clumsy) ticks() string {
	option := pick(c.dice, []string{"ascii", "captive", "keyring", "solution", "no-border", "unsolvable", "blind"})
	was, isShown := c.look().Fields[option]
	if !isShown {
		return "looks for " + option
	}
	eval[bool](c.tab, fmt.Sprintf(`(document.getElementById("option-%s").click(), true)`, option))
	c.changes(option, map[string]string{"": "on", "on": ""}[was])
	if option == "no-border" { // Text counts its moves in squares.
		c.maze = look{}
	}
	return "ticks " + option
}

func (c *clumsy) picksBody() string {
	if _, isShown := c.look().Fields["on"]; !isShown {
		return c.leavesFor("#start-cup")
	}
	body := pick(c.dice, []string{"cup", "vase", "ring", "cube", "sphere"})
	c.choose("on", body)
	c.changes("on", body)
	c.changes("size", "")
	return "picks a " + body
}

// agrees answers the question about edits, if it is asked, and reports whether the click goes ahead.
func (c *clumsy) agrees() bool {
	if !c.look().Asks {
		return true
	}
	answer := pick(c.dice, []string{"Keep my edits", "Drop them"})
	c.press(answer)
	return answer == "Drop them"
}

func (c *clumsy) edits() string {
	c.press("Edit")
	if eval[bool](c.tab, `document.getElementById("edit-tools").hidden || document.body.classList.contains("stale")`) {
		return "cannot edit"
	}
	act := "edits"
	if c.dice.IntN(4) == 0 {
		act = "undoes"
		c.click("#undo")
	} else {
		c.press(pick(c.dice, []string{"Walls", "Walls", "Goal", "Start"}))
		const somewhere = `((box) => [box.x + %f * box.width, box.y + %f * box.height])(document.querySelector("#flat #walls").getBBox())`
		c.clickInPicture(fmt.Sprintf(somewhere, c.dice.Float64(), c.dice.Float64()))
		c.agrees()
	}
	c.settled()
	now := c.look()
	for _, name := range []string{"toggle", "move-start", "move-goal"} {
		c.entered[name] = now.Fields[name]
	}
	if act == "undoes" { // The first edit of a maze with no solution is also one of that option.
		c.entered["unsolvable"] = now.Fields["unsolvable"]
	}
	c.maze = look{}
	return act
}

func (c *clumsy) leaves() string {
	return c.leavesFor(pick(c.dice, []string{"#another", "#another", "#start-" + pick(c.dice, startIDs), "#start-" + pick(c.dice, startIDs)}))
}

func (c *clumsy) leavesFor(target string) string {
	c.click(target)
	if !c.agrees() {
		return "stays"
	}
	before := c.entered
	c.startAfresh()
	for name, text := range before {
		if target == "#another" && !slices.Contains([]string{"seed", "toggle", "move-start", "move-goal"}, name) {
			c.entered[name] = text
		}
	}
	return "clicks " + target
}

func (c *clumsy) goesBack() string {
	if !eval[bool](c.tab, "navigation.canGoBack") {
		return "cannot go back"
	}
	c.back()
	c.startAfresh()
	if before, isKnown := c.seen[c.look().Address]; isKnown {
		maps.Copy(c.entered, before.Fields)
		c.maze, c.seed = before, before.Seed
	}
	if c.entered["seed"] == "" {
		delete(c.entered, "seed")
	}
	return "goes back"
}

func (c *clumsy) downloads() string {
	const press = `((all) => all.length > 0 && (all[%d %% all.length].click(), true))(document.querySelectorAll("#downloads button"))`
	place := c.dice.IntN(8)
	format := eval[string](c.tab, fmt.Sprintf(`((all) => all[%d %% all.length]?.id ?? "")(document.querySelectorAll("#downloads button"))`, place))
	if format == "" || !eval[bool](c.tab, fmt.Sprintf(press, place)) {
		return "finds no download"
	}
	c.settled()
	now := c.look()
	if !strings.HasPrefix(now.Command, "mazegen "+strings.TrimPrefix(format, "download-")+" ") || now.Seed == "" {
		return "cannot have the " + format // What was typed is refused, or rules it out.
	}
	c.downloadedAsCommand()
	return format
}

// check holds the page against all that the user knows.
func (c *clumsy) check() {
	c.settled()
	now := c.look()
	address, _ := url.ParseQuery(strings.TrimPrefix(now.Address, "?"))
	for name, text := range c.entered {
		if now.Fields[name] != text || text != "" && text != "on" && address.Get(name) != text {
			c.fail("%s should have %q, and has %q at %s", name, text, now.Fields[name], now.Address)
		}
	}
	c.seen[now.Address] = now
	if now.Seed == "" {
		return
	}
	if c.seed != "" && now.Seed != c.seed {
		c.fail("the seed went from %s to %s", c.seed, now.Seed)
	}
	mayResize := address.Has("fit") || address.Has("keyring") || address.Has("box") || address.Has("on")
	if c.maze.Grid != "" && (now.Grid == c.maze.Grid && now.Says != c.maze.Says || now.Grid != c.maze.Grid && !mayResize) {
		c.fail("the maze went from %s, %s to %s, %s", c.maze.Grid, c.maze.Says, now.Grid, now.Says)
	}
	c.maze, c.seed = now, now.Seed
}

// Run with -acts 500 -users 4 -parallel 8 for a long sitting.
func TestAClumsyUserLosesNothing(t *testing.T) {
	for name, studio := range map[string]func(*testing.T) string{"served": served, "static": static} {
		for user := range *users {
			t.Run(fmt.Sprint(name, user), func(t *testing.T) {
				t.Parallel()
				b := openTab(t, studio(t), chromedp.Flag("disable-3d-apis", true))
				c := &clumsy{tab: b, dice: rand.New(rand.NewPCG(uint64(user), uint64(name[1]))), seen: map[string]look{}}
				c.startAfresh()
				reloads := func() string { c.reload(); return "reloads" }
				inHaste := []func() string{c.downloads, c.downloads, reloads, c.ticks}
				for len(c.story) < *acts {
					act := pick(c.dice, []func() string{c.types, c.types, c.types, c.types, c.picksBody, c.ticks, c.edits, c.edits, c.leaves, c.leaves, c.goesBack, c.downloads})
					c.story = append(c.story, act())
					if c.dice.IntN(4) == 0 { // before any answer
						c.story = append(c.story, pick(c.dice, inHaste)())
					}
					c.check()
				}
			})
		}
	}
}
