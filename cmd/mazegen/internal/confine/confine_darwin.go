package confine

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/child"
)

// System has what every program may read.
var System = strings.Fields(`/usr /bin /sbin /System/Library /System/Cryptexes /System/Volumes/Preboot /opt/homebrew
	/Library/Apple /Library/Developer /Library/Frameworks /Library/Java /Applications/Xcode.app
	/private/etc /private/var/db/dyld /private/var/db/timezone /private/var/select /dev/zero /dev/random /dev/urandom`)

const profile = `(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null"))
(allow file-read* file-write* file-map-executable (subpath (param "WRITE")))
`

// run hands the paths over as parameters, so that none is read as a part of the profile.
func run(cmd *exec.Cmd, rights Rights, limit time.Duration) error {
	const sandbox = "/usr/bin/sandbox-exec"
	rules, args := profile, []string{sandbox, "-D", "WRITE=" + withoutLinks(rights.Write)}
	for i, path := range slices.Concat(System, rights.Read) {
		rules += fmt.Sprintf("(allow file-read* file-map-executable (subpath (param \"READ%d\")))\n", i)
		args = append(args, "-D", fmt.Sprintf("READ%d=%s", i, withoutLinks(path)))
	}
	cmd.Path, cmd.Args = sandbox, slices.Concat(args, []string{"-p", rules, cmd.Path}, cmd.Args[1:])
	return child.Run(cmd, limit)
}

// withoutLinks gives a path as the sandbox sees it. The temporary folder lies behind a link.
func withoutLinks(path string) string {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	return path
}

func enter() {}
