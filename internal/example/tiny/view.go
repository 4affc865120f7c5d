package tiny

import (
	"fmt"
	"slices"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/game"
)

type view struct {
	public
	Hand   []nockwood.Card `json:"hand"`
	Counts []int           `json:"counts"`
	Laid   []nockwood.Card `json:"laid"`
}

func list(set nockwood.Set) []nockwood.Card { return slices.AppendSeq([]nockwood.Card{}, set.All()) }

func (p *position) View(seat game.Seat) game.View {
	v := view{public: p.public, Hand: list(p.hands[seat]), Laid: list(p.laid)}
	for s := range p.table().All() {
		v.Counts = append(v.Counts, p.hands[s].Len())
	}
	return v
}

func (v view) Sketch() []game.Phrase {
	return []game.Phrase{game.Say("Hand: %s", game.Show(v.Hand...)), game.Say("Laid: %s", game.Show(v.Laid...))}
}

func (p *position) TellDeal(log *game.Log) { log.AddHands(p.setup.Players, cards, p) }

func (p *position) Tell(m game.Move, shuffler game.Shuffler, log *game.Log) {
	before := *p
	p.Play(m, shuffler)
	p.rules.tell(&before, p, m, log)
}

// tellCards tells everyone what a move laid on the table, and the mover what it drew.
func tellCards(before, after *position, m game.Move, log *game.Log) {
	seat := m.Seat()
	if laid := list(after.laid &^ before.laid); len(laid) > 0 {
		text := game.Say("{%d} laid %s.", seat, game.Show(laid...))
		log.Add(game.Event{Kind: "lay", Seat: seat, Cards: game.Names(laid...), Text: text})
	}
	if drawn := list(after.hands[seat] &^ before.hands[seat]); len(drawn) > 0 {
		public := game.Event{Kind: "draw", Seat: seat, Count: len(drawn), Text: game.Say("{%d} drew.", seat)}
		log.AddSecret(public, game.SeatsOf(seat), game.Names(drawn...), game.Say("{%d} drew %s.", seat, game.Show(drawn...)))
	}
}

func (p *position) Hand(seat game.Seat) []game.Card { return game.Cards(list(p.hands[seat])...) }

// Zones keeps the hands hidden at the end too.
func (p *position) Zones() []game.Zone {
	zones := []game.Zone{
		{Name: "laid", Cards: game.Cards(list(p.laid)...), SeenBy: game.Everyone},
		{Name: "stock", Cards: p.stock.Cards()},
	}
	for seat := range p.table().All() {
		hand := game.Zone{Name: fmt.Sprintf("hand %d", seat), Cards: p.Hand(seat), SeenBy: game.SeatsOf(seat)}
		if p.rules.openHands {
			hand.SeenBy = game.Everyone
		}
		zones = append(zones, hand)
	}
	return zones
}

// knowledge remembers whispers. The view has all the rest.
type knowledge struct {
	undealt position
	seat    game.Seat
	heard   [game.MaxPlayers + 1]nockwood.Set
}

func (k *knowledge) Observe(e game.Event) {
	if e.Kind == "whisper" {
		k.heard[e.Seat] |= deck.SetOf(game.CardsOf[nockwood.Card](cards, e)...)
	}
}

func (k *knowledge) Guesser(seen game.View) func(*game.Rand) game.Position {
	v, known, guess := seen.(view), k.undealt, new(position)
	known.public, known.turn, known.laid = v.public, k.seat, deck.SetOf(v.Laid...)
	unseen := known.rules.pack(known.setup.Players) &^ known.laid
	for seat := range known.table().All() {
		switch {
		case seat == k.seat:
			known.hands[seat] = deck.SetOf(v.Hand...)
		case known.rules.openHands:
			known.hands[seat] = bidCards(seat) &^ known.laid
		default:
			known.hands[seat] = k.heard[seat] &^ known.laid
		}
		unseen &^= known.hands[seat]
	}
	known.restock(unseen)
	return func(r *game.Rand) game.Position {
		*guess = known
		guess.stock.Shuffle(r)
		for seat := range guess.table().All() {
			guess.draw(seat, v.Counts[seat-1]-guess.hands[seat].Len())
			if hand := guess.hands[seat]; hand != 0 {
				guess.sealed[seat] = hand.Nth(r.IntN(hand.Len()))
			}
		}
		return guess
	}
}
