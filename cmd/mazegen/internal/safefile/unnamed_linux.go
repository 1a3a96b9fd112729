package safefile

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// createUnnamed opens a file that is in no folder yet, so that not even a program that
// is killed leaves it behind. It returns nil where the system cannot do that.
func createUnnamed(dir string) *os.File {
	f, err := os.OpenFile(dir+".", os.O_WRONLY|unix.O_TMPFILE, 0o666)
	if err != nil {
		return nil
	}
	if _, err := os.Stat(procPath(f)); err != nil {
		f.Close()
		return nil
	}
	return f
}

func procPath(f *os.File) string { return fmt.Sprint("/proc/self/fd/", f.Fd()) }

// name gives such a file its first name.
func name(f *os.File, path string) error {
	return unix.Linkat(unix.AT_FDCWD, procPath(f), unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW)
}
