package tiny

import (
	"slices"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

// A position serves every game here. Assigning it copies it.
type position struct {
	rules     *rules
	setup     game.Setup
	turnLimit int

	public
	turn  game.Seat
	hands [game.MaxPlayers + 1]nockwood.Set
	laid  nockwood.Set
	stock game.Stock
	// sealed has the bids that are made but not yet shown.
	sealed [game.MaxPlayers + 1]nockwood.Card
	result game.Result
}

// public is what everyone knows, apart from where the cards lie.
type public struct {
	Due    game.Seats           `json:"due"`
	Played int                  `json:"played"`
	Points [game.MaxPlayers]int `json:"points"`
	// Top is the card to beat, counting from 1, and Leader who laid it.
	Top    int       `json:"top"`
	Leader game.Seat `json:"leader"`
	// Spent has those who have used their one redeal or whisper.
	Spent game.Seats `json:"spent"`
}

func newPosition(s game.Setup, r *rules) position {
	return position{rules: r, setup: s, turnLimit: s.Options.Int(game.TurnLimit.Name)}
}

func (p *position) Deal(shuffler game.Shuffler) {
	*p = position{rules: p.rules, setup: p.setup, turnLimit: p.turnLimit}
	p.await(game.SeatsOf(p.left(p.setup.Dealer)))
	p.rules.deal(p, shuffler)
}

// dealEach returns a deal of n cards to each player from a shuffled pack.
func dealEach(n int) func(*position, game.Shuffler) {
	return func(p *position, shuffler game.Shuffler) {
		p.restock(p.rules.pack(p.setup.Players))
		p.stock.Shuffle(shuffler)
		for i, seat := 0, p.turn; i < n*p.setup.Players; i, seat = i+1, p.left(seat) {
			p.draw(seat, 1)
		}
	}
}

func (p *position) restock(set nockwood.Set) {
	for c := range set.All() {
		p.stock.PutUnder(game.Card(c))
	}
}

func (p *position) draw(seat game.Seat, n int) {
	for range min(n, p.stock.Len()) {
		p.hands[seat] |= 1 << p.stock.Draw()
	}
}

// exchange gives a seat a new hand, by two shuffles.
func (p *position) exchange(seat game.Seat, shuffler game.Shuffler) {
	old := p.hands[seat]
	p.hands[seat] = 0
	p.stock.Shuffle(shuffler)
	p.draw(seat, old.Len())
	p.restock(old)
	p.stock.Shuffle(shuffler)
}

func (p *position) lay(seat game.Seat, c nockwood.Card) {
	p.hands[seat] &^= 1 << c
	p.laid |= 1 << c
	if int(c) >= p.Top {
		p.Top, p.Leader = int(c)+1, seat
	}
}

// higher returns the cards of a hand that beat the top one.
func (p *position) higher(seat game.Seat) nockwood.Set { return p.hands[seat] >> p.Top << p.Top }

func (p *position) left(seat game.Seat) game.Seat { return seat.Left(p.setup.Players) }
func (p *position) table() game.Seats             { return game.Table(p.setup.Players) }

func (p *position) await(seats game.Seats) { p.Due, p.turn = seats, seats.After(game.Nobody) }

func (p *position) finish(end game.End, winners game.Seats) {
	p.Due, p.turn, p.result = 0, game.Nobody, game.Result{End: end.Name, Winners: winners}
	if p.rules.scored {
		p.result.Scores = game.ScoresOf(p.Points[:p.setup.Players]...)
	}
}

// leaders returns the sides that have the most points.
func (p *position) leaders() (best game.Seats) {
	most := -1
	for seat := range p.table().All() {
		points := 0
		for partner := range p.setup.Side(seat).All() {
			points += p.Points[partner-1]
		}
		if points > most {
			best, most = 0, points
		}
		if points == most {
			best |= game.SeatsOf(seat)
		}
	}
	return best
}

func (p *position) Moves(buf []game.Move) []game.Move {
	for i, seat := 0, p.turn; i < p.Due.Len(); i, seat = i+1, p.Due.After(seat) {
		buf = p.rules.moves(p, seat, buf)
	}
	return buf
}

func (p *position) Check(m game.Move) error {
	switch {
	case !p.Due.Has(m.Seat()):
		return game.NotYourTurn(p.turn)
	case !slices.Contains(p.Moves(nil), m):
		return game.Phrase("The rules do not allow that.")
	}
	return nil
}

func (p *position) Play(m game.Move, shuffler game.Shuffler) {
	p.Played++
	p.rules.play(p, m, shuffler)
	if !p.result.Over() && p.Played == p.turnLimit {
		p.finish(game.OutOfTurns, 0)
	}
}

func (p *position) Turn() game.Seat      { return p.turn }
func (p *position) DueSeats() game.Seats { return p.Due }
func (p *position) Turns() int           { return p.Played }
func (p *position) Result() game.Result  { return p.result }

func (p *position) Copy(into game.Position) game.Position {
	q, ok := into.(*position)
	if !ok {
		q = new(position)
	}
	*q = *p
	return q
}
