package load

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/baize-cards/baize/internal/online/wire"
)

const (
	retryPause   = 100 * time.Millisecond
	dialPatience = 15 * time.Second
)

// player is one browser: it keeps a socket open, and moves when it is due to.
type player struct {
	party *party
	seat  int
	dealt chan struct{} // closed at the first deal

	mu    sync.Mutex
	conn  *websocket.Conn
	token string
	moves int
	at    position
	// update is the latest, as it was sent. It is read whole only to move, since
	// the players share the machine with the server that they measure.
	update []byte
	toMove bool
	timer  *time.Timer
}

func newPlayer(p *party, seat int) *player {
	return &player{party: p, seat: seat, dealt: make(chan struct{})}
}

func (p *player) run() {
	s := p.party.swarm
	for {
		if url, ok := s.balancer.pick(); ok {
			if err := p.visit(url); err != nil {
				s.fail(err)
			}
		}
		if !pause(s.ctx, retryPause/2+rand.N(retryPause)) {
			return
		}
	}
}

// visit plays over one connection. A broken link is no error; a broken promise is.
func (p *player) visit(url string) error {
	s := p.party.swarm
	ctx, cancel := context.WithTimeout(s.ctx, dialPatience)
	defer cancel()
	conn, _, err := websocket.Dial(ctx, url+"/api/v1/tables/"+p.party.id+"/socket", nil)
	if err != nil {
		return nil
	}
	hangUp := func() { _ = conn.CloseNow() }
	defer hangUp()
	defer context.AfterFunc(s.ctx, hangUp)()
	conn.SetReadLimit(1 << 20)
	p.greet(conn)
	heard, unwatch := watch(conn, s.patience)
	defer unwatch()

	var message bytes.Buffer
	for {
		message.Reset()
		_, reader, err := conn.Reader(context.Background())
		if err == nil {
			_, err = message.ReadFrom(reader)
		}
		if err != nil {
			s.reconnects.Add(1)
			return nil
		}
		heard()
		s.received.Add(int64(message.Len()))
		if err := p.receive(message.Bytes()); err != nil {
			return err
		}
	}
}

// watch probes a silent socket, and hangs up on one that stays silent.
func watch(conn *websocket.Conn, patience time.Duration) (heard, stop func()) {
	if patience == 0 {
		return func() {}, func() {}
	}
	probe := time.AfterFunc(patience, func() { send(conn, &wire.Probe{}) })
	hangUp := time.AfterFunc(2*patience, func() { _ = conn.CloseNow() })
	return func() { probe.Reset(patience); hangUp.Reset(2 * patience) }, func() { probe.Stop(); hangUp.Stop() }
}

// send leaves a failure for the reader to meet.
func send(conn *websocket.Conn, request wire.Request) {
	_ = conn.Write(context.Background(), websocket.MessageText, wire.Encode(request))
}

func (p *player) greet(conn *websocket.Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.conn, p.toMove = conn, false
	send(conn, &wire.Hello{Token: p.token, Brief: true})
}

// notice has the fields that a player needs of every kind of notice.
type notice struct {
	Type            string
	Game, Ply, Turn int
	Ack, Token      string
	Result, Update  json.RawMessage
	You             wire.You
	N               int
	Request, Text   string
	Code            wire.Code
	Retry           bool
}

func (p *player) receive(message []byte) error {
	head := message
	if before, _, cut := bytes.Cut(message, []byte(`,"sights":`)); cut && bytes.HasPrefix(message, []byte(`{"type":"update"`)) {
		head = append(slices.Clip(before), '}')
	}
	var n notice
	if err := json.Unmarshal(head, &n); err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	switch n.Type {
	case "update":
		p.see(n, message)
		return p.party.shown(p.at, n.Ack)
	case "free":
		return p.seeFree(message)
	case "welcome":
		return p.welcomed(n)
	case "ping":
		send(p.conn, &wire.Pong{N: n.N})
	case "refused":
		return p.refused(n)
	case "bye":
		if !n.Retry {
			return fmt.Errorf("table %s sent a player away: %s", p.party.id, n.Text)
		}
	}
	return nil
}

// welcomed checks that a table comes back no earlier than it was last seen, and
// with the same cards.
func (p *player) welcomed(n notice) error {
	if n.Token != "" {
		p.token = n.Token
	}
	if len(n.You.Seats) == 0 && p.update == nil {
		send(p.conn, &wire.Sit{Seat: p.seat, Name: fmt.Sprint("Player ", p.seat)})
		return nil
	}
	if p.party.free {
		return nil
	}
	var update notice
	_ = json.Unmarshal(n.Update, &update) // there is none before the deal
	at := position{update.Game, update.Ply}
	switch {
	case at.before(p.at):
		return fmt.Errorf("table %s lost moves: it came back at %v after showing %v", p.party.id, at, p.at)
	case at == p.at && !bytes.Equal(sightOf(n.Update).View, sightOf(p.update).View):
		return fmt.Errorf("table %s forked: at %v it showed %s, and now %s", p.party.id, at, p.update, n.Update)
	case n.Update != nil:
		p.see(update, n.Update)
	}
	return nil
}

func sightOf(update []byte) (sight struct {
	Step  int
	View  json.RawMessage
	Legal []string
}) {
	var whole struct {
		Step   int
		Sights []struct {
			View  json.RawMessage
			Legal []string
		}
	}
	if json.Unmarshal(update, &whole) == nil && len(whole.Sights) > 0 {
		sight.Step, sight.View, sight.Legal = whole.Step, whole.Sights[0].View, whole.Sights[0].Legal
	}
	return sight
}

func (p *player) see(n notice, update []byte) {
	if p.update == nil {
		close(p.dealt)
	}
	p.at, p.toMove, p.update = position{n.Game, n.Ply}, n.Turn == p.seat, append(p.update[:0], update...)
	if n.Result != nil {
		send(p.conn, &wire.Ready{})
	}
	p.schedule()
}

func (p *player) refused(n notice) error {
	switch {
	case n.Code == wire.CodeUnavailable && n.Request == "sit":
		_ = p.conn.CloseNow() // and start again
	case n.Code == wire.CodeUnavailable:
		p.party.swarm.refusals.Add(1)
		p.toMove = true
		p.moveAt(time.Now().Add(retryPause))
	case p.party.swarm.reconnects.Load() == 0:
		// Otherwise a request from an old connection may have got in first.
		return fmt.Errorf("table %s refused a %s: %s", p.party.id, n.Request, n.Text)
	}
	return nil
}

func (p *player) schedule() {
	if p.toMove && p.party.swarm.moving.Load() {
		p.moveAt(p.party.nextSlot())
	}
}

// moveAt picks a move afresh each time, even in the same position, so that a
// fork would show as two different games.
func (p *player) moveAt(due time.Time) {
	if p.timer != nil {
		p.timer.Stop()
	}
	at := p.at
	p.timer = time.AfterFunc(time.Until(due), func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		sight := sightOf(p.update)
		if !p.toMove || p.at != at || len(sight.Legal) == 0 && !p.party.free {
			return
		}
		p.toMove = false
		p.moves++
		p.party.sent(at, due)
		if id := fmt.Sprintf("%d.%d", p.seat, p.moves); p.party.free {
			send(p.conn, anyAct(id, p.update))
		} else {
			send(p.conn, &wire.Move{ID: id, Seat: p.seat, Game: at.game, Step: sight.Step, Move: sight.Legal[rand.N(len(sight.Legal))]})
		}
	})
}
