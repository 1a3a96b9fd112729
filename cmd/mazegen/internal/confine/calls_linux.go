package confine

import (
	"fmt"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// forbidden are the system calls for which Landlock has no rule, or only a partial one.
var forbidden = []uint32{
	unix.SYS_SOCKET, unix.SYS_IO_URING_SETUP, // Landlock lets UDP and Multipath TCP through.
	unix.SYS_SETSID, unix.SYS_SETPGID, // A program that left its group would outlive its run.
	unix.SYS_SHMGET, unix.SYS_MSGGET, unix.SYS_SEMGET, unix.SYS_MQ_OPEN, // What these make, another run could read.
	unix.SYS_ADD_KEY, unix.SYS_KEYCTL, unix.SYS_REQUEST_KEY,
}

// forbidCalls makes those calls fail, and all that are made by another processor's numbers.
func forbidCalls() error {
	arch, known := map[string]uint32{"amd64": unix.AUDIT_ARCH_X86_64, "arm64": unix.AUDIT_ARCH_AARCH64}[runtime.GOARCH]
	if !known {
		return fmt.Errorf("the system calls of %s are not known", runtime.GOARCH)
	}
	const (
		numberAt, archAt = 0, 4 // in struct seccomp_data
		firstOfX32       = 0x40000000
		load             = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS
		ifEqual          = unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K
		ifAtLeast        = unix.BPF_JMP | unix.BPF_JGE | unix.BPF_K
	)
	refuse := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)}
	// Jt and Jf say how many instructions to skip if the test is true, and if it is false.
	filter := []unix.SockFilter{
		{Code: load, K: archAt}, {Code: ifEqual, K: arch, Jt: 1}, refuse,
		{Code: load, K: numberAt}, {Code: ifAtLeast, K: firstOfX32, Jf: 1}, refuse,
	}
	for _, call := range forbidden {
		filter = append(filter, unix.SockFilter{Code: ifEqual, K: call, Jf: 1}, refuse)
	}
	filter = append(filter, unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW})
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	if _, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program))); errno != 0 {
		return errno
	}
	return nil
}
