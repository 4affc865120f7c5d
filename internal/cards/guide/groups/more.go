package groups

import (
	"cmp"
	"slices"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nogame"
)

// Completion is a group that some cards of a hand are one card short of.
type Completion struct {
	Names []string      // the most telling first
	With  []nogame.Card // from the hand
	Add   []nogame.Card // any one of these
}

// mostToComplete is the largest hand that OneMore looks into. A larger one
// has so many ways to grow that they tell a reader nothing.
const mostToComplete = nogame.Ranks

// OneMore returns what one more card from so many decks would make. Almost any
// card makes a pair, a Key Group or a wide Harmonic Chord with part of a hand,
// so those count only if they take in all of it.
func OneMore(hand nogame.Bag, decks int) []Completion {
	var all []Completion
	for c := range (nogame.All &^ hand[decks-1]).All() {
		larger := hand
		larger.Add(c)
		for _, g := range madeBy(c, larger) {
			i := slices.Index(g.Cards, c)
			with := slices.Delete(g.Cards, i, i+1)
			same := func(o Completion) bool {
				return slices.Equal(o.Names, g.Names) && deck.BagOf(o.With...) == deck.BagOf(with...)
			}
			if i = slices.IndexFunc(all, same); i < 0 {
				i, all = len(all), append(all, Completion{Names: g.Names, With: with})
			}
			all[i].Add = append(all[i].Add, c)
		}
	}
	slices.SortStableFunc(all, func(a, b Completion) int {
		return cmp.Or(cmp.Compare(place(a.Names[0]), place(b.Names[0])), cmp.Compare(len(b.With), len(a.With)))
	})
	return all
}

// madeBy returns the groups worth telling that the hand has only thanks to its card c.
func madeBy(c nogame.Card, hand nogame.Bag) []Group {
	var made []Group
	cards := hand.Append(nil)
	if names := NamesOf(cards); len(names) > 0 {
		made = append(made, Group{names, InOrder(hand)})
	}
	if len(cards)-1 > mostToComplete {
		return made
	}
	for _, g := range Within(hand) {
		part := deck.BagOf(g.Cards...)
		// A plain Scale gains nothing from a second card of one rank.
		needed := part.Copies(c) == hand.Copies(c) && (g.Names[0] != nogame.Scale.String() || hand.Count(c.Rank().Cards()) == 1)
		if needed && part != hand && len(g.Cards) > 2 && place(g.Names[0]) < place(nogame.KeyGroup.String()) {
			made = append(made, g)
		}
	}
	return made
}

func place(name string) int {
	return slices.IndexFunc(Telling, func(g nogame.Group) bool { return g.String() == name })
}

// NamesOf returns the names that apply to the cards as a whole, the most telling first.
func NamesOf(cards []nogame.Card) []string {
	var names []string
	for _, kind := range Telling {
		if kind.Is(cards...) {
			names = append(names, kind.String())
		}
	}
	return names
}

// InOrder returns a hand that is a Scale from its lowest card up, and any other in deck order.
func InOrder(hand nogame.Bag) []nogame.Card {
	cards := hand.Append(nil)
	if !nogame.Scale.Is(cards...) {
		return cards
	}
	for _, run := range append(runs(hand.Set()), scales(hand)...) {
		if len(run) == len(cards) {
			return run
		}
	}
	return cards
}
