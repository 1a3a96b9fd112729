package confine

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/landlock-lsm/go-landlock/landlock"
	"golang.org/x/sys/unix"

	"github.com/mazegen/mazegen/cmd/mazegen/internal/child"
)

// System has what every program may read.
var System = strings.Fields("/usr /bin /sbin /lib /lib32 /lib64 /etc /proc /sys/devices/system/cpu /sys/fs/cgroup /nix/store /dev/zero /dev/random /dev/urandom")

const orderVariable = "MAZEGEN_CONFINE"

// An order tells the new process what to become.
type order struct {
	Rights
	Path string
	Args []string
}

// A refusal is the reply of a process that did not.
type refusal struct {
	Message  string
	Confined bool // It failed only to start the program.
}

func run(cmd *exec.Cmd, rights Rights, limit time.Duration) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	replies, reply, err := os.Pipe()
	if err != nil {
		return err
	}
	defer replies.Close()
	text, _ := json.Marshal(order{rights, cmd.Path, cmd.Args})
	cmd.Path, cmd.Args = self, []string{self}
	cmd.Env = append(cmd.Env, orderVariable+"="+string(text))
	cmd.ExtraFiles = []*os.File{reply}
	err = child.Run(cmd, limit)
	reply.Close()

	var r refusal
	if text, _ := io.ReadAll(replies); json.Unmarshal(text, &r) != nil {
		return err
	}
	if r.Confined {
		return StartError{errors.New(r.Message)}
	}
	return fmt.Errorf("%w: %s", ErrUnavailable, r.Message)
}

// enter carries out the order in the environment, if there is one.
func enter() {
	text, given := os.LookupEnv(orderVariable)
	if !given {
		return
	}
	os.Unsetenv(orderVariable)
	const replyFile = 3
	syscall.CloseOnExec(replyFile)
	runtime.LockOSThread() // Some of the limits hold only for the thread that calls exec.

	var o order
	var r refusal
	err := json.Unmarshal([]byte(text), &o)
	if err == nil {
		err = restrict(o.Rights)
	}
	if err == nil {
		r.Confined = true
		err = syscall.Exec(o.Path, o.Args, os.Environ())
	}
	r.Message = err.Error()
	json.NewEncoder(os.NewFile(replyFile, "reply")).Encode(r)
	os.Exit(2)
}

func restrict(rights Rights) error {
	rules := []landlock.Rule{landlock.RWDirs(rights.Write).WithRefer(), landlock.RWFiles("/dev/null")}
	for _, path := range slices.Concat(System, rights.Read) {
		switch info, err := os.Stat(path); {
		case err != nil:
		case info.IsDir():
			rules = append(rules, landlock.RODirs(path))
		default:
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	// Check finds out whether this kernel's best is enough.
	if err := landlock.V9.BestEffort().Restrict(rules...); err != nil {
		return err
	}

	// With fixed addresses, a program that reads unset memory does the same every time.
	// Some containers forbid this, and nothing else depends on it.
	const addrNoRandomize = 0x40000
	unix.Syscall(unix.SYS_PERSONALITY, addrNoRandomize, 0, 0)

	var noCapabilities [2]unix.CapUserData // Even root then has only the rights of an owner.
	return cmp.Or(
		unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}),
		lowerLimit(unix.RLIMIT_FSIZE, rights.LargestFile),
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0]),
		forbidCalls(),
	)
}

func lowerLimit(resource int, most uint64) error {
	var limit unix.Rlimit
	if err := unix.Getrlimit(resource, &limit); err != nil {
		return err
	}
	return unix.Setrlimit(resource, &unix.Rlimit{Cur: min(limit.Cur, most), Max: min(limit.Max, most)})
}
