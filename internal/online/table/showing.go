package table

import (
	"encoding/json"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

// showing puts a table as it is just now into messages, and sends each
// connection those that it may have.
type showing struct {
	code      string
	state     *state
	play      *play
	race      *race
	present   *room
	clocks    *clocks
	readiness *readiness
	now       time.Time
}

// sightsOf returns whose sights a connection is sent. This is the one place
// that decides it: its own seat or, on a shared screen, the spectators' and then each of its own.
func sightsOf(v *Visit) game.Seats {
	if v.seats.Len() == 1 && !v.shared {
		return v.seats
	}
	return v.seats | game.SeatsOf(game.Nobody)
}

func (s showing) welcome(v *Visit, token string) {
	welcome := wire.Welcome{Token: token, Room: s.describe(), You: s.you(v), Chat: []wire.Said{}}
	if s.state.mayWatch(v) && !v.brief {
		welcome.Chat = append(welcome.Chat, s.state.Chat...)
	}
	if s.state.mayWatch(v) && s.play != nil {
		update := s.head()
		for n := range sightsOf(v).All() {
			view, err := json.Marshal(s.play.View(n))
			if err != nil {
				panic(err)
			}
			update.Sights = append(update.Sights, wire.Sight{Seat: int(n), View: view, Legal: s.play.Legal(n), Events: []game.Event{}})
		}
		if first := &update.Sights[0]; !v.brief {
			welcome.Missed = s.missed(v)
			first.Events, welcome.Handovers = s.play.past(game.Seat(first.Seat), welcome.Missed)
			welcome.Players = s.play.players[1 : len(s.state.Seats)+1]
		}
		welcome.Update = &update
	}
	v.send(welcome)
}

// head returns the part of an Update that is the same for everyone.
func (s showing) head() wire.Update {
	p := s.play
	update := wire.Update{Game: s.state.Games, Ply: p.ply, Step: p.Step(), Turn: int(p.Turn()), Open: millis(s.race.stillOpen())}
	update.Clock, update.Due = s.due()
	if p.due == 0 {
		result := p.Result()
		update.Result = &result
	}
	return update
}

// due returns the clock of the seat whose turn it is and, if several are due, each with its own.
func (s showing) due() (clock int, several []wire.Due) {
	if s.play == nil {
		return 0, nil
	}
	if s.play.due.Len() > 1 {
		for n := range s.play.due.All() {
			several = append(several, wire.Due{Seat: int(n), Clock: s.clockOf(n)})
		}
	}
	return s.clockOf(s.play.Turn()), several
}

// clockOf returns a seat's milliseconds, or 0 if no clock runs for a person there.
func (s showing) clockOf(n game.Seat) int {
	left := s.clocks.left(n)
	if left == 0 || s.state.seat(n).Holder == "" || s.clocks.standingIn.Has(n) {
		return 0
	}
	return max(millis(left), 1)
}

// update shows a deal or a move, with its ID to the seat that made it.
func (s showing) update(events game.Log, mover game.Seat, id string) {
	w := newUpdateWriter(s.play.Session, s.head(), events)
	defer w.done()
	for _, v := range s.present.guests {
		switch {
		case v.seats.Has(mover):
			v.peer.Send(w.write(sightsOf(v), id))
		case s.state.mayWatch(v):
			v.peer.Send(w.write(sightsOf(v), ""))
		}
	}
}

// room shows the room, if it has changed, to all but one who may know already.
func (s showing) room(informed *Visit) {
	if !s.present.changed {
		return
	}
	s.present.changed = false
	encode := wire.RoomEncoder(s.describe())
	for _, v := range s.present.guests {
		if v != informed {
			v.peer.Send(encode(s.you(v)))
		}
	}
}

// announce sends a notice to all who may watch.
func (s showing) announce(notice any) {
	message := wire.Encode(notice)
	for _, v := range s.present.guests {
		if s.state.mayWatch(v) {
			v.peer.Send(message)
		}
	}
}

func (s showing) describe() wire.Room {
	state := s.state
	room := wire.Room{
		ID: s.code, Setup: state.Setup, Phase: state.Phase, Spectators: s.present.spectators(), Match: state.matchNumber(),
		Score: state.score(), Games: state.lastFinished(), Teams: state.rules.Teams(), DealIn: millis(s.readiness.left(s.now)),
		AutoStart: state.AutoStart, Arranged: state.Arranged, Club: state.Club, Home: state.Home,
	}
	room.Clock, room.Due = s.due()
	for n := range state.allSeats().All() {
		place := state.seat(n)
		seat := state.describeSeat(n)
		seat.Host, seat.Connected = seat.Taken && place.Holder == s.present.host(state), s.present.connected.Has(n)
		seat.Ready, seat.Lapsed = seat.Ready || s.readiness.ready.Has(n), state.slow() && s.clocks.seats[n].StandIn == wire.CauseAway
		seat.HostAway = seat.Taken && !seat.Host && place.Holder == state.Host
		if state.isFree() {
			seat.Was = place.Was
		} else if state.Phase != wire.PhaseLobby && (place.free() || s.clocks.standingIn.Has(n)) {
			seat.StandIn, seat.StandInName, seat.Was = true, state.botName(n), place.Was
		}
		room.Seats = append(room.Seats, seat)
	}
	for _, a := range s.present.askers {
		room.Askers = append(room.Askers, a.Asker)
	}
	return room
}

func (s showing) you(v *Visit) wire.You {
	you := wire.You{Seats: numbers(v.seats), Host: v.who == s.present.host(s.state), Reserved: s.state.reservedSeat(v.who)}
	you.Acting = you.Host && v.who != s.state.Host
	if v.seats == 0 {
		you.Lost = s.state.Sitters.of(v.who).Lost
	}
	if s.state.playing() && s.state.hasFreeSeat() {
		you.Open, you.MustAsk, you.Asked = numbers(s.state.openTo(v.who)), s.state.mustAsk(v.who), s.present.hasAsked(v.who)
	}
	return you
}
