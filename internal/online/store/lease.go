package store

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// node is this process's place among those that share a PostgreSQL database.
// One lease covers all its tables. Leases only decide when a table may move;
// fences keep it from forking, whatever any clock says.
type node struct {
	id           atomic.Int64
	address, key string
	lease        time.Duration

	mu    sync.Mutex
	peers map[int64]peer // those to which requests have been passed
}

type peer struct {
	alive context.Context
	gone  context.CancelFunc
}

const (
	renewalsPerLease = 5
	// A process that cannot reach the database keeps its tables, refusing moves,
	// for this many leases. The fault may be its own, so then it lets them go.
	isolationLeases = 4
)

func joinPostgres(ctx context.Context, url string, options Options, key string) (*postgres, error) {
	p, err := connectPostgres(ctx, url)
	if err != nil {
		return nil, err
	}
	p.node = node{address: options.Address, key: key, lease: options.Lease, peers: map[int64]peer{}}
	// Whoever last had this address is dead, since this process has it now.
	_, err = p.writer.Exec(ctx, `DELETE FROM nodes WHERE address = $1 AND address <> '' OR expires < now()`, options.Address)
	if err == nil {
		err = p.register(ctx)
	}
	if err != nil {
		p.disconnect()
		return nil, fmt.Errorf("PostgreSQL: %w", err)
	}
	return p, nil
}

func (p *postgres) register(ctx context.Context) error {
	var id int64
	err := p.writer.QueryRow(ctx, `INSERT INTO nodes (address, key, expires) VALUES ($1, $2, now() + $3) RETURNING id`,
		p.node.address, p.node.key, p.node.lease).Scan(&id)
	if err == nil {
		p.node.id.Store(id)
	}
	return err
}

func (p *postgres) close() error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_, _ = p.writer.Exec(ctx, `DELETE FROM nodes WHERE key = $1`, p.node.key) // or else it expires
	p.disconnect()
	return nil
}

// maintain renews the lease until ctx ends.
func (p *postgres) maintain(ctx context.Context, s *Store) {
	lease := p.node.lease
	renewed, troubled := time.Now(), time.Time{}
	for pause(ctx, lease/renewalsPerLease) {
		// After an outage every lease has run out. Peers get time to renew theirs.
		err := p.renew(ctx, s, time.Since(troubled) > lease/2)
		if ctx.Err() != nil {
			return
		}
		s.report(err)
		if err == nil {
			renewed = time.Now()
			continue
		}
		troubled = time.Now()
		p.pool.Reset()
		p.writer.Reset()
		if time.Since(renewed) > isolationLeases*lease {
			s.loseAll()
		}
	}
}

// renew extends this lease and, if evict is set, ends those that have run out.
// If this process was evicted itself, it starts afresh with no tables.
func (p *postgres) renew(ctx context.Context, s *Store, evict bool) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	watched := p.node.watched()
	var renewed bool
	var live []int64
	err := p.writer.QueryRow(ctx, `
		WITH renewed AS (
			UPDATE nodes SET expires = now() + $2 WHERE id = $1 RETURNING id
		), evicted AS (
			DELETE FROM nodes WHERE id IN (
				SELECT id FROM nodes WHERE $3 AND id <> $1 AND expires < now() FOR UPDATE SKIP LOCKED
			) RETURNING id
		) SELECT EXISTS (SELECT FROM renewed), ARRAY(SELECT id FROM nodes EXCEPT SELECT id FROM evicted)`,
		p.node.id.Load(), p.node.lease, evict).Scan(&renewed, &live)
	if err != nil {
		return err
	}
	p.node.forget(watched, live)
	if renewed {
		return nil
	}
	s.options.Log.Warn("this process lost its lease; its tables go on elsewhere")
	err = p.register(ctx)
	s.loseAll() // after registering, to catch claims made under the old id meanwhile
	return err
}

// watch returns a context that ends with a peer's lease.
func (n *node) watch(id int64) context.Context {
	n.mu.Lock()
	defer n.mu.Unlock()
	p, known := n.peers[id]
	if !known {
		p.alive, p.gone = context.WithCancel(context.Background())
		n.peers[id] = p
	}
	return p.alive
}

func (n *node) watched() []int64 {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Collect(maps.Keys(n.peers))
}

// forget ends the watches on those peers that are not live.
func (n *node) forget(watched, live []int64) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, id := range watched {
		if !slices.Contains(live, id) {
			n.peers[id].gone()
			delete(n.peers, id)
		}
	}
}
