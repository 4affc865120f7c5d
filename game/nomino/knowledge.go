package nomino

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
)

// knowledge follows a game from one seat.
type knowledge struct {
	seat game.Seat
	// shadow has all the moves played on it. All that is public in it is true;
	// its hands and stock are only the right size.
	shadow *position
	// hidden has, for each card in another seat's hand, the cards that it may be,
	// oldest first. Forced draws rule out more for an older card than for a newer.
	hidden [game.MaxPlayers + 1][]nogame.Set
	// taken counts the Double Backs that each seat took from the table and still holds.
	taken [game.MaxPlayers + 1]int
}

func newKnowledge(setup game.Setup, seat game.Seat) game.Knowledge {
	k := &knowledge{seat: seat, shadow: setup.Position().(*position)}
	k.shadow.Deal(game.NewRand())
	for s := range game.Table(setup.Players).All() {
		k.hidden[s] = slices.Repeat([]nogame.Set{nogame.All}, k.shadow.hand)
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
		k.shadow.starter, _ = nogame.Parse(e.Cards[0])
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

// infer learns from another seat's move, before it is played.
func (k *knowledge) infer(m game.Move) {
	seat := m.Seat()
	switch m.Kind() {
	case draw:
		k.ruleOut(seat, k.shadow.table.placeable)
		k.hidden[seat] = append(k.hidden[seat], nogame.All)
	case pass:
		k.ruleOut(seat, k.shadow.table.placeable)
	case replace:
		k.reveal(seat, nogame.Card(m.Arg(0)))
		k.taken[seat]++
	case place:
		k.reveal(seat, nogame.Card(m.Arg(0)))
	}
}

func (k *knowledge) ruleOut(seat game.Seat, cards nogame.Set) {
	for i := range k.hidden[seat] {
		k.hidden[seat][i] &^= cards
	}
}

// reveal takes a card that was played to be the oldest that it could be. If it
// was a newer one, what is left still holds of the rest.
func (k *knowledge) reveal(seat game.Seat, card nogame.Card) {
	if card == nogame.DoubleBack && k.taken[seat] > 0 {
		k.taken[seat]--
		return
	}
	i := slices.IndexFunc(k.hidden[seat], func(may nogame.Set) bool { return may.Has(card) })
	k.hidden[seat] = slices.Delete(k.hidden[seat], i, i+1)
}

func (k *knowledge) Guesser(view game.View) func(*game.Rand) game.Position {
	known := k.shadow.Copy(nil).(*position)
	g := &guesser{known: known, guess: known.undealt()}
	clear(known.hands[:])
	for _, card := range view.(View).Hand {
		known.hands[k.seat].Add(card)
	}
	for seat := range (game.Table(known.setup.Players) &^ game.SeatsOf(k.seat)).All() {
		for range k.taken[seat] {
			known.hands[seat].Add(nogame.DoubleBack)
		}
		for _, may := range k.hidden[seat] {
			g.slots = append(g.slots, slot{seat: seat, may: may})
		}
	}
	g.prepare()
	return g.deal
}
