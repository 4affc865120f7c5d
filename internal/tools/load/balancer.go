package load

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"time"
)

const (
	checkInterval = 500 * time.Millisecond
	checkPatience = time.Second
)

// balancer stands for an ordinary load balancer: each connection goes to a
// random process among those that passed their last health check.
type balancer struct {
	mu           sync.Mutex
	all, healthy []*process
}

// add puts a process into service, and checks it until ctx ends or it is removed.
func (b *balancer) add(ctx context.Context, p *process) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.all, b.healthy = append(b.all, p), append(b.healthy, p)
	go func() {
		for pause(ctx, checkInterval) {
			if _, err := p.get("/healthz", checkPatience); !b.mark(p, err == nil) {
				return
			}
		}
	}()
}

func (b *balancer) mark(p *process, healthy bool) (known bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.healthy, known = without(b.healthy, p), slices.Contains(b.all, p)
	if healthy && known {
		b.healthy = append(b.healthy, p)
	}
	return known
}

// remove is for a process that is about to end, whose port may go to a stranger.
func (b *balancer) remove(p *process) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.all, b.healthy = without(b.all, p), without(b.healthy, p)
}

func without(list []*process, p *process) []*process {
	return slices.DeleteFunc(list, func(other *process) bool { return other == p })
}

func (b *balancer) pick() (url string, ok bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, list := range [][]*process{b.healthy, b.all} {
		if len(list) > 0 {
			return list[rand.N(len(list))].url, true
		}
	}
	return "", false
}

// pause waits, and reports whether ctx is still going.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
