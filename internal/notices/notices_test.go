package notices

import (
	"bytes"
	"encoding/json"
	"fmt"
	"testing"
)

func TestTheNoticesAreThoseOfWhatIsLinked(t *testing.T) {
	text, err := Of("github.com/mazegen/mazegen/cmd/mazegen", "linux/amd64")
	if err != nil {
		t.Fatal(err)
	}
	for want, isLinked := range map[string]bool{
		"Bigelow & Holmes": true, "The Go runtime": true, "github.com/urfave/cli/v2 v": true, "Boost Software License": true, "harfbuzz/LICENSE": true,
		"chromedp": false,
	} {
		if bytes.Contains(text, []byte(want)) != isLinked {
			t.Errorf("%q should be there: %v", want, isLinked)
		}
	}
}

func TestAModuleWithNoLicenceIsRefused(t *testing.T) {
	var p pkg
	json.Unmarshal(fmt.Appendf(nil, `{"Dir": %q, "Module": {"Dir": %[1]q}}`, t.TempDir()), &p)
	if err := addLicences(map[string]string{}, p); err == nil {
		t.Error("it was passed over")
	}
}
