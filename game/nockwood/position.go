package nockwood

import (
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/ending"
)

type position struct {
	*rules
	// player is whose turn it is, and Nobody once the game is over.
	player game.Seat
	// in is the seats that have not gone out.
	in     game.Seats
	turns  int
	result ending.Ending
	pile   pile
	hands  [game.MaxPlayers + 1]nockwood.Bag
	stock  game.Stock
}

// pile is the face-up cards, oldest first.
type pile struct {
	size  int
	cards [maxCards]nockwood.Card
}

func (p *pile) top() *nockwood.Card { return &p.cards[p.size-1] }

func (p *pile) add(c nockwood.Card) {
	p.cards[p.size] = c
	p.size++
}

// plays returns the cards that may go on top.
func (p *pile) plays() nockwood.Set { return p.top().Connecting() }

// swaps returns the cards that may take the top card's place.
func (p *pile) swaps() nockwood.Set {
	fits := nockwood.All
	if p.size > 1 {
		fits = p.cards[p.size-2].Connecting()
	}
	return fits &^ (1 << (*p.top() & 63))
}

// turnOver leaves only the top card, and hands on the rest, oldest first.
func (p *pile) turnOver(rest func(nockwood.Card)) {
	for _, c := range p.cards[:p.size-1] {
		rest(c)
	}
	p.cards[0], p.size = *p.top(), 1
}

func newPosition(s game.Setup) (game.Position, error) {
	r, err := newRules(s)
	return &position{rules: r}, err
}

func (p *position) Deal(shuffler game.Shuffler) {
	first := p.dealer.Left(p.players)
	p.player, p.in, p.turns, p.result = first, game.Table(p.players), 0, ending.Ending{}
	clear(p.hands[:p.players+1])
	p.stock.Reset(p.pack)
	p.stock.Shuffle(shuffler)
	seat := first
	for range p.handSize * p.players {
		p.hands[seat].Add(nockwood.Card(p.stock.Draw()))
		seat = seat.Left(p.players)
	}
	p.pile.size = 0
	p.pile.add(nockwood.Card(p.stock.Draw()))
	for range p.players {
		if p.isSet(&p.hands[seat]) {
			p.stop(endSet, game.SeatsOf(seat))
			return
		}
		seat = seat.Left(p.players)
	}
}

// towards counts the cards of a hand that go towards a set of the suit.
func (r *rules) towards(hand *nockwood.Bag, suit nockwood.Suit) int {
	n := (hand.Set() & (suit.Cards() | r.joker)).Len()
	if r.twinsCount {
		n += (hand[1] & suit.Cards()).Len()
	}
	return n
}

// isSet need try only the first card's suit: the Sigil is last in deck order.
func (r *rules) isSet(hand *nockwood.Bag) bool {
	return r.towards(hand, hand.Set().First().Primary()) == r.handSize
}

// choices returns the cards that the player may play, and may swap.
func (p *position) choices() (plays, swaps nockwood.Set) {
	held := p.hands[p.player].Set()
	plays = held & p.pile.plays()
	if plays == 0 && !p.swapSaves {
		return 0, 0
	}
	return plays, held & p.pile.swaps()
}

func (p *position) Moves(buf []game.Move) []game.Move {
	if p.player == game.Nobody {
		return buf
	}
	plays, swaps := p.choices()
	if plays|swaps == 0 {
		return append(buf, game.NewMove(p.player, out))
	}
	buf = game.AppendEach(buf, game.NewMove(p.player, play), 0, plays)
	return game.AppendEach(buf, game.NewMove(p.player, swap), 0, swaps)
}

func (p *position) Play(m game.Move, shuffler game.Shuffler) {
	p.turns++
	if m.Kind() == out {
		p.goOut(shuffler)
		return
	}
	hand, c := &p.hands[p.player], cardOf(m)
	hand.Remove(c)
	if m.Kind() == play {
		p.pile.add(c)
		hand.Add(p.draw())
	} else {
		hand.Add(*p.pile.top())
		*p.pile.top() = c
	}
	if p.isSet(hand) {
		p.stop(endSet, game.SeatsOf(p.player))
		return
	}
	p.endTurn()
}

func (p *position) draw() nockwood.Card {
	c := p.stock.Draw()
	if p.stock.Len() == 0 {
		p.pile.turnOver(p.putUnder)
	}
	return nockwood.Card(c)
}

func (p *position) putUnder(c nockwood.Card) { p.stock.PutUnder(game.Card(c)) }

func (p *position) goOut(shuffler game.Shuffler) {
	var held [nockwood.Suits]nockwood.Card
	for _, c := range p.hands[p.player].Append(held[:0]) {
		p.putUnder(c)
	}
	p.hands[p.player] = nockwood.Bag{}
	p.in &^= game.SeatsOf(p.player)
	switch {
	case p.in == 0:
		p.stop(endAllOut, 0)
	case p.in.Len() == 1 && p.lastWins:
		p.stop(endLastStanding, p.in)
	default:
		if p.shufflesOnOut {
			p.stock.Shuffle(shuffler)
		}
		p.endTurn()
	}
}

func (p *position) endTurn() {
	if p.turns == p.turnLimit {
		p.stop(game.OutOfTurns, 0)
		return
	}
	p.player = p.in.After(p.player)
}

func (p *position) stop(end game.End, winners game.Seats) {
	p.player, p.result = game.Nobody, ending.Ending{End: end.Name, Winners: winners}
}

func (p *position) Turn() game.Seat { return p.player }

func (p *position) Result() game.Result { return p.result.Result() }

func (p *position) Turns() int { return p.turns }

func (p *position) Copy(into game.Position) game.Position {
	q, ok := into.(*position)
	if !ok {
		q = new(position)
	}
	*q = *p
	return q
}
