package load

import (
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// The system refuses every write of a server whose files may not pass one byte.
func TestPlayGoesOnWhenTheDiskHasRoomAgain(t *testing.T) {
	t.Parallel()
	r, server := busyRig(t)
	var usual unix.Rlimit
	pid := server.cmd.Process.Pid
	must(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &usual))
	must(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 1, Max: usual.Max}, nil))
	must(t, r.await(func() bool {
		_, notReady := server.get("/readyz", time.Minute)
		return notReady != nil && r.refusals.Load() > 0
	}))

	must(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &usual, nil))
	_, err := r.awaitMoves(time.Now())
	must(t, err)
	_, err = server.get("/readyz", time.Minute)
	must(t, err)
	if dropped := r.reconnects.Load(); dropped > 0 {
		t.Errorf("%d players were dropped", dropped)
	}
	r.retire(server).kill()
	_, err = r.finish(t.Context())
	must(t, err)
}
