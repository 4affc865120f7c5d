package cli

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"time"
)

const (
	// garbageAllowed trades memory for latency: a collection scans every socket's
	// stack, and moves are slow while it does.
	garbageAllowed = 250
	// Near baseMemory, garbage is collected sooner, or that of heavy work would be
	// several times the queue's budget. Sockets and tables raise the mark, by their
	// goroutines, so that a crowd keeps its latency.
	baseMemory      = 288 << 20
	goroutineMemory = 48 << 10
)

// paceCollector sets when garbage is collected, unless the host has, until ctx ends.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(garbageAllowed)
	}
	for os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(baseMemory + goroutineMemory*int64(runtime.NumGoroutine()))
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
	}
}
