package studio_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestEveryKindOfMazeCanBeWon(t *testing.T) {
	inBothStudios(t, func(b *tab) {
		for name, design := range map[string]string{"flat": "format=pdf&rows=8&cols=8", "box": "box=30x50", "nested": "box=20x30&nest=3", "cube": "rows=4&cols=4&levels=3"} {
			b.mode("mode=play&seed=2&" + design)
			b.shows("#say", "0 moves")
			b.press("Hint")
			b.save("play-" + name)
			eval[bool](b, followHints)
			b.shows("#say", "You win in \\d+ moves! No one can do better")
			b.save("won-" + name)
			b.press("Start again")
			b.prefer("prefers-reduced-motion", "reduce")
			b.press("Show me")
			if said := b.text("#say"); !strings.Contains(said, "That is the way") {
				b.Errorf("%s: with reduced motion, Show me got only to %q", name, said)
			}
			b.prefer("prefers-reduced-motion", "")
		}
	})
}

func TestARouteIsTracedByPointerButNotThroughWalls(t *testing.T) {
	b := openTab(t, served(t))
	b.mode("mode=play&format=svg&grid=circle&rings=3&seed=2")
	b.clickInPicture("made.boards[0].rooms[made.boards[0].goals[0]].at")
	b.shows("#say", "^0 moves")
	eval[float64](b, "window.here = made.boards[0].start")
	for eval[float64](b, "here = made.boards[0].rooms[here].next") >= 0 {
		b.clickInPicture("made.boards[0].rooms[here].at")
	}
	b.shows("#say", "You win")
}

func TestAMarbleMazeIsWonByTilting(t *testing.T) {
	b := openTab(t, served(t))
	b.mode("mode=play&ball=8&rows=3&cols=3&seed=2")
	b.save("play-marble")
	// The keys are held as a player would, who watches the ball.
	eval[bool](b, `(async () => {
		const {Ball} = await import("./roll.js");
		const roll = Ball.prototype.roll;
		const ahead = [...made.scene.route];
		Ball.prototype.roll = function (pull, seconds) {
			roll.call(this, pull, seconds);
			const [x, y] = [0, 1].map((axis) => ahead[0][axis] - this.at[axis] - this.speed[axis] / 8);
			if (Math.hypot(x, y) < 3 && ahead.length > 1) ahead.shift();
			for (const [code, isDown] of [["ArrowRight", x > 1], ["ArrowLeft", x < -1], ["ArrowUp", y > 1], ["ArrowDown", y < -1]]) {
				dispatchEvent(new KeyboardEvent(isDown ? "keydown" : "keyup", {code}));
			}
		};
		return true;
	})()`)
	b.shows("#say", "You win in")
	b.mode("mode=play&ball=8&grid=circle&rings=2&seed=2")
	b.press("Show me")
	b.shows("#say", "That is the way")
}

func TestRandomTiltsNeverGetTheBallThroughAWall(t *testing.T) {
	b := openTab(t, served(t))
	for _, design := range []string{"rows=6&cols=6&ball=8", "grid=hex&rows=5&cols=5&ball=2&wall-thickness=0.4", "grid=triangle&rows=5&cols=8&ball=6", "grid=circle&rings=4&ball=12"} {
		b.mode("mode=play&seed=4&" + design)
		// Every change of the ball's place is held against every wall.
		report := eval[string](b, `import("./roll.js").then(({Ball, nearestOn}) => {
			const marble = {...made.boards[0].marble, catch: 0};
			const walls = marble.walls.flatMap((outline) => outline.map((a, i) => [a, outline[(i + 1) % outline.length]]));
			const side = (a, b, p) => Math.sign((b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]));
			const crosses = (p, q) => walls.some(([a, b]) => side(a, b, p) !== side(a, b, q) && side(p, q, a) !== side(p, q, b));
			const ball = new Ball(marble);
			let [seed, at, travelled, fault] = [1, ball.at, 0, ""];
			const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
			Object.defineProperty(ball, "at", {get: () => at, set(next) {
				if (crosses(at, next)) fault ||= "crossed a wall at " + at;
				travelled += Math.hypot(next[0] - at[0], next[1] - at[1]);
				at = next;
			}});
			for (let i = 0; i < 1500; i++) {
				const strength = 10 ** (1 + 5 * random());
				ball.roll([(random() - 0.5) * strength, (random() - 0.5) * strength, 0], 0.3 * random() ** 3);
				const gap = Math.min(...walls.map(([a, b]) => nearestOn(a, b, [at[0], at[1], 0])).map((p) => Math.hypot(p[0] - at[0], p[1] - at[1])));
				if (gap < 0.89 * marble.radius) fault ||= "sank into a wall at " + at;
			}
			return fault || (travelled < 500 * marble.radius ? "hardly moved" : "");
		})`)
		if report != "" {
			t.Errorf("%s: the ball %s", design, report)
		}
	}
}

func TestALessonHasTheFramesOfTheStepper(t *testing.T) {
	inBothStudios(t, func(b *tab) {
		b.written("text --rows 3 --cols 4 --loops 100 --seed 5 -o maze.txt")
		b.visit("?mode=teach&order=LDRU&format=text&rows=3&cols=4&loops=100&seed=5")
		var frames [2][]string
		for i, holder := range []string{"--stack", "--queue"} {
			for _, frame := range regexp.MustCompile(`(?m)(^#.*\n)+`).FindAllString(string(b.written("step maze.txt --no-pause --order LDRU "+holder)), -1) {
				frames[i] = append(frames[i], strings.ReplaceAll(frame, "\n", ""))
			}
		}
		wantStep := func(step int) {
			for i, all := range frames {
				if got := b.text(fmt.Sprintf("#lesson section:nth-child(%d) .squares", i+1)); got != all[min(step, len(all)-1)] {
					b.Fatalf("search %d has at step %d the frame %s", i, step, got)
				}
			}
		}
		last := max(len(frames[0]), len(frames[1])) - 1
		for step := range last {
			wantStep(step)
			b.press("Step")
		}
		b.shows("#lesson", "goal reached.*goal reached")
		for step := last; step >= 0; step-- {
			wantStep(step)
			b.press("Back")
		}
		b.press("Run")
		b.shows("#lesson", "Stack: step 3")
	})
}

func TestEachModeFitsEachScreen(t *testing.T) {
	b := openTab(t, served(t))
	for name, query := range map[string]string{
		"edit": "mode=edit&format=pdf&grid=hex&rows=9&cols=9&toggle=3,3,right+4,4,right+5,5,up-left", "box": "mode=play&box=30x50", "cube": "mode=play&levels=3&rows=4&cols=4",
		"marble": "mode=play&ball=8&fit=100", "teach": "mode=teach&format=text&rows=5&cols=8&loops=60",
	} {
		for screen, size := range map[string][2]int64{"laptop": {1366, 650}, "phone": {375, 660}} {
			b.do(chromedp.EmulateViewport(size[0], size[1]))
			b.visit("?seed=2&" + query)
			for range 9 {
				b.key(map[bool]string{true: "PageDown", false: "ArrowRight"}[name == "teach"], "")
			}
			if !eval[bool](b, `document.documentElement.scrollWidth <= innerWidth && document.getElementById("stage").getBoundingClientRect().bottom <= innerHeight + 1`) {
				t.Errorf("%s does not fit a %s", name, screen)
			}
			b.save("mode-" + name + "-" + screen)
		}
	}
}
