package forcemajeure

import (
	"math"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/ending"
)

func (p *position) Play(m game.Move, shuffler game.Shuffler) {
	switch m.Kind() {
	case play:
		if p.isUnannounced(p.player) {
			p.foul(p.player)
			return
		}
		p.playCard(cardAt(m, 0), pileAt(m, 1))
	case end:
		p.endTurn()
	case draw:
		p.draw(shuffler)
	case chord:
		p.bury(cardAt(m, 0))
		p.bury(cardAt(m, 1))
		p.piles.cover(pileAt(m, 3), p.discard(cardAt(m, 2), closed))
		p.checkOut()
	case split:
		p.split(cardAt(m, 0), cardAt(m, 1))
	case join:
		p.join(m)
	case finish:
		for c := range p.hands[p.player].cards.Set().All() {
			p.bury(c)
		}
		p.checkOut()
	case take:
		p.draw(shuffler)
		p.endTurn()
	case pass:
		p.pass()
	case give:
		p.give(m.Seat(), cardAt(m, 0))
	case announce:
		p.fouls.announced |= game.SeatsOf(m.Seat())
	case early:
		p.fouls.earlyTurn = p.turn
		p.foul(m.Seat())
	}
}

// discard takes a card from the player's hand, to be the top of a pile.
func (p *position) discard(c, from nogame.Card) pile {
	p.hands[p.player].remove(c)
	p.discarded = true
	return pile{top: c, from: from, turn: p.turn}
}

// bury discards a card that is covered at once.
func (p *position) bury(c nogame.Card) {
	p.hands[p.player].remove(c)
	p.piles.buried.Add(c)
}

func (p *position) playCard(c nogame.Card, i int) {
	from := c
	if on := p.piles.row[i]; !p.isFresh(on) {
		from = on.from
	}
	p.piles.cover(i, p.discard(c, from))
	p.checkOut()
}

func (p *position) split(quantum, cover nogame.Card) {
	p.bury(quantum)
	p.piles.start(p.discard(cover, cover))
	if quantum == nogame.DoubleBack && p.thirdPile {
		p.turnUp()
	}
}

func (p *position) join(m game.Move) {
	quantum, cover := cardAt(m, 0), cardAt(m, 1)
	p.bury(quantum)
	keep := 0
	if quantum == nogame.DoubleBack {
		p.piles.joinAll()
	} else {
		keep = p.piles.join(pileAt(m, 2), pileAt(m, 3))
	}
	p.piles.cover(keep, p.discard(cover, cover))
}

func (p *position) draw(shuffler game.Shuffler) {
	if p.stock.Len() == 0 {
		for _, copies := range p.piles.buried {
			for c := range copies.All() {
				p.stock.PutUnder(game.Card(c))
			}
		}
		p.piles.buried = nogame.Bag{}
		p.stock.Shuffle(shuffler)
	}
	p.gain(p.player, nogame.Card(p.stock.Draw()))
	p.drawn = true
}

func (p *position) gain(seat game.Seat, c nogame.Card) {
	p.hands[seat].add(c)
	p.fouls.announced &^= 1 << seat
}

func (p *position) pass() {
	passes := p.passes + 1
	if passes == p.players {
		p.stop(ending.Ending{End: endBlocked.Name, Winners: p.lowestHands()})
		return
	}
	p.endTurn()
	p.passes = passes
}

func (p *position) lowestHands() (seats game.Seats) {
	lowest := math.MaxInt
	for seat := range game.Table(p.players).All() {
		points := p.hands[seat].points()
		if points < lowest {
			lowest, seats = points, 0
		}
		if points == lowest {
			seats |= game.SeatsOf(seat)
		}
	}
	return seats
}

func (p *position) endTurn() {
	p.discarded, p.drawn, p.passes = false, false, 0
	if int(p.turn) == p.turnLimit {
		p.stop(ending.Ending{End: game.OutOfTurns.Name})
		return
	}
	p.turn++
	p.player = p.player.Left(p.players)
}

func (p *position) checkOut() {
	if p.hands[p.player].size == 0 {
		p.goOut()
	}
}

func (p *position) goOut() {
	result := ending.Ending{End: endOut.Name, Winners: game.SeatsOf(p.player)}
	for i := range p.players {
		result.Points += p.hands[i+1].points()
	}
	p.stop(result)
}

// stop ends the game, and the turn in progress with it.
func (p *position) stop(result ending.Ending) {
	p.result, p.player = result, game.Nobody
	p.turn++
}
