package load

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/baize-cards/baize/internal/online/wire"
)

// slowestGame takes nearly all the steps that one move may, at each of nearly as many moves as one game then may.
const slowestGame = `game("Slowest", deck="standard", players=2)
def play():
    total = 0
    for p in players * 15:
        n = choose(p, bid=range(1, 4))
        for i in range(2_400_000):
            total = (total + i) % (n + 6)
    finish(players[total % 2])
`

// SlowPlay is how a crowd fared without the slowest written game at other tables, and with it.
type SlowPlay struct {
	Alone, Beside Measurement
	SlowMoves     int64
}

// Slow measures a crowd, publishes that game, has bots play it at so many tables, and measures again.
func Slow(ctx context.Context, crowd Crowd, tables int, level string, duration time.Duration) (play SlowPlay, err error) {
	r, err := newRig(ctx, crowd, 0)
	if err != nil {
		return play, err
	}
	var spectators sync.WaitGroup
	defer spectators.Wait()
	defer r.close()
	server, err := r.start()
	if err != nil {
		return play, err
	}
	ref, err := publish(ctx, server.url, slowestGame)
	if err != nil {
		return play, err
	}
	if err := r.gather(); err != nil {
		return play, err
	}
	if play.Alone, err = r.measure(server, duration); err != nil {
		return play, err
	}
	var moves atomic.Int64
	for range tables {
		setup := wire.Setup{Game: ref, Settings: wire.Settings{Pace: wire.PaceInstant, Goal: 20}}
		id, err := r.create(ctx, wire.NewTable{Setup: setup, Seats: []wire.Sitter{{Bot: level}, {Bot: level}}, Start: true})
		if err != nil {
			return play, err
		}
		spectators.Go(func() { r.fail(spectate(r.ctx, server.url+"/api/v1/tables/"+id+"/socket", &moves)) })
	}
	play.Beside, err = r.measure(server, duration)
	play.SlowMoves = moves.Load()
	return play, err
}

func publish(ctx context.Context, server, text string) (ref string, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, server+"/api/v1/library", strings.NewReader(text))
	if err != nil {
		return "", err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	var published struct{ Ref string }
	if json.Unmarshal(answer, &published) != nil || published.Ref == "" {
		return "", fmt.Errorf("publish a game: %s", answer)
	}
	return published.Ref, nil
}
