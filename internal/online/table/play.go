package table

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

const (
	// rememberedMoves is how many moves back a repeat is known by its ID. An
	// older one is refused as stale, which is as harmless.
	rememberedMoves = 32
	// interruptionSteps is how late an interruption may be and still count.
	interruptionSteps = 8
	// maxHandovers is how many may come between two moves, which bounds a game's log.
	maxHandovers = 64
	// pastEvents is how much of the log a connection is given when it joins.
	pastEvents = 300
)

// play is one game at the table. It knows nothing of time or connections.
type play struct {
	*game.Session
	ply int
	// ids holds the ID of move n, from 0, at index n%rememberedMoves.
	ids   [rememberedMoves]string
	due   game.Seats
	turns int
	// byBots holds the seats for which a bot has moved.
	byBots game.Seats
	// players holds, by seat, who plays it by what has been stored and told.
	players   [game.MaxPlayers + 1]wire.Player
	handovers []handover
}

type handover struct {
	wire.Handover
	ply int // the moves made before it
}

// A shift is what a move did to the seats that are due.
type shift struct {
	due game.Seats
	// asked holds those with a new choice to make, and began those with a new turn.
	asked, began game.Seats
}

// newPlay takes a game that has just been dealt.
func newPlay(session *game.Session, s *state) *play {
	p := &play{Session: session, due: session.DueSeats(), turns: session.Position().Turns()}
	for n := range s.allSeats().All() {
		p.players[n] = s.player(n, false)
		if dealt := session.Record().About.Name(n); dealt != recordName(p.players[n]) {
			p.players[n] = wire.Player{Name: dealt}
		}
	}
	return p
}

// replay plays a record that this process has played or checked before.
func replay(record game.Record, hear func(game.Log)) *game.Session {
	session, err := record.Replay(func(_ *game.Session, log game.Log) error {
		hear(log)
		return nil
	})
	if err != nil {
		panic("a game does not replay: " + err.Error())
	}
	return session
}

// takeBack undoes a move that was played and could not be stored.
func (p *play) takeBack() {
	record := p.Record()
	record.Moves = record.Moves[:p.ply]
	p.Session = replay(record, func(game.Log) {})
}

// follow takes note of a move that has been played and stored.
func (p *play) follow(m game.Move, id string) shift {
	p.ids[p.ply%rememberedMoves] = id
	p.byBots = p.byBotsAfter(m, id)
	p.ply++
	s := p.shiftBy(m)
	p.due, p.turns = s.due, p.Position().Turns()
	return s
}

// shiftBy returns the shift of a move that has been played, and not yet followed.
func (p *play) shiftBy(m game.Move) shift {
	due, turns := p.DueSeats(), p.Position().Turns()
	s := shift{due: due, began: due &^ p.due}
	// A seat that stays due has a new turn only if the table was waiting for it alone.
	if p.due.Len() == 1 && (turns != p.turns || due != p.due) {
		s.began = due
	}
	if s.asked = s.began; !m.Interrupts() {
		s.asked |= due & game.SeatsOf(m.Seat())
	}
	return s
}

// byBotsAfter returns the seats for which a bot will have moved after a move. A bot's has no ID.
func (p *play) byBotsAfter(m game.Move, id string) game.Seats {
	if id == "" {
		return p.byBots | game.SeatsOf(m.Seat())
	}
	return p.byBots
}

// stale reports whether a move that was chosen at a step comes too late.
func (p *play) stale(m game.Move, step int) bool {
	earliest := p.Step()
	if m.Interrupts() {
		earliest -= interruptionSteps
	}
	return step < earliest || step > p.Step()
}

func (p *play) hasPlayed(seat game.Seat, id string) bool {
	for n := max(p.ply-rememberedMoves, 0); n < p.ply; n++ {
		if p.ids[n%rememberedMoves] == id && p.Record().Moves[n].Move.Seat() == seat {
			return true
		}
	}
	return false
}

// choices returns the moves that a seat is due to choose from.
func (p *play) choices(n game.Seat) []game.Move { return game.DueOf(p.Moves(), n) }

func (p *play) handOver(h wire.Handover) {
	p.players[h.Seat] = h.To
	p.handovers = append(p.handovers, handover{h, p.ply})
}

// finishers names whoever plays each seat, as the record does.
func (p *play) finishers(seats game.Seats) (names []string) {
	for n := range seats.All() {
		names = append(names, recordName(p.players[n]))
	}
	return names
}

// restless reports whether the seats have changed hands as often as they may before the next move.
func (p *play) restless() bool {
	n := len(p.handovers)
	return n >= maxHandovers && p.handovers[n-maxHandovers].ply == p.ply
}

// past returns the end of a seat's log, and counts the events of any moves that were
// missed. Replaying the game for it is cheaper than keeping it in memory.
func (p *play) past(n game.Seat, missed *wire.Missed) ([]game.Event, []wire.Handover) {
	events, waiting, ply := []game.Event{}, p.handovers[max(len(p.handovers)-pastEvents, 0):], 0
	var handovers []wire.Handover
	replay(p.Record(), func(log game.Log) {
		seen := log.For(n)
		if events = append(events, seen...); missed != nil && ply > p.ply-missed.Moves {
			missed.Events = min(missed.Events+len(seen), pastEvents)
		}
		for ; len(waiting) > 0 && waiting[0].ply == ply; waiting = waiting[1:] {
			h := waiting[0].Handover
			h.After = len(events)
			handovers = append(handovers, h)
		}
		ply++
	})
	cut := max(len(events)-pastEvents, 0)
	for i := range handovers {
		handovers[i].After -= cut
	}
	return events[cut:], slices.DeleteFunc(handovers, func(h wire.Handover) bool { return h.After < 0 })
}
