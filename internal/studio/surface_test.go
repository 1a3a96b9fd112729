package studio_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/mazegen/mazegen/internal/mazetest"
)

// choose picks an entry of a list.
func (b *tab) choose(option, entry string) {
	b.Helper()
	eval[bool](b, fmt.Sprintf(`((list) => (list.value = %q, list.dispatchEvent(new Event("change"))))(document.getElementById("option-%s"))`, entry, option))
	b.settled()
}

func TestTheAnswerForABody(t *testing.T) {
	for query, want := range map[string]string{
		"on=cup":               `"preset":"cup".*"name":"size"[^}]*"default":"75x100".*"Groove","1.4 mm deep, at a pitch of 6.92 mm"\]\],"warnings":null`,
		"on=cube&size=30":      `--on cube --size 30 -o maze.stl","reads":\[\].*"route":\[\[.*"fromSide":true`,
		"on=ring&format=scad":  `"problem":null.*"route":\[\[`,
		"on=sphere&size=30":    `"warnings":\["It needs support`,
		"on=cube&label=Ann":    `"aside":true,"note":"[^"]*needs a plain base.*"problem":null`,
		"on=cup&label=☃":       `"problem":{"option":"label"`,
		"on=cube&size=30x40":   `"problem":{"option":"size"`,
		"on=ring&mode=edit":    `"refusal":"A maze on a body cannot be edited`,
		"on=ring&mode=teach":   `"refusal":"The searches cannot be shown on a body`,
		"on=ring&unsolvable":   `"route":null.*"marks":\[\[`,
		"on=gone.obj&size=100": `"problem":{"option":"on","message":"[^"]*pick the file again`,
	} {
		if page := ask("POST", "/page/design?seed=1&"+query, nil).Body; !regexp.MustCompile(want).Match(page.Bytes()) {
			t.Errorf("%s: the page lacks %s, and has %s", query, want, regexp.MustCompile(`"problem":.{0,700}`).Find(page.Bytes()))
		}
	}
}

func TestAnotherBodyLeavesNoErrorBehind(t *testing.T) {
	b := openTab(t, served(t))
	b.click("#start-cup")
	b.click("#show-route")
	b.save("cup-route")
	b.fill("size", "40x30")
	b.fill("label", "Ann")
	b.shows("#command", "--on cup --size 40x30 --label Ann")
	b.choose("on", "cube")
	b.shows("#command", "--on cube -o")
	b.until(`document.getElementById("option-size").placeholder === "60" && !document.getElementById("inputs").textContent`)
	b.shows("#note-label", "not used for now")
	b.save("cube-route")
	b.back()
	b.shows("#command", "--on cup --size 40x30 --label Ann")
	b.downloadsAsCommand("#download-stl")
}

func TestAnOBJIsUploadedPlayedAndAskedForAgain(t *testing.T) {
	torus := mazetest.Torus(24, 8).OBJ()
	inBothStudios(t, func(b *tab) {
		b.prefer("prefers-reduced-motion", "reduce")
		b.visit("?on=cup&size=30x30&block-width=6&label=Ann&seed=2")
		b.upload("#picker-on", "my torus.obj", torus)
		b.shows("#command", "--on 'my torus.obj' -o")
		b.reload()
		b.holds("on", "my torus.obj")
		b.shows("#inputs", "Save my torus.obj")
		b.shows("#warnings", "needs support")
		b.downloadsAsCommand("#download-stl")
		b.save("torus")
		b.press("Play")
		b.save("play-on-torus")
		b.winsByKeys()
		b.save("won-on-torus")
		b.choose("on", "ring")
		b.shows("#command", "--block-width 6 --on ring -o")
		b.until(`!location.search.includes("on-sum")`)

		must(b.T, os.WriteFile(filepath.Join(b.folder, "torus.obj"), torus, 0o666))
		b.upload("#picker", "torus.stl", b.written("stl --on torus.obj --seed 2"))
		b.shows("#problem-on", "the one that it was made on")
		b.save("open-torus")
		b.upload("#picker-on", "torus.obj", torus)
		b.shows("#verdict", "^Solvable in")
		b.press("Size, edit or download it")
		b.shows("#command", "--from torus.stl --on torus.obj")
	})
}

func TestAnOBJWithNoRouteShowsItsBarrier(t *testing.T) {
	page := postFile("/page/design?on=a.obj&seed=1&unsolvable", "on", mazetest.Torus(24, 8).OBJ())
	if !strings.Contains(page.Body.String(), `"marks":[[`) {
		t.Error("nothing is marked")
	}
}

func TestTrianglesArePlayedToTheEndByKeys(t *testing.T) {
	model := mazetest.Torus(24, 8)
	quads := model.Faces
	model.Faces = nil
	for _, quad := range quads {
		model.Faces = append(model.Faces, quad[:3], []int{quad[0], quad[2], quad[3]})
	}
	b := openTab(t, served(t))
	b.prefer("prefers-reduced-motion", "reduce")
	b.visit("?mode=play&on=ring&seed=2")
	b.upload("#picker-on", "triangles.obj", model.OBJ())
	b.shows("#command", "triangles.obj")
	b.settled()
	b.winsByKeys()
	b.save("won-on-triangles")
}

