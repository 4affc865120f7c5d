// Package nockwood is the Nockwood Deck: 36 cards that pair six suits, and the
// Sigil that some decks add.
package nockwood

import "github.com/baize-cards/baize/deck"

// A Card is a place in deck order: by primary suit, then secondary, then Sigil.
type Card uint8

type (
	// A Set holds at most one copy of each card.
	Set = deck.Set[Card]
	// A Bag holds cards with their twins.
	Bag = deck.Bag[Card]
)

const (
	// Size is the number of cards in one deck, not counting the Sigil.
	Size = Suits * Suits
	// Sigil has no suit, and connects with every card.
	Sigil Card = Size
	// All is every card, the Sigil too.
	All Set = 1<<(Size+1) - 1
)

// A Suit is a symbol, large (primary) or small (secondary).
type Suit uint8

// The suits in deck order.
const (
	Hearts Suit = iota
	Coins
	Diamonds
	Shields
	Spades
	Flags
	NoSuit
	Suits = 6
)

// Of returns the card with the given large and small symbols.
func Of(primary, secondary Suit) Card { return Card(primary*Suits + secondary) }

// Primary returns the large symbol, or NoSuit for the Sigil.
func (c Card) Primary() Suit { return Suit(c / Suits) }

// Secondary returns the small symbol, or NoSuit for the Sigil.
func (c Card) Secondary() Suit {
	if c == Sigil {
		return NoSuit
	}
	return Suit(c % Suits)
}

// Cards returns the six cards whose primary suit is s: a winning set.
func (s Suit) Cards() Set { return Set(1<<Suits-1) << (s * Suits) & (1<<Size - 1) }

// Showing returns the eleven cards that show the suit, large or small.
func (s Suit) Showing() Set {
	if s >= NoSuit {
		return 0
	}
	const column Set = 1 | 1<<6 | 1<<12 | 1<<18 | 1<<24 | 1<<30
	return s.Cards() | column<<s
}

// The table is as long as a Card can count, which spares bounds checks.
var connecting = func() (table [256]Set) {
	for c := range Sigil {
		table[c] = c.Primary().Showing() | c.Secondary().Showing() | 1<<Sigil
	}
	table[Sigil] = All
	return table
}()

// Connecting returns the cards that share a symbol with c, and the Sigil.
func (c Card) Connecting() Set { return connecting[c] }
