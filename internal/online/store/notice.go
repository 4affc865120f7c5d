package store

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

// A notice tells every process that something has changed. None is stored.
type notice struct{ topic, payload string }

// Listen has a function called, for as long as the store is open, with the
// payload of each notice on a topic. An empty one means that some may have been
// missed. The function must not block.
func (s *Store) Listen(topic string, hear func(payload string)) {
	l := &s.listeners
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byTopic == nil {
		l.byTopic = map[string][]func(string){}
	}
	l.byTopic[topic] = append(l.byTopic[topic], hear)
}

// Notify tells those who [Store.Listen] to a topic, which is one word, in every
// process. The payload is short.
func (s *Store) Notify(ctx context.Context, topic, payload string) error {
	s.listeners.tell(notice{topic, payload})
	if err := s.tellPeers(ctx, s.db, notice{topic, payload}); err != nil {
		return unavailable(err)
	}
	return nil
}

// Notify is [Store.Notify], if and when the transaction is committed.
func (tx *Tx) Notify(topic, payload string) { tx.notices = append(tx.notices, notice{topic, payload}) }

type listeners struct {
	mu      sync.Mutex
	byTopic map[string][]func(string)
}

func (l *listeners) tell(notices ...notice) {
	for _, n := range notices {
		l.mu.Lock()
		hearers := l.byTopic[n.topic]
		l.mu.Unlock()
		for _, hear := range hearers {
			hear(n.payload)
		}
	}
}

func (l *listeners) tellOfGap() {
	l.mu.Lock()
	topics := slices.Collect(maps.Keys(l.byTopic))
	l.mu.Unlock()
	for _, topic := range topics {
		l.tell(notice{topic: topic})
	}
}

// tellPeers signs each notice, so that this process does not hear it twice.
func (s *Store) tellPeers(ctx context.Context, db querier, notices ...notice) error {
	if _, shared := s.db.(*postgres); !shared {
		return nil
	}
	for _, n := range notices {
		if _, err := db.exec(ctx, `SELECT pg_notify('baize', $1)`, []any{s.key + " " + n.topic + " " + n.payload}); err != nil {
			return err
		}
	}
	return nil
}

// listen passes on other processes' notices until ctx ends.
func (p *postgres) listen(ctx context.Context, l *listeners) {
	for again := true; again; again = pause(ctx, time.Second) {
		_ = p.relayNotices(ctx, l) // The lease's renewal reports a database that is away.
	}
}

func (p *postgres) relayNotices(ctx context.Context, l *listeners) error {
	conn, err := pgx.ConnectConfig(ctx, p.pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := (postgresQuerier{conn}).exec(ctx, `LISTEN baize`, nil); err != nil {
		return err
	}
	l.tellOfGap()
	for {
		briefly, cancel := context.WithTimeout(ctx, patience)
		heard, err := conn.WaitForNotification(briefly)
		cancel()
		if errors.Is(err, context.DeadlineExceeded) { // A connection that has died is silent too.
			_, err = postgresQuerier{conn}.exec(ctx, `SELECT 1`, nil)
		}
		if err != nil {
			return err
		}
		if heard == nil {
			continue
		}
		if words := strings.SplitN(heard.Payload, " ", 3); len(words) == 3 && words[0] != p.node.key {
			l.tell(notice{words[1], words[2]})
		}
	}
}
