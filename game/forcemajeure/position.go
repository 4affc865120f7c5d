package forcemajeure

import (
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/ending"
)

type position struct {
	*rules
	progress
	hands [game.MaxPlayers + 1]hand
	stock game.Stock
	piles piles
}

// progress is where play stands.
type progress struct {
	// player is whose turn it is, and Nobody once the game is over.
	player game.Seat
	// turn is the number of the turn in progress, from 1.
	turn             uint16
	discarded, drawn bool
	passes           int
	fouls            fouls
	result           ending.Ending
}

type hand struct {
	cards nogame.Bag
	size  int
}

func (h *hand) add(c nogame.Card) {
	h.cards.Add(c)
	h.size++
}

func (h *hand) remove(c nogame.Card) {
	h.cards.Remove(c)
	h.size--
}

func (h *hand) points() int {
	quantum := h.cards.Count(nogame.Solids | nogame.Splits)
	doubleBacks := h.cards.Copies(nogame.DoubleBack)
	return h.size - quantum - doubleBacks + quantum*Points(nogame.Solids.First()) + doubleBacks*Points(nogame.DoubleBack)
}

// isScale reports whether the whole hand is a Harmonic Scale that can finish Musketeers.
func (h *hand) isScale() bool {
	return h.size >= 3 && h.cards[1] == 0 && nogame.IsHarmonicScale(h.cards.Set())
}

func newPosition(s game.Setup) (game.Position, error) {
	r, err := newRules(s)
	return &position{rules: r}, err
}

func (p *position) Deal(shuffler game.Shuffler) {
	p.progress = progress{player: p.dealer.Left(p.players), turn: 1}
	clear(p.hands[:p.players+1])
	p.piles.count, p.piles.buried = 0, nogame.Bag{}
	p.stock.Reset(p.pack)
	p.stock.Shuffle(shuffler)
	seat := p.player
	for range p.handSize * p.players {
		p.hands[seat].add(nogame.Card(p.stock.Draw()))
		seat = seat.Left(p.players)
	}
	p.turnUp()
}

// turnUp starts a pile with the stock's first Phase or Transition card, and
// sends the Quantum cards above it to the bottom. Without one it does nothing.
func (p *position) turnUp() {
	// A stock of nothing but Quantum cards goes right round, and is as it was.
	for range p.stock.Len() {
		c := p.stock.Draw()
		if plain.Has(nogame.Card(c)) {
			p.piles.start(pile{top: nogame.Card(c)})
			return
		}
		p.stock.PutUnder(c)
	}
}

func (p *position) Turn() game.Seat {
	if p.fouls.givers != 0 {
		return p.fouls.givers.After(p.fouls.offender)
	}
	return p.player
}

func (p *position) Result() game.Result { return p.result.Result() }

func (p *position) Turns() int { return int(p.turn) - 1 }

func (p *position) Copy(into game.Position) game.Position {
	q, ok := into.(*position)
	if !ok {
		q = new(position)
	}
	q.rules, q.progress, q.stock = p.rules, p.progress, p.stock
	copy(q.hands[:], p.hands[:p.players+1])
	q.piles.count, q.piles.buried = p.piles.count, p.piles.buried
	copy(q.piles.row[:], p.piles.all())
	return q
}

func (p *position) isFresh(on pile) bool { return on.turn != p.turn }

// canDraw reports whether there is a card to draw, if need be after a reshuffle.
func (p *position) canDraw() bool {
	return p.stock.Len() > 0 || p.reshuffles && p.piles.buried.Set() != 0
}
