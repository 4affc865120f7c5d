package load

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

// position counts a table's games, and the moves of one.
type position struct{ game, ply int }

func (p position) before(other position) bool {
	return p.game < other.game || p.game == other.game && p.ply < other.ply
}

// party is the players of one table, and what they have been promised.
type party struct {
	swarm   *swarm
	id      string
	free    bool
	players [seats]*player

	mu       sync.Mutex
	slot     time.Time           // when the next move is due
	flights  map[position]flight // moves that not everyone has seen yet
	lastSent time.Time           // of the latest move that everyone has seen
	latest   position            // the furthest that anyone was shown
	acks     map[position]string // the IDs of acknowledged moves
}

type flight struct {
	due, sent time.Time
	seen      int
}

func newParty(s *swarm, id string) *party {
	p := &party{swarm: s, id: id, flights: map[position]flight{}, acks: map[position]string{}}
	for i := range p.players {
		p.players[i] = newPlayer(p, i+1)
	}
	return p
}

// sitDown connects the players, and waits for the deal.
func (p *party) sitDown(ctx context.Context) error {
	for _, player := range p.players {
		p.swarm.players.Go(player.run)
	}
	for _, player := range p.players {
		select {
		case <-player.dealt:
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(longestWait):
			return fmt.Errorf("table %s was never dealt", p.id)
		}
	}
	return nil
}

func (p *party) nudge() {
	for _, player := range p.players {
		player.mu.Lock()
		player.schedule()
		player.mu.Unlock()
	}
}

// nextSlot returns when the next move is due. Slots keep to the clock, and a
// move's latency counts from its slot, so a stall delays no measurement.
func (p *party) nextSlot() time.Time {
	if p.swarm.Interval == 0 {
		return time.Now()
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.slot
}

func (p *party) sent(from position, due time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.flights[position{from.game, from.ply + 1}] = flight{due: due, sent: time.Now()}
	p.slot = due.Add(p.swarm.Interval)
}

// shown notes an update that one player received.
func (p *party) shown(at position, ack string) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.latest.before(at) {
		p.latest = at
	}
	if ack != "" {
		if earlier, taken := p.acks[at]; taken {
			return fmt.Errorf("table %s forked: both %s and %s were acknowledged at %v", p.id, earlier, ack, at)
		}
		p.acks[at] = ack
	}
	if f, flying := p.flights[at]; flying {
		f.seen++
		if p.flights[at] = f; f.seen == seats {
			delete(p.flights, at)
			p.lastSent = f.sent
			p.swarm.noteLatency(time.Since(f.due))
		}
	}
	return nil
}

func (p *party) movedSince(moment time.Time) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.lastSent.After(moment)
}

// audit checks a stored table against all that its players were told. In a log,
// a deal starts with a divider, and a move with a comment that holds its ID.
func (p *party) audit(t store.Table) error {
	if p.free {
		return p.auditFree(t)
	}
	var at position
	found := 0
	for _, entry := range t.Log {
		if at.ply++; bytes.HasPrefix(entry, []byte("---\n")) {
			at = position{game: at.game + 1}
		}
		if id, acked := p.acks[at]; acked {
			if !bytes.HasPrefix(entry, []byte("#"+id+"\n")) {
				return fmt.Errorf("table %s forked: %s was acknowledged at %v, where %q is stored", p.id, id, at, entry)
			}
			found++
		}
	}
	if found < len(p.acks) || at.before(p.latest) {
		return fmt.Errorf("table %s lost moves: it has %d of the %d acknowledged, and ends at %v though %v was shown",
			p.id, found, len(p.acks), at, p.latest)
	}
	return nil
}

// auditResults checks that each game that has ended has one result, and that no other game has any.
func auditResults(t store.Table, results []store.Result) error {
	var state struct {
		Games int
		Phase wire.Phase
	}
	if err := json.Unmarshal(t.Meta, &state); err != nil {
		return err
	}
	ended := state.Games
	if state.Phase == wire.PhasePlaying {
		ended--
	}
	if len(results) != ended || ended > 0 && results[ended-1].Number != ended {
		return fmt.Errorf("table %s has %d results of its %d finished games", t.Code, len(results), ended)
	}
	return nil
}

// audit checks every table in the database, once the players and servers have
// gone, and returns how many acknowledged moves it found there.
func (s *swarm) audit(ctx context.Context, database string) (moves int, err error) {
	db, err := store.Open(ctx, database, store.Options{})
	if err != nil {
		return 0, err
	}
	defer db.Close()
	for _, p := range s.parties {
		t, err := db.Read(ctx, p.id)
		if err != nil {
			return 0, fmt.Errorf("table %s: %w", p.id, err)
		}
		results, err := db.ResultsAt(ctx, p.id)
		if err := cmp.Or(err, p.audit(t), auditResults(t, results)); err != nil {
			return 0, err
		}
		moves += len(p.acks)
	}
	return moves, nil
}
