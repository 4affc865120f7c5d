package forcemajeure

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

// fouls is the state that only strict fouls need.
type fouls struct {
	announced game.Seats
	// givers still owe the offender a card. While there are any, nothing else happens.
	givers   game.Seats
	offender game.Seat
	// earlyTurn is the last turn in which someone played early.
	earlyTurn uint16
}

// isUnannounced reports whether the seat has a last card that it must announce.
func (p *position) isUnannounced(seat game.Seat) bool {
	return p.strict && p.hands[seat].size == 1 && !p.fouls.announced.Has(seat)
}

func (p *position) appendInterruptions(buf []game.Move) []game.Move {
	for seat := range game.Table(p.players).All() {
		if p.isUnannounced(seat) {
			buf = append(buf, game.NewMove(seat, announce))
		}
	}
	if p.fouls.earlyTurn != p.turn {
		buf = append(buf, game.NewMove(p.player.Left(p.players), early))
	}
	return buf
}

// Duty has a careful player announce a last card at once.
func (p *position) Duty(seat game.Seat) game.Move {
	if p.player != game.Nobody && p.fouls.givers == 0 && p.isUnannounced(seat) {
		return game.NewMove(seat, announce)
	}
	return 0
}

func (p *position) foul(offender game.Seat) {
	others := game.Table(p.players) &^ game.SeatsOf(offender)
	givers := others
	for seat := range others.All() {
		if p.hands[seat].size == 1 {
			givers &^= game.SeatsOf(seat)
		}
	}
	if p.shieldsTable && givers != others {
		givers = 0
	}
	p.fouls.offender, p.fouls.givers = offender, givers
	p.settleFoul()
}

func (p *position) give(giver game.Seat, c nogame.Card) {
	p.hands[giver].remove(c)
	p.gain(p.fouls.offender, c)
	p.fouls.givers &^= game.SeatsOf(giver)
	p.settleFoul()
}

// settleFoul closes a foul once nobody owes a card. The player's own foul ends the turn.
func (p *position) settleFoul() {
	if p.fouls.givers != 0 {
		return
	}
	if p.fouls.offender == p.player {
		p.endTurn()
	}
	p.fouls.offender = game.Nobody
}
