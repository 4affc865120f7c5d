package table

import (
	"context"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

// A list shows many tables, so a table's state holds all that its summary needs.
// Only an ordinary game that is under way in some process's memory has to be replayed.

// waiting is who is due.
type waiting struct {
	Turn game.Seat  `json:"turn"`
	Due  game.Seats `json:"due"`
	// Length is that of the log for which it is true. At a slow table it always is.
	Length int `json:"length,omitempty"`
}

// keepSummary stores who is due at an ordinary table that is leaving memory.
func (t *table) keepSummary() {
	if t.play != nil && t.state.playing() && !t.state.knowsWaiting(t.length) {
		next := t.state.clone()
		next.Waiting = &waiting{t.play.Turn(), t.play.due, t.length}
		_ = t.saveQuietly(next) // Without it, lists replay the game.
	}
}

func (s *state) knowsWaiting(length int) bool {
	return s.Waiting != nil && (s.slow() || s.Waiting.Length == length)
}

// A head is a stored table without its log.
type head struct {
	*state
	length  int
	updated time.Time
}

func (r *Registry) readHead(ctx context.Context, code string) (head, error) {
	row, err := r.Store.ReadPart(ctx, code, func([]byte, int) (from, to int) { return 0, 0 })
	if err != nil {
		return head{}, err
	}
	s, err := readState(row.Meta, r.Library)
	return head{s, row.Length, row.Updated}, err
}

// A sighting is a table's head, and who a caller is there.
type sighting struct {
	head
	caller
	who identity
}

// seenBy reads a table's head for the holder of a token, which may be empty.
func (r *Registry) seenBy(ctx context.Context, code, token string) (at sighting, err error) {
	if at.head, err = r.readHead(ctx, code); err != nil {
		return at, err
	}
	if at.caller, err = r.callerAt(ctx, code, token); err != nil {
		return at, err
	}
	at.who, _ = at.recognize(at.caller)
	return at, r.mayFind(ctx, at.state, at.who, at.caller)
}

// Summary describes a table to the holder of a token, which may be empty.
func (r *Registry) Summary(ctx context.Context, code, token string) (wire.Summary, error) {
	at, err := r.seenBy(ctx, code, token)
	if err != nil {
		return wire.Summary{}, err
	}
	s, who := at.state, at.who
	if s.playing() && !s.isFree() && !s.knowsWaiting(at.length) || s.Phase == wire.PhaseOver && s.Finishers == nil {
		if s, err = r.replayForSummary(ctx, code); err != nil {
			return wire.Summary{}, err
		}
		who, _ = s.recognize(at.caller)
	}
	summary := wire.Summary{
		ID: code, Game: s.Setup.Game, Phase: s.Phase, Match: s.matchNumber(), Score: s.score(), Updated: at.updated.UnixMilli(),
		You: wire.You{Seats: numbers(s.seatsOf(who)), Host: s.Host == who, Reserved: s.reservedSeat(who)},
		Due: numbers(s.dueSeats()), Games: s.lastFinished(), Played: s.hasPlayed(who), Finishers: s.Finishers,
		Settings: s.Setup.Settings, Home: s.Home, AutoStart: s.AutoStart, CalledOff: s.CalledOff,
	}
	for n := range s.allSeats().All() {
		seat := s.describeSeat(n)
		seat.StandIn = s.Clocks != nil && s.Clocks[n-1].StandIn != ""
		summary.Names, summary.Seats = append(summary.Names, seat.Name), append(summary.Seats, seat)
	}
	if s.dueSeats() != 0 {
		summary.Turn = int(s.Waiting.Turn)
	}
	if summary.Clock = s.timeLeft(s.seatsOf(who), r.Now()); summary.Clock == 0 {
		summary.Clock = s.timeLeft(s.allSeats(), r.Now())
	}
	return summary, nil
}

// replayForSummary returns a table's state, with what it lacks filled in from its log.
func (r *Registry) replayForSummary(ctx context.Context, code string) (*state, error) {
	row, err := r.Store.Read(ctx, code)
	if err != nil {
		return nil, err
	}
	s, err := readStored(row, r.Library)
	if err != nil {
		return nil, err
	}
	switch s.Phase {
	case wire.PhasePlaying:
		p, err := s.play()
		if err != nil {
			return nil, err
		}
		s.Waiting = &waiting{Turn: p.Turn(), Due: p.due}
	case wire.PhaseOver:
		record, err := s.record(s.Games)
		if err != nil {
			return nil, err
		}
		s.Finishers = finishers(record)
	default:
	}
	return s.state, nil
}

// dueSeats returns the seats that are due, by what is stored.
func (s *state) dueSeats() game.Seats {
	if s.playing() && s.Waiting != nil && !s.CalledOff {
		return s.Waiting.Due
	}
	return 0
}

// describeSeat returns what is known of a seat without a look at who is there.
func (s *state) describeSeat(n game.Seat) wire.Seat {
	place := s.seat(n)
	seat := wire.Seat{
		Seat: int(n), Name: place.Name, Taken: place.Holder != "", Bot: place.Bot,
		Host: place.Holder != "" && place.Holder == s.Host, Ready: place.Rematch,
	}
	if isOwn(s.Seats, n) {
		seat.Player, seat.Mark = place.Holder.player(), place.Mark
	}
	if kept := place.For; kept != nil {
		seat.Reserved = &wire.Invitee{ID: kept.Who.player(), Name: kept.Name, Mark: kept.Mark, Declined: kept.Declined}
	}
	return seat
}
