package table

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/push"
	"github.com/baize-cards/baize/internal/say"
)

// What a table tells players who are not looking. It is made from the state
// alone, which holds no card.

// news words a message for the player in a seat.
type news func(s *state, n game.Seat) say.Message

func newsTurn(s *state, n game.Seat) say.Message {
	if others := s.othersThan(n); len(others) > 0 {
		return say.Prose("It is your turn in your game with {players}.", say.And(others...))
	}
	return say.Prose("It is your turn.")
}

func newsArranged(s *state, n game.Seat) say.Message {
	return say.Prose("{event}: your table with {players} is ready.", s.Home.Title, say.And(s.othersThan(n)...))
}

func newsSummons(s *state, n game.Seat) say.Message {
	return say.Prose("Your game with {players} begins as soon as you come to the table.", say.And(s.othersThan(n)...))
}

func newsOver(*state, game.Seat) say.Message {
	return say.Prose("Your game is over. See how it ended.")
}

func newsRematch(s *state, _ game.Seat) say.Message {
	return say.Prose("{name} would like a rematch.", s.seat(s.rematchSeats().After(game.Nobody)).Name)
}

func (s *state) othersThan(n game.Seat) (names []any) {
	for other := range (s.allSeats() &^ s.freeSeats() &^ s.seatsOf(s.seat(n).Holder)).All() {
		names = append(names, s.seat(other).Name)
	}
	return names
}

// tell sends news to the players in some seats, once to each.
func (r *Registry) tell(code string, s *state, seats game.Seats, what news) {
	for n := range seats.All() {
		if who := s.seat(n).Holder; (seats & s.seatsOf(who)).After(game.Nobody) == n {
			r.notify(who, code, s, what(s, n))
		}
	}
}

func (r *Registry) notify(who identity, code string, s *state, body say.Message) {
	if r.Notify != nil && who.player() != "" {
		r.Notify(who.player(), push.Message{
			Title: say.Prose("{game}", say.Term(s.rules.Game.Title)), Body: body, Path: "/t/" + code, Topic: code,
		})
	}
}
