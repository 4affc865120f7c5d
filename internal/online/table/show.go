package table

import (
	"encoding/json"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

// pastEvents is how much of the log a connection is given when it joins.
const pastEvents = 300

// sightsOf returns whose sights a connection is sent. This is the one place
// that decides it: its own seat, or the spectators' and then each of its own.
func sightsOf(v *Visit) game.Seats {
	if v.seats.Len() == 1 {
		return v.seats
	}
	return v.seats | game.SeatsOf(game.Nobody)
}

func (t *table) welcome(v *Visit, token string) {
	welcome := wire.Welcome{Token: token, Room: t.describe(), You: t.you(v), Chat: []wire.Said{}}
	if t.mayWatch(v) && !v.brief {
		welcome.Chat = append(welcome.Chat, t.said...)
	}
	if t.mayWatch(v) && t.play != nil {
		update := t.update()
		for n := range sightsOf(v).All() {
			view, err := json.Marshal(t.play.View(n))
			if err != nil {
				panic(err)
			}
			update.Sights = append(update.Sights, wire.Sight{Seat: int(n), View: view, Legal: t.play.Legal(n), Events: []game.Event{}})
		}
		if first := &update.Sights[0]; !v.brief {
			first.Events = t.past(game.Seat(first.Seat))
		}
		welcome.Update = &update
	}
	v.send(welcome)
}

// past replays the game for its log, which is cheaper than keeping it in memory.
func (t *table) past(n game.Seat) []game.Event {
	events := []game.Event{}
	replay(t.play.Record(), func(log game.Log) { events = append(events, log.For(n)...) })
	return events[max(len(events)-pastEvents, 0):]
}

// update returns the part of an Update that is the same for everyone.
func (t *table) update() wire.Update {
	p := t.play
	update := wire.Update{Game: t.state.Games, Ply: p.ply, Step: p.Step(), Turn: int(p.Turn()), Clock: t.clockLeft(), Open: millis(t.stillOpen())}
	if result := p.Result(); result.Over() {
		update.Result = &result
	}
	return update
}

// showUpdate shows a deal or a move, with its ID to the seat that made it.
func (t *table) showUpdate(events game.Log, mover game.Seat, id string) {
	s := newScribe(t.play.Session, t.update(), events)
	defer s.done()
	for _, v := range t.guests {
		switch {
		case v.seats.Has(mover):
			v.peer.Send(s.write(sightsOf(v), id))
		case t.mayWatch(v):
			v.peer.Send(s.write(sightsOf(v), ""))
		}
	}
}

// showRoom shows the room, if it has changed.
func (t *table) showRoom() { t.showRoomExcept(nil) }

func (t *table) showRoomExcept(informed *Visit) {
	if !t.changed {
		return
	}
	t.changed = false
	room, err := json.Marshal(t.describe())
	if err != nil {
		panic(err)
	}
	message := append([]byte(`{"type":"room","room":`), room...)
	shared := len(message)
	for _, v := range t.guests {
		if v != informed {
			you, _ := json.Marshal(t.you(v)) // It always encodes.
			message = append(append(append(message[:shared], `,"you":`...), you...), '}')
			v.peer.Send(message)
		}
	}
}

func (t *table) tellWatchers(notice any) {
	message := wire.Encode(notice)
	for _, v := range t.guests {
		if t.mayWatch(v) {
			v.peer.Send(message)
		}
	}
}
