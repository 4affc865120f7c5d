package nomino

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/internal/hidden"
)

// knowledge follows a game from one seat.
type knowledge struct {
	seat game.Seat
	// shadow has all the moves played on it. All that is public in it is true;
	// its hands and stock are only the right size.
	shadow *position
	// hands has what each card in another seat's hand could be.
	hands [game.MaxPlayers + 1]hidden.Cards[nogame.Card]
}

func newKnowledge(setup game.Setup, seat game.Seat) game.Knowledge {
	k := &knowledge{seat: seat, shadow: setup.Position().(*position)}
	k.shadow.Deal(game.NewRand())
	for s := range (game.Table(setup.Players) &^ game.SeatsOf(seat)).All() {
		k.hands[s].Gain(k.shadow.hand, nogame.All)
	}
	return k
}

func (k *knowledge) Observe(e game.Event) {
	m, isMove := k.moveOf(e)
	if !isMove {
		return
	}
	if e.Seat != k.seat {
		k.infer(m)
	}
	k.shadow.Play(m, nil)
	if m.Kind() == stock {
		k.shadow.starter = game.CardsOf[nogame.Card](theDeck, e)[0]
	}
}

func (k *knowledge) moveOf(e game.Event) (game.Move, bool) {
	words := []string{e.Kind}
	if e.Kind == "place" || e.Kind == "replace" {
		words = append(words, e.Cards...)
	}
	m, err := k.shadow.setup.Game.ParseMove(e.Seat, strings.Join(append(words, e.Where...), " "))
	return m, err == nil
}

// infer learns from another seat's move, before it is played. Whoever draws or
// passes holds nothing that fits, Double Back aside.
func (k *knowledge) infer(m game.Move) {
	hand := &k.hands[m.Seat()]
	switch m.Kind() {
	case draw:
		hand.RuleOut(k.shadow.table.placeable)
		hand.Gain(1, nogame.All)
	case pass:
		hand.RuleOut(k.shadow.table.placeable)
	case replace:
		hand.Lose(cardOf(m))
		hand.Gain(1, deck.SetOf(nogame.DoubleBack))
	case place:
		hand.Lose(cardOf(m))
	}
}

func (k *knowledge) Guesser(view game.View) func(*game.Rand) game.Position {
	seen, guess := k.shadow.Copy(nil).(*position), k.shadow.undealt()
	clear(seen.hands[:])
	seen.hands[k.seat] = deck.BagOf(view.(*View).Hand...)
	seen.stock = game.Stock{}
	places := slices.Concat(k.hands[:]...)
	places.Gain(k.shadow.stock.Len(), nogame.All)
	dealer := hidden.NewDealer(seen.missing(), places)
	return func(r *game.Rand) game.Position {
		seen.Copy(guess)
		dealt := dealer.Deal(r)
		for seat := range k.hands {
			for _, card := range dealt[:len(k.hands[seat])] {
				guess.hands[seat].Add(card)
			}
			dealt = dealt[len(k.hands[seat]):]
		}
		for _, card := range dealt {
			guess.stock.PutUnder(game.Card(card))
		}
		return guess
	}
}

// missing returns the cards of the game that are nowhere in the position.
func (p *position) missing() (cards nogame.Bag) {
	for _, card := range p.cards {
		cards.Add(nogame.Card(card))
	}
	for _, zone := range p.Zones() {
		for _, card := range zone.Cards {
			cards.Remove(nogame.Card(card))
		}
	}
	return cards
}
