package focus

import (
	"math/bits"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

const phaseCards = 36

// freshPack is the Phase cards of one deck after another, and keys their Keys.
var freshPack, keys = func() (pack [maxDecks * phaseCards]game.Card, keys [256]nogame.Harmony) {
	for i := range pack {
		c := nogame.Phases.Nth(i % phaseCards)
		pack[i], keys[c] = game.Card(c), c.Key()
	}
	return pack, keys
}()

type position struct {
	rules
	// Cards are dealt and flipped in the same order, from the dealer's left, so
	// the pack is never taken apart: the first pile cards are the centre pile.
	pack [maxDecks * phaseCards]game.Card
	pile int

	turn         game.Seat
	flips, deals int
	held         [game.MaxPlayers + 1]row
	// barredTo is the last flip that each seat must sit out.
	barredTo [game.MaxPlayers + 1]int16

	// What has become of the card on top.
	mayCall, called game.Seats
	lost            row
	wonBy           game.Seat
}

func newPosition(s game.Setup) (game.Position, error) { return &position{rules: rulesOf(s)}, nil }

func (p *position) Deal(shuffler game.Shuffler) {
	*p = position{rules: p.rules, pack: freshPack}
	p.deal(shuffler)
}

func (p *position) Turn() game.Seat { return p.turn }

func (p *position) Turns() int { return p.flips }

func (p *position) Result() game.Result {
	switch {
	case p.turn != game.Nobody:
		return game.Result{}
	case p.held[p.wonBy].full():
		return game.Result{End: allSolids.Name, Winners: game.SeatsOf(p.wonBy)}
	}
	return game.Result{End: game.OutOfTurns.Name}
}

func (p *position) Copy(into game.Position) game.Position {
	c, ok := into.(*position)
	if !ok {
		c = new(position)
	}
	*c = *p
	return c
}

// Restock implements game.Restocker: nobody knows the cards that are yet to be flipped.
func (p *position) Restock(r *game.Rand) { r.Shuffle(p.pack[p.pile:p.size]) }

func (p *position) Moves(buf []game.Move) []game.Move {
	if p.turn == game.Nobody {
		return buf
	}
	buf = append(buf, game.NewMove(p.turn, p.due()))
	for seats := uint16(p.mayCall); seats != 0; seats &= seats - 1 {
		seat := game.Seat(bits.TrailingZeros16(seats))
		buf = append(buf, calling(seat, nogame.Low), calling(seat, nogame.Mid), calling(seat, nogame.High))
	}
	return buf
}

// due returns what the seat whose turn it is must do.
func (p *position) due() game.Kind {
	if p.pile == p.size {
		return deal
	}
	return flip
}

func (p *position) Play(m game.Move, shuffler game.Shuffler) {
	switch m.Kind() {
	case call:
		p.call(m.Seat(), nameOf(m))
	case flip:
		p.flip()
	case deal:
		p.deal(shuffler)
	}
}

func (p *position) deal(shuffler game.Shuffler) {
	shuffler.Shuffle(p.pack[:p.size])
	p.deals++
	p.pile, p.turn = 0, p.dealer.Left(p.players)
	p.offerTo(0)
}

func (p *position) flip() {
	if p.flips == p.flipLimit {
		p.finish()
		return
	}
	p.flips++
	p.pile++
	p.turn = p.turn.Left(p.players)
	if p.pile == p.size {
		p.turn = p.dealer
	}
	p.offerTo(game.Table(p.players) &^ p.barred())
}

func (p *position) offerTo(seats game.Seats) {
	p.mayCall, p.called, p.lost, p.wonBy = seats, 0, 0, game.Nobody
}

func (p *position) finish() { p.turn, p.mayCall = game.Nobody, 0 }

// barred returns the seats that must sit out the latest flip.
func (p *position) barred() (seats game.Seats) {
	if p.lockout == 0 {
		return 0
	}
	for seat, last := range p.barredTo[:p.players+1] {
		if int(last) >= p.flips {
			seats |= 1 << seat
		}
	}
	return seats
}

// cardsLeft counts the cards that a seat has yet to flip.
func (p *position) cardsLeft(seat game.Seat) int {
	dealtBy := func(n int) int { return (n + p.players - 1 - p.place(seat)) / p.players }
	return dealtBy(p.size) - dealtBy(p.pile)
}

// place counts the seats that are dealt to before this one.
func (p *position) place(seat game.Seat) int {
	return (int(seat) - int(p.dealer) - 1 + p.players) % p.players
}
