//go:build unix

package bench

import (
	"syscall"
	"time"
)

// CPUTime is the processor time used so far, which other programs hardly disturb.
func CPUTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for a wrong argument.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
