package studio_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/mazegen/mazegen/internal/mazetest"
)

// A firefox is driven by Marionette, its own protocol: JSON after its length and a colon.
type firefox struct {
	*testing.T
	conn    net.Conn
	answers *bufio.Reader
	folder  string // has its profile and its downloads
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never ", what)
		}
	}
}

func openFirefox(t *testing.T) *firefox {
	mazetest.Need(t, "firefox-esr")
	f := &firefox{T: t, folder: t.TempDir()}
	settings := fmt.Sprintf(`user_pref("marionette.port", 0);
		user_pref("browser.download.folderList", 2);
		user_pref("browser.download.dir", %q);`, f.folder)
	must(t, os.WriteFile(filepath.Join(f.folder, "user.js"), []byte(settings), 0o666))
	program := exec.Command("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", f.folder)
	program.Env = append(os.Environ(), "HOME="+f.folder)
	must(t, program.Start())
	t.Cleanup(func() {
		defer time.AfterFunc(20*time.Second, func() { program.Process.Kill() }).Stop()
		program.Wait()
	})
	eventually(t, "a port", func() bool {
		port, _ := os.ReadFile(filepath.Join(f.folder, "MarionetteActivePort"))
		f.conn, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		return f.conn != nil
	})
	f.conn.SetDeadline(time.Now().Add(5 * time.Minute))
	f.answers = bufio.NewReader(f.conn)
	f.receive() // its greeting
	f.send("WebDriver:NewSession", `{}`)
	t.Cleanup(func() { f.send("Marionette:Quit", `{}`) })
	return f
}

func (f *firefox) receive() []byte {
	var size int
	_, err := fmt.Fscanf(f.answers, "%d:", &size)
	must(f.T, err)
	message := make([]byte, size)
	_, err = io.ReadFull(f.answers, message)
	must(f.T, err)
	return message
}

// send returns the value of the answer, as JSON.
func (f *firefox) send(command, parameters string) string {
	f.Helper()
	message := fmt.Sprintf(`[0,1,%q,%s]`, command, parameters)
	fmt.Fprintf(f.conn, "%d:%s", len(message), message)
	var answer [4]json.RawMessage
	must(f.T, json.Unmarshal(f.receive(), &answer))
	if string(answer[2]) != "null" {
		f.Fatalf("%s: %s", command, answer[2])
	}
	var result struct{ Value json.RawMessage }
	json.Unmarshal(answer[3], &result) // Some answers have none.
	return string(result.Value)
}

func (f *firefox) eval(script string) string {
	return f.send("WebDriver:ExecuteScript", fmt.Sprintf(`{"script":%q}`, "return "+script))
}

func (f *firefox) until(condition string) {
	f.Helper()
	eventually(f.T, condition, func() bool { return f.eval(`!document.body.classList.contains("busy") && `+condition) == "true" })
}

func (f *firefox) act(command, selector, text string) {
	var element map[string]string
	must(f.T, json.Unmarshal([]byte(f.eval(fmt.Sprintf("document.querySelector(%q)", selector))), &element))
	for _, id := range element {
		f.send("WebDriver:"+command, fmt.Sprintf(`{"id":%q,"text":%q}`, id, text))
	}
}

func TestADesignAnEditAndADownloadWorkInFirefox(t *testing.T) {
	for name, studio := range map[string]func(*testing.T) string{"served": served, "static": static} {
		t.Run(name, func(t *testing.T) {
			address, f := studio(t), openFirefox(t)
			f.send("WebDriver:Navigate", fmt.Sprintf(`{"url":%q}`, address+"?format=stl&rows=5&cols=6&seed=3&loops=100&mode=edit"))
			f.until(`document.getElementById("verdict").textContent.startsWith("Solvable")`)
			f.act("ElementSendKeys", "#option-label", "Ada")
			f.until(`document.getElementById("command").textContent.includes("--label Ada")`)

			// The middle of this maze is on a wall.
			f.act("ElementClick", "#flat", "")
			f.until(`document.getElementById("command").textContent.includes("--toggle 3,3,right")`)
			f.act("ElementClick", "#download-stl", "")

			words := strings.Fields(strings.Trim(f.eval(`document.getElementById("command").textContent`), `"`))
			want, err := exec.Command(filepath.Join(scratch, "mazegen"), words[1:len(words)-2]...).Output()
			must(t, err)
			eventually(t, "the command's bytes", func() bool {
				got, _ := os.ReadFile(filepath.Join(f.folder, "maze.stl"))
				return bytes.Equal(got, want)
			})
		})
	}
}
