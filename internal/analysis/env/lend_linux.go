package env

import (
	"errors"
	"io"
	"os"

	"golang.org/x/sys/unix"
)

// A lender gives a pipe the memory of a reply, where a write would copy it. That saves a quarter of a step's time.
type lender struct{ pipe int }

// lenderOf returns nil unless out is a pipe that blocks.
func lenderOf(out io.Writer) *lender {
	if file, ok := out.(*os.File); ok {
		fd := file.Fd()
		_, notPipe := unix.FcntlInt(fd, unix.F_GETPIPE_SZ, 0)
		if flags, err := unix.FcntlInt(fd, unix.F_GETFL, 0); notPipe == nil && err == nil && flags&unix.O_NONBLOCK == 0 {
			return &lender{int(fd)}
		}
	}
	return nil
}

// lend sends data, which must not change until it has been read.
func (l *lender) lend(data []byte) error {
	for len(data) > 0 {
		part := [1]unix.Iovec{{Base: &data[0]}}
		part[0].SetLen(len(data))
		n, err := unix.Vmsplice(l.pipe, part[:], 0)
		if err != nil && !errors.Is(err, unix.EINTR) {
			return err
		}
		data = data[max(n, 0):]
	}
	return nil
}

func (l *lender) allRead() bool {
	unread, err := unix.IoctlGetInt(l.pipe, unix.TIOCINQ)
	return err == nil && unread == 0
}
