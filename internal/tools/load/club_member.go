package load

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	mathrand "math/rand/v2"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/baize-cards/baize/internal/online/club"
	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/server/api"
	"github.com/baize-cards/baize/internal/server/players"
)

const tryAgainAfter = 100 * time.Millisecond

// errCutOff is what a kill may cause.
var errCutOff = errors.New("cut off")

// A member of a club does what their browser would.
type member struct {
	servers   *balancer
	id, token string
}

func newMember(ctx context.Context, servers *balancer, number int) (*member, error) {
	m := &member{servers: servers, token: rand.Text()}
	var me players.Me
	err := m.call(ctx, "POST /me", players.NewPlayer{Name: fmt.Sprint("Member ", number+1)}, &me)
	if err == nil {
		m.id = me.Player.ID
	}
	return m, err
}

// persist tries one server after another for as long as it is cut off.
func (m *member) persist(ctx context.Context, try func(url string) error) error {
	for {
		if url, ok := m.servers.pick(); ok {
			if err := try(url + api.Prefix); !errors.Is(err, errCutOff) {
				return err
			}
		}
		if !pause(ctx, tryAgainAfter) {
			return context.Cause(ctx)
		}
	}
}

// call sends "METHOD /path".
func (m *member) call(ctx context.Context, route string, body, answer any) error {
	method, path, _ := strings.Cut(route, " ")
	encoded, _ := json.Marshal(body)
	return m.persist(ctx, func(url string) error {
		request, err := http.NewRequestWithContext(ctx, method, url+path, bytes.NewReader(encoded))
		if err != nil {
			return err
		}
		request.Header.Set("Authorization", "Bearer "+m.token)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return errCutOff
		}
		defer response.Body.Close()
		switch text, err := io.ReadAll(response.Body); {
		case err != nil || response.StatusCode == http.StatusServiceUnavailable:
			return errCutOff
		case response.StatusCode >= http.StatusBadRequest:
			return fmt.Errorf("%s: %s: %s", route, response.Status, text)
		case answer != nil:
			return json.Unmarshal(text, answer)
		}
		return nil
	})
}

// playTournament goes to each of the member's tables, the earliest first, and tells how it ended.
func (m *member) playTournament(ctx context.Context, path string, saw func(code string, g ending)) error {
	clubPath, _, _ := strings.Cut(path, "/tournaments")
	done := map[string]bool{"": true}
	for now := (club.Club{}); ; {
		var report club.Report
		err := cmp.Or(m.call(ctx, fmt.Sprintf("GET %s/revision?after=%d", clubPath, now.Revision), nil, &now), m.call(ctx, "GET "+path, nil, &report))
		if err != nil || report.Stage == tournament.Finished {
			return err
		}
		for _, table := range report.Yours {
			if done[table.Code] {
				continue
			}
			done[table.Code] = true
			var g ending
			err := m.persist(ctx, func(url string) (err error) {
				g, err = m.playTable(ctx, url+"/tables/"+table.Code+"/socket")
				return err
			})
			if err != nil {
				return err
			}
			saw(table.Code, g)
		}
	}
}

// playTable makes random moves until the game is over.
func (m *member) playTable(ctx context.Context, url string) (g ending, err error) {
	conn, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // The library closes it.
	if err != nil {
		return g, errCutOff
	}
	defer conn.CloseNow() //nolint:errcheck // Nothing more is wanted of it.
	// A failure to write shows at the next read.
	send := func(r wire.Request) { _ = conn.Write(ctx, websocket.MessageText, wire.Encode(r)) }
	send(&wire.Hello{Token: m.token})
	for {
		var notice struct {
			wire.Update
			Type     string
			N        int
			Room     wire.Room
			Welcomed *wire.Update `json:"update"`
		}
		_, message, err := conn.Read(ctx)
		if err != nil {
			return g, errCutOff
		} else if err := json.Unmarshal(message, &notice); err != nil {
			return g, err
		}
		switch notice.Type {
		case "ping":
			send(&wire.Pong{N: notice.N})
		case "bye", "refused":
			return g, errCutOff
		case "welcome":
			for _, seat := range notice.Room.Seats {
				g.players = append(g.players, seat.Player)
			}
		}
		update := cmp.Or(notice.Welcomed, &notice.Update)
		if update.Result != nil {
			for seat := range update.Result.Winners.All() {
				g.winners = append(g.winners, g.players[seat-1])
			}
			return g, nil
		}
		for _, sight := range update.Sights {
			if len(sight.Legal) > 0 {
				send(&wire.Move{ID: rand.Text(), Seat: sight.Seat, Game: update.Game, Step: update.Step, Move: sight.Legal[mathrand.N(len(sight.Legal))]})
			}
		}
	}
}
