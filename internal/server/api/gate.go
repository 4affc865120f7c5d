package api

import (
	"context"
	"sync"
)

// Gate lets a few jobs run and a few more wait, and refuses the rest at once.
type Gate struct{ running, admitted chan struct{} }

// NewGate returns a gate for so many jobs running and so many more waiting.
func NewGate(running, waiting int) *Gate {
	return &Gate{running: make(chan struct{}, running), admitted: make(chan struct{}, running+waiting)}
}

// Enter waits for a turn. Call leave when the work is done. Read an upload
// first and write the answer after, so that a slow link never holds a turn.
func (g *Gate) Enter(ctx context.Context) (leave func(), err error) {
	select {
	case g.admitted <- struct{}{}:
	default:
		return nil, errBusy
	}
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	select {
	case g.running <- struct{}{}:
		return sync.OnceFunc(func() { <-g.running; <-g.admitted }), nil
	case <-ctx.Done():
		<-g.admitted
		return nil, errBusy
	}
}
