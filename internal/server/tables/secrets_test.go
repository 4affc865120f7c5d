package tables

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/wire"
)

var (
	word = regexp.MustCompile(`[A-Za-z0-9/\\-]+`)
	// These may name any card, and tell nothing: the random letters of a
	// handshake's key, and the cards that would carry a Scale on, whoever has them.
	harmless = regexp.MustCompile(`(?i)Sec-WebSocket-Accept: \S*|"scale":\[[^]]*]`)
)

// Three people play while a spectator watches and one of them keeps opening new
// tabs. Afterwards the record says what each could have seen at each moment.
func TestNoByteThatAClientReceivesGivesACardAway(t *testing.T) {
	tables := map[string]string{"strict fouls": `"game":"force-majeure","options":{"turn-limit":"24","fouls":"strict"}`}
	for _, g := range library.BuiltIn() {
		turns := 24
		if g.RealTime != nil {
			turns = 4 // each takes real time
		}
		tables[g.Name] = fmt.Sprintf(`"game":%q,"options":{"turn-limit":"%d"}`, g.Name, turns)
	}
	for name, setup := range tables {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSite(t, Options{}, 100)
			id := s.create(`{"start":true,"setup":{` + setup + `,"players":3,"settings":{"openMillis":200}}}`)
			clients := playWatched(s, id)
			_, file := s.call("GET", "/tables/"+id+"/record", "", "")
			records, err := library.Standard.ParseRecords(file)
			s.must(err)
			for c, seat := range clients {
				c.checkEveryByte(truthFor(s, records[0], seat))
			}
		})
	}
}

// playWatched plays a table's game, and returns every client with its seat.
func playWatched(s *site, id string) map[*client]game.Seat {
	names := []string{"Spectator", "Ann", "Ben", "Cat"}
	clients, table := map[*client]game.Seat{}, []*client{}
	for seat, name := range names {
		c := s.join(id, name)
		if seat > 0 {
			c.send(&wire.Sit{Name: name})
			c.await("welcome")
		}
		clients[c], table = game.Seat(seat), append(table, c)
	}
	pick := rand.New(rand.NewPCG(1, 2))
	for ply := 0; ; ply++ {
		var moves []*wire.Move
		for seat, c := range table {
			u := c.await("update").Update
			for _, move := range u.Sights[0].Legal {
				moves = append(moves, &wire.Move{ID: strconv.Itoa(ply), Seat: seat, Game: u.Game, Step: u.Step, Move: move})
			}
		}
		if ply%5 == 0 {
			tab := s.join(id, "Ann")
			clients[tab] = 1
			tab.hangUp()
		}
		if moves == nil {
			break
		}
		if status, _ := s.call("GET", "/tables/"+id+"/record", tokenOf("Ann"), ""); status != http.StatusConflict {
			s.Fatalf("the record of a game in progress: status %d", status)
		}
		move := moves[pick.IntN(len(moves))]
		stale := *move
		stale.ID, stale.Step = "stale", 1000
		table[move.Seat].send(&stale) // so that refusals are among the bytes
		table[move.Seat].send(move)
	}
	for _, c := range table {
		c.hangUp()
	}
	return clients
}

// hangUp reads all that the server has sent, up to the answer to a last probe.
func (c *client) hangUp() {
	c.send(&wire.Probe{})
	c.await("ack")
	_ = c.ws.CloseNow()
}

// moment is what one seat may know after some move.
type moment struct {
	hidden map[string]bool // the cards of which it has never seen a copy
	sight  wire.Sight
}

func truthFor(s *site, record game.Record, seat game.Seat) []moment {
	deck, hidden := record.Setup.Game.Deck, map[string]bool{}
	for _, name := range deck.Names(record.Deal.Shuffle) {
		if hidden[name] = true; word.FindString(name) != name {
			s.Fatalf("this test would not notice the card %s", name)
		}
	}
	var moments []moment
	_, err := record.Replay(func(session *game.Session, log game.Log) error {
		var held []game.Card
		for other := range game.Table(record.Setup.Players).All() {
			held = append(held, session.Position().Hand(other)...)
		}
		var seen []string
		for _, zone := range session.Position().Zones() {
			if zone.SeenBy.Has(seat) {
				seen = append(seen, deck.Names(zone.Cards)...)
			}
		}
		for _, event := range log.For(game.Nobody) { // such as a card turned up and put straight back
			seen = append(seen, slices.DeleteFunc(slices.Clone(event.Cards), func(c string) bool { return slices.Contains(deck.Names(held), c) })...)
		}
		if session.Result().Over() { // hands are laid down at the end
			seen = append(seen, deck.Names(held)...)
		}
		maps.DeleteFunc(hidden, func(card string, _ bool) bool { return slices.Contains(seen, card) })
		view, err := json.Marshal(session.View(seat))
		moments = append(moments, moment{maps.Clone(hidden), wire.Sight{Seat: int(seat), View: view, Legal: session.Legal(seat), Events: log.For(seat)}})
		return err
	})
	s.must(err)
	if len(moments[0].hidden) < 10 && len(moments) > 1 {
		s.Fatalf("only %d cards are hidden at the deal, so this test shows little", len(moments[0].hidden))
	}
	return moments
}

func (c *client) checkEveryByte(truth []moment) {
	now, rest := truth[0], c.received.Bytes()
	for _, message := range c.messages {
		between, after, found := bytes.Cut(rest, message)
		if !found {
			c.Fatalf("a message is not among the bytes received: %s", message)
		}
		c.checkWords(between, now) // the handshake, or a frame's header
		rest = after

		var n struct {
			wire.Update
			Type     string
			Welcomed *wire.Update `json:"update"`
		}
		c.must(json.Unmarshal(message, &n))
		if n.Welcomed != nil {
			now = truth[n.Welcomed.Ply]
		} else if n.Type == "update" {
			now = truth[n.Ply]
			// Nothing but the seat's own sight: no seed, no card's ID, no other hand.
			if n.Sights = []wire.Sight{now.sight}; !bytes.Equal(message, wire.Encode(n.Update)) {
				c.Fatalf("seat %d was sent\n%s\nwant\n%s", now.sight.Seat, message, wire.Encode(n.Update))
			}
		}
		c.checkWords(message, now)
	}
	c.checkWords(rest, now)
}

func (c *client) checkWords(data []byte, now moment) {
	for _, w := range word.FindAll(harmless.ReplaceAll(data, nil), -1) {
		if now.hidden[strings.ReplaceAll(string(w), `\\`, `\`)] {
			c.Fatalf("seat %d was sent the hidden card %s in:\n%s", now.sight.Seat, w, data)
		}
	}
}
