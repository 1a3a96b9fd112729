package confine

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/child"
	"github.com/mazegen/mazegen/internal/mazetest"
)

func TestMain(m *testing.M) {
	Main()
	os.Exit(m.Run())
}

func TestTheCheckFailsWhereNothingIsConfined(t *testing.T) {
	unconfined := func(cmd *exec.Cmd, _ Rights, limit time.Duration) error { return child.Run(cmd, limit) }
	err := check(t.TempDir(), unconfined)
	for _, want := range []string{"read a private file", "write outside", "connect to", "signal another"} {
		if !errors.Is(err, ErrUnavailable) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in %v", want, err)
		}
	}
}

func TestAProgramForAnotherSystemIsAStartError(t *testing.T) {
	mazetest.NeedAbility(t, Check(t.TempDir()))
	path := mazetest.File(t, "maze", []byte("\xcf\xfa\xed\xfe"))
	os.Chmod(path, 0o777)
	err := Run(exec.Command(path), Rights{Read: []string{path}, Write: t.TempDir()}, time.Minute)
	if _, ok := errors.AsType[StartError](err); !ok {
		t.Errorf("got %v", err)
	}
}
