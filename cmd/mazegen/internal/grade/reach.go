package grade

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/child"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/confine"
	"github.com/mazegen/mazegen/cmd/mazegen/internal/safefile"
)

// checkConfinement makes sure that programs can be confined, and that this keeps them from
// all that is private. It also sees that programs can run in the temporary folder at all.
func (o Options) checkConfinement() error {
	dir, done, err := scratch()
	if err != nil {
		return err
	}
	defer done()
	if err := checkMayExecute(dir); err != nil || o.Unconfined {
		return err
	}
	for _, dir := range o.Allow {
		if i := slices.IndexFunc(o.Private, func(private string) bool { return safefile.Within(dir, private) }); i >= 0 {
			return fmt.Errorf("--allow %s would open a part of %s to the students' programs; move it out of there", dir, o.Private[i])
		}
	}
	for _, dir := range slices.Concat(confine.System, o.Allow) {
		if private := o.privateIn(dir); private != "" {
			return fmt.Errorf("%s lies in %s, which the students' programs may read; move it out of there", private, dir)
		}
	}
	return confine.Check(dir)
}

// privateIn returns a path in dir that no program may read, or "".
func (o Options) privateIn(dir string) string {
	for _, path := range append(slices.Clone(o.Private), os.TempDir()) { // The classmates' copies are in the last.
		if safefile.Within(path, dir) {
			return path
		}
	}
	return ""
}

// toolchains returns what the named programs need to read. For one in a folder such as
// bin, that is the folder above, unless that holds other things of the teacher's.
func (o Options) toolchains(names []string) (paths []string) {
	for _, name := range names {
		found, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		for _, file := range []string{found, safefile.RealPath(found)} {
			paths = append(paths, file)
			bin := filepath.Dir(file)
			if !slices.Contains([]string{"bin", "sbin", "shims"}, filepath.Base(bin)) {
				continue
			}
			for _, dir := range []string{filepath.Dir(bin), filepath.Join(bin, "..", "lib")} {
				if o.privateIn(dir) == "" && !isPersonal(dir) {
					paths = append(paths, dir)
				}
			}
		}
	}
	return paths
}

// isPersonal reports whether a folder is or holds one in which people keep files of all kinds.
func isPersonal(dir string) bool {
	home, _ := os.UserHomeDir()
	folders := []string{"."}
	for _, name := range strings.Fields(".local .cargo Desktop Documents Downloads") {
		folders = append(folders, filepath.Join(home, name))
	}
	return slices.ContainsFunc(folders, func(folder string) bool { return safefile.Within(folder, dir) })
}

// keptVariables say where programs are. No other is passed on, since it may be a token.
var keptVariables = strings.Fields(`PATH LD_LIBRARY_PATH JAVA_HOME PYENV_VERSION DEVELOPER_DIR SDKROOT SystemRoot ComSpec PATHEXT`)

// execute runs a build or a program, which may write only where its rights say.
func (o Options) execute(cmd *exec.Cmd, rights confine.Rights, limit time.Duration) error {
	home := filepath.Join(rights.Write, "home")
	if err := os.MkdirAll(home, 0o777); err != nil {
		return err
	}
	// A fixed hash seed gives Python's sets the same order every time.
	cmd.Env = []string{"LANG=C.UTF-8", "PYTHONHASHSEED=0"}
	for _, name := range strings.Fields("HOME TMPDIR USERPROFILE TEMP TMP") {
		cmd.Env = append(cmd.Env, name+"="+home)
	}
	for _, name := range keptVariables {
		if value, isSet := os.LookupEnv(name); isSet {
			cmd.Env = append(cmd.Env, name+"="+value)
		}
	}
	if !o.Unconfined {
		rights.Read = slices.Concat(rights.Read, o.Allow)
		return confine.Run(cmd, rights, limit)
	}
	err := child.Run(cmd, limit)
	if cmd.Process == nil {
		return confine.StartError{Err: err}
	}
	return err
}
