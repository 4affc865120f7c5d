//go:build !unix

package bench

import "time"

var started = time.Now()

// CPUTime falls back on the wall clock.
func CPUTime() time.Duration { return time.Since(started) }
