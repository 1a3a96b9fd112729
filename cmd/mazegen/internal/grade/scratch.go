package grade

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/child"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/safefile"
)

// scratch makes a folder whose path has no part of a student's name.
func scratch() (dir string, done func(), err error) {
	dir, done, err = safefile.Scratch(safefile.RealPath(os.TempDir()))
	return dir, done, scratchError(err)
}

// scratchError words a failure to write in the temporary folder, and returns any other error as it is.
func scratchError(err error) error {
	pathErr, ok := errors.AsType[*fs.PathError](err)
	if !ok || !safefile.Within(pathErr.Path, os.TempDir()) || pathErr.Op == "fork/exec" {
		return err
	}
	return fmt.Errorf("cannot work in the temporary folder %s: %v; make room there, or name another in TMPDIR", os.TempDir(), pathErr.Err)
}

// machineFault returns an error if a build or a run that ended with err was not its own undoing.
// A complaint of a full disk is believed only if the disk is indeed short of room.
func machineFault(err error, said, dir string) error {
	_, hasRun := errors.AsType[*exec.ExitError](err)
	switch {
	case err == nil, errors.Is(err, child.ErrTimeLimit):
		return nil
	case !hasRun:
		return scratchError(err)
	case strings.Contains(said, "No space left") || strings.Contains(said, "quota exceeded"):
		const ampleRoom = 32 << 20
		path := filepath.Join(filepath.Dir(dir), filepath.Base(dir)+"-room")
		defer os.Remove(path)
		return scratchError(os.WriteFile(path, make([]byte, ampleRoom), 0o600))
	}
	return nil
}

// checkMayExecute finds a folder that is mounted with noexec.
func checkMayExecute(dir string) error {
	path := filepath.Join(dir, "trial.exe")
	if err := os.WriteFile(path, nil, 0o700); err != nil {
		return scratchError(err)
	}
	if _, err := exec.LookPath(path); err != nil {
		return fmt.Errorf("no program can run in the temporary folder %s; name another in TMPDIR", os.TempDir())
	}
	return nil
}
