package load

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/baize-cards/baize/internal/online/wire"
)

// Bots has tables of hard bots play with no pauses, each before one spectator. It
// returns how many moves were made, and how many of them a bot failed to choose.
func Bots(ctx context.Context, program string, tables int, duration time.Duration) (moves, failures int, err error) {
	err = alone(program, nil, func(server *process) error {
		s := newSwarm(ctx, Crowd{}, 0)
		s.balancer.add(s.ctx, server)
		var spectators sync.WaitGroup
		defer spectators.Wait()
		defer s.fail(errOver)
		for i := range tables {
			setup := wire.Setup{Game: s.Games[i%len(s.Games)], Players: seats, Settings: wire.Settings{Pace: wire.PaceInstant}}
			id, err := s.create(s.ctx, wire.NewTable{Setup: setup, Seats: slices.Repeat([]wire.Sitter{{Bot: "hard"}}, seats), Start: true})
			if err != nil {
				return err
			}
			spectators.Go(func() { s.fail(spectate(s.ctx, server.url+"/api/v1/tables/"+id+"/socket")) })
		}
		if !pause(s.ctx, duration) {
			return context.Cause(s.ctx)
		}
		counts, err := server.metrics()
		failed, counted := counts["baize_bot_failures_total"]
		if err == nil && !counted {
			return errors.New("the server does not count its bots' failures")
		}
		moves, failures = int(counts["baize_moves_total"]), int(failed)
		return err
	})
	return moves, failures, err
}

// spectate watches a table until ctx ends or the socket fails.
func spectate(ctx context.Context, url string) error {
	conn, _, err := websocket.Dial(ctx, url, nil)
	if err != nil {
		return err
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(1 << 20)
	send(conn, &wire.Hello{Brief: true})
	for {
		_, message, err := conn.Read(ctx)
		if err != nil {
			return err
		}
		var n notice
		if json.Unmarshal(message, &n) == nil && n.Type == "ping" {
			send(conn, &wire.Pong{N: n.N})
		}
	}
}
