package game

import (
	"slices"

	"github.com/baize-cards/baize/game/internal/wording"
	"github.com/baize-cards/baize/internal/say"
)

// A Session is a game whose moves come from outside: each is checked, told as
// events and kept in the Record. It is not safe for concurrent use.
type Session struct {
	record   Record
	position Position
	shuffler recordingShuffler
	step     int
	moves    []Move
	// handovers wait for the next move's entry.
	handovers []Handover
}

// recordingShuffler keeps the orders that a Shuffler gave, for the record.
type recordingShuffler struct {
	Shuffler
	entry Entry
}

func (r *recordingShuffler) Shuffle(cards []Card) {
	r.Shuffler.Shuffle(cards)
	r.entry.addShuffle(append([]Card{}, cards...))
}

// take returns an entry with the shuffles since the last one.
func (r *recordingShuffler) take() (e Entry) {
	e, r.entry = r.entry, Entry{}
	return e
}

// NewSession deals a game, and returns the events of the deal.
func NewSession(setup Setup, shuffler Shuffler) (*Session, Log) {
	s := &Session{position: setup.Position(), shuffler: recordingShuffler{Shuffler: shuffler}}
	s.position.Deal(&s.shuffler)
	s.record = Record{Setup: setup, Deal: s.shuffler.take()}
	var log Log
	s.position.TellDeal(&log)
	s.settle(&log)
	return s, log
}

// Check returns nil for a legal move, and otherwise a Phrase that says why not.
func (s *Session) Check(m Move) error { return wording.As[Phrase](s.Explain(m)) }

// Explain is Check, with a Message in place of the Phrase if the position is an Explainer.
func (s *Session) Explain(m Move) error {
	if s.Result().Over() {
		return say.New("move.over", "The game is over.")
	}
	if !Table(s.record.Setup.Players).Has(m.Seat()) {
		return say.New("move.no-seat", "There is no seat {n} at this table.", int(m.Seat()))
	}
	if explainer, ok := s.position.(Explainer); ok {
		return explainer.Explain(m)
	}
	return s.position.Check(m)
}

// Play makes a move and returns its events, or refuses it as Check does.
func (s *Session) Play(m Move) (Log, error) {
	var log Log
	if err := s.Check(m); err != nil {
		return log, err
	}
	if !m.Interrupts() && s.DueSeats().Len() == 1 {
		s.step++
	}
	s.position.Tell(m, &s.shuffler, &log)
	entry := s.shuffler.take()
	entry.Move, entry.Handovers, s.handovers = m, s.handovers, nil
	s.record.Moves = append(s.record.Moves, entry)
	s.settle(&log)
	return log, nil
}

// HandOver notes that someone else plays a seat from here on. It enters the
// record with the next move, whoever makes that.
func (s *Session) HandOver(seat Seat, name string) {
	s.handovers = append(s.handovers, Handover{Seat: seat, Name: name})
}

// settle forgets the last position's moves, and tells the end of the game.
func (s *Session) settle(log *Log) {
	s.moves = s.moves[:0]
	if r := s.Result(); r.Over() {
		log.Add(Event{Kind: "over"}.Saying(s.record.Setup.Outcome(r)))
	}
}

// Moves returns every legal move, as Position.Moves orders them. The slice is
// good until the next Play, and must not be changed.
func (s *Session) Moves() []Move {
	if len(s.moves) == 0 {
		s.moves = s.position.Moves(s.moves)
	}
	return s.moves
}

// Legal returns one seat's legal moves as text. It is never nil.
func (s *Session) Legal(seat Seat) []string {
	legal := []string{}
	for _, m := range s.Moves() {
		if m.Seat() == seat {
			legal = append(legal, s.record.Setup.Game.FormatMove(m))
		}
	}
	return legal
}

// Step counts the moves made, less interruptions; choices made at once count as
// one, when the last is in. A move chosen at one step is stale at another.
func (s *Session) Step() int { return s.step }

// Setup returns what was agreed before the deal.
func (s *Session) Setup() Setup { return s.record.Setup }

// Turn returns the seat that is due, or Nobody once the game is over.
func (s *Session) Turn() Seat { return s.position.Turn() }

// DueSeats returns every seat that is due to move.
func (s *Session) DueSeats() Seats { return DueSeats(s.position) }

// Result returns the zero Result until the game is over.
func (s *Session) Result() Result { return s.position.Result() }

// View returns what a seat may see.
func (s *Session) View(seat Seat) View { return s.position.View(seat) }

// Position returns the true position, hidden cards and all, to be read only.
func (s *Session) Position() Position { return s.position }

// Record returns the game so far. It names hidden cards, so it is secret until
// the game is over.
func (s *Session) Record() Record {
	r := s.record
	r.Moves = slices.Clip(r.Moves)
	return r
}
