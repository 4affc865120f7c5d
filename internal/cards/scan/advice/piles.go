package advice

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/forcemajeure"
	"github.com/baize-cards/baize/internal/cards/guide/groups"
)

// Discards is the ways to begin a turn: in Force Majeure for NoGame cards, or in Nockwood.
type Discards struct {
	Piles  []Pile  `json:"piles"`
	Others []Other `json:"others"`
}

// Pile is the single cards that can go on one top card.
type Pile struct {
	Top      string   `json:"top"`
	FromHand []string `json:"fromHand"`
	FromDeck []string `json:"fromDeck"`
	// Swaps is for Nockwood: the cards of the hand that might take the top card's place.
	Swaps []Swap `json:"swaps,omitempty"`
}

// Swap is allowed if the card below the top shows a suit of Below or is the Sigil, or if there is no such card.
type Swap struct {
	Card string `json:"card"`
	// Below is empty for the Sigil, which connects with every card.
	Below []string `json:"below"`
}

// Other is a Phase Chord, or a Quantum power with the cards that could cover it.
type Other struct {
	Name   string   `json:"name"`
	Cards  []string `json:"cards"`
	Covers []string `json:"covers,omitempty"`
}

const maxPiles = 16

// OnPiles says what can go on piles with the given top cards.
func OnPiles(hand, tops []string) (Discards, error) {
	if len(tops) == 0 || len(tops) > maxPiles {
		return Discards{}, fmt.Errorf("name the top cards of 1 to %d piles", maxPiles)
	}
	ofNockwood := func(word string) bool {
		_, err := nockwood.Parse(word)
		return err == nil
	}
	if !slices.ContainsFunc(slices.Concat(hand, tops), ofNockwood) {
		return parsed(hand, tops, nogame.Parse, inForceMajeure)
	}
	for _, word := range slices.Concat(hand, tops) {
		if _, err := nogame.Parse(word); err == nil {
			return Discards{}, errors.New("no game mixes NoGame and Nockwood cards")
		}
	}
	return parsed(hand, tops, nockwood.Parse, inNockwood)
}

func parsed[C any](hand, tops []string, parse func(string) (C, error), advise func(hand, tops []C) (Discards, error)) (Discards, error) {
	var cards []C
	for _, word := range slices.Concat(hand, tops) {
		c, err := parse(word)
		if err != nil {
			return Discards{}, err
		}
		cards = append(cards, c)
	}
	return advise(cards[:len(hand)], cards[len(hand):])
}

func names[C game.DeckCard](cards deck.Set[C]) []string {
	list := []string{}
	for c := range cards.All() {
		list = append(list, c.String())
	}
	return list
}

func inNockwood(hand, tops []nockwood.Card) (Discards, error) {
	discards, held := Discards{Others: []Other{}}, deck.SetOf(hand...)
	for _, top := range tops {
		fits := top.Connecting()
		discards.Piles = append(discards.Piles, Pile{
			Top: top.String(), FromHand: names(fits & held), FromDeck: names(fits &^ deck.SetOf(top)), Swaps: swaps(held &^ deck.SetOf(top)),
		})
	}
	return discards, nil
}

func swaps(cards nockwood.Set) (all []Swap) {
	for c := range cards.All() {
		swap := Swap{Card: c.String(), Below: []string{}}
		if c != nockwood.Sigil {
			swap.Below = slices.Compact([]string{c.Primary().String(), c.Secondary().String()})
		}
		all = append(all, swap)
	}
	return all
}

func inForceMajeure(hand, tops []nogame.Card) (Discards, error) {
	if slices.Contains(tops, nogame.DoubleBack) {
		return Discards{}, errors.New("the Double Back is never the top of a pile: it goes down with a cover")
	}
	bag, err := groups.BagOf(hand)
	if err != nil {
		return Discards{}, err
	}
	d := Discards{Others: []Other{}}
	for _, top := range tops {
		d.Piles = append(d.Piles, Pile{Top: top.String(), FromHand: []string{}, FromDeck: names(forcemajeure.Opens(top) &^ deck.SetOf(top))})
	}
	for _, m := range forcemajeure.FirstMoves(bag, tops) {
		switch words := strings.Fields(forcemajeure.Game.FormatMove(m)); words[0] {
		case "play":
			on := &d.Piles[m.Arg(1)-1]
			on.FromHand = append(on.FromHand, words[1])
		case "chord":
			chord := deck.BagOf(nogame.Card(m.Arg(0)), nogame.Card(m.Arg(1)), nogame.Card(m.Arg(2)))
			d.other("A Phase Chord, on any pile", game.Names(chord.Append(nil)...))
		case "split":
			d.other("The power to split", words[1:2]).cover(words[2])
		case "join":
			d.other("The power to join piles", words[1:2]).cover(words[2])
		}
	}
	return d, nil
}

// other finds or adds an entry: moves that differ only in their piles share one.
func (d *Discards) other(name string, cards []string) *Other {
	i := slices.IndexFunc(d.Others, func(o Other) bool { return o.Name == name && slices.Equal(o.Cards, cards) })
	if i < 0 {
		i, d.Others = len(d.Others), append(d.Others, Other{Name: name, Cards: cards})
	}
	return &d.Others[i]
}

func (o *Other) cover(card string) {
	if !slices.Contains(o.Covers, card) {
		o.Covers = append(o.Covers, card)
	}
}
