package studio_test

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"flag"
	"fmt"
	"image/color"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/mazegen/mazegen/internal/mazetest"
)

var (
	screenshots = flag.String("screenshots", "", "a folder to save pictures of the page in")
	command     = flag.String("command", "", "a mazegen to test in place of the one that is built here")
)

// scratch holds the command and the static site, which are built at most once.
var scratch string

func TestMain(m *testing.M) {
	scratch, _ = os.MkdirTemp("", "studio-test")
	defer os.RemoveAll(scratch)
	m.Run()
}

func goTool(args ...string) error {
	if said, err := exec.Command("go", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, said)
	}
	return nil
}

var (
	buildCommand = sync.OnceValue(func() error {
		if *command != "" {
			return os.Symlink(*command, filepath.Join(scratch, "mazegen"))
		}
		return goTool("build", "-o", scratch, "../../cmd/mazegen")
	})
	buildSite = sync.OnceValue(func() error { return goTool("run", "./site", filepath.Join(scratch, "site", "deep")) })
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serve runs mazegen studio until stop is called or the test ends.
func serve(t *testing.T, port string) (address string, stop func()) {
	mazetest.Need(t, "chromium")
	must(t, buildCommand())
	server := exec.Command(filepath.Join(scratch, "mazegen"), "studio", "--no-open", "--port", port)
	out, _ := server.StdoutPipe()
	must(t, server.Start())
	stop = func() {
		server.Process.Kill()
		server.Wait()
	}
	t.Cleanup(stop)
	address, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return strings.TrimSpace(address), stop
}

func served(t *testing.T) string {
	address, _ := serve(t, "0")
	return address
}

// static returns the address of the static site, in a folder of a plain web host.
func static(t *testing.T) string {
	mazetest.Need(t, "chromium")
	must(t, cmp.Or(buildCommand(), buildSite()))
	host := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(scratch, "site"))))
	t.Cleanup(host.Close)
	return host.URL + "/deep/"
}

func inBothStudios(t *testing.T, test func(b *tab)) {
	t.Run("served", func(t *testing.T) { test(openTab(t, served(t))) })
	t.Run("static", func(t *testing.T) { test(openTab(t, static(t))) })
}

// A tab is the page in Chromium. Anything in its console fails the test.
type tab struct {
	*testing.T
	ctx     context.Context
	address string
	folder  string // Downloads go here, and the command is run here.
	excused atomic.Bool
}

func openTab(t *testing.T, address string, flags ...chromedp.ExecAllocatorOption) *tab {
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Minute)
	usual := []chromedp.ExecAllocatorOption{chromedp.ExecPath("chromium"), chromedp.NoSandbox, chromedp.Flag("enable-unsafe-swiftshader", true)}
	ctx, stop := chromedp.NewExecAllocator(ctx, slices.Concat(chromedp.DefaultExecAllocatorOptions[:], usual, flags)...)
	ctx, closeTab := chromedp.NewContext(ctx)
	b := &tab{T: t, ctx: ctx, address: address, folder: t.TempDir()}
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if isDriverNote := strings.Contains(fmt.Sprint(m), "GL Driver Message"); err == nil && !isDriverNote && !b.excused.Load() {
				t.Errorf("in the console: %v", m)
			}
		}
	}()
	t.Cleanup(func() { chromedp.Cancel(ctx); closeTab(); stop(); cancel(); <-done })
	b.do(chromedp.EmulateViewport(1366, 650))
	b.visit("")
	_, err := chromedp.Call(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.folder})
	must(t, err)
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	must(b.T, chromedp.Do(b.ctx, steps...))
}

func eval[T string | bool | float64](b *tab, script string) T {
	b.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	must(b.T, err)
	return result
}

func (b *tab) until(condition string) {
	b.Helper()
	for deadline := time.Now().Add(time.Minute); !eval[bool](b, "Boolean("+condition+")"); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("never %s, with the page saying\n%s", condition, eval[string](b, "document.body.innerText"))
		}
	}
}

func (b *tab) settled() {
	b.Helper()
	b.until(`location.search && !document.body.classList.contains("busy") && document.querySelector(".field")`)
}

func (b *tab) visit(query string) {
	b.Helper()
	b.do(chromedp.Navigate(b.address + query))
	b.settled()
}

func (b *tab) text(selector string) string {
	return eval[string](b, fmt.Sprintf("document.querySelector(%q)?.textContent ?? ''", selector))
}

func (b *tab) shows(selector, pattern string) {
	b.Helper()
	b.until(fmt.Sprintf("document.querySelector(%q)?.checkVisibility() && new RegExp(%q).test(document.querySelector(%[1]q).textContent)", selector, pattern))
}

