package table

import (
	"bytes"
	"encoding/json"
	"strconv"
	"sync"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

var updateWriters = sync.Pool{New: func() any {
	w := new(updateWriter)
	w.encoder = json.NewEncoder(&w.parts)
	return w
}}

// An updateWriter writes one wire.Update for many connections. Most of a move's cost
// is here, so each part is encoded once, and only if somebody is sent it.
type updateWriter struct {
	session *game.Session
	events  game.Log

	encoder *json.Encoder
	parts   bytes.Buffer
	// These are pieces of parts, which is only ever appended to.
	head, publicEvents []byte
	sights             [game.MaxPlayers + 1][]byte
	message            []byte
}

func newUpdateWriter(session *game.Session, update wire.Update, events game.Log) *updateWriter {
	w := updateWriters.Get().(*updateWriter)
	w.session, w.events = session, events
	w.parts.WriteString(`{"type":"update"`)
	w.number(`,"game":`, update.Game)
	w.number(`,"ply":`, update.Ply)
	w.number(`,"step":`, update.Step)
	w.number(`,"turn":`, update.Turn)
	if update.Clock != 0 {
		w.number(`,"clock":`, update.Clock)
	}
	if update.Due != nil {
		w.value(`,"due":`, update.Due)
	}
	if update.Open != 0 {
		w.number(`,"open":`, update.Open)
	}
	if update.Result != nil {
		w.value(`,"result":`, update.Result)
	}
	w.head = w.parts.Bytes()
	w.publicEvents = w.value("", events.For(game.Nobody))
	return w
}

func (w *updateWriter) done() {
	w.session, w.events = nil, game.Log{}
	clear(w.sights[:])
	w.parts.Reset()
	updateWriters.Put(w)
}

// write returns a whole message, which is good until the next call.
func (w *updateWriter) write(sights game.Seats, ack string) []byte {
	m := append(w.message[:0], w.head...)
	if ack != "" { // An ID is plain ASCII, which Go and JSON quote alike.
		m = strconv.AppendQuote(append(m, `,"ack":`...), ack)
	}
	m = append(m, `,"sights":[`...)
	for n := range sights.All() {
		m = append(append(m, w.sight(n)...), ',')
	}
	w.message = append(m[:len(m)-1], "]}"...)
	return w.message
}

func (w *updateWriter) sight(n game.Seat) []byte {
	if w.sights[n] == nil {
		start := w.parts.Len()
		w.number(`{"seat":`, int(n))
		w.value(`,"view":`, w.session.View(n))
		if legal := w.session.Legal(n); len(legal) > 0 {
			w.value(`,"legal":`, legal)
		} else {
			w.parts.WriteString(`,"legal":[]`)
		}
		if w.events.Witnesses().Has(n) {
			w.value(`,"events":`, w.events.For(n))
		} else {
			w.parts.WriteString(`,"events":`)
			w.parts.Write(w.publicEvents)
		}
		w.parts.WriteByte('}')
		w.sights[n] = w.parts.Bytes()[start:]
	}
	return w.sights[n]
}

func (w *updateWriter) number(key string, n int) {
	w.parts.WriteString(key)
	w.parts.Write(strconv.AppendInt(w.parts.AvailableBuffer(), int64(n), 10))
}

// value writes a key and its value, and returns the value's JSON.
func (w *updateWriter) value(key string, value any) []byte {
	w.parts.WriteString(key)
	start := w.parts.Len()
	if err := w.encoder.Encode(value); err != nil {
		panic(err)
	}
	w.parts.Truncate(w.parts.Len() - len("\n"))
	return w.parts.Bytes()[start:]
}
