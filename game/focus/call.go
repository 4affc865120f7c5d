package focus

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

// top and below are the pair on show. The pile must hold them.
func (p *position) top() nogame.Card   { return nogame.Card(p.pack[p.pile-1]) }
func (p *position) below() nogame.Card { return nogame.Card(p.pack[p.pile-2]) }

// staggered reports whether matching is turned round for the card on top.
func (p *position) staggered() bool { return p.stagger.staggers(p.flips, p.deals) }

// sides returns what the card below asks for, and what the card on top shows.
func (p *position) sides() (asked, shown nogame.Harmony) {
	return Sides(p.below(), p.top(), p.staggered())
}

// matches reports whether the top two cards make the match of that name.
func (p *position) matches(name nogame.Harmony) bool {
	if p.pile < 2 {
		return false
	}
	asked, shown := p.sides()
	return asked == name && shown == name
}

// wins reports whether the seat would take a Solid by that call.
func (p *position) wins(seat game.Seat, name nogame.Harmony) bool {
	return p.matches(name) && !p.held[seat].has(name)
}

func (p *position) call(seat game.Seat, name nogame.Harmony) {
	p.mayCall &^= 1 << seat
	p.called |= 1 << seat
	switch {
	case p.wins(seat, name):
		p.take(seat, name)
	case p.held[seat] == 0:
		p.barredTo[seat] = int16(p.flips + p.lockout)
	default:
		p.forfeit(seat, name)
	}
}

// take gives a seat the Solids lost on this card, and then the one it named.
func (p *position) take(seat game.Seat, name nogame.Harmony) {
	if holder := p.holder(name); holder != game.Nobody {
		p.held[holder] = p.held[holder].without(name)
	}
	p.held[seat] = p.held[seat].then(p.lost.without(name)).then(only(name))
	p.mayCall, p.lost, p.wonBy = 0, 0, seat
	if p.held[seat].full() {
		p.finish()
	}
}

// forfeit returns to the table what a wrong call costs a seat that holds a Solid.
func (p *position) forfeit(seat game.Seat, name nogame.Harmony) {
	held := p.held[seat]
	if p.loseAll {
		p.lost, p.held[seat] = p.lost.then(held), 0
		return
	}
	if !held.has(name) {
		name = held.latest()
	}
	p.lost, p.held[seat] = p.lost.then(only(name)), held.without(name)
}

// holder returns who has a Solid, or Nobody if it lies on the table.
func (p *position) holder(h nogame.Harmony) game.Seat {
	for seat, held := range p.held[:p.players+1] {
		if held.has(h) {
			return game.Seat(seat)
		}
	}
	return game.Nobody
}

// Cue implements game.Cuer.
func (p *position) Cue(seat game.Seat) game.Cue {
	if !p.mayCall.Has(seat) {
		return game.Cue{}
	}
	cue := game.Cue{Safe: p.held[seat] == 0, Tricky: p.staggered() || p.stagger == byTurn}
	if p.pile < 2 {
		cue.Lure = calling(seat, keys[p.top()])
		return cue
	}
	asked, _ := p.sides()
	cue.Blind = calling(seat, asked)
	cue.Lure = cue.Blind
	if p.wins(seat, asked) {
		// The slip is to name the other look of the card on top.
		other := p.top().Harmony() + keys[p.top()] - asked
		cue.Right, cue.Lure = cue.Blind, calling(seat, other)
	}
	return cue
}