func (b *tab) click(selector string) {
	b.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
	b.settled()
}

// press clicks the visible button with this text.
func (b *tab) press(text string) {
	b.Helper()
	b.until(fmt.Sprintf(`[...document.querySelectorAll("button")].filter((b) => b.textContent === %q && b.checkVisibility() && !b.disabled).map((b) => b.click()).length`, text))
	b.settled()
}

// fill types over an option, and waits for its answer.
func (b *tab) fill(option, text string) {
	b.Helper()
	eval[bool](b, fmt.Sprintf(`(document.getElementById("option-%s").value = "", true)`, option))
	b.do(chromedp.SendKeys(chromedp.CSS("#option-"+option), text))
	b.until(fmt.Sprintf("new URLSearchParams(location.search).get(%q) === %q", option, text))
	b.settled()
}

func (b *tab) upload(selector, name string, content []byte) {
	b.Helper()
	path := filepath.Join(b.folder, name)
	must(b.T, os.WriteFile(path, content, 0o666))
	b.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

// downloadsAsCommand clicks a download, and holds the file against what the shown command writes.
func (b *tab) downloadsAsCommand(selector string) {
	b.Helper()
	b.click(selector)
	b.downloadedAsCommand()
}

func (b *tab) downloadedAsCommand() {
	b.Helper()
	command, name, _ := strings.Cut(b.text("#command"), " -o ")
	run := exec.Command("sh", "-c", command)
	run.Dir = b.folder
	run.Env = append(os.Environ(), "PATH="+scratch+string(os.PathListSeparator)+os.Getenv("PATH"))
	want, err := run.Output()
	must(b.T, err)
	path := filepath.Join(b.folder, name)
	var got []byte
	for tries := 0; len(got) == 0 && tries < 1000; tries++ {
		time.Sleep(30 * time.Millisecond)
		got, _ = os.ReadFile(path)
	}
	if !bytes.Equal(got, want) {
		b.Errorf("%s has %d bytes, and differs from the %d of %s", name, len(got), len(want), command)
	}
	os.Remove(path)
}

// waitForFrame returns when the page has been drawn again.
func (b *tab) waitForFrame() {
	b.Helper()
	eval[bool](b, "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))")
}

// screen returns a picture of the view, and how many colours it has.
func (b *tab) screen() (file []byte, colours int) {
	b.Helper()
	b.waitForFrame()
	file, err := chromedp.Run(b.ctx, chromedp.Screenshot(chromedp.CSS("#screen")))
	must(b.T, err)
	img, err := png.Decode(bytes.NewReader(file))
	must(b.T, err)
	seen := map[color.Color]bool{}
	for y := range img.Bounds().Dy() * 9 / 10 { // The hint is below that.
		for x := range img.Bounds().Dx() {
			seen[img.At(x, y)] = true
		}
	}
	return file, len(seen)
}

func (b *tab) prefer(feature, value string) {
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
	must(b.T, err)
}

func (b *tab) save(name string) {
	if *screenshots == "" {
		return
	}
	b.screen()
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	must(b.T, err)
	must(b.T, os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o666))
}

// mode opens a design in a mode, and returns what the handler sends for it as JavaScript's "made".
func (b *tab) mode(query string) {
	b.Helper()
	b.visit("?" + query)
	eval[bool](b, `import("./backend.js")
		.then((backend) => backend.ask("page/design", new URLSearchParams(location.search)))
		.then((answer) => answer.formData())
		.then((parts) => parts.get("design").text())
		.then((design) => Boolean(window.made = JSON.parse(design).maze))`)
}

func (b *tab) mouse(x, y float64) {
	b.Helper()
	b.do(chromedp.MouseClickXY(x, y))
	b.settled()
}

// clickInPicture clicks at a point of the flat picture, which a script gives.
func (b *tab) clickInPicture(point string) {
	b.Helper()
	onScreen := `new DOMPoint(...` + point + `).matrixTransform(document.querySelector("#flat svg").getScreenCTM())`
	b.mouse(eval[float64](b, onScreen+".x"), eval[float64](b, onScreen+".y"))
}

func (b *tab) key(code, more string) {
	b.Helper()
	eval[bool](b, fmt.Sprintf(`document.body.dispatchEvent(new KeyboardEvent("keydown", {code: %q, key: %q, bubbles: true, %s}))`, code, strings.TrimPrefix(code, "Key"), more))
	b.settled()
}

// written returns what the command writes.
func (b *tab) written(args string) []byte {
	b.Helper()
	run := exec.Command(filepath.Join(scratch, "mazegen"), strings.Fields(args)...)
	run.Dir = b.folder
	out, err := run.Output()
	must(b.T, err)
	return out
}
