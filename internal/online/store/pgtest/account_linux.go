package pgtest

import (
	"os"
	"syscall"
)

// unprivileged says how to run PostgreSQL, which refuses to run as root, and
// gives it its folder. It also dies with a parent that is killed.
func unprivileged(folder string) (*syscall.SysProcAttr, error) {
	const nobody = 65534
	attributes := &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	if os.Geteuid() != 0 {
		return attributes, nil
	}
	attributes.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	return attributes, os.Chown(folder, nobody, nobody)
}
