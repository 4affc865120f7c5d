package load

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/wire"
)

const (
	seats = 4
	// longestWait bounds every wait for the tables, so that a run always ends.
	longestWait = 90 * time.Second
)

// Crowd describes the players.
type Crowd struct {
	Tables int
	// Games are played in equal shares. None means every turn-based game.
	Games []string
	// Interval is the time between one table's moves; 0 is as fast as possible.
	Interval time.Duration
}

// swarm is a crowd at play.
type swarm struct {
	Crowd
	balancer balancer
	// patience is how long a player bears a silent socket before probing it, and
	// again before hanging up, as the browser does. Zero is for ever.
	patience time.Duration
	// setups are those of the tables, in equal shares.
	setups  []wire.Setup
	parties []*party

	ctx     context.Context
	fail    context.CancelCauseFunc
	players sync.WaitGroup
	moving  atomic.Bool

	received, refusals, reconnects atomic.Int64

	mu        sync.Mutex
	latencies []time.Duration
}

func newSwarm(ctx context.Context, crowd Crowd, patience time.Duration) *swarm {
	s := &swarm{Crowd: crowd, patience: patience}
	s.ctx, s.fail = context.WithCancelCause(ctx)
	for _, g := range library.BuiltIn() {
		if crowd.Games == nil && g.RealTime == nil {
			s.Games = append(s.Games, g.Name)
		}
	}
	for _, game := range s.Games {
		s.setups = append(s.setups, liveSetup(game))
	}
	return s
}

// liveSetup lets no bot stand in, so that every move is one that a player here knows of.
func liveSetup(game string) wire.Setup {
	return wire.Setup{Game: game, Players: seats, Settings: wire.Settings{StandInSeconds: 600}}
}

// publishedGame has its text in the database, as no shipped game does.
const publishedGame = `game("Drill", deck="standard", players=4)
stock = pile(seen_by="nobody", holds=deck)
hand = fan(each="player", seen_by="owner")
played = pile()
def play():
    shuffle(stock)
    deal(5, stock, hand)
    for p in players * 4:
        move(choose(p, play=hand[p]), hand[p], played)
    finish(max(players, key=lambda p: hand[p][0].rank))
`

// gatherEveryKind is gather with written, slow and free tables among the rest.
func (s *swarm) gatherEveryKind() error {
	url, _ := s.balancer.pick()
	ref, err := publish(s.ctx, url, publishedGame)
	if err != nil {
		return err
	}
	s.setups = append(s.setups, liveSetup("crazy-eights"), liveSetup(ref), wire.Setup{Game: wire.FreeGame, Players: seats})
	for _, game := range []string{s.Games[0], ref} {
		s.setups = append(s.setups, wire.Setup{Game: game, Players: seats, Settings: wire.Settings{TurnHours: 24}})
	}
	return s.gather()
}

// gather makes the tables and seats everyone, and returns once all have moved.
func (s *swarm) gather() error {
	s.parties = make([]*party, s.Tables)
	group, ctx := errgroup.WithContext(s.ctx)
	group.SetLimit(8)
	for i := range s.parties {
		group.Go(func() error {
			setup := s.setups[i%len(s.setups)]
			id, err := s.create(ctx, wire.NewTable{Setup: setup, Start: true})
			if err != nil {
				return err
			}
			s.parties[i] = newParty(s, id)
			s.parties[i].free = setup.Game == wire.FreeGame
			return s.parties[i].sitDown(ctx)
		})
	}
	if err := group.Wait(); err != nil {
		return errors.Join(err, context.Cause(s.ctx))
	}
	now := time.Now()
	for _, p := range s.parties {
		p.mu.Lock()
		p.slot = now.Add(rand.N(s.Interval + 1))
		p.mu.Unlock()
	}
	s.moving.Store(true)
	for _, p := range s.parties {
		p.nudge()
	}
	_, err := s.awaitMoves(now)
	return err
}

func (s *swarm) create(ctx context.Context, table wire.NewTable) (id string, err error) {
	body, _ := json.Marshal(table)
	for {
		url, _ := s.balancer.pick()
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, url+"/api/v1/tables", bytes.NewReader(body))
		if err != nil {
			return "", err
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return "", err
		}
		answer, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		var created wire.Created
		if json.Unmarshal(answer, &created) == nil && created.ID != "" {
			return created.ID, nil
		}
		if response.StatusCode != http.StatusServiceUnavailable || !pause(ctx, retryPause) {
			return "", fmt.Errorf("make a table: %s", answer)
		}
	}
}

// awaitMoves waits until every table has made a move, sent after the given
// moment, that all its players saw. It returns how long after that moment.
func (s *swarm) awaitMoves(since time.Time) (time.Duration, error) {
	waiting := slices.Clone(s.parties)
	err := s.await(func() bool {
		waiting = slices.DeleteFunc(waiting, func(p *party) bool { return p.movedSince(since) })
		return len(waiting) == 0
	})
	if err != nil {
		return 0, fmt.Errorf("waiting for %d of %d tables to move: %w", len(waiting), len(s.parties), err)
	}
	return time.Since(since), nil
}

func (s *swarm) await(done func() bool) error {
	ctx, cancel := context.WithTimeout(s.ctx, longestWait)
	defer cancel()
	for !done() {
		if !pause(ctx, 10*time.Millisecond) {
			break
		}
	}
	return context.Cause(ctx)
}

func (s *swarm) noteLatency(d time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.latencies = append(s.latencies, d)
}

// takeLatencies returns those of the moves seen by all since the last call.
func (s *swarm) takeLatencies() []time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken := s.latencies
	s.latencies = nil
	return taken
}

var errOver = errors.New("the run is over")

// disperse hangs up, and returns the first fault that any player met.
func (s *swarm) disperse() error {
	s.fail(errOver)
	s.players.Wait()
	if cause := context.Cause(s.ctx); !errors.Is(cause, errOver) {
		return cause
	}
	return nil
}
