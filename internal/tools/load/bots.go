package load

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/baize-cards/baize/internal/online/wire"
)

// BotPlay is what the bots of a crowded server did.
type BotPlay struct {
	// Moves are those of all tables, and Failures those that a bot failed to choose.
	Moves, Failures int
	// EasyMoves are those of the one table of easy bots.
	EasyMoves int64
}

// Bots has tables of hard bots, and one of easy bots, play long matches with no
// pauses, each before one spectator.
func Bots(ctx context.Context, program string, tables int, duration time.Duration) (play BotPlay, err error) {
	err = alone(program, nil, func(server *process) error {
		s := newSwarm(ctx, Crowd{}, 0)
		s.balancer.add(s.ctx, server)
		var spectators sync.WaitGroup
		defer spectators.Wait()
		defer s.fail(errOver)
		seat := func(game, level string, updates *atomic.Int64) error {
			setup := wire.Setup{Game: game, Players: seats, Settings: wire.Settings{Pace: wire.PaceInstant, Goal: 20}}
			id, err := s.create(s.ctx, wire.NewTable{Setup: setup, Seats: slices.Repeat([]wire.Sitter{{Bot: level}}, seats), Start: true})
			if err == nil {
				spectators.Go(func() { s.fail(spectate(s.ctx, server.url+"/api/v1/tables/"+id+"/socket", updates)) })
			}
			return err
		}
		var hard, easy atomic.Int64
		for i := range tables {
			if err := seat(s.Games[i%len(s.Games)], "hard", &hard); err != nil {
				return err
			}
		}
		if err := seat("nomino", "easy", &easy); err != nil {
			return err
		}
		if !pause(s.ctx, duration) {
			return context.Cause(s.ctx)
		}
		counts, err := server.metrics()
		failed, counted := counts["baize_bot_failures_total"]
		if err == nil && !counted {
			return errors.New("the server does not count its bots' failures")
		}
		play = BotPlay{int(counts["baize_moves_total"]), int(failed), easy.Load()}
		return err
	})
	return play, err
}

// spectate counts a table's updates until ctx ends or the socket fails.
func spectate(ctx context.Context, url string, updates *atomic.Int64) error {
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
		if err := json.Unmarshal(message, &n); err != nil {
			return err
		}
		switch n.Type {
		case "ping":
			send(conn, &wire.Pong{N: n.N})
		case "update":
			updates.Add(1)
		}
	}
}
