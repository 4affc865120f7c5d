package chain

import (
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

// A position holds no pointer, so that assigning it copies it.
type position struct {
	players, handSize, turnLimit int
	dealer, player               game.Seat

	hands  [game.MaxPlayers + 1]nockwood.Set
	laid   nockwood.Set
	last   nockwood.Card
	result game.Result
	// pack is room to shuffle in.
	pack [nockwood.Size]game.Card
}

func newPosition(s game.Setup) position {
	return position{
		players: s.Players, dealer: s.Dealer, player: s.Dealer.Left(s.Players),
		handSize: s.Options.Int("hand"), turnLimit: s.Options.Int("turn-limit"),
	}
}

func (p *position) Deal(shuffler game.Shuffler) {
	for i := range p.pack {
		p.pack[i] = game.Card(i)
	}
	shuffler.Shuffle(p.pack[:])
	clear(p.hands[:])
	p.player, p.laid, p.result = p.dealer.Left(p.players), 0, game.Result{}
	for _, c := range p.pack[:p.players*p.handSize] {
		p.hands[p.player] |= 1 << c
		p.player = p.player.Left(p.players)
	}
}

// fitting returns the cards that the player may lay.
func (p *position) fitting() nockwood.Set {
	if p.laid == 0 {
		return p.hands[p.player]
	}
	return p.hands[p.player] & p.last.Connecting()
}

func (p *position) Moves(buf []game.Move) []game.Move {
	return game.AppendEach(buf, game.NewMove(p.player, lay), 0, p.fitting())
}

func (p *position) Check(m game.Move) error {
	switch c := nockwood.Card(m.Arg(0)); {
	case m.Seat() != p.player:
		return game.NotYourTurn(p.player)
	case !p.hands[p.player].Has(c):
		return game.NotInHand(c)
	case !p.fitting().Has(c):
		return game.Say("[%s] does not connect with [%s].", c, p.last)
	}
	return nil
}

func (p *position) Play(m game.Move, _ game.Shuffler) {
	p.last = nockwood.Card(m.Arg(0))
	p.hands[p.player] &^= 1 << p.last
	p.laid |= 1 << p.last
	switch p.player = p.player.Left(p.players); {
	case p.fitting() == 0:
		p.player, p.result = game.Nobody, game.Result{End: broken.Name, Winners: game.SeatsOf(m.Seat())}
	case p.Turns() == p.turnLimit:
		p.player, p.result = game.Nobody, game.Result{End: game.OutOfTurns.Name}
	}
}

func (p *position) Turn() game.Seat     { return p.player }
func (p *position) Turns() int          { return p.laid.Len() }
func (p *position) Result() game.Result { return p.result }

func (p *position) Copy(into game.Position) game.Position {
	q, ok := into.(*position)
	if !ok {
		q = new(position)
	}
	*q = *p
	return q
}
