package textenc

import (
	"io"
	"strings"
	"testing"
)

func TestEveryMarkedEncodingGivesUTF8(t *testing.T) {
	for _, file := range []string{"o*", "\ufeffo*", "\xff\xfeo\x00*\x00", "\xfe\xff\x00o\x00*"} {
		if got, err := io.ReadAll(NewReader(strings.NewReader(file))); string(got) != "o*" || err != nil {
			t.Errorf("%q gives %q, %v", file, got, err)
		}
	}
}
