package table

import (
	"bytes"
	"encoding/json"
	"strconv"
	"sync"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

var scribes = sync.Pool{New: func() any {
	s := new(scribe)
	s.encoder = json.NewEncoder(&s.parts)
	return s
}}

// A scribe writes one wire.Update for many connections. Most of a move's cost
// is here, so each part is encoded once, and only if somebody is sent it.
type scribe struct {
	session *game.Session
	events  game.Log

	encoder *json.Encoder
	parts   bytes.Buffer
	// These are pieces of parts, which is only ever appended to.
	head, publicEvents []byte
	sights             [game.MaxPlayers + 1][]byte
	message            []byte
}

func newScribe(session *game.Session, update wire.Update, events game.Log) *scribe {
	s := scribes.Get().(*scribe)
	s.session, s.events = session, events
	s.parts.WriteString(`{"type":"update"`)
	s.number(`,"game":`, update.Game)
	s.number(`,"ply":`, update.Ply)
	s.number(`,"step":`, update.Step)
	s.number(`,"turn":`, update.Turn)
	if update.Clock != 0 {
		s.number(`,"clock":`, update.Clock)
	}
	if update.Open != 0 {
		s.number(`,"open":`, update.Open)
	}
	if update.Result != nil {
		s.value(`,"result":`, update.Result)
	}
	s.head = s.parts.Bytes()
	s.publicEvents = s.value("", events.For(game.Nobody))
	return s
}

func (s *scribe) done() {
	s.session, s.events = nil, game.Log{}
	clear(s.sights[:])
	s.parts.Reset()
	scribes.Put(s)
}

// write returns a whole message, which is good until the next call.
func (s *scribe) write(sights game.Seats, ack string) []byte {
	m := append(s.message[:0], s.head...)
	if ack != "" { // An ID is plain ASCII, which Go and JSON quote alike.
		m = strconv.AppendQuote(append(m, `,"ack":`...), ack)
	}
	m = append(m, `,"sights":[`...)
	for n := range sights.All() {
		m = append(append(m, s.sight(n)...), ',')
	}
	s.message = append(m[:len(m)-1], "]}"...)
	return s.message
}

func (s *scribe) sight(n game.Seat) []byte {
	if s.sights[n] == nil {
		start := s.parts.Len()
		s.number(`{"seat":`, int(n))
		s.value(`,"view":`, s.session.View(n))
		if legal := s.session.Legal(n); len(legal) > 0 {
			s.value(`,"legal":`, legal)
		} else {
			s.parts.WriteString(`,"legal":[]`)
		}
		if s.events.Witnesses().Has(n) {
			s.value(`,"events":`, s.events.For(n))
		} else {
			s.parts.WriteString(`,"events":`)
			s.parts.Write(s.publicEvents)
		}
		s.parts.WriteByte('}')
		s.sights[n] = s.parts.Bytes()[start:]
	}
	return s.sights[n]
}

func (s *scribe) number(key string, n int) {
	s.parts.WriteString(key)
	s.parts.Write(strconv.AppendInt(s.parts.AvailableBuffer(), int64(n), 10))
}

// value writes a key and its value, and returns the value's JSON.
func (s *scribe) value(key string, value any) []byte {
	s.parts.WriteString(key)
	start := s.parts.Len()
	if err := s.encoder.Encode(value); err != nil {
		panic(err)
	}
	s.parts.Truncate(s.parts.Len() - len("\n"))
	return s.parts.Bytes()[start:]
}