// pressHintedKeys plays to the end with the key of each hint, and returns those.
const pressHintedKeys = `(() => {
	const codes = {"←": "ArrowLeft", "↑": "ArrowUp", "↓": "ArrowDown", "→": "ArrowRight", "↖": "KeyQ", "↗": "KeyE", "↙": "KeyZ", "↘": "KeyC"};
	let pressed = "";
	while (pressed.length < 2000) {
		document.getElementById("hint").click();
		const hinted = document.querySelector("#pad .primary")?.textContent;
		if (!hinted) break;
		dispatchEvent(new KeyboardEvent("keydown", {code: codes[hinted]}));
		pressed += hinted;
	}
	return pressed;
})()`

// keysRoundACup works out the keys for the route from the rows and columns alone.
const keysRoundACup = `(({rooms, start}) => {
	let keys = "";
	for (let room = rooms[start]; room.next >= 0; room = rooms[room.next]) {
		const [[x, y, z], [nextX, nextY, nextZ]] = [room.at, rooms[room.next].at];
		keys += Math.abs(nextZ - z) > 1 ? (nextZ > z ? "↑" : "↓") : x * nextY > y * nextX ? "→" : "←";
	}
	return keys;
})(made.boards[0])`

func (b *tab) winsByKeys() (keys string) {
	b.Helper()
	b.shows("#say", "^0 moves")
	keys = eval[string](b, pressHintedKeys)
	b.shows("#say", strings.Replace(b.text("#verdict"), "Solvable", "^You win", 1)+"! No one can do better")
	return keys
}

func isRed(red, green, blue uint32) bool   { return red > 120 && red > 3*green && red > 3*blue }
func isGreen(red, green, blue uint32) bool { return green > 120 && green > 2*red && 2*green > 3*blue }
func isTrail(red, green, blue uint32) bool { return red > 120 && 2*green > red && red > 2*blue }

func TestABodyIsPlayedToTheEndByKeys(t *testing.T) {
	b := openTab(t, served(t))
	b.prefer("prefers-reduced-motion", "reduce")
	for _, body := range []string{"cup", "cube", "sphere"} {
		b.mode("mode=play&seed=2&on=" + body)
		b.press("Hint")
		b.save("play-on-" + body)
		if start, goal := b.pixels(isGreen), b.pixels(isRed); start < 20 || goal > 0 {
			t.Errorf("%s: at first %d pixels show the start, and %d the goal", body, start, goal)
		}
		keys := b.winsByKeys()
		b.save("won-on-" + body)
		if goal, trail := b.pixels(isRed), b.pixels(isTrail); goal < 20 || trail < 200 {
			t.Errorf("%s: in the end %d pixels show the goal, and %d the trail", body, goal, trail)
		}
		if want := eval[string](b, keysRoundACup); body == "cup" && keys != want {
			t.Errorf("the cup is won by %s, want %s", keys, want)
		}
	}
}

func TestAPhoneMovesThePenByTapsAndSwipes(t *testing.T) {
	b := openTab(t, served(t))
	b.do(chromedp.EmulateViewport(375, 667))
	b.visit("?mode=play&on=cube&size=40&loops=100&seed=2")
	b.until(`document.getElementById("pad").getBoundingClientRect().bottom <= innerHeight`)
	atTheStart, _ := b.screen()
	x := eval[float64](b, `((box) => box.x + box.width / 2)(document.getElementById("solid").getBoundingClientRect())`)
	y := eval[float64](b, `((box) => box.y + box.height / 2)(document.getElementById("solid").getBoundingClientRect())`)

	b.press("Hint")
	hinted := b.text("#pad .primary")
	step := map[string][2]float64{"←": {-1, 0}, "↑": {0, -1}, "↓": {0, 1}, "→": {1, 0}}[hinted]
	b.mouse(x+120*step[0], y+120*step[1])
	b.shows("#say", "^1 move$")
	for deadline := 0; b.pixels(isTrail) < 20; deadline++ {
		if deadline > 100 {
			t.Fatal("the pen leaves no trail")
		}
	}
	b.save("phone-on-cube")

	b.prefer("prefers-reduced-motion", "reduce")
	b.do(
		chromedp.MouseEvent("mousePressed", x, y, chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseMoved", x-40*step[0], y-40*step[1], chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", x-40*step[0], y-40*step[1], chromedp.ButtonLeft),
	)
	b.shows("#say", "^2 moves$")
	if back, _ := b.screen(); string(back) != string(atTheStart) {
		t.Error("a swipe back does not take the move back")
	}
}

func TestEachWayOfASlimTriangleHasItsKey(t *testing.T) {
	b := openTab(t, served(t), chromedp.Flag("disable-3d-apis", true))
	got := eval[string](b, `import("./bearings.js").then(({wayOnScreen}) => {
		const ways = [[0.96, 0.28, 0], [0.96, -0.28, 0], [-1, 0, 0]].map((toward, to) => ({toward, to, open: true}));
		const keys = [[-1, 0, 0], [0, 1, 0], [0, -1, 0], [1, 0, 0]];
		const taken = keys.map((key) => wayOnScreen({ways}, {out: [0, 0, 1], up: [0, 1, 0]}, keys, key)?.to);
		return [...new Set(taken)].sort().join("");
	})`)
	if got != "012" {
		t.Errorf("the arrows take the ways %q", got)
	}
}
