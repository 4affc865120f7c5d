//go:build unix

package tables

import (
	"net"
	"syscall"
)

// eagerWriter returns a function, for one goroutine at a time, that writes as
// much as the system takes without waiting. An error counts as nothing written:
// the ordinary write that follows will meet it too.
func eagerWriter(conn net.Conn) func([]byte) int {
	tcp, ok := conn.(*net.TCPConn)
	if !ok {
		return func([]byte) int { return 0 }
	}
	raw, err := tcp.SyscallConn()
	if err != nil {
		return func([]byte) int { return 0 }
	}
	var data []byte
	var written int
	write := func(fd uintptr) bool {
		written, _ = syscall.Write(int(fd), data)
		return true
	}
	return func(p []byte) int {
		data, written = p, 0
		_ = raw.Write(write)
		data = nil
		return max(written, 0)
	}
}
